"""Whether a lexicon's categories, or its numbers, go with the words' scores."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from scipy import special, stats

from wordhouse.stats.correlation import pearson
from wordhouse.stats.ols import why_no_fit
from wordhouse.stats.types import ALPHA, Floats, Row


@dataclass(frozen=True)
class Feature:
    """One column of a lexicon, as places in an array of words."""

    members: dict[str, NDArray[np.intp]] = field(default_factory=dict)
    # The categories to test, in order.
    compared: list[str] = field(default_factory=list)
    # Set for a numeric feature, with NaN for a word that has no number.
    values: Floats | None = None


@dataclass(frozen=True)
class Sample:
    feature: Feature
    # NaN for a word that has no score.
    scores: Floats
    # Why no word has a score, if none has.
    reason: str | None = None

    def of(self, category: str) -> Floats:
        scores = self.scores[self.feature.members.get(category, np.empty(0, np.intp))]
        return scores[~np.isnan(scores)]

    def compared(self) -> dict[str, Floats]:
        """The categories to test that have at least two scored words."""
        groups = {category: self.of(category) for category in self.feature.compared}
        return {category: scores for category, scores in groups.items() if len(scores) > 1}


def category_means(sample: Sample) -> Iterator[Row]:
    for category in sample.feature.members:
        scores = sample.of(category)
        row: Row = {
            "category": category,
            "is_compared": category in sample.feature.compared,
            "word_count": len(scores),
            "reason": sample.reason or ("an interval needs two words" if len(scores) < 2 else None),
        }
        if len(scores):
            names = ("lower_quartile", "median", "upper_quartile")
            row |= dict(zip(names, np.quantile(scores, [0.25, 0.5, 0.75]), strict=True))
            row["mean_score"] = scores.mean()
        if len(scores) > 1:
            spread = row["standard_deviation"] = scores.std(ddof=1)
            margin = special.stdtrit(len(scores) - 1, 1 - ALPHA / 2) * spread / np.sqrt(len(scores))
            row |= {"ci_low": scores.mean() - margin, "ci_high": scores.mean() + margin}
        yield row


def category_tests(sample: Sample, only: Sequence[str] | None = None) -> Iterator[Row]:
    """Every test that suits the feature, or those of them named in `only`."""
    values = sample.feature.values
    if values is None:
        compared = sample.compared()
        groups = list(compared.values())
        tests = _TWO_GROUPS | _ANY_GROUPS if len(sample.feature.compared) == 2 else _ANY_GROUPS
        row: Row = {"categories": ", ".join(compared) or None, "word_count": sum(map(len, groups))}
        reason = why_no_test(groups)
    else:
        is_known = ~np.isnan(values + sample.scores)
        groups, tests = [sample.scores[is_known], values[is_known]], _CORRELATIONS
        row, reason = {"word_count": int(is_known.sum())}, why_no_fit(groups[0], groups[1:])
    for name, (effect_measure, test) in tests.items():
        if only is None or name in only:
            named = row | {"test": name, "effect_measure": effect_measure}
            yield named | _run(test, groups, sample.reason or reason)


def why_no_test(groups: Sequence[Floats]) -> str | None:
    if len(groups) < 2:
        return "needs two categories with two scored words each"
    return "a category's scores do not vary" if min(map(np.ptp, groups)) < 1e-12 else None


_Test = Callable[[Sequence[Floats]], tuple[float, float, float]]


def _run(test: _Test, groups: Sequence[Floats], reason: str | None) -> Row:
    if reason:
        return {"reason": reason}
    with np.errstate(all="ignore"):
        statistic, p_value, effect_size = test(groups)
    if not np.isfinite(statistic):
        return {"reason": "too few words for this test"}
    return {"statistic": statistic, "p_value": p_value, "effect_size": effect_size}


def pooled_variance(groups: Sequence[Floats]) -> float:
    return float(sum(len(g) * g.var() for g in groups) / (sum(map(len, groups)) - len(groups)))


def _eta_squared(groups: Sequence[Floats]) -> float:
    scores = np.concatenate(groups)
    return float(1 - sum(len(g) * g.var() for g in groups) / (len(scores) * scores.var()))


def _student_t(groups: Sequence[Floats]) -> tuple[float, float, float]:
    first, second = groups
    result = stats.ttest_ind(first, second)
    cohens_d = (first.mean() - second.mean()) / np.sqrt(pooled_variance(groups))
    return result.statistic, result.pvalue, cohens_d


def _welch_t(groups: Sequence[Floats]) -> tuple[float, float, float]:
    first, second = groups
    result = stats.ttest_ind(first, second, equal_var=False)
    spread = np.sqrt((first.var(ddof=1) + second.var(ddof=1)) / 2)
    return result.statistic, result.pvalue, (first.mean() - second.mean()) / spread


def _levene(groups: Sequence[Floats]) -> tuple[float, float, float]:
    deviations = [np.abs(group - group.mean()) for group in groups]
    if max(map(np.ptp, deviations)) < 1e-12:
        return np.nan, np.nan, np.nan
    result = stats.levene(*groups, center="mean")
    return result.statistic, result.pvalue, _eta_squared(deviations)


def _anova(groups: Sequence[Floats]) -> tuple[float, float, float]:
    result = stats.f_oneway(*groups)
    return result.statistic, result.pvalue, _eta_squared(groups)


def _welch_anova(groups: Sequence[Floats]) -> tuple[float, float, float]:
    result = stats.f_oneway(*groups, equal_var=False)
    return result.statistic, result.pvalue, _eta_squared(groups)


def _kruskal_wallis(groups: Sequence[Floats]) -> tuple[float, float, float]:
    result = stats.kruskal(*groups)
    return result.statistic, result.pvalue, result.statistic / (sum(map(len, groups)) - 1)


def _pearson(columns: Sequence[Floats]) -> tuple[float, float, float]:
    result = pearson(columns[0], columns[1])
    return result["pearson_r"], result["p_value"], result["pearson_r"]


def _spearman(columns: Sequence[Floats]) -> tuple[float, float, float]:
    return _pearson([stats.rankdata(column) for column in columns])


_Tests = dict[str, tuple[str, _Test]]
_TWO_GROUPS: _Tests = {"student_t": ("cohens_d", _student_t), "welch_t": ("cohens_d", _welch_t)}
_ANY_GROUPS: _Tests = {
    "levene": ("eta_squared", _levene),
    "anova": ("eta_squared", _anova),
    "welch_anova": ("eta_squared", _welch_anova),
    "kruskal_wallis": ("epsilon_squared", _kruskal_wallis),
}
_CORRELATIONS: _Tests = {"pearson": ("r", _pearson), "spearman": ("rho", _spearman)}
