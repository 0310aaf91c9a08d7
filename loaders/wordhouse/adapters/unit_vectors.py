"""Unit vectors as NumPy arrays, for the statistics that resample words."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyRelation

from wordhouse.adapters.relations import where
from wordhouse.stats.types import Floats


def as_matrix(vectors: pa.ChunkedArray) -> Floats:
    return vectors.combine_chunks().flatten().to_numpy().reshape(len(vectors), -1)


class UnitVectors:
    """Reads one embedding and year at a time, and keeps the latest."""

    def __init__(self, relation: DuckDBPyRelation) -> None:
        self._relation = relation
        self._of = lru_cache(maxsize=1)(self._read)

    def of(self, embedding_key: str, tokens: Iterable[str]) -> Floats:
        row_of, matrix = self._of(embedding_key)
        return matrix[np.array([row_of[token] for token in tokens], dtype=np.intp)]

    def _read(self, embedding_key: str) -> tuple[dict[str, int], Floats]:
        rows = where(self._relation, embedding_key=embedding_key).to_arrow_table()
        row_of = {token: row for row, token in enumerate(rows["token"].to_pylist())}
        return row_of, as_matrix(rows["unit_vector"])
