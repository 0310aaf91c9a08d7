"""Straight-line trends in a list's mean bias, over the whole series and over named windows."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy import special

from wordhouse.stats.jackknife import (
    Variance,
    mean_influences,
    t_test,
    variances,
    why_no_interval,
)
from wordhouse.stats.scores import Scores, balanced, replicate_means, with_fixed_groups
from wordhouse.stats.types import ALPHA, Floats, Row
from wordhouse.stats.word_list_checks import left_out_means

Window = tuple[int, int]

_DECADE = 10
# A line is not followed further than this past its last year.
_HORIZON_YEARS = 100
# Of two tests' values, the one that claims less.
_UNCERTAINTY = {"standard_error": max, "ci_low": min, "ci_high": max, "p_value": max}


def trends(
    series: Sequence[Scores], years: Sequence[int], named: Iterable[Window]
) -> Iterator[Row]:
    for row, panel in _windows(series, years, named):
        if row["reason"]:
            yield row
            continue
        weights = np.linalg.pinv(_design(panel))[1]
        slope_test = _allowing_for_groups(
            panel, lambda scores: _slope_test(scores, _design(scores))
        )
        row |= _paper_regression(panel, weights) | slope_test
        if (replicates := replicate_means(panel)) is not None:
            row["replicate_standard_deviation"] = (replicates @ weights).std(ddof=1)
        left_out = np.reshape(list(left_out_means(panel).values()), (-1, len(panel))) @ weights
        row["sign_flip_count"] = int((left_out * slope_test["slope_per_decade"] < 0).sum())
        yield row


def adjusted_trends(
    series: Sequence[Scores], years: Sequence[int], named: Iterable[Window]
) -> Iterator[Row]:
    """The trend that is left once frequency is held constant, in each of two senses."""
    for row, panel in _windows(series, years, named):
        for covariate, fit in (
            ("word_frequency", _at_equal_word_frequency),
            ("group_frequency_ratio", _at_equal_group_frequency),
        ):
            yield (
                row
                | {"covariate": covariate}
                | ({} if row["reason"] else _allowing_for_groups(panel, fit))
            )


def _windows(
    series: Sequence[Scores], years: Sequence[int], named: Iterable[Window]
) -> Iterator[tuple[Row, list[Scores]]]:
    for start, end in sorted({(min(years), max(years)), *named}):
        if not any(start <= year <= end for year in years):
            continue
        inside = [year for year in series if start <= (year.year or 0) <= end]
        panel = balanced(inside)
        reason = None
        if len(inside) < 2:
            reason = "fewer than two years of the window have scores"
        elif not panel:
            reason = "no word of the list has a vector in every year of the window"
        row = {
            "from_year": start,
            "to_year": end,
            "first_year": inside[0].year if inside else None,
            "last_year": inside[-1].year if inside else None,
            "year_count": len(inside),
            "word_count": len(panel[0].words) if panel else 0,
            "observation_count": sum(len(year.words) for year in panel),
            "has_overlapping_windows": bool(panel) and bool(np.triu(_overlap(panel), 1).any()),
            "reason": reason,
        }
        yield row, panel


def _years(panel: Sequence[Scores]) -> Floats:
    return np.array([year.year for year in panel], dtype=float)


def _design(panel: Sequence[Scores], *covariates: Floats) -> Floats:
    years = _years(panel)
    return np.column_stack([np.ones(len(years)), (years - years.mean()) / _DECADE, *covariates])


def _overlap(panel: Sequence[Scores]) -> Floats:
    """The share of their text that each two years have in common."""
    years = _years(panel)
    return np.maximum(0, 1 - np.abs(years[:, None] - years) / (panel[0].window_years or 1))


def _allowing_for_groups(panel: Sequence[Scores], test: Callable[[Sequence[Scores]], Row]) -> Row:
    """A group that gains words over the years has a centroid that moves for that reason alone. So a
    trend has to show between the group words that every year has as well."""
    row = test(panel)
    if len({tuple(tuple(group.words) for group in year.groups) for year in panel}) == 1:
        return row
    fixed = test(years) if (years := with_fixed_groups(panel)) else {}
    row["fixed_group_slope_per_decade"] = fixed.get("slope_per_decade")
    if "p_value" in row and "p_value" not in fixed:
        reason = "the groups' words change, and too few of them are in every year"
        return row | dict.fromkeys(_UNCERTAINTY) | {"reason": reason}
    if "p_value" in row:
        is_reversed = row["slope_per_decade"] * fixed["slope_per_decade"] < 0
        widest = {name: choose(row[name], fixed[name]) for name, choose in _UNCERTAINTY.items()}
        row |= widest | ({"p_value": 1.0} if is_reversed else {})
    return row


def _slope_test(panel: Sequence[Scores], design: Floats) -> Row:
    means = np.array([year.values.mean() for year in panel])
    solver = np.linalg.pinv(design)
    row: Row = {"slope_per_decade": solver[1] @ means}
    if reason := why_no_interval(panel):
        return row | {"reason": reason}
    sources = mean_influences(panel)
    parts = variances(sources, solver[1])
    # A whole year can be off, as when its corpus or training run is, and no choice of words shows
    # that. Scatter about the line beyond what the words explain counts as such noise, shared
    # between years as far as their text is.
    if len(panel) > design.shape[1]:
        to_residuals, overlap = np.eye(len(panel)) - design @ solver, _overlap(panel)
        explained = sum(((source @ to_residuals) ** 2).sum() for source in sources)
        excess = max(0, ((to_residuals @ means) ** 2).sum() - explained)
        spread = to_residuals @ overlap
        size = excess / np.trace(spread) * (solver[1] @ overlap @ solver[1])
        parts.append(Variance(size, np.trace(spread) ** 2 / (spread * spread.T).sum()))
    return row | t_test(row["slope_per_decade"], parts)


def _paper_regression(panel: Sequence[Scores], weights: Floats) -> Row:
    """Least squares of every word's score in every year on the year (Tables B.31 and B.32)."""
    scores = np.column_stack([year.values for year in panel])
    years, level, slope = _years(panel), scores.mean(), scores.mean(axis=0) @ weights
    total = ((scores - level) ** 2).sum()
    unexplained = ((scores - level - slope * (years - years.mean()) / _DECADE) ** 2).sum()
    if scores.size < 3 or not unexplained > 1e-24:
        return {}
    # With windows that do not overlap this is the textbook variance of the slope.
    freedom = scores.size - 2
    variance = unexplained / freedom * (weights @ _overlap(panel) @ weights) / len(scores)
    p_value = 2 * special.stdtr(freedom, -abs(slope) / np.sqrt(variance))
    row = {"r_squared": 1 - unexplained / total, "ols_p_value": p_value}
    if p_value < ALPHA:
        crossing = years.mean() - _DECADE * level / slope
        row["zero_year"] = crossing if years[0] <= crossing <= years[-1] + _HORIZON_YEARS else None
    return row


