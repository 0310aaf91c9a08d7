"""Which categories differ from which: Tukey's test after ANOVA, Dunn's after Kruskal-Wallis."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
from scipy import special, stats

from wordhouse.stats.categories import Sample, pooled_variance, why_no_test
from wordhouse.stats.types import Floats, Row

# Beyond this the pairs run to hundreds; a study can choose among the categories.
_MOST_CATEGORIES = 20
# The studentized range is a slow integral that loses its precision below this. There Bonferroni's
# bound, which it approaches, stands in.
_SMALLEST_INTEGRATED = 1e-8


def compared_in_pairs(sample: Sample) -> dict[str, Floats]:
    groups = sample.compared()
    return {} if why_no_test(list(groups.values())) or len(groups) > _MOST_CATEGORIES else groups


def pair_tests(sample: Sample) -> Iterator[Row]:
    if not (groups := compared_in_pairs(sample)):
        return
    for name, results in (("tukey", _tukey(groups)), ("dunn", _dunn(groups))):
        for (a, b), result in zip(combinations(groups, 2), results, strict=True):
            difference = groups[a].mean() - groups[b].mean()
            yield {
                "test": name,
                "category_a": a,
                "category_b": b,
                "mean_difference": difference,
                **result,
            }


def _tukey(groups: dict[str, Floats]) -> Iterator[Row]:
    count, spread = len(groups), np.sqrt(pooled_variance(list(groups.values())))
    freedom = sum(map(len, groups.values())) - count
    for a, b in combinations(groups.values(), 2):
        cohens_d = (a.mean() - b.mean()) / spread
        t_statistic = cohens_d / np.sqrt(1 / len(a) + 1 / len(b))
        p_value = count * (count - 1) * special.stdtr(freedom, -abs(t_statistic))
        if count > 2 and p_value > _SMALLEST_INTEGRATED:
            p_value = stats.studentized_range.sf(abs(t_statistic) * np.sqrt(2), count, freedom)
        yield {
            "statistic": t_statistic * np.sqrt(2),
            "p_value": p_value,
            "effect_size": cohens_d,
            "effect_measure": "cohens_d",
        }


def _dunn(groups: dict[str, Floats]) -> Iterator[Row]:
    ranks = stats.rankdata(np.concatenate(list(groups.values())))
    parts = np.split(ranks, np.cumsum([len(scores) for scores in groups.values()])[:-1])
    pairs = list(combinations(parts, 2))
    # The variance of the ranks themselves carries the correction for ties.
    z_scores = np.array(
        [
            (a.mean() - b.mean()) / np.sqrt(ranks.var(ddof=1) * (1 / len(a) + 1 / len(b)))
            for a, b in pairs
        ]
    )
    for (a, b), z, p_value in zip(
        pairs, z_scores, _holm(2 * special.ndtr(-np.abs(z_scores))), strict=True
    ):
        effect_size = z / np.sqrt(len(a) + len(b))
        yield {
            "statistic": z,
            "p_value": p_value,
            "effect_size": effect_size,
            "effect_measure": "r",
        }


def _holm(p_values: Floats) -> Floats:
    order = np.argsort(p_values)
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1)
