"""A file, or one member of a zip, as a stream of unpacked bytes."""

import bz2
import gzip
import io
import lzma
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wordhouse.errors import InputError
from wordhouse.files import limits
from wordhouse.progress import progress_bar

_ZIP_MAGIC = b"PK\x03\x04"
_UNPACKERS: dict[bytes, Any] = {rb"\x1f\x8b\x08": gzip, rb"BZh[1-9]1AY&": bz2, rb"\xfd7zXZ": lzma}
_DAMAGE = (OSError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)


@dataclass(frozen=True)
class Source:
    path: Path
    member: str | None = None

    def __str__(self) -> str:
        return f"{self.path} ({self.member})" if self.member else str(self.path)

    @property
    def name(self) -> str:
        return Path(self.member).name if self.member else self.path.name

    def sibling(self, name: str) -> "Source":
        if self.member:
            return Source(self.path, self.member.removesuffix(self.name) + name)
        return Source(self.path.with_name(name))

    def exists(self) -> bool:
        return self.member in zip_members(self.path) if self.member else self.path.is_file()

    @contextmanager
    def open(self) -> Iterator["Stream"]:
        with ExitStack() as stack:
            raw = stack.enter_context(require_file(self.path).open("rb"))
            unpacked: Any = raw
            if self.member:
                unpacked = stack.enter_context(_open_member(raw, self))
            for magic, module in _UNPACKERS.items():
                if re.match(magic, _peek(unpacked, self)):
                    unpacked = stack.enter_context(module.open(unpacked))
                    break
            stream = Stream(self, raw, unpacked)
            stack.callback(stream.progress.close)
            yield stream

    def read_whole(self) -> bytes:
        with self.open() as stream:
            data = stream.read(limits.WHOLE_FILE_BYTES + 1)
            if stream.is_cut_off:
                raise InputError(f"{self}: the archive is truncated. Download or copy it again.")
        if len(data) > limits.WHOLE_FILE_BYTES:
            raise InputError(
                f"{self}: over the limit of {limits.WHOLE_FILE_BYTES >> 20} MB for this kind of "
                "file. Check that the study names the right file."
            )
        return data


class Stream:
    """Reads like a file. A cut-off archive ends early and sets `is_cut_off`, so that the reader
    of the format can say how many rows it got."""

    def __init__(self, source: Source, raw: io.BufferedReader, unpacked: Any) -> None:
        self.source = source
        self.is_cut_off = False
        self.is_packed = unpacked is not raw
        self._raw, self._unpacked = raw, unpacked
        self._ahead = b""
        size = source.path.stat().st_size
        self._allowance = max(limits.EXPANSION_FLOOR_BYTES, limits.EXPANSION_RATIO * size)
        self.progress = progress_bar(f"Reading {source.name}", size)

    def peek(self, size: int) -> bytes:
        self._ahead = self.read(max(size, len(self._ahead)))
        return self._ahead[:size]

    def read(self, size: int = 1 << 20, /) -> bytes:
        """`size` bytes, or fewer at the end of the data."""
        ahead, self._ahead = self._ahead[:size], self._ahead[size:]
        parts = [ahead] if ahead else []
        size -= len(ahead)
        while size > 0 and (part := self._read_some(min(size, 32 << 20))):
            parts.append(part)
            size -= len(part)
        self.progress.update(max(0, self._raw.tell() - self.progress.n))
        return b"".join(parts)

    def _read_some(self, size: int) -> bytes:
        try:
            part: bytes = self._unpacked.read1(size)
        except EOFError:
            self.is_cut_off = True
            return b""
        except _DAMAGE as error:
            raise _damaged(self.source, error) from None
        self._allowance -= len(part)
        if self._allowance < 0:
            raise InputError(
                f"{self.source}: unpacks to over {limits.EXPANSION_RATIO} times its size, which "
                "is past the limit. If you trust it, unpack it and name the unpacked file."
            )
        return part


def require_file(path: Path) -> Path:
    if path.is_dir():
        raise InputError(f"{path}: this is a folder. Name a file in it.")
    if not path.is_file():
        raise InputError(f"{path}: no such file. Paths are relative to the study's folder.")
    return path


def is_zip(path: Path) -> bool:
    with require_file(path).open("rb") as file:
        return file.read(4) == _ZIP_MAGIC


def zip_members(path: Path) -> list[str]:
    """The files in a zip, without the hidden ones that macOS adds."""
    try:
        with zipfile.ZipFile(path) as archive:
            names = archive.namelist()
    except (*_DAMAGE, NotImplementedError, ValueError):
        raise InputError(
            f"{path}: the zip is truncated or damaged{_zip_sizes(path)}. Download or copy it again."
        ) from None
    return [name for name in names if not name.endswith("/") and not is_hidden(name)]


def is_hidden(name: str) -> bool:
    return Path(name).name.startswith(".") or "__MACOSX" in Path(name).parts


def _zip_sizes(path: Path) -> str:
    with path.open("rb") as file:
        (needed,) = struct.unpack_from("<I", file.read(22).ljust(22, b"\0"), 18)
    size = path.stat().st_size
    if size < needed < 0xFFFFFFFF:
        return f": it has {size:,} bytes, and its first member alone needs {needed:,}"
    return f": its {size:,} bytes end without the list of members"


def _open_member(raw: io.BufferedReader, source: Source) -> Any:
    try:
        return zipfile.ZipFile(raw).open(str(source.member))
    except (*_DAMAGE, KeyError, RuntimeError, ValueError) as error:
        raise _damaged(source, error) from None


def _peek(file: Any, source: Source) -> bytes:
    try:
        return bytes(file.peek(8))
    except (*_DAMAGE, EOFError) as error:
        raise _damaged(source, error) from None


def _damaged(source: Source, error: Exception) -> InputError:
    return InputError(f"{source}: cannot be unpacked ({error}). Download or copy it again.")
