"""A table whose headings are not known beforehand: which columns hold text, and which numbers."""

from collections.abc import Collection, Sequence

from wordhouse.errors import InputError, suggest
from wordhouse.files.grids import Grid, NumberedRow
from wordhouse.files.numbers import is_missing, is_number
from wordhouse.files.tables import Table, as_table, heading, is_index, with_row_names
from wordhouse.files.text import clean_word

WORD_HEADINGS = ("word", "words", "term", "terms", "token", "tokens")
# R and pandas name a column of row numbers when they read their own files back.
ROW_NUMBER_HEADINGS = ("", "x", "unnamed:_0")
_SAMPLE_ROWS = 200


def any_table(grid: Grid, known: Collection[str] = WORD_HEADINGS) -> Table:
    """Columns are named "1", "2" and so on. `titles` is empty unless the first full row is plainly
    a header: it has a `known` heading, a gap above row names, or text above numbers."""
    everything = list(grid.rows)
    # A title is one cell, where the table has more.
    sample = everything[:_SAMPLE_ROWS]
    start = next((n for n, (_, cells) in enumerate(sample) if _width(cells) > 1), 0)
    if start and grid.delimiter == " " and _width(sample[start][1]) == 2:
        start -= 1
    rows = everything[start:]
    titles = [clean_word(cell) for cell in rows[0][1]] if rows else []
    titles = with_row_names(titles, rows[1:_SAMPLE_ROWS], grid.delimiter)
    is_header = len(rows) > 1 and (
        (not titles[0] and bool(rows[1][1][0].strip()))
        or any(
            heading(title) in known or (title and not is_number(title) and is_numeric(below))
            for title, below in zip(titles, _columns(rows[1:_SAMPLE_ROWS]), strict=False)
        )
    )
    if not is_header:
        # With no header to end it, only a phrase is taken for a title, and a lone word is data.
        rows = [row for row in sample[:start] if " " not in row[1][0].strip()] + rows
    width = max([_width(titles), *(_width(cells) for _, cells in rows)])
    header = [str(number) for number in range(1, width + 1)]
    if not is_header:
        return as_table(grid, header, rows)
    body = [row for row in rows[1:] if row[1] != rows[0][1]]
    return as_table(grid, header[: max(1, len(titles))], body, [*titles, *[""] * width][:width])


def _width(cells: Sequence[str]) -> int:
    return max((place for place, cell in enumerate(cells, 1) if cell.strip()), default=0)


def _columns(rows: Sequence[NumberedRow]) -> list[list[str]]:
    width = max((len(cells) for _, cells in rows), default=0)
    return [[clean_word(c[place]) for _, c in rows if c[place:]] for place in range(width)]


def is_numeric(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if not is_missing(cell)]
    return 2 * sum(map(is_number, filled)) > len(filled)


def title_of(table: Table, column: str) -> str:
    return table.titles[int(column) - 1] if table.titles else ""


def kinds(table: Table) -> tuple[list[str], list[str]]:
    """The columns of text and those of numbers, without empty ones or unnamed row numbers."""
    texts: list[str] = []
    numbers: list[str] = []
    for name, cells in zip(table.header, _columns(table.rows[:_SAMPLE_ROWS]), strict=False):
        title = heading(title_of(table, name))
        is_unnamed = table.titles and not texts and title in ROW_NUMBER_HEADINGS
        if is_numeric(cells):
            if not (is_unnamed and is_index(cells)):
                numbers.append(name)
        elif any(cells):
            texts.append(name)
    return texts, numbers


def headed(table: Table, among: Sequence[str], headings: Collection[str]) -> list[str]:
    """Those of the columns that have one of these headings, or all of them if none has."""
    return [name for name in among if heading(title_of(table, name)) in headings] or list(among)


def named_column(table: Table, wanted: str, key: str) -> str:
    """The column with this heading, or else with this number."""
    matches = [name for name in table.header if heading(title_of(table, name)) == heading(wanted)]
    if len(matches) == 1 or (not matches and wanted in table.header):
        return (matches or [wanted])[0]
    raise InputError(
        f"{table.path}: `{key}: {wanted}` is not the heading or the number of one column. "
        f"{suggest(wanted, [title for title in table.titles if title] or table.header)}"
    )


def first_row(table: Table) -> str:
    """For a message that asks which column is meant."""
    cells = table.titles or table.rows[0][1]
    return ", ".join(repr(cell[:30]) for cell in cells[:8] if cell)
