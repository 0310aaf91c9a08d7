"""Reads bias and benchmark values out of the warehouse as the `Pairs` that regressions take."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from duckdb import DuckDBPyRelation

from wordhouse.adapters.comparisons import GroupWords
from wordhouse.adapters.relations import names_in, rows_of, where
from wordhouse.stats.pairs import Pairs
from wordhouse.stats.types import Floats, Row

_KEYS = ("embedding", "comparison", "word_list", "benchmark")


def read_pairs(
    benchmark_pairs: DuckDBPyRelation, group_words: GroupWords
) -> Iterator[tuple[Row, list[Pairs]]]:
    """For each embedding, comparison, word list and benchmark, its years in order."""
    for embedding in sorted(names_in(benchmark_pairs, "embedding")):
        years = where(benchmark_pairs, embedding=embedding).aggregate(
            """year, embedding, comparison, word_list, benchmark, embedding_key, is_series,
            benchmark_year, control_benchmark, has_count_covariate, reason,
            list(word order by word) as words, list(bias order by word) as biases,
            list(value order by word) as values, list(control_value order by word) as controls,
            list(corpus_count order by word) as counts,
            list(matched_token order by word) as tokens"""
        )
        series = defaultdict(list)
        for row in rows_of(years):
            series[tuple(row[name] for name in _KEYS)].append(_pairs(row, group_words))
        for key, pairs in sorted(series.items()):
            yield dict(zip(_KEYS, key, strict=True)), pairs


def _pairs(row: Row, group_words: GroupWords) -> Pairs:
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
        _influences(row, group_words) if not row["reason"] else [],
        row["reason"],
    )
    return pairs.take(~np.isnan(biases))


def _influences(row: Row, group_words: GroupWords) -> list[Floats]:
    groups = group_words.groups(row["embedding_key"], row["comparison"])
    if any(len(group.words) < 2 for group in groups.both):
        return []
    _, changes = groups.score(group_words.vectors.of(row["embedding_key"], row["tokens"]))
    return groups.influences(changes)
