"""Reads word scores out of the warehouse as the `Scores` that the statistics take."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from duckdb import DuckDBPyRelation

from wordhouse.stats.scores import Group, Scores
from wordhouse.stats.types import Floats, Row
from wordhouse.warehouse.models import groups_of, rows_of
from wordhouse.warehouse.unit_vectors import UnitVectors, where

_KEYS = ("embedding", "comparison", "word_list")
# The focal group, then the reference group, by embedding_key and comparison.
GroupWords = dict[tuple[str, str], list[Row]]


def read_group_words(group_words: DuckDBPyRelation) -> GroupWords:
    sides = group_words.aggregate(
        """embedding_key, comparison, side, word_list, list(word order by word) as words,
        list(pair order by word) as pairs, list(log_frequency order by word) as log_frequencies"""
    )
    groups = groups_of(sides, "embedding_key", "comparison")
    return {(key["embedding_key"], key["comparison"]): rows for key, rows in groups}


def read_series(
    list_scores: DuckDBPyRelation,
    group_words: DuckDBPyRelation | None = None,
    unit_vectors: DuckDBPyRelation | None = None,
) -> Iterator[tuple[Row, list[Scores]]]:
    """For each embedding, comparison and word list, the years that have scores, in order. Without
    the last two relations the scores come without their groups."""
    groups = {} if group_words is None else read_group_words(group_words)
    vectors = None if unit_vectors is None else UnitVectors(unit_vectors)
    for (embedding,) in list_scores.select("embedding").distinct().order("all").fetchall():
        series = defaultdict(list)
        for row in rows_of(where(list_scores, embedding=embedding), "year, comparison, word_list"):
            sides = groups.get((row["embedding_key"], row["comparison"]), [])
            series[tuple(row[name] for name in _KEYS)].append(_scores(row, sides, vectors))
        for key, years in sorted(series.items()):
            yield dict(zip(_KEYS, key, strict=True)), years


def read_time_series(
    list_means: DuckDBPyRelation,
    list_scores: DuckDBPyRelation,
    group_words: DuckDBPyRelation | None = None,
    unit_vectors: DuckDBPyRelation | None = None,
) -> Iterator[tuple[Row, list[int], list[Scores]]]:
    """As `read_series`, for embeddings over time: with all their years, and scores or not."""
    expected = list_means.filter("is_series").aggregate(
        f"{', '.join(_KEYS)}, list(year order by year)"
    )
    years = {row[:-1]: row[-1] for row in expected.order("all").fetchall()}
    for key, series in read_series(list_scores.filter("is_series"), group_words, unit_vectors):
        yield key, years.pop(tuple(key.values())), series
    for unscored, all_years in years.items():
        yield dict(zip(_KEYS, unscored, strict=True)), all_years, []


def _scores(row: Row, sides: list[Row], vectors: UnitVectors | None) -> Scores:
    key, count = row["embedding_key"], row["replicate_count"]
    groups = []
    if vectors:
        targets = vectors.of(key, row["words"])
        for sign, side in zip((-1, 1), sides, strict=True):
            is_paired = side["pairs"][0] is not None
            members = vectors.of(key, side["words"])
            units = side["pairs"] if is_paired else side["words"]
            cosines = members @ members.T, members @ targets.T
            frequencies = _floats(side["log_frequencies"])
            groups.append(Group(side["words"], units, is_paired, sign, *cosines, frequencies))
    replicates = np.full((count, len(row["words"])), np.nan)
    for column, scores in enumerate(row["replicate_scores"] if count else ()):
        if len(scores or ()) == count:
            replicates[:, column] = scores
    return Scores(
        key,
        row["year"],
        row["window_years"],
        row["words"],
        _floats(row["scores"]),
        _floats(row["log_frequencies"]),
        replicates,
        tuple(groups),
    )


def _floats(values: list[float | None]) -> Floats:
    return np.array(values, dtype=float)