def _at_equal_word_frequency(panel: Sequence[Scores]) -> Row:
    """Removes from each score what its word's frequency predicts, by the slope within years."""
    frequencies = np.column_stack([year.log_frequencies for year in panel])
    if np.isnan(frequencies).any():
        return {"reason": "word frequencies are not known"}
    centred = frequencies - frequencies.mean(axis=0)
    if not (centred**2).sum() > 1e-12:
        return {"reason": "the words do not differ in frequency"}
    slope = (centred * np.column_stack([year.values for year in panel])).sum() / (centred**2).sum()
    adjusted = [replace(year, values=year.values - slope * year.log_frequencies) for year in panel]
    return _slope_test(adjusted, _design(panel)) | {"covariate_slope": slope}


def _at_equal_group_frequency(panel: Sequence[Scores]) -> Row:
    """Adds the log of the groups' frequency ratio to the regression of yearly means on the year."""
    focal, reference = np.array(
        [[np.exp(group.log_frequencies).mean() for group in year.groups] for year in panel]
    ).T
    log_ratio = np.log(focal / reference)
    if np.isnan(log_ratio).any():
        return {"reason": "word frequencies are not known"}
    design = _design(panel, log_ratio - log_ratio.mean())
    if len(panel) < 4 or np.linalg.matrix_rank(design, tol=1e-8) < 3:
        return {"reason": "needs four years, and a frequency ratio that is not a straight line"}
    means = np.array([year.values.mean() for year in panel])
    return _slope_test(panel, design) | {"covariate_slope": np.linalg.pinv(design)[2] @ means}
