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
from wordhouse.stats.types import ALPHA, Floats, Row


@dataclass(frozen=True)
class Variance:
    size: float
    degrees_of_freedom: float


def influences(left_out: Floats) -> Floats:
    """From the estimates with each word left out."""
    count = len(left_out)
    return (left_out - left_out.mean(axis=0)) * np.sqrt((count - 1) / count)


def why_no_interval(series: Sequence[Scores]) -> str | None:
    if any(len(group.words) < 2 for year in series for group in year.groups):
        return "a group has only one word with a vector, so it cannot be resampled"
    if len(series[0].words) < 2:
        return "the list has only one word to resample"
    return None


def by_unit(series: Sequence[Scores], per_word: Sequence[Sequence[Floats]]) -> list[Floats]:
    """Arranges a value for each year, group and group word as arrays of units by years: one array
    for paired groups, where a pair's words add up, and otherwise one for each group."""
    sources = []
    for sides in [[0, 1]] if series[0].groups[0].is_paired else [[0], [1]]:
        units = sorted({u for year in series for side in sides for u in year.groups[side].units})
        row_of = {unit: row for row, unit in enumerate(units)}
        source = np.zeros((len(units), len(series), *per_word[0][0].shape[1:]))
        for column, year in enumerate(series):
            for side in sides:
                rows = [row_of[unit] for unit in year.groups[side].units]
                source[rows, column] += per_word[column][side]
        sources.append(source)
    return sources


def mean_influences(series: Sequence[Scores]) -> list[Floats]:
    """The influences on each year's mean score, for a balanced series."""
    scores = np.column_stack([year.values for year in series])
    targets = influences((scores.sum(axis=0) - scores) / (len(scores) - 1))
    per_word = [[influences(g.changes.mean(axis=1)) for g in year.groups] for year in series]
    return [targets, *by_unit(series, per_word)]


def variances(sources: Sequence[Floats], weights: Floats) -> list[Variance]:
    """Each source's part in the variance of a weighted sum of the estimates."""
    return [Variance(float(((s @ weights) ** 2).sum()), len(s) - 1) for s in sources]


def t_test(estimate: float, parts: Sequence[Variance]) -> Row:
    """An interval and a two-sided p-value, with Satterthwaite's degrees of freedom."""
    total = sum(part.size for part in parts)
    if not total > 1e-24:
        return {"reason": "the scores do not vary"}
    freedom = total**2 / sum(part.size**2 / part.degrees_of_freedom for part in parts)
    error = np.sqrt(total)
    margin = special.stdtrit(freedom, 1 - ALPHA / 2) * error
    return {
        "standard_error": error,
        "ci_low": estimate - margin,
        "ci_high": estimate + margin,
        "p_value": 2 * special.stdtr(freedom, -abs(estimate) / error),
    }
