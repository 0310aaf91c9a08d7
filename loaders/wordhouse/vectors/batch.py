"""What every reader of vectors yields, and the checks that they share."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from wordhouse.errors import InputError
from wordhouse.files import limits

BATCH_BYTES = 2 << 20
# An undecodable byte becomes this mark and its hex code, which no real word holds.
INVALID_BYTE_MARK = "\ufffd"
_INVALID_BYTES = {0xDC00 + byte: f"{INVALID_BYTE_MARK}{byte:02x}" for byte in range(128, 256)}


@dataclass(frozen=True)
class Batch:
    tokens: pa.StringArray
    vectors: NDArray[np.float32]
    is_zero: NDArray[np.bool_]
    invalid_token_count: int = 0
    # Rows of the file that hold no word, such as a tokenizer's word pieces.
    non_word_count: int = 0


Batches = Iterator[Batch]


def make_batch(
    tokens: Sequence[bytes] | Sequence[str] | pa.Array,
    vectors: NDArray[np.floating],
    locate: Callable[[int], str],
) -> Batch:
    """Checks and packs rows. `locate` names the file and place of the row at an index."""
    texts, invalid_count = decode_tokens(tokens)
    with np.errstate(all="ignore"):
        floats = np.ascontiguousarray(vectors, dtype=np.float32)
        squares = np.einsum("ij,ij->i", floats, floats)
    if not np.isfinite(squares).all():
        index = int(np.argmin(np.isfinite(squares)))
        raise InputError(
            f"{locate(index)}: the vector of {texts[index].as_py()[:50]!r} holds NaN, infinity or "
            "a number too large to use. Remove the row, or export the vectors again."
        )
    return Batch(texts, floats, squares == 0, invalid_count)


def as_matrix(columns: pa.Table) -> NDArray[np.float32]:
    return np.concatenate([block.to_tensor().to_numpy() for block in columns.to_batches()])


def place(source: object, rows_before: int) -> Callable[[int], str]:
    """A `locate` for a format that has rows and no lines."""
    return lambda index: f"{source}, row {rows_before + index + 1}"


def decode_tokens(tokens: Sequence[bytes] | Sequence[str] | pa.Array) -> tuple[pa.Array, int]:
    """The tokens as text, and how many of them were not valid UTF-8."""
    raw = tokens if isinstance(tokens, pa.Array) else pa.array(tokens, pa.binary())
    try:
        return raw.cast(pa.string()), 0
    except pa.ArrowInvalid:
        escaped = [token.decode(errors="surrogateescape") for token in raw.to_pylist()]
        texts = [token.translate(_INVALID_BYTES) for token in escaped]
        changed = sum(text != token for text, token in zip(texts, escaped, strict=True))
        return pa.array(texts, pa.string()), changed


def check_shape(source: object, word_count: int, dimensions: int) -> None:
    if not 1 <= dimensions <= limits.DIMENSIONS or not 0 <= word_count <= limits.WORDS:
        raise InputError(
            f"{source}: claims {word_count:,} words of {dimensions:,} dimensions, outside the "
            f"limits of {limits.WORDS:,} words and 1 to {limits.DIMENSIONS:,} dimensions. "
            "Check that it is a vector file."
        )


def check_complete(source: object, found: int, promised: int | None, is_cut_off: bool) -> None:
    """Raises unless the file ended cleanly, with as many rows as its header promised."""
    if is_cut_off or (promised is not None and found < promised):
        expected = "" if promised is None else f" of the {promised:,} that its header promises"
        remedy = "Download or copy it again."
        if not is_cut_off:
            remedy += f" If it was published that way, correct the header's count to {found}."
        raise InputError(f"{source}: truncated after {found:,} rows{expected}. {remedy}")
    if promised is not None and found > promised:
        raise InputError(
            f"{source}: holds more rows than the {promised:,} that its header promises "
            f"({found:,} read). Correct the header."
        )
