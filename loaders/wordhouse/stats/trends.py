"""Straight-line trends in a list's mean bias and in its excess over ordinary words."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy import special

from wordhouse.stats.jackknife import (
    NO_BASELINE,
    Variance,
    both_tests,
    mean_sources,
    t_test,
    variances,
    why_no_interval,
)
from wordhouse.stats.ols import solver_of
from wordhouse.stats.panels import Panel
from wordhouse.stats.scores import Scores, means_of, replicate_means
from wordhouse.stats.types import ALPHA, Floats, Row
from wordhouse.stats.word_influences import left_out_means

_Test = Callable[[Sequence[Scores]], Row]

_DECADE = 10
# A line is not followed further than this past its last year.
_HORIZON_YEARS = 100
# Of two tests' values, the one that claims less.
_UNCERTAINTY = {"standard_error": max, "ci_low": min, "ci_high": max, "p_value": max}


def trend(panel: Panel) -> Row:
    series = panel.scores
    row: Row = {
        "first_year": min(panel.years, default=None, key=lambda year: year or 0),
        "last_year": max(panel.years, default=None, key=lambda year: year or 0),
        "year_count": len(panel.years),
        "word_count": len(series[0].values) if series else 0,
        "observation_count": sum(len(year.values) for year in series),
        "has_overlapping_windows": bool(series) and bool(np.triu(_overlap(series), 1).any()),
    }
    if reason := _why_no_trend(panel):
        return row | {"reason": reason}
    weights = solver_of(_design(series))[1]
    row |= _paper_regression(series, weights)
    row |= _of_bias_and_excess(panel, lambda scores: _slope_test(scores, _design(scores)))
    if (excess := row.get("excess_slope_per_decade")) is not None:
        spread = np.mean([year.baseline.spread for year in series if year.baseline])
        row["baseline_slope_per_decade"] = row["slope_per_decade"] - excess
        row["effect_size_per_decade"] = excess / spread if spread else None
    if (replicates := replicate_means(series)) is not None:
        row["replicate_standard_deviation"] = (replicates @ weights).std(ddof=1)
    slopes = left_out_means(series) @ weights
    return row | {"sign_flip_count": int((slopes * row["slope_per_decade"] < 0).sum())}


def adjusted_trends(panel: Panel) -> Iterator[Row]:
    """The trend that is left once frequency is held constant, in each of two senses."""
    reason = _why_no_trend(panel)
    for covariate, fit in (
        ("word_frequency", _at_equal_word_frequency),
        ("group_frequency_ratio", _at_equal_group_frequency),
    ):
        result = {"reason": reason} if reason else _of_bias_and_excess(panel, fit)
        yield {"covariate": covariate} | result


def _why_no_trend(panel: Panel) -> str | None:
    if len(panel.years) < 2:
        return "fewer than two years of the window have scores"
    return None if panel.scores else "no word of the list has a vector in every year of the window"


def _years(series: Sequence[Scores]) -> Floats:
    return np.array([year.targets.year for year in series], dtype=float)


def _design(series: Sequence[Scores], *covariates: Floats) -> Floats:
    years = _years(series)
    return np.column_stack([np.ones(len(years)), (years - years.mean()) / _DECADE, *covariates])


def _overlap(series: Sequence[Scores]) -> Floats:
    """The share of their text that each two years have in common."""
    years = _years(series)
    return np.maximum(0, 1 - np.abs(years[:, None] - years) / (series[0].targets.window_years or 1))


def _of_bias_and_excess(panel: Panel, test: _Test) -> Row:
    of_excess: Row = {"reason": NO_BASELINE}
    if all(year.baseline for year in panel.scores):
        of_excess = _allowing_for_groups(panel, lambda years: test([y.excess for y in years]))
    return both_tests(_allowing_for_groups(panel, test), of_excess)


def _allowing_for_groups(panel: Panel, test: _Test) -> Row:
    """A group that gains words over the years has a centroid that moves for that reason alone. So a
    trend has to show between the group words that every year has as well."""
    row = test(panel.scores)
    if panel.with_fixed_groups is None or "slope_per_decade" not in row:
        return row
    fixed = test(panel.with_fixed_groups) if panel.with_fixed_groups else {}
    row["fixed_group_slope_per_decade"] = fixed.get("slope_per_decade")
    if "p_value" in row and "p_value" not in fixed:
        reason = "the groups' words change, and too few of them are in every year"
        return row | dict.fromkeys(_UNCERTAINTY) | {"reason": reason}
    if "p_value" in row:
        is_reversed = row["slope_per_decade"] * fixed["slope_per_decade"] < 0
        widest = {name: choose(row[name], fixed[name]) for name, choose in _UNCERTAINTY.items()}
        row |= widest | ({"p_value": 1.0} if is_reversed else {})
    return row


def _slope_test(series: Sequence[Scores], design: Floats) -> Row:
    means, solver = means_of(series), solver_of(design)
    row: Row = {"slope_per_decade": solver[1] @ means}
    if reason := why_no_interval(series):
        return row | {"reason": reason}
    sources = mean_sources(series)
    parts = variances(sources, solver[1])
    # A whole year can be off, as when its corpus or training run is, and no choice of words shows
    # that. Scatter about the line beyond what the words explain counts as such noise, shared
    # between years as far as their text is.
    if len(series) > design.shape[1]:
        to_residuals, overlap = np.eye(len(series)) - design @ solver, _overlap(series)
        explained = sum(part.net for part in variances(sources, to_residuals))
        unexplained = max(0, ((to_residuals @ means) ** 2).sum() - explained)
        spread = to_residuals @ overlap
        size = unexplained / np.trace(spread) * (solver[1] @ overlap @ solver[1])
        parts.append(Variance(size, np.trace(spread) ** 2 / (spread * spread.T).sum()))
    return row | t_test(row["slope_per_decade"], parts)


def _paper_regression(series: Sequence[Scores], weights: Floats) -> Row:
    """Least squares of every word's score in every year on the year (Tables B.31 and B.32)."""
    scores = np.column_stack([year.values for year in series])
    years, level, slope = _years(series), scores.mean(), scores.mean(axis=0) @ weights
    total = ((scores - level) ** 2).sum()
    unexplained = ((scores - level - slope * (years - years.mean()) / _DECADE) ** 2).sum()
    if scores.size < 3 or not unexplained > 1e-24:
        return {}
    # With windows that do not overlap this is the textbook variance of the slope.
    freedom = scores.size - 2
    variance = unexplained / freedom * (weights @ _overlap(series) @ weights) / len(scores)
    p_value = 2 * special.stdtr(freedom, -abs(slope) / np.sqrt(variance))
    row = {"r_squared": 1 - unexplained / total, "ols_p_value": p_value}
    if p_value < ALPHA:
        crossing = years.mean() - _DECADE * level / slope
        row["zero_year"] = crossing if years[0] <= crossing <= years[-1] + _HORIZON_YEARS else None
    return row


