"""Vectors exported as a table, which may have headings, row numbers, quotes and decimal commas."""

import re
from bisect import bisect_left
from contextlib import suppress

import pyarrow as pa

from wordhouse.errors import InputError
from wordhouse.files.lines import parse_lines, whole_lines
from wordhouse.files.source import Stream
from wordhouse.vectors.batch import Batch, Batches, as_matrix, check_complete, make_batch
from wordhouse.vectors.layout import Layout

_HEADING = re.compile(rb"(\s*\n)?[^\n]*\n?")


def read_delimited(stream: Stream, layout: Layout, word_count: int | None) -> Batches:
    """Reads from a stream that stands just past a `count dimensions` header, if there is one."""
    line_number = 1 if word_count is None else 2
    has_heading = layout.has_heading
    done = 0
    for chunk, is_ended in whole_lines(stream):
        if not is_ended and stream.is_cut_off:
            break
        if has_heading and (heading := _HEADING.match(chunk)):
            chunk, has_heading = chunk[heading.end() :], False
            line_number += heading[0].count(b"\n")
        lines = chunk.split(b"\n")
        rows = {n: line.rstrip(b" \r") for n, line in enumerate(lines, line_number) if line.strip()}
        if rows:
            yield _batch(rows, layout, str(stream.source))
        done += len(rows)
        line_number += len(lines) - 1
    check_complete(stream.source, done, word_count, stream.is_cut_off)


def _batch(rows: dict[int, bytes], layout: Layout, name: str) -> Batch:
    numbers, lines = list(rows), list(rows.values())
    table = _parse(lines, layout)
    if table is None:
        index = _first_bad_line(lines, layout)
        quote = ", but a quote is never closed" if lines[index].count(b'"') % 2 else ""
        raise InputError(
            f"{name}, line {numbers[index]}: expected a word and {len(layout.vector_columns)} "
            f"numbers{quote}. Correct or remove the line."
        )
    return make_batch(
        table.column(0).combine_chunks(),
        as_matrix(table.remove_column(0)),
        lambda row: f"{name}, line {numbers[row]}",
    )


def _parse(lines: list[bytes], layout: Layout) -> pa.Table | None:
    """The words, then the dimensions. None unless each line gives exactly one whole row."""
    names = [str(index) for index in range(layout.column_count)]
    types = {names[layout.word_column]: pa.binary()}
    types |= {names[index]: pa.float32() for index in layout.vector_columns}
    data = b"\n".join([*lines, b""])
    quotes: list[str | bool] = ['"']
    if layout.delimiter.isspace() and layout.is_quoted:
        # `write.table` puts a backslash before a quote, but none before a backslash.
        data = re.sub(rb'\\"(?!\s)', b'""', data)
    elif layout.delimiter.isspace():
        # Between spaces or tabs, a quote that does not pair up is part of its token.
        quotes.append(False)
    for quote in quotes:
        with suppress(pa.ArrowInvalid):
            table = parse_lines(
                data,
                names,
                types,
                decimal_point=layout.decimal_point,
                delimiter=layout.delimiter,
                quote_char=quote,
            )
            # An open quote on the last line takes in its line break, and swallows no other row.
            if len(table) == len(lines) and not table.column(0)[-1].as_py().endswith(b"\n"):
                return table
    return None


def _first_bad_line(lines: list[bytes], layout: Layout) -> int:
    """The index of the line that ends the longest run of good ones."""
    return bisect_left(
        range(len(lines) - 1), True, key=lambda last: _parse(lines[: last + 1], layout) is None
    )
