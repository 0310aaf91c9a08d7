"""Finds a token with a space in word2vec's binary format, where the first space ends a token.

The rest of such a token is taken for the start of its vector, and the end of the vector for the
start of the next token. The row count stays right, so only the content gives it away.
"""

import re
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

_TAIL_BYTES = 256
_TEXT = re.compile(rb"[^\x00-\x1f]*")
# Bytes that are read out of step give so many wild numbers that this many always hold one.
_TELLING_DIMENSIONS = 16


def find_spaced_token(
    data: bytes,
    starts: NDArray[np.int64],
    vectors: NDArray[np.float32],
    peek: Callable[[int], bytes],
) -> tuple[int, bytes] | None:
    """The first row whose token runs on into what was read as its vector, and the rest of that
    token. `starts` are the vectors' offsets in `data`, and `peek` gives the bytes that follow."""
    width = 4 * vectors.shape[1]
    is_wild = np.asarray(_is_wild(vectors[:, :_TELLING_DIMENSIONS]).any(axis=1))
    is_suspect = is_wild
    if vectors.shape[1] < _TELLING_DIMENSIONS:
        is_suspect = is_wild | (vectors.view(np.uint8)[:, :4] == ord(" ")).any(axis=1)
    size = width + _TAIL_BYTES
    for row in np.flatnonzero(is_suspect):
        window = data[starts[row] : starts[row] + size]
        if len(window) < size:
            window += peek(size - len(window))
        next_token = window[width:].lstrip(b"\r\n").partition(b" ")[0]
        if (is_wild[row] or not _is_text(next_token)) and (tail := _tail(window, width)):
            return int(row), tail[:-1]
    return None


def _tail(window: bytes, width: int) -> bytes | None:
    """Text and a space at the start of the window, if an ordinary vector follows them."""
    for space in re.finditer(b" ", window[: max(0, len(window) - width)]):
        tail = window[: space.end()]
        if not _is_text(tail):
            break
        if not _is_wild(np.frombuffer(window, "<f4", width // 4, len(tail))).any():
            return tail
    return None


def _is_wild(values: NDArray[np.float32]) -> NDArray[np.bool_]:
    """Whether each number is of a size that no training gives."""
    sizes = np.abs(values)
    with np.errstate(invalid="ignore"):
        return (sizes != 0) & ~((sizes > 1e-12) & (sizes < 1e6))


def _is_text(raw: bytes) -> bool:
    return bool(_TEXT.fullmatch(raw)) and "\ufffd" not in raw.decode(errors="replace")
