"""A user's own benchmark: a table of word, value and perhaps year."""

from collections.abc import Iterable

import pyarrow as pa

from wordhouse.files.numbers import read_numbers
from wordhouse.files.tables import Table, read_table
from wordhouse.study.schema import Dataset

SCHEMA = pa.schema({"word": pa.string(), "year": pa.int32(), "value": pa.float64()})


def read_benchmark(dataset: Dataset) -> pa.Table:
    columns = {str(ours): theirs for ours, theirs in (dataset.columns or {}).items()}
    table = read_table(
        dataset.file,
        sorted({"word", "value", *columns}),
        language=str(dataset.language),
        columns=columns,
        sheet=dataset.sheet,
    )
    return benchmark_values(table, "word", read_numbers(table, "value"))


def benchmark_values(table: Table, word_column: str, values: Iterable[float | None]) -> pa.Table:
    """One value for each word and year. Rows with no value are left out."""
    first_seen: dict[tuple[str, int | None], tuple[int, float]] = {}
    rows = zip(table.row_numbers, table.column(word_column), _years(table), values, strict=True)
    for number, word, year, value in rows:
        if value is None:
            continue
        if not word:
            raise table.error(number, "a value has no word. Add the word or remove the row.")
        if year is None and "year" in table.header:
            raise table.error(number, f"{word!r} has no year. Give every row one.")
        earlier, known = first_seen.setdefault((word, year), (number, value))
        if known != value:
            raise table.error(
                number,
                f"a second value for {word!r}{f' in {year}' if year else ''} (the first is in row "
                f"{earlier}). Keep one.",
            )
    if not first_seen:
        raise table.error(table.row_numbers[0], "no row has a value. Fill in the column.")
    return pa.Table.from_pylist(
        [{"word": w, "year": y, "value": value} for (w, y), (_, value) in first_seen.items()],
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
