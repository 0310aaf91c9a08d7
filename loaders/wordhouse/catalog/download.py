"""Downloads into the per-user cache. A file gets its name only once it is whole and checked."""

import hashlib
import os
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from wordhouse.catalog.entries import Entry
from wordhouse.errors import InputError
from wordhouse.files.source import Source, is_zip


def cache_folder() -> Path:
    return Path(os.environ.get("WORDHOUSE_CACHE") or user_cache_path("wordhouse"))


def fetch(entry: Entry, file: str | None = None) -> Path:
    """The cached path of an entry's file, downloaded if it is not there yet."""
    url = entry.url + (file or "")
    checksum = f"sha256:{entry.sha256_by_file[file]}" if file else entry.checksum
    target = cache_folder() / entry.name / url.rsplit("/", 1)[1]
    if target.is_file():
        return target
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(f"{target}.lock")
        try:
            held = lock.acquire(timeout=1)
        except Timeout:
            print(f"Waiting for another build to download {target.name}", file=sys.stderr)
            held = lock.acquire()
        with held:
            if not target.is_file():
                _download(url, checksum, target)
    except OSError as error:
        raise InputError(
            f"{target}: cannot be saved ({error.strerror}). Make room, or set WORDHOUSE_CACHE to "
            "another folder."
        ) from None
    return target


def _download(url: str, checksum: str | None, target: Path) -> None:
    # Most builds download nothing, and need not import an HTTP client.
    from wordhouse.catalog.transfer import TransferError, discard, transfer

    part = target.with_name(f"{target.name}.part")
    by_hand = f"Or get that file yourself and save it as {target}"
    try:
        transfer(url, part, lambda path: _is_page(path) or _is_whole(path, checksum))
    except TransferError as error:
        raise InputError(
            f"Could not download {url} ({error}). Check the connection and build again, which "
            f"resumes the download. {by_hand}"
        ) from None
    # With no checksum to fail, a sign-in or error page would stay in the cache for good.
    if _is_page(part):
        discard(part)
        raise InputError(f"{url} answered with a web page. Build again later. {by_hand}")
    if checksum and not _has_checksum(part, checksum):
        discard(part)
        raise InputError(
            f"The download of {url} does not match its checksum, and was discarded. "
            f"Build again. {by_hand}"
        )
    part.replace(target)
    discard(part)


def _is_whole(path: Path, checksum: str | None) -> bool | None:
    """Without a checksum, only an archive can show that it has its end."""
    if checksum:
        return _has_checksum(path, checksum)
    if is_zip(path):
        return zipfile.is_zipfile(path)
    with suppress(InputError), Source(path).open() as stream:
        while stream.is_packed and stream.read():
            pass
        return not stream.is_cut_off if stream.is_packed else None
    return False


def _has_checksum(path: Path, checksum: str) -> bool:
    algorithm, expected = checksum.split(":")
    with path.open("rb") as file:
        return hashlib.file_digest(file, algorithm).hexdigest() == expected


def _is_page(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(512).lstrip().lower().startswith((b"<!doctype", b"<html"))
