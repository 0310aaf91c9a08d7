"""The one reader of rows and cells, from delimited text or a workbook."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice

from python_calamine import CalamineError, CalamineWorkbook

from wordhouse.errors import InputError
from wordhouse.files.text import decode

NumberedRow = tuple[int, list[str]]

_WORKBOOK_MAGIC = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# A comma comes last, because it also marks decimals and stands in prose.
_DELIMITERS = "\t;|,"
_FENCE = re.compile(r"```\w*")
_SAMPLE_LINES = 200
_LONGEST_CELL = 1 << 30


@dataclass(frozen=True)
class Grid:
    name: object
    # None for a workbook, whose numbers have no locale.
    delimiter: str | None
    # Those that hold anything. They can be read once.
    rows: Iterator[NumberedRow]


def is_workbook(data: bytes) -> bool:
    return data.startswith(_WORKBOOK_MAGIC)


def read_grids(
    data: bytes, name: object, language: str = "en", sheet: str | None = None
) -> dict[str, Grid]:
    """Each sheet of a workbook by its name, or the one grid of a text file."""
    if not is_workbook(data):
        return {"": text_grid(io.StringIO(decode(data, name, language)), name)}
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {
            title: book.get_sheet_by_name(title, load_merged_cells=False).to_python(
                skip_empty_area=False
            )
            for title in ([sheet] if sheet else book.sheet_names)
        }
    except CalamineError as error:
        raise InputError(
            f"{name}: cannot be read as a workbook ({error}). Check `sheet:`, or save it as CSV."
        ) from None
    return {
        title: Grid(name, None, _filled(enumerate(([*map(_text, row)] for row in rows), 1)))
        for title, rows in sheets.items()
        if rows
    }


def only_grid(grids: dict[str, Grid], name: object) -> Grid:
    if len(grids) > 1:
        raise InputError(
            f"{name}: has several sheets ({', '.join(grids)}). Name one with `sheet:`."
        )
    return next(iter(grids.values()), Grid(name, None, iter(())))


def text_grid(lines: Iterator[str], name: object) -> Grid:
    csv.field_size_limit(_LONGEST_CELL)
    head = list(islice(lines, _SAMPLE_LINES))
    # R's write.table puts spaces between quoted cells.
    is_from_r = all(line.startswith('"') for line in head[:5])
    delimiter = max(_DELIMITERS + " " * is_from_r, key=lambda mark: _regularity(head, mark))
    if not _regularity(head, delimiter):
        delimiter = ","
    return Grid(name, delimiter, _filled(_split(chain(head, lines), delimiter, name)))


def _regularity(lines: list[str], delimiter: str) -> int:
    """How many rows this delimiter splits, and how many of them into the same number of cells."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
            widths[len(cells)] += len(cells) > 1
    return widths.total() + max(widths.values(), default=0)


def _split(lines: Iterable[str], delimiter: str, name: object) -> Iterator[NumberedRow]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    start = 1
    try:
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except csv.Error:
        raise InputError(
            f"{name}, row {start}: a stray quote, or one that is never closed. Put the whole cell "
            "in double quotes, and double the quotes within it."
        ) from None


def _filled(rows: Iterable[NumberedRow]) -> Iterator[NumberedRow]:
    """Without empty rows, or the fences of a table that was pasted from Markdown."""
    return (row for row in rows if any(map(str.strip, row[1])) and not _is_fence(row[1]))


def _is_fence(cells: list[str]) -> bool:
    return len(cells) == 1 and bool(_FENCE.fullmatch(cells[0]))


def _text(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).lower()
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)
