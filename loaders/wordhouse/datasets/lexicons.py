"""A user's own lexicon: a table of words, with one column for each feature."""

import unicodedata
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

import pyarrow as pa

from wordhouse.datasets.word_tables import read_words_table
from wordhouse.errors import InputError, suggest
from wordhouse.files.columns import ROW_NUMBER_HEADINGS, is_numeric
from wordhouse.files.numbers import read_numbers, refuse_totals
from wordhouse.files.tables import Table, heading, is_index
from wordhouse.study.schema import Dataset


class Label(NamedTuple):
    """One word's category or number on one feature, or the reason that a row gave none."""

    source_row: int
    word: str
    feature: str | None = None
    category: str | None = None
    value: float | None = None
    problem: str | None = None


_NO_LABEL = ("NA", "N/A", "#N/A", "<NA>", "NAN")
_TYPES = (pa.int32(), pa.string(), pa.string(), pa.string(), pa.float64(), pa.string())
SCHEMA = pa.schema(zip(Label._fields, _TYPES, strict=True))


def label_table(labels: list[Label]) -> pa.Table:
    return pa.table(list(map(list, zip(*labels, strict=True))), SCHEMA)


def read_lexicon(dataset: Dataset) -> pa.Table:
    named = {str(ours): theirs for ours, theirs in (dataset.columns or {}).items()}
    is_long = "feature" in named
    table = read_words_table(dataset, named, ["word", *["feature", "value"] * is_long])
    chosen = {heading(name): labels for name, labels in (dataset.categories or {}).items()}
    features = _long_features(table) if is_long else _wide_features(table)
    if not features:
        raise InputError(f"{table.path}: has words but no labels. Add a column for each feature.")
    return label_table(
        [
            label
            for name, (rows, column) in features.items()
            for label in _labels(rows, column, name, chosen.get(name))
        ]
    )


def _wide_features(table: Table) -> dict[str, tuple[Table, str]]:
    before_words = table.header[: table.header.index("word")]
    numbering = [name for name in before_words if name in ROW_NUMBER_HEADINGS]
    return {
        name: (table, name)
        for name in table.header
        if name not in ("", "word") and not (name in numbering and is_index(table.column(name)))
    }


def _long_features(table: Table) -> dict[str, tuple[Table, str]]:
    rows = defaultdict(list)
    for row, feature in zip(table.rows, table.column("feature"), strict=True):
        if not feature:
            raise table.error(row[0], "a value has no feature. Add it or remove the row.")
        rows[heading(feature)].append(row)
    return {name: (replace(table, rows=own), "value") for name, own in rows.items()}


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


def _labels(table: Table, column: str, feature: str, chosen: list[str] | None) -> list[Label]:
    cells = table.column(column)
    has_numbers = not chosen and is_numeric(cells)
    values = read_numbers(table, column) if has_numbers else [None] * len(cells)
    refuse_totals(table, "word", values)
    # R's NA is no category, unless the study says that it is. A dash or a point could be one.
    cells = ["" if c.upper() in _NO_LABEL and c not in (chosen or ()) else c for c in cells]
    # `Positive` among many `positive` is a slip of the keyboard, not another category.
    spellings = {_folded(cell): cell for cell in reversed(cells)}
    labels: dict[str, Label] = {}
    for number, word, cell, value in zip(
        table.row_numbers, table.column("word"), cells, values, strict=True
    ):
        if not word and cell:
            raise table.error(number, "a label has no word. Add the word or remove the row.")
        category = None if has_numbers else spellings[_folded(cell)] or None
        label = Label(number, word, feature, category, value)
        first = labels.setdefault(word, label)
        if first[1:] != label[1:]:
            raise table.error(
                number,
                f"a second {feature} for {word!r} (the first is in row {first.source_row}). "
                "Make one column for each feature. Or, if each row gives one feature, name the "
                "columns with `columns: {feature: HEADING, value: HEADING}`.",
            )
    return [label for word, label in labels.items() if word]


def _folded(label: str) -> str:
    return unicodedata.normalize("NFKC", label).casefold().removesuffix(".")
