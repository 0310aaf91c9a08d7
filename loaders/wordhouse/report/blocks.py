"""The pieces of the report. Each says which selection it belongs to, and the page shows those
that match."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from duckdb import DuckDBPyConnection

Row = dict[str, Any]
SELECTORS = ("embedding", "comparison", "word_list", "year")


@dataclass(frozen=True)
class Block:
    section: str
    # The selectors that must have these values for the block to show.
    scope: Row
    title: str = ""
    text: str = ""
    # A figure's data, or a table's body.
    rows: Sequence[Row] = ()
    # A Vega-Lite specification of the data set `rows`. Without one, rows make a table.
    spec: dict[str, Any] | None = None
    # What a figure's files are called, after its scope.
    name: str = ""
    # Whether the page shows just the title until it is clicked.
    is_folded: bool = False


class Marts:
    def __init__(self, connection: DuckDBPyConnection) -> None:
        self._connection = connection
        self.comparisons = {row["comparison"]: row for row in self.rows("from comparisons")}
        self.word_lists = {row["word_list"]: row for row in self.rows("from word_lists")}
        self.benchmarks = {row["benchmark"]: row for row in self.rows("from benchmarks")}

    def rows(self, query: str) -> list[Row]:
        rows: list[Row] = self._connection.sql(query).to_arrow_table().to_pylist()
        return rows

    def groups(self, query: str, *keys: str) -> Iterator[tuple[Row, list[Row]]]:
        """Each value of the keys in order of appearance, with the other columns of its rows."""
        groups = defaultdict(list)
        for row in self.rows(query):
            groups[tuple(row.pop(key) for key in keys)].append(row)
        for values, rows in groups.items():
            yield dict(zip(keys, values, strict=True)), rows

    def sides(self, key: Row) -> tuple[str, str]:
        comparison = self.comparisons[key["comparison"]]
        return comparison["focal_label"], comparison["reference_label"]

    def side(self, key: Row, number: float) -> str:
        """The group that a number's sign points to."""
        return self.sides(key)[number < 0]

    def baseline_label(self, key: Row) -> str:
        baseline = self.comparisons[key["comparison"]]["baseline"]
        return self.word_lists[baseline]["label"] if baseline else "ordinary words"

    def list_label(self, key: Row) -> str:
        return sentence_case(self.word_lists[key["word_list"]]["label"])


def scope_of(key: Row) -> Row:
    return {name: key[name] for name in SELECTORS if key.get(name) is not None}


def place_of(key: Row) -> str:
    return key["embedding"] + (f" ({key['year']})" if key.get("year") is not None else "")


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def p_text(p_value: float) -> str:
    return "p < 0.001" if p_value < 0.001 else f"p = {p_value:.3f}"
