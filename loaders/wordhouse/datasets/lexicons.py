"""A user's own lexicon: a table of words, with one column for each feature."""

from typing import NamedTuple

import pyarrow as pa

from wordhouse.errors import InputError, suggest
from wordhouse.files.numbers import is_missing, is_number, read_numbers
from wordhouse.files.tables import Table, heading, read_table
from wordhouse.study.schema import Dataset


class Label(NamedTuple):
    """One word's category or number on one feature, or the reason that a row gave none."""

    source_row: int
    word: str
    feature: str | None = None
    category: str | None = None
    value: float | None = None
    problem: str | None = None


_TYPES = (pa.int32(), pa.string(), pa.string(), pa.string(), pa.float64(), pa.string())


def label_table(labels: list[Label]) -> pa.Table:
    schema = pa.schema(zip(Label._fields, _TYPES, strict=True))
    return pa.table(list(map(list, zip(*labels, strict=True))), schema)


def read_lexicon(dataset: Dataset) -> pa.Table:
    table = read_table(
        dataset.file,
        ["word"],
        language=str(dataset.language),
        columns={str(ours): theirs for ours, theirs in (dataset.columns or {}).items()},
        sheet=dataset.sheet,
    )
    features = [name for name in table.header if name and name != "word"]
    if not features:
        raise InputError(f"{table.path}: has words but no labels. Add a column for each feature.")
    chosen = {heading(feature) for feature in dataset.categories or {}}
    return label_table(
        [label for name in features for label in _labels(table, name, name in chosen)]
    )


def check_categories(dataset: Dataset, labels: pa.Table) -> None:
    """Raises if the study chose a feature or category that the file does not have."""
    known: dict[str, set[str]] = {}
    for row in labels.group_by(["feature", "category"]).aggregate([]).drop_null().to_pylist():
        known.setdefault(row["feature"], set()).add(row["category"])
    for name, categories in (dataset.categories or {}).items():
        if heading(name) not in known:
            raise InputError(f"{dataset.file}: has no feature {name!r}. {suggest(name, known)}")
        for category in categories:
            if category not in (valid := known[heading(name)]):
                raise InputError(
                    f"{dataset.file}: {name} has no category {category!r}. "
                    f"{suggest(category, valid)}"
                )


def _labels(table: Table, feature: str, has_categories: bool) -> list[Label]:
    cells = table.column(feature)
    filled = [cell for cell in cells if not is_missing(cell)]
    is_numeric = not has_categories and 2 * sum(map(is_number, filled)) > len(filled)
    values = read_numbers(table, feature) if is_numeric else [None] * len(cells)
    # `Positive` among many `positive` is a slip of the keyboard, not another category.
    spellings = {cell.casefold(): cell for cell in reversed(cells)}
    labels: dict[str, Label] = {}
    for number, word, cell, value in zip(
        table.row_numbers, table.column("word"), cells, values, strict=True
    ):
        if not word:
            raise table.error(number, "a label has no word. Add the word or remove the row.")
        category = None if is_numeric else spellings[cell.casefold()] or None
        label = Label(number, word, feature, category, value)
        first = labels.setdefault(word, label)
        if first[1:] != label[1:]:
            raise table.error(
                number,
                f"a second {feature} for {word!r} (the first is in row {first.source_row}). "
                "Keep one.",
            )
    return list(labels.values())
