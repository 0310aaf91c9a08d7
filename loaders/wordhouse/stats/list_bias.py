"""A list's mean bias with its intervals, and the test of its excess over ordinary words."""

from collections.abc import Iterator, Sequence

import numpy as np

from wordhouse.stats.bootstrap import bootstrap_means
from wordhouse.stats.jackknife import (
    both_tests,
    mean_sources,
    t_test,
    variances,
    why_no_interval,
    why_no_test,
)
from wordhouse.stats.pairs import Pairs
from wordhouse.stats.panels import balanced
from wordhouse.stats.scores import Scores, replicate_means
from wordhouse.stats.types import Row, prefixed


def list_means(series: Sequence[Scores], draws: int, seed: int) -> Iterator[Row]:
    if not series:
        return
    narrow = bootstrap_means(np.column_stack([year.values for year in series]), draws, seed)
    replicates = replicate_means(series)
    for index, year in enumerate(series):
        row: Row = {"embedding_key": year.targets.embedding_key, **_estimates(year)}
        if replicates is not None:
            row["replicate_standard_deviation"] = replicates[:, index].std(ddof=1)
        if reason := why_no_interval([year]):
            yield row | {"reason": reason}
            continue
        reason = why_no_test([year])
        of_excess = {"reason": reason} if reason else _mean_test(year.excess)
        yield row | both_tests(_mean_test(year), of_excess) | prefixed("target_", narrow[index])


def _estimates(scores: Scores) -> Row:
    mean = scores.values.mean()
    row = {"word_count": len(scores.values), "mean_bias": mean, "baseline_word_count": 0}
    if not scores.baseline:
        return row
    excess, spread = scores.excess.values.mean(), scores.baseline.spread
    return row | {
        "baseline_bias": mean - excess,
        "excess_bias": excess,
        "effect_size": excess / spread if spread else None,
        "baseline_word_count": len(scores.baseline.excess),
    }


def _mean_test(scores: Scores) -> Row:
    return t_test(scores.values.mean(), variances(mean_sources([scores]), np.ones(1)))


def beside_benchmark(series: Sequence[Pairs], draws: int, seed: int) -> Iterator[Row]:
    """Mean bias and mean benchmark, over the words that have both in every year (Figure 2)."""
    scored = [year for year in series if year.words]
    panel = balanced(scored)
    for year in series:
        if not (panel and year.words):
            reason = year.reason or "no word has a vector and a value in every year"
            yield year.key | {"word_count": 0, "reason": reason}
    if not panel:
        return
    biases = bootstrap_means(np.column_stack([year.biases for year in panel]), draws, seed)
    values = bootstrap_means(np.column_stack([year.values for year in panel]), draws, seed)
    for year, bias, value in zip(panel, biases, values, strict=True):
        yield {
            **year.key,
            "word_count": len(year.words),
            "benchmarked_mean_bias": year.biases.mean(),
            "mean_benchmark": year.values.mean(),
            **prefixed("target_", bias),
            **prefixed("benchmark_", value),
            "reason": None if bias else "one word gives no interval",
        }
