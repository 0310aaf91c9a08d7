"""The papers' lists, comparisons and tests, read from the seeds as entries of a study."""

import csv
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from wordhouse.paths import DBT_PROJECT
from wordhouse.study.schema import Comparison, GroupSet, TrendWindow, WeatTest

Row = dict[str, str]


@dataclass(frozen=True)
class BuiltIns:
    # By the name of the list: its language, label, source and is_weat_set; and its words.
    word_lists: dict[str, Row]
    entries: dict[str, list[Row]]
    comparisons: list[Comparison]
    group_sets: list[GroupSet]
    weat_tests: list[WeatTest]
    trend_windows: list[TrendWindow]
    # Of the comparisons and WEAT tests.
    sources: dict[Comparison | WeatTest, str]
    categories: list[Row]
    benchmarks: set[str]
    paper_embeddings: set[str]


@cache
def built_ins() -> BuiltIns:
    entries, groups = defaultdict(list), defaultdict(list)
    for row in _seed("definitions/built_in_words"):
        entries[row["word_list"]].append(row)
    for row in _seed("definitions/built_in_group_sets"):
        groups[row["group_set"]].append(row["word_list"])
    comparisons = {
        _comparison(row): row["source"] for row in _seed("definitions/built_in_comparisons")
    }
    tests = {_weat_test(row): row["source"] for row in _seed("definitions/built_in_weat_tests")}
    return BuiltIns(
        word_lists={row["word_list"]: row for row in _seed("definitions/built_in_word_lists")},
        entries=dict(entries),
        comparisons=list(comparisons),
        group_sets=[GroupSet(name=name, groups=lists) for name, lists in groups.items()],
        weat_tests=list(tests),
        trend_windows=[
            TrendWindow(from_year=int(row["from_year"]), to_year=int(row["to_year"]))
            for row in _seed("definitions/built_in_trend_windows")
        ],
        sources=dict([*comparisons.items(), *tests.items()]),
        categories=_seed("definitions/paper_categories"),
        benchmarks={row["benchmark"] for row in _seed("census/built_in_benchmarks")},
        paper_embeddings={row["role"] for row in _seed("replication/paper_embeddings")},
    )


def _seed(name: str) -> list[Row]:
    with (DBT_PROJECT / "seeds" / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _comparison(row: Row) -> Comparison:
    keys = {key: row[key] for key in ("focal", "reference", "language")}
    named = {"name": row["comparison"], "paired": row["is_paired"], "census": row["census"] or None}
    return Comparison.model_validate(keys | named)


def _weat_test(row: Row) -> WeatTest:
    return WeatTest(
        name=row["test"],
        targets=(row["target_x"], row["target_y"]),
        attributes=(row["attribute_a"], row["attribute_b"]),
    )
