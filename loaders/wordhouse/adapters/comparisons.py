"""Reads each comparison's groups and ordinary words out of the warehouse, a year at a time."""

from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache

import numpy as np
from duckdb import DuckDBPyRelation

from wordhouse.adapters.relations import rows_of, where
from wordhouse.adapters.unit_vectors import UnitVectors, as_matrix
from wordhouse.stats.groups import Group, Groups, number_units
from wordhouse.stats.types import Floats, Places, Row

_SIDES = ("focal", "reference")


class GroupWords:
    def __init__(self, group_words: DuckDBPyRelation, unit_vectors: DuckDBPyRelation) -> None:
        self.vectors = UnitVectors(unit_vectors)
        sides = group_words.aggregate(
            """embedding_key, comparison, side, embedding, list(word order by word) as words,
            list(matched_token order by word) as tokens,
            list(pair order by word) as pairs, list(log_frequency order by word) as frequencies"""
        )
        self._sides = {(r["embedding_key"], r["comparison"], r["side"]): r for r in rows_of(sides)}
        labels: dict[Hashable, set[Hashable]] = defaultdict(set)
        for row in self._sides.values():
            labels[_source(row)].update(_labels(row))
        self._units = {source: number_units(names) for source, names in labels.items()}

    def words(self, embedding_key: str, comparison: str, form: str = "words") -> list[list[str]]:
        """The focal words and the reference words, or their `tokens`."""
        return [self._sides[embedding_key, comparison, side][form] for side in _SIDES]

    def groups(self, embedding_key: str, comparison: str) -> Groups:
        focal, reference = (self._sides[embedding_key, comparison, side] for side in _SIDES)
        return Groups(self._group(focal), self._group(reference), _is_paired(focal))

    def _group(self, row: Row) -> Group:
        units = self._units[_source(row)]
        return Group(
            row["words"],
            self.vectors.of(row["embedding_key"], row["tokens"]),
            np.array(row["frequencies"], dtype=float),
            np.array([units[label] for label in _labels(row)]),
            max(units.values()) + 1,
        )


def _is_paired(row: Row) -> bool:
    return row["pairs"][0] is not None


def _labels(row: Row) -> list[Hashable]:
    return list(row["pairs"] if _is_paired(row) else row["words"])


def _source(row: Row) -> Hashable:
    return row["embedding"], row["comparison"], _is_paired(row) or row["side"]


class Baselines:
    """Reads one embedding and year at a time, and keeps the latest."""

    def __init__(self, scores: DuckDBPyRelation, vectors: DuckDBPyRelation) -> None:
        self._scores, self._vectors = scores, vectors
        self._of = lru_cache(maxsize=1)(self._read)

    def of(self, embedding_key: str, comparison: str) -> tuple[Floats, Places]:
        """The unit vectors of the comparison's ordinary words, and the band of each."""
        members, matrix = self._of(embedding_key)
        rows, bands = members.get(comparison, (np.empty(0, np.intp),) * 2)
        return matrix[rows], bands

    def _read(self, embedding_key: str) -> tuple[dict[str, tuple[Places, Places]], Floats]:
        vectors = where(self._vectors, embedding_key=embedding_key).order("number").to_arrow_table()
        if not len(vectors):
            return {}, np.empty((0, 0))
        members = where(self._scores, embedding_key=embedding_key).aggregate(
            "comparison, list(number - 1 order by number), list(band order by number)"
        )
        return (
            {name: (np.array(rows), np.array(bands)) for name, rows, bands in members.fetchall()},
            as_matrix(vectors["vector"]) / vectors["length"].to_numpy()[:, None],
        )
