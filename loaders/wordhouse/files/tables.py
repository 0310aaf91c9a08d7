"""Finds the header of a grid, and the table under it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from wordhouse.errors import InputError
from wordhouse.files.grids import Grid, NumberedRow, read_grids
from wordhouse.files.source import Source
from wordhouse.files.text import clean_word

_HEADER_SEARCH_ROWS = 50
_MOST_HEADER_ROWS = 3


class NoHeaderError(InputError):
    pass


@dataclass(frozen=True)
class Table:
    path: object
    header: list[str]
    rows: list[NumberedRow]
    # None for a workbook, whose numbers have no locale.
    delimiter: str | None
    # The header as the file spells it.
    titles: Sequence[str] = ()

    def column(self, name: str) -> list[str]:
        if self.header.count(name) > 1:
            raise InputError(f"{self.path}: two columns are headed {name!r}. Rename one.")
        index = self.header.index(name)
        return [clean_word(cells[index]) for _, cells in self.rows]

    @property
    def row_numbers(self) -> list[int]:
        return [number for number, _ in self.rows]

    def error(self, row_number: int, problem: str) -> InputError:
        unit = "line" if self.delimiter == " " else "row"
        return InputError(f"{self.path}, {unit} {row_number}: {problem}")


def heading(cell: str) -> str:
    return "_".join(clean_word(cell).lower().split())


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
    """The rows under the first header that has every required heading, in any case.

    `columns` maps a heading that Wordhouse expects to the one that the file uses, and is None
    where a study cannot set it. `data` stands in for the file's bytes. Cells to the right of the
    header are an error, unless the file is known to have notes there.
    """
    renames = {heading(theirs): ours for ours, theirs in (columns or {}).items()}
    grids = read_grids(data or Source(path).read_whole(), path, language, sheet)
    found = {
        name: body for name, grid in grids.items() if (body := find_header(grid, required, renames))
    }
    if not found:
        raise _no_header(path, required, columns)
    if len(found) > 1:
        names = ", ".join(found)
        raise InputError(f"{path}: several sheets hold a table ({names}). Name one with `sheet:`.")
    [(name, (titles, rows))] = found.items()
    header = _renamed(titles, required, renames)
    return as_table(grids[name], header, rows, titles, has_margin_notes)


def find_header(
    grid: Grid, required: Sequence[str], renames: Mapping[str, str] | None = None
) -> tuple[list[str], Iterator[NumberedRow]] | None:
    """The headings as they are spelt, and the rows below them. A header of several rows counts
    only where no single row will do."""
    head, renames = list(islice(grid.rows, _HEADER_SEARCH_ROWS)), renames or {}
    for height in range(1, _MOST_HEADER_ROWS + 1):
        for end in range(height, len(head) + 1):
            titles = _stacked([cells for _, cells in head[end - height : end]], required, renames)
            titles = with_row_names(titles, head[end:], grid.delimiter)
            if not set(required) <= set(header := _renamed(titles, required, renames)):
                continue
            if "word" in required and not _has_words(titles, header, head[end:]):
                continue
            # Files joined end to end repeat their header.
            last = head[end - 1][1]
            rows = chain(head[end:], grid.rows)
            return titles, (row for row in rows if row[1] != last or len(titles) == 1)
    return None


def _stacked(
    rows: list[list[str]], required: Sequence[str], renames: Mapping[str, str]
) -> list[str]:
    """Each column's wanted heading from any of the rows, or else its lowest."""
    titles = []
    for index in range(max(map(len, rows))):
        cells = [clean_word(row[index]) for row in rows if row[index:] and row[index].strip()]
        wanted = [cell for cell in cells if renames.get(heading(cell), heading(cell)) in required]
        titles.append((wanted or cells or [""])[-1])
    while not titles[-1]:
        titles.pop()
    return titles


def with_row_names(titles: list[str], below: Sequence[NumberedRow], mark: str | None) -> list[str]:
    """R's write.table leaves out the heading above its row names."""
    is_short = below and all(len(cells) == len(titles) + 1 and cells[-1] for _, cells in below)
    has_row_names = mark in (" ", "\t") or is_index(cells[0] for _, cells in below)
    return ["", *titles] if is_short and has_row_names and all(titles) else titles


def is_index(cells: Iterable[str]) -> bool:
    """Whether a column only numbers the rows, as R and pandas do."""
    numbers = [cell.strip() for cell in cells]
    return all(number.isdecimal() for number in numbers) and len(set(numbers)) == len(numbers)


def _renamed(titles: list[str], required: Sequence[str], renames: Mapping[str, str]) -> list[str]:
    """A column that the study names displaces one that has that heading already. R and pandas put
    no heading above the words where those name the rows."""
    names = [heading(title) for title in titles]
    header = [renames.get(name, "" if name in renames.values() else name) for name in names]
    if "word" in required and "word" not in [*header, *renames.values()] and not titles[0]:
        header[0] = "word"
    return header


def _has_words(titles: list[str], header: list[str], below: Sequence[NumberedRow]) -> bool:
    """An unnamed first column may be empty, or hold row numbers."""
    if titles[header.index("word")]:
        return True
    cells = [cells[0] for _, cells in below]
    return any(cell.strip() for cell in cells) and not is_index(cells)


def _no_header(
    path: Path, required: Sequence[str], columns: Mapping[str, str] | None
) -> InputError:
    wanted = ", ".join((columns or {}).get(name, name) for name in required)
    advice = "Add those headings"
    if columns is not None:
        example = ", ".join(f"{name}: YOUR HEADING" for name in required)
        advice += f", or name yours in the study with `columns: {{{example}}}`"
    return NoHeaderError(f"{path}: no header row has the columns {wanted}. {advice}.")


def padded(
    grid: Grid,
    width: int,
    rows: Iterable[NumberedRow],
    has_margin_notes: bool = False,
    least_width: int = 0,
) -> Iterator[NumberedRow]:
    for number, cells in rows:
        is_long = any(map(str.strip, cells[width:])) and not has_margin_notes
        if grid.delimiter and (is_long or len(cells) < least_width):
            raise InputError(
                f"{grid.name}, row {number}: {len(cells)} cells under {width} headings. Put quotes "
                f"around a cell that holds {grid.delimiter!r}, and write decimals with a point."
            )
        yield number, cells + [""] * (width - len(cells))


def as_table(
    grid: Grid,
    header: list[str],
    rows: Iterable[NumberedRow],
    titles: Sequence[str] = (),
    has_margin_notes: bool = False,
) -> Table:
    body = list(padded(grid, len(header), rows, has_margin_notes))
    table = Table(grid.name, header, body, grid.delimiter, titles)
    if not body:
        raise InputError(f"{grid.name}: there are no rows under the header. Add some.")
    # Two stray quotes make one cell of the rows between them, which is valid CSV.
    for number, cells in body if grid.delimiter else ():
        if "\n" in cells[0] or any(
            "\n" in cell and cell.count(str(grid.delimiter)) >= len(header) - 1 for cell in cells
        ):
            raise table.error(number, "a cell runs over several rows. Look for a stray quote.")
    return table
