"""Uncertainty from the choice of words, by leaving out each in turn, in all years at once.

A *source* of uncertainty is one list of words. Its *influences* have a row for each word and a
column for each estimate, scaled so that their sum of squares is the variance due to that list.
Unlike a bootstrap, this never repeats a word, which would lengthen a centroid and so blur every
distance to it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import special

from wordhouse.stats.scores import Scores
from wordhouse.stats.types import ALPHA, Floats, Row, prefixed

NO_BASELINE = "there are too few ordinary words to compare with"
ONE_GROUP_WORD = "a group has only one word with a vector, so it cannot be resampled"
_FEW_DEGREES = 5
_OF_EXCESS = ("slope_per_decade", "standard_error", "ci_low", "ci_high")


@dataclass(frozen=True)
class Variance:
    size: float
    degrees_of_freedom: float
    # The part of `size` that another source holds as well.
    overlap: float = 0

    @property
    def net(self) -> float:
        return self.size - self.overlap


@dataclass(frozen=True)
class Source:
    influences: Floats
    # The covariance between the estimates that another source holds as well.
    overlap: Floats | None = None

    def variance(self, weights: Floats) -> Variance:
        """Of a weighted sum of the estimates. Rows of weights give the total over such sums."""
        size = float(((self.influences @ weights.T) ** 2).sum())
        overlap = 0 if self.overlap is None else float((weights @ self.overlap * weights).sum())
        return Variance(size, len(self.influences) - 1, min(overlap, size))


def why_no_interval(series: Sequence[Scores]) -> str | None:
    if any(len(side.words) < 2 for year in series for side in year.sides):
        return ONE_GROUP_WORD
    return "the list has only one word to resample" if len(series[0].values) < 2 else None


def why_no_test(series: Sequence[Scores]) -> str | None:
    has_baseline = all(year.baseline for year in series)
    return why_no_interval(series) or (None if has_baseline else NO_BASELINE)


def mean_sources(series: Sequence[Scores]) -> list[Source]:
    """The sources of error in each year's mean, for a series with the same words in each year.

    Some noise belongs to one group word and one target word together, and leaving out either shows
    it. For an excess it is counted once, as in two-way clustering.
    """
    count = len(series[0].values)
    scale = 1 / np.sqrt(count * (count - 1))
    scores = np.column_stack([year.values for year in series])
    sources = [Source((scores - scores.mean(axis=0)) * scale)]
    for years in zip(*(year.influences for year in series), strict=True):
        means = np.column_stack([cells.mean(axis=1) for cells in years])
        overlap = None
        if series[0].is_excess:
            noise = (np.stack(years) - means.T[:, :, None]).reshape(len(series), -1) * scale
            overlap = noise @ noise.T
        sources.append(Source(means, overlap))
    if series[0].is_excess:
        sources.append(Source(np.column_stack(list(map(_baseline_influences, series)))))
    return sources


def _baseline_influences(scores: Scores) -> Floats:
    baseline = scores.baseline
    assert baseline
    unbiased = np.sqrt(baseline.sizes / (baseline.sizes - 1))[baseline.bands]
    return baseline.excess * baseline.weights(scores.targets.bands) * unbiased


def variances(sources: Sequence[Source], weights: Floats) -> list[Variance]:
    return [source.variance(weights) for source in sources]


def t_test(estimate: float, parts: Sequence[Variance]) -> Row:
    """An interval and a two-sided p-value."""
    total = sum(part.net for part in parts)
    if not total > 1e-24:
        return {"reason": "the scores do not vary"}
    freedom, error = _degrees_of_freedom(parts), np.sqrt(total)
    margin = _critical(freedom) * error
    return {
        "standard_error": error,
        "ci_low": estimate - margin,
        "ci_high": estimate + margin,
        "p_value": 2 * special.stdtr(freedom, -abs(estimate) / error),
    }


def both_tests(of_bias: Row, of_excess: Row) -> Row:
    """One row from the test of a bias against zero and that of its excess over ordinary words."""
    kept = {name: of_excess[name] for name in _OF_EXCESS if name in of_excess}
    return {
        **of_bias,
        **prefixed("excess_", kept),
        "zero_p_value": of_bias.get("p_value"),
        "p_value": of_excess.get("p_value"),
        "reason": of_bias.get("reason") or of_excess.get("reason"),
    }


def _degrees_of_freedom(parts: Sequence[Variance]) -> float:
    """Satterthwaite's, unless a source has very few words. Those can agree by luck, and his formula
    then overlooks them. So their margins are added in squares, as Banerjee's interval does, and
    the result is the degrees of freedom that give that margin."""
    few = [part for part in parts if part.degrees_of_freedom < _FEW_DEGREES]
    rest = [part for part in parts if part.degrees_of_freedom >= _FEW_DEGREES and part.net]
    size = sum(part.net for part in rest)
    freedom = size**2 / sum(p.net**2 / p.degrees_of_freedom for p in rest) if rest else np.inf
    if not few:
        return freedom
    squares = _critical(freedom) ** 2 * size + sum(
        _critical(part.degrees_of_freedom) ** 2 * part.size - _critical(np.inf) ** 2 * part.overlap
        for part in few
    )
    critical = np.sqrt(squares / sum(part.net for part in parts))
    return float(special.stdtridf(1 - ALPHA / 2, critical))


def _critical(freedom: float) -> float:
    return float(special.stdtrit(freedom, 1 - ALPHA / 2))
