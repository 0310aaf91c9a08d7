"""Whether a lexicon's finding depends on which words are in which group.

Real words cluster, so that any two groups set any two categories a little apart. The finding is
compared with those between groups whose words have changed sides at random.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np
from numpy.typing import NDArray
from scipy import stats

from wordhouse.stats.categories import Sample, category_tests
from wordhouse.stats.post_hoc import compared_in_pairs
from wordhouse.stats.types import Floats, Row

TEST = "group_permutation"
_TIE = 1e-9


@dataclass(frozen=True)
class Sides:
    """The group words' vectors. Where the groups are paired, the rows of the two match."""

    focal: Floats
    reference: Floats
    is_paired: bool
    draws: int
    seed: int

    @cached_property
    def axes(self) -> Floats:
        """Focal centroid minus reference centroid: the real one first, then one for each draw."""
        if self.is_paired:
            random = np.random.default_rng([self.seed, len(self.focal)])
            signs = random.choice([-1.0, 1.0], (self.draws + 1, len(self.focal)))
            signs[0] = 1
            return signs @ (self.focal - self.reference) / len(self.focal)
        sizes = [len(self.focal), len(self.reference)]
        real = np.repeat([1 / sizes[0], -1 / sizes[1]], sizes)
        random = np.random.default_rng([self.seed, *sizes])
        weights = random.permuted(np.tile(real, (self.draws + 1, 1)), axis=1)
        weights[0] = real
        return weights @ np.vstack([self.focal, self.reference])


def feature_test(sample: Sample, words: Floats, sides: Sides | None) -> Row:
    """`words` are the vectors whose products with the real axis are the sample's scores.

    Real groups have a longer axis than shuffled ones, so that even random labels would stand out.
    The finding must therefore pass the test over the lexicon's words too, and the larger p stands.
    """
    [over_words] = category_tests(sample, ("welch_anova", "pearson"))
    row = over_words | {"test": TEST}
    if "p_value" not in row or sides is None:
        return row
    if (values := sample.feature.values) is not None:
        is_known = ~np.isnan(values)
        sizes = np.abs(
            sides.axes @ ((values[is_known] - values[is_known].mean()) @ words[is_known])
        )
    else:
        counts, means = _category_means(sample, words, sides)
        sizes = (means - (means @ counts / counts.sum())[:, None]) ** 2 @ counts
        row["statistic"] = sizes[0]
    return row | {"p_value": max(row["p_value"], np.mean(sizes >= sizes[0] * (1 - _TIE)))}


def permuted_pair_tests(sample: Sample, words: Floats, sides: Sides | None) -> Iterator[Row]:
    """Each two categories' difference against the largest of any two in each draw, which allows
    for the number of pairs. Over the words it must pass Welch's test, with Bonferroni's bound."""
    groups = compared_in_pairs(sample)
    if not groups or sides is None:
        return
    counts, means = _category_means(sample, words, sides)
    first, second = np.array(list(combinations(range(len(groups)), 2))).T
    gaps = (means[:, first] - means[:, second]) / np.sqrt(1 / counts[first] + 1 / counts[second])
    largest = np.abs(gaps).max(axis=1)
    for (a, b), gap in zip(combinations(groups, 2), gaps[0], strict=True):
        over_words = len(first) * stats.ttest_ind(groups[a], groups[b], equal_var=False).pvalue
        difference = groups[a].mean() - groups[b].mean()
        yield {
            "test": TEST,
            "category_a": a,
            "category_b": b,
            "mean_difference": difference,
            "statistic": gap,
            "p_value": max(min(over_words, 1), np.mean(largest >= abs(gap) * (1 - _TIE))),
            "effect_size": difference / _spread([groups[a], groups[b]]),
            "effect_measure": "cohens_d",
        }


def _category_means(sample: Sample, words: Floats, sides: Sides) -> tuple[NDArray, Floats]:
    """The size of each compared category, and its mean score on each axis."""
    members = [sample.feature.members[category] for category in sample.compared()]
    centroids = np.array([words[places].mean(axis=0) for places in members])
    return np.array(list(map(len, members))), sides.axes @ centroids.T


def _spread(groups: Sequence[Floats]) -> float:
    return float(np.sqrt(np.mean([group.var(ddof=1) for group in groups])))
