"""Finds the table in a CSV, TSV or Excel file, wherever its header stands."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook

from wordhouse.errors import InputError
from wordhouse.files.source import Source
from wordhouse.files.text import clean_word, decode

NumberedRow = tuple[int, list[str]]

_WORKBOOK_MAGIC = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_HEADER_SEARCH_ROWS = 50


@dataclass(frozen=True)
class Table:
    path: Path
    header: list[str]
    rows: list[NumberedRow]
    # None for a workbook, whose numbers have no locale.
    delimiter: str | None

    def column(self, name: str) -> list[str]:
        if self.header.count(name) > 1:
            raise InputError(f"{self.path}: two columns are headed {name!r}. Rename one.")
        index = self.header.index(name)
        return [cells[index] for _, cells in self.rows]

    @property
    def row_numbers(self) -> list[int]:
        return [number for number, _ in self.rows]

    def error(self, row_number: int, problem: str) -> InputError:
        return InputError(f"{self.path}, row {row_number}: {problem}")


def read_table(
    path: Path,
    required: Sequence[str],
    *,
    language: str = "en",
    columns: Mapping[str, str] | None = None,
    sheet: str | None = None,
    data: bytes | None = None,
    has_margin_notes: bool = False,
) -> Table:
    """The rows under the first line that has every required heading, in any case.

    `columns` maps a heading that Wordhouse expects to the one that the file uses, and is None
    where a study cannot set it. `data` stands in for the file's bytes. Cells to the right of the
    header are an error, unless the file is known to have notes there.
    """
    renames = {heading(theirs): ours for ours, theirs in (columns or {}).items()}
    data = data or Source(path).read_whole()
    grids: Iterable[tuple[str | None, str, Iterable[NumberedRow]]]
    if is_workbook(data):
        grids = [(None, name, rows) for name, rows in read_sheets(data, path, sheet).items()]
    else:
        text = decode(data, path, language)
        grids = [(mark, "", split_rows(text, mark, path)) for mark in ",;\t|"]
    found = [
        (name, Table(path, *body, delimiter))
        for delimiter, name, rows in grids
        if (body := _below_header(rows, required, renames))
    ]
    if not found:
        raise _no_header(path, required, columns)
    if found[0][1].delimiter is None and len(found) > 1:
        names = ", ".join(name for name, _ in found)
        raise InputError(f"{path}: several sheets hold a table ({names}). Name one with `sheet:`.")
    widest = max((table for _, table in found), key=lambda table: len(table.header))
    return _padded(widest, has_margin_notes)


def is_workbook(data: bytes) -> bool:
    return data.startswith(_WORKBOOK_MAGIC)


def read_sheets(data: bytes, path: Path, only: str | None = None) -> dict[str, list[NumberedRow]]:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return {
            name: [
                (number, [_cell_text(cell) for cell in cells])
                for number, cells in enumerate(
                    book.get_sheet_by_name(name, load_merged_cells=False).to_python(
                        skip_empty_area=False
                    ),
                    1,
                )
            ]
            for name in ([only] if only else book.sheet_names)
        }
    except CalamineError as error:
        raise InputError(
            f"{path}: cannot be read as a workbook ({error}). Check `sheet:`, or save it as CSV."
        ) from None


def split_rows(text: str, delimiter: str, path: Path) -> Iterable[NumberedRow]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            yield reader.line_num, [clean_word(cell) for cell in cells]
    except csv.Error as error:
        raise InputError(
            f"{path}, row {reader.line_num}: {error}. Look for a stray quote."
        ) from None


def _cell_text(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return clean_word(str(cell))


def heading(cell: str) -> str:
    return "_".join(cell.lower().split())


def _below_header(
    rows: Iterable[NumberedRow], required: Sequence[str], renames: Mapping[str, str]
) -> tuple[list[str], list[NumberedRow]] | None:
    filled = (row for row in rows if any(row[1]))
    for _, (_, cells) in zip(range(_HEADER_SEARCH_ROWS), filled, strict=False):
        header = [renames.get(heading(cell), heading(cell)) for cell in cells]
        if set(required) <= set(header):
            while not header[-1]:
                header.pop()
            # Files joined end to end repeat their header.
            return header, [row for row in filled if row[1] != cells or len(header) == 1]
    return None


def _no_header(
    path: Path, required: Sequence[str], columns: Mapping[str, str] | None
) -> InputError:
    wanted = ", ".join((columns or {}).get(name, name) for name in required)
    advice = "Add those headings"
    if columns is not None:
        example = ", ".join(f"{name}: YOUR HEADING" for name in required)
        advice += f", or name yours in the study with `columns: {{{example}}}`"
    return InputError(f"{path}: no header row has the columns {wanted}. {advice}.")


def _padded(table: Table, has_margin_notes: bool) -> Table:
    width = len(table.header)
    for number, cells in table.rows:
        if table.delimiter and any("\n" in cell for cell in cells[:1]):
            raise table.error(number, "a cell runs over several lines. Look for a stray quote.")
        if table.delimiter and any(cells[width:]) and not has_margin_notes:
            raise table.error(
                number,
                f"{len(cells)} cells under {width} headings. Put quotes around a cell that holds "
                f"{table.delimiter!r}, and write decimals with a point.",
            )
        cells.extend([""] * (width - len(cells)))
    if not table.rows:
        raise InputError(f"{table.path}: there are no rows under the header. Add some.")
    return table
