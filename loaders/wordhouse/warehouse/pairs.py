"""Reads bias and benchmark values out of the warehouse as the `Pairs` that regressions take."""

from collections.abc import Iterator

import numpy as np
from duckdb import DuckDBPyRelation

from wordhouse.stats.pairs import Pairs
from wordhouse.stats.types import Row
from wordhouse.warehouse.models import groups_of


def read_pairs(benchmark_pairs: DuckDBPyRelation) -> Iterator[tuple[Row, list[Pairs]]]:
    """For each embedding, comparison, word list and benchmark, its years in order."""
    years = benchmark_pairs.aggregate(
        """embedding, comparison, word_list, benchmark, year, embedding_key, is_series,
        benchmark_year, control_benchmark, has_count_covariate, reason,
        list(word order by word) as words, list(bias order by word) as biases,
        list(value order by word) as values, list(control_value order by word) as controls,
        list(corpus_count order by word) as counts"""
    )
    for key, rows in groups_of(years, "embedding", "comparison", "word_list", "benchmark"):
        yield key, [_pairs(row) for row in rows]


def _pairs(row: Row) -> Pairs:
    biases, values, controls, counts = (
        np.array(row[name], dtype=float) for name in ("biases", "values", "controls", "counts")
    )
    pairs = Pairs(
        row["embedding_key"],
        row["year"],
        row["is_series"],
        row["benchmark_year"],
        row["control_benchmark"],
        row["words"],
        biases,
        values,
        controls,
        counts if row["has_count_covariate"] and not np.isnan(counts).any() else None,
        row["reason"],
    )
    return pairs.take(~np.isnan(biases))