def _at_equal_word_frequency(series: Sequence[Scores]) -> Row:
    """Removes from each score what its word's frequency predicts, by the slope within years."""
    frequencies = np.column_stack([year.targets.log_frequencies for year in series])
    if np.isnan(frequencies).any():
        return {"reason": "word frequencies are not known"}
    centred = frequencies - frequencies.mean(axis=0)
    if not (centred**2).sum() > 1e-12:
        return {"reason": "the words do not differ in frequency"}
    slope = (centred * np.column_stack([year.values for year in series])).sum() / (centred**2).sum()
    adjusted = [
        replace(year, values=year.values - slope * year.targets.log_frequencies) for year in series
    ]
    return _slope_test(adjusted, _design(series)) | {"covariate_slope": slope}


def _at_equal_group_frequency(series: Sequence[Scores]) -> Row:
    """Adds the log of the groups' frequency ratio to the regression of yearly means on the year."""
    focal, reference = np.array(
        [[np.exp(side.log_frequencies).mean() for side in year.sides] for year in series]
    ).T
    log_ratio = np.log(focal / reference)
    if np.isnan(log_ratio).any():
        return {"reason": "word frequencies are not known"}
    design = _design(series, log_ratio - log_ratio.mean())
    if len(series) < 4 or np.linalg.matrix_rank(design, tol=1e-8) < 3:
        return {"reason": "needs four years, and a frequency ratio that is not a straight line"}
    slope = solver_of(design)[2] @ means_of(series)
    return _slope_test(series, design) | {"covariate_slope": slope}
