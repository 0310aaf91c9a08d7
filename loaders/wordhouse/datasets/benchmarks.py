"""A user's own benchmark: a table of word, value and perhaps year."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import fmean

import pyarrow as pa

from wordhouse.datasets.word_tables import read_words_table
from wordhouse.errors import InputError
from wordhouse.files.numbers import read_numbers, refuse_totals
from wordhouse.files.tables import Table, heading, read_table
from wordhouse.study.schema import Dataset

SCHEMA = pa.schema({"word": pa.string(), "year": pa.int32(), "value": pa.float64()})
# The row, word, year and value.
_Rating = tuple[int, str, int | None, float | None]


def read_benchmark(dataset: Dataset, value_column: str | None = None) -> pa.Table:
    named = {str(ours): theirs for ours, theirs in (dataset.columns or {}).items()}
    named |= {"value": value_column} if value_column else {}
    if dataset.word_columns:
        return _by_respondent(dataset, named, *dataset.word_columns)
    table = read_words_table(dataset, named, sorted({"word", "value", *named}))
    values = read_numbers(table, "value")
    refuse_totals(table, "word", values)
    return benchmark_values(table, "word", values, bool(dataset.average))


def benchmark_values(
    table: Table, word_column: str, values: Iterable[float | None], is_averaged: bool = False
) -> pa.Table:
    ratings = zip(table.row_numbers, table.column(word_column), _years(table), values, strict=True)
    return _one_for_each(table, ratings, is_averaged)


def _by_respondent(dataset: Dataset, named: dict[str, str], first: str, last: str) -> pa.Table:
    """A row for each respondent, and a column for each word."""
    ends = [heading(first), heading(last)]
    table = read_table(
        dataset.file,
        [*ends, *named],
        language=str(dataset.language),
        columns=named or None,
        sheet=dataset.sheet,
    )
    start, end = sorted(map(table.header.index, ends))
    years = _years(table)

    def ratings() -> Iterator[_Rating]:
        for name, word in list(zip(table.header, table.titles, strict=True))[start : end + 1]:
            values = read_numbers(table, name)
            for number, year, value in zip(table.row_numbers, years, values, strict=True):
                yield number, word, year, value

    return _one_for_each(table, ratings(), is_averaged=True)


def _one_for_each(table: Table, ratings: Iterable[_Rating], is_averaged: bool) -> pa.Table:
    """One value for each word and year. Rows with no value are left out."""
    seen: dict[tuple[str, int | None], list[tuple[int, float]]] = defaultdict(list)
    for number, word, year, value in ratings:
        if value is None:
            continue
        if not word:
            raise table.error(number, "a value has no word. Add the word or remove the row.")
        if year is None and "year" in table.header:
            raise table.error(number, f"{word!r} has no year. Give every row one.")
        seen[word, year].append((number, value))
        earlier, known = seen[word, year][0]
        if known != value and not is_averaged:
            raise table.error(
                number,
                f"a second value for {word!r}{f' in {year}' if year else ''} (the first is in row "
                f"{earlier}). If each row is one respondent's, add `average: true` to the dataset.",
            )
    if not seen:
        raise InputError(f"{table.path}: no row has a value. Fill in the column.")
    return pa.Table.from_pylist(
        [
            {"word": word, "year": year, "value": fmean(value for _, value in rows)}
            for (word, year), rows in seen.items()
        ],
        SCHEMA,
    )


def _years(table: Table) -> list[int | None]:
    if "year" not in table.header:
        return [None] * len(table.rows)
    years = read_numbers(table, "year")
    for number, year in zip(table.row_numbers, years, strict=True):
        if year is not None and not (year.is_integer() and 0 <= year <= 9999):
            raise table.error(number, f"{year:g} is not a year. Write it as in 1990.")
    return [None if year is None else int(year) for year in years]
