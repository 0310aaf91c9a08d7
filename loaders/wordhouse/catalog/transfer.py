"""Brings a part file up to the whole of what an address serves, however often it is cut off."""

import re
from collections.abc import Callable
from pathlib import Path

import requests
from urllib3.exceptions import HTTPError, MaxRetryError
from urllib3.util import Retry

from wordhouse.progress import progress_bar

# The waits are 0, 2, 4, 8 and 16 seconds, and start afresh once more of the file has arrived.
RETRY = Retry(total=5, backoff_factor=1, status_forcelist=(408, 429, 500, 502, 503, 504))
_TIMEOUT_SECONDS = 60

# Whether a file has its end, or None if its content cannot show that. Only asked when the server
# gives no length.
Judge = Callable[[Path], bool | None]


class TransferError(Exception):
    """Its message is the cause, in a few words."""


def transfer(url: str, part: Path, is_whole: Judge) -> None:
    retry, most_bytes = RETRY, _size(part)
    while True:
        try:
            if _request_rest(url, part, is_whole):
                return
            cause = "nothing shows that all of it arrived"
        except requests.HTTPError as error:
            status = error.response.status_code if error.response is not None else 0
            cause = f"HTTP {status}"
            if not RETRY.is_retry("GET", status):
                raise TransferError(cause) from None
        except (requests.RequestException, HTTPError) as error:
            cause = type(error).__name__
        if _size(part) > most_bytes:
            retry, most_bytes = RETRY, _size(part)
        try:
            retry = retry.increment("GET", url)
        except MaxRetryError:
            raise TransferError(cause) from None
        retry.sleep()


def discard(part: Path) -> None:
    part.unlink(missing_ok=True)
    _version_file(part).unlink(missing_ok=True)


def _request_rest(url: str, part: Path, is_whole: Judge) -> bool:
    """Appends what one answer holds, and says whether the file is now known to be whole."""
    start, version_file = _size(part), _version_file(part)
    version = version_file.read_text(encoding="utf-8") if version_file.is_file() else ""
    # Offsets and lengths are those of the file only while nothing packs it on the way.
    headers = {"Accept-Encoding": "identity"}
    if start:
        headers |= {"Range": f"bytes={start}-"} | ({"If-Range": version} if version else {})
    with requests.get(url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS) as response:
        span = response.headers.get("Content-Range", "")
        if response.status_code == 416 and span == f"bytes */{start}":
            return True
        if response.status_code != 416:
            response.raise_for_status()
        rest = re.fullmatch(rf"bytes {start}-\d+/(\d+|\*)", span)
        if response.status_code == 200:
            discard(part)
            version_file.write_text(_version(response), encoding="utf-8")
            total = response.raw.length_remaining
        elif rest and _version(response) in ("", version):
            total = None if rest[1] == "*" else int(rest[1])
        else:
            discard(part)
            return False
        _append(response, part, total)
        if total is not None:
            return _size(part) == total
        # An answer in chunks marks its own end, and urllib3 raises if that mark is missing.
        is_marked = response.status_code == 200 and bool(response.raw.chunked)
    verdict = is_whole(part)
    return is_marked if verdict is None else verdict


def _append(response: requests.Response, part: Path, total: int | None) -> None:
    left = total and total - _size(part)
    with part.open("ab") as file, progress_bar(f"Downloading {part.stem}", left) as progress:
        while block := response.raw.read1(1 << 20):
            progress.update(file.write(block))


def _version(response: requests.Response) -> str:
    """What tells this file from one that replaces it on the server. A weak ETag does not."""
    tag = response.headers.get("ETag", "")
    return tag if tag and not tag.startswith("W/") else response.headers.get("Last-Modified", "")


def _version_file(part: Path) -> Path:
    return part.with_name(f"{part.name}.version")


def _size(part: Path) -> int:
    return part.stat().st_size if part.is_file() else 0
