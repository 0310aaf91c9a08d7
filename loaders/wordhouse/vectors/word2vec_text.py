"""The text format of word2vec, GloVe and fastText: a token and its numbers on each line."""

import codecs
import re
from collections import Counter
from itertools import takewhile

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from wordhouse.errors import InputError
from wordhouse.files.lines import parse_lines, whole_lines
from wordhouse.files.source import Stream
from wordhouse.vectors.batch import Batch, Batches, as_matrix, check_complete, make_batch

_NUMBER = re.compile(rb"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?|[+-]?(nan|inf(inity)?)", re.I)


def trailing_numbers(line: bytes) -> int:
    """How many fields at the end of a line are numbers, leaving one for the token."""
    return len(list(takewhile(_NUMBER.fullmatch, line.split()[:0:-1])))


def guess_dimensions(head: bytes) -> int:
    """What most of the first lines agree on, since any one of them may have an odd token."""
    lines = [line for line in head.splitlines()[:20] if line.strip()]
    return Counter(map(trailing_numbers, lines)).most_common(1)[0][0] if lines else 0


def read_text(stream: Stream, word_count: int | None, dimensions: int) -> Batches:
    """Reads the rows from a stream that stands just past the header, if there is one."""
    line_number = 1 if word_count is None else 2
    done = 0
    for chunk, is_ended in whole_lines(stream):
        if not is_ended and (stream.is_cut_off or trailing_numbers(chunk) < dimensions):
            if stream.is_cut_off or word_count is not None:
                check_complete(stream.source, done, word_count, is_cut_off=True)
            raise InputError(
                f"{stream.source}, line {line_number}: truncated, with {trailing_numbers(chunk)} "
                f"of {dimensions} numbers on its last line. Download or copy it again."
            )
        line_count = chunk.count(b"\n") + (not is_ended)
        batch = _regular_rows(chunk, dimensions, line_count) or _irregular_rows(
            chunk, dimensions, str(stream.source), line_number
        )
        if batch:
            done += len(batch.tokens)
            yield batch
        line_number += line_count
    check_complete(stream.source, done, word_count, stream.is_cut_off)


def _regular_rows(chunk: bytes, dimensions: int, line_count: int) -> Batch | None:
    """The quick way, for lines that all look like the first. None if any line does not."""
    first = chunk[: chunk.find(b"\n")].rstrip(b"\r")
    delimiter = "\t" if b"\t" in first else " "
    # The CSV reader would drop a byte-order mark that here belongs to a token.
    if chunk.startswith(codecs.BOM_UTF8):
        return None
    try:
        tokens, vectors = _parse(chunk, dimensions, delimiter, first.endswith(delimiter.encode()))
        batch = make_batch(tokens, vectors, str)
    except (pa.ArrowInvalid, InputError):
        return None
    has_hidden_field = delimiter == " " and b"\t" in chunk
    return batch if len(tokens) == line_count and not has_hidden_field else None


def _irregular_rows(chunk: bytes, dimensions: int, name: str, first_line: int) -> Batch | None:
    """The careful way: takes each line's last fields as its vector, or says what is wrong."""
    tokens, rows, numbers = [], [], []
    for number, line in enumerate(chunk.split(b"\n"), first_line):
        if not line.strip():
            continue
        fields = line.rsplit(None, dimensions)
        # A token that is itself white space, or empty, leaves the numbers alone on the line.
        if len(fields) == dimensions and line[:1].isspace():
            fields.insert(0, line[: len(line) - len(line.lstrip()) - 1])
        if len(fields) <= dimensions or _has_spare_number(fields, line):
            raise InputError(
                f"{name}, line {number}: expected a token and {dimensions} numbers, but found "
                f"{trailing_numbers(line)} numbers. Correct or remove the line."
            )
        tokens.append(fields[0])
        rows.append(b" ".join([b"_", *fields[1:]]))
        numbers.append(number)
    if not rows:
        return None
    try:
        _, vectors = _parse(b"\n".join(rows), dimensions, " ", has_trailing_delimiter=False)
    except pa.ArrowInvalid:
        number, field = next(
            (
                (number, field)
                for number, row in zip(numbers, rows, strict=True)
                for field in row.split()[1:]
                if not _NUMBER.fullmatch(field)
            ),
            (first_line, b"a value"),
        )
        raise InputError(
            f"{name}, line {number}: {field[:30].decode(errors='replace')!r} stands where one of "
            f"{dimensions} numbers should. Correct or remove the line."
        ) from None
    return make_batch(tokens, vectors, lambda row: f"{name}, line {numbers[row]}")


def _has_spare_number(fields: list[bytes], line: bytes) -> bool:
    """Whether what precedes the vector ends in one number too many, rather than in a token
    like `route 66`, which a lone tab or a long run of decimals sets apart."""
    token, *values = fields
    parts = token.split()
    if len(parts) < 2 or not _NUMBER.fullmatch(parts[-1]):
        return False
    if line.startswith(token + b"\t") and b"\t" not in token:
        return False
    return not (parts[-1].isdigit() and len(values) >= 10 and all(b"." in v for v in values))


def _parse(
    data: bytes, dimensions: int, delimiter: str, has_trailing_delimiter: bool
) -> tuple[pa.Array, NDArray[np.float32]]:
    values = [str(index) for index in range(dimensions)]
    types = {"token": pa.binary(), **dict.fromkeys(values, pa.float32())}
    if has_trailing_delimiter:
        types["end"] = pa.binary(0)
    table = parse_lines(data, list(types), types, delimiter=delimiter, quote_char=False)
    if not len(table):
        raise pa.ArrowInvalid("no rows")
    return table["token"].combine_chunks(), as_matrix(table.select(values))
