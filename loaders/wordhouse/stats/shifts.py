"""Correlations between years, and tests of whether one transition stands out."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from scipy import special

from wordhouse.stats.correlation import fisher_z, fisher_z_without_each
from wordhouse.stats.jackknife import by_unit, influences, t_test, variances, why_no_interval
from wordhouse.stats.scores import Scores, balanced
from wordhouse.stats.types import Floats, Row

_FEWEST_WORDS = 4


def year_correlations(series: Sequence[Scores], years: Sequence[int]) -> Row:
    """Columns with one entry for each two years, in both orders."""
    panel = balanced(series)
    matrix = np.full((len(years), len(years)), np.nan)
    reason = _why_no_correlation(panel)
    if not reason:
        scored = np.searchsorted(years, [year.year or 0 for year in panel])
        matrix[np.ix_(scored, scored)] = np.corrcoef([year.values for year in panel])
    return {
        "year_a": np.repeat(years, len(years)),
        "year_b": np.tile(years, len(years)),
        "word_count": len(panel[0].words) if panel else 0,
        "pearson_r": matrix.ravel(),
        "reason": np.where(np.isnan(matrix.ravel()), reason or "a year has no scores", None),  # type: ignore[call-overload]
    }


def phase_shifts(series: Sequence[Scores], years: Sequence[int]) -> Iterator[Row]:
    panel = balanced(series)
    if reason := _why_no_correlation(panel):
        for start, end in pairwise(years):
            yield {"from_year": start, "to_year": end, "word_count": 0, "reason": reason}
        return
    matrix = np.corrcoef([year.values for year in panel])
    tests = zip(_paper_tests(matrix), _resampled_tests(panel), strict=True)
    for index, (paper, resampled) in enumerate(tests):
        yield {
            "from_year": panel[index].year,
            "to_year": panel[index + 1].year,
            "word_count": len(panel[0].words),
            "pearson_r": matrix[index, index + 1],
            **paper,
            **resampled,
        }


def _why_no_correlation(panel: Sequence[Scores]) -> str | None:
    if panel and len(panel) < 2:
        return "fewer than two years have scores"
    if not panel or len(panel[0].words) < _FEWEST_WORDS:
        return f"fewer than {_FEWEST_WORDS} words have a score in every year"
    return "a year's scores do not vary" if min(y.values.std() for y in panel) < 1e-12 else None


def paper_ks_p_value(statistic: float, size: int, other_size: int) -> float:
    """The asymptotic p-value that SciPy gave in 2018, and that the paper prints."""
    effective = np.sqrt(size * other_size / (size + other_size))
    return float(special.kolmogorov((effective + 0.12 + 0.11 / effective) * statistic))


def _paper_tests(matrix: Floats) -> list[Row]:
    """Appendix B.3.3: each transition's changes in correlation against all the others'."""
    count = len(matrix) - 1
    if count < 3:
        return [{"reason": "the KS test needs four years"}] * count
    differences = np.abs(np.diff(matrix, axis=1))
    changes = np.array([np.delete(differences[:, i], [i, i + 1]) for i in range(count)])
    rows = []
    for index, own in enumerate(changes):
        others = np.delete(changes, index, axis=0).ravel()
        statistic = _ks_statistic(own, others)
        rows.append(
            {
                "ks_statistic": statistic,
                "ks_p_value": paper_ks_p_value(statistic, len(own), len(others)),
                "mean_change": own.mean(),
                "usual_mean_change": others.mean(),
                "is_larger_than_usual": bool(own.mean() > others.mean()),
            }
        )
    return rows


def _ks_statistic(first: Floats, second: Floats) -> float:
    """SciPy's function would also compute a p-value, which is slow and is not the paper's."""
    points = np.concatenate([first, second])
    below = [np.searchsorted(np.sort(s), points, side="right") / len(s) for s in (first, second)]
    return float(np.abs(below[0] - below[1]).max())


def _resampled_tests(panel: Sequence[Scores]) -> list[Row]:
    """Whether two adjacent years agree less than the other adjacent years do, in Fisher's z.
    Words are left out of all years at once, which keeps the dependence between correlations."""
    count = len(panel) - 1
    reason = "a transition needs another to compare with" if count < 2 else why_no_interval(panel)
    if reason:
        return [{"reason": reason}] * count
    scores = np.array([year.values for year in panel])
    changes = by_unit(panel, [[group.changes for group in year.groups] for year in panel])
    sources = [
        influences(fisher_z_without_each(scores[:-1], scores[1:]).T),
        *(influences(_adjacent_z(scores + change)) for change in changes),
    ]
    agreement = _adjacent_z(scores)
    rows = []
    for weights in (1 - count * np.eye(count)) / (count - 1):
        excess = float(agreement @ weights)
        test = t_test(excess, variances(sources, weights))
        if "p_value" in test:
            test = {"p_value": test["p_value"] / 2 if excess > 0 else 1 - test["p_value"] / 2}
        rows.append({"excess_change": excess, **test})
    return rows


def _adjacent_z(scores: Floats) -> Floats:
    """For an array that ends in years by words."""
    return fisher_z(scores[..., :-1, :], scores[..., 1:, :])
