"""Word counts as text: `word count` lines, or a table with headings or further columns."""

import codecs
import re
from collections import Counter

from wordhouse.errors import InputError
from wordhouse.files import columns
from wordhouse.files.grids import is_workbook, only_grid, read_grids
from wordhouse.files.numbers import read_numbers, refuse_totals
from wordhouse.files.source import Source
from wordhouse.files.tables import Table, heading
from wordhouse.files.text import decode

_COUNT_HEADINGS = ("count", "counts", "freq", "frequency", "n", "match_count", "term_count")
_SAMPLE_LINES = 50


def read_count_table(
    source: Source, year: int | None, column: str | None, language: str
) -> tuple[dict[bytes, float], bool]:
    """The year's counts, and whether the file holds them by year."""
    data = source.read_whole()
    if data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = decode(data, source).encode()
    if not (column or is_workbook(data) or _is_table(data)):
        return _from_lines(data, source), False
    known = [*columns.WORD_HEADINGS, *_COUNT_HEADINGS, *([heading(column)] if column else [])]
    table = columns.any_table(only_grid(read_grids(data, source, language), source), known)
    words, counts, years = _roles(table, year, column)
    values = _counts(table, counts)
    refuse_totals(table, words, values)
    dates = read_numbers(table, years) if years else [year] * len(values)
    # A word may have several rows, as for its parts of speech.
    totals: Counter[bytes] = Counter()
    for (_, cells), value, date in zip(table.rows, values, dates, strict=True):
        if date == year and cells[int(words) - 1]:
            totals[cells[int(words) - 1].strip(" ").encode()] += value  # type: ignore[assignment]
    is_by_year = bool(years) or columns.title_of(table, counts) == str(year)
    return dict(totals), is_by_year


def _is_table(data: bytes) -> bool:
    """Tokens such as `"` and `,` are common, so most lines must show a table's marks."""
    lines = [line.strip() for line in data[: 1 << 16].splitlines()[:_SAMPLE_LINES] if line.strip()]
    marks = re.compile(rb'.*\t.*\t.*|".*"[ \t].*|(?!.*[ \t][\d.,]*\d$).*[,;|].*|[^ \t]*[,;] .*')
    return 2 * sum(bool(marks.fullmatch(line)) for line in lines) > len(lines)


def _from_lines(data: bytes, source: Source) -> dict[bytes, float]:
    """Tokens may hold invalid UTF-8, as in the vector file, so they stay bytes. Of a repeated token
    the first count holds."""
    lines = [(n, line.strip().rsplit(None, 1)) for n, line in enumerate(data.splitlines(), 1)]
    filled = [(number, fields) for number, fields in lines if fields]
    if filled and not re.search(rb"\d", filled[0][1][-1]):
        filled.pop(0)
    for number, fields in filled:
        if len(fields) < 2 or re.search(rb"\t|^\d{1,3} \d{3}$", fields[0][-7:]):
            raise InputError(
                f"{source}, line {number}: expected a word and then its count. Correct or remove "
                "the line."
            )
    rows = [(number, [fields[1].decode(errors="replace")]) for number, fields in filled]
    counts = _counts(Table(source, ["count"], rows, " "), "count")
    first: dict[bytes, float] = {}
    for (_, fields), count in zip(filled, counts, strict=True):
        first.setdefault(fields[0], count)
    return first


def _counts(table: Table, name: str) -> list[float]:
    counts = read_numbers(table, name, may_group_with_points=True)
    for number, count in zip(table.row_numbers, counts, strict=True):
        if count is not None and count < 0:
            raise table.error(number, f"{count:g} is not a count. Correct or remove the line.")
    return [count or 0 for count in counts]


def _roles(table: Table, year: int | None, column: str | None) -> tuple[str, str, str | None]:
    """The columns of the words, the counts and the years."""
    texts, numbers = columns.kinds(table)
    years = next(
        (name for name in numbers if heading(columns.title_of(table, name)) == "year"), None
    )
    counts = columns.headed(
        table, [n for n in numbers if n != years], [*_COUNT_HEADINGS, str(year)]
    )
    if _is_ngrams(table, numbers):
        years, counts = "2", ["3"]
    if column:
        counts = [columns.named_column(table, column, "count_column")]
    words = columns.headed(table, texts, columns.WORD_HEADINGS)
    if len(words) != 1 or not counts:
        raise InputError(
            f"{table.path}: expected a column of words and one of counts, and its columns start "
            f"{columns.first_row(table)}. Head them `word` and `count`."
        )
    if len(counts) > 1:
        raise InputError(
            f"{table.path}: has more than two columns, which start {columns.first_row(table)}. Say "
            "which holds the counts, with `count_column:` and its heading or its number."
        )
    return words[0], counts[0], years


def _is_ngrams(table: Table, numbers: list[str]) -> bool:
    """Google Books' files have no header: word, year, uses, and books that have it."""
    return (
        not table.titles
        and numbers == ["2", "3", "4"]
        and all(re.fullmatch(r"1[4-9]\d\d|20\d\d", cells[1]) for _, cells in table.rows)
    )
