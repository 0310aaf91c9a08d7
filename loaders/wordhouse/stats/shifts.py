"""Correlations between years, and tests of whether one transition stands out."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from scipy import special

from wordhouse.stats.correlation import fisher_z, fisher_z_influences, fisher_z_without_each
from wordhouse.stats.groups import influences
from wordhouse.stats.jackknife import Source, t_test, variances, why_no_interval, why_no_test
from wordhouse.stats.scores import Scores
from wordhouse.stats.types import Floats, Row

_FEWEST_WORDS = 4


def year_correlations(panel: Sequence[Scores], years: Sequence[int]) -> Row:
    """Arrays with one entry for each two years, in both orders."""
    matrix = np.full((len(years), len(years)), np.nan)
    reason = _why_no_correlation(panel)
    if not reason:
        scored = np.searchsorted(years, [year.targets.year or 0 for year in panel])
        matrix[np.ix_(scored, scored)] = np.corrcoef([year.values for year in panel])
    return {
        "years_a": np.repeat(years, len(years)),
        "years_b": np.tile(years, len(years)),
        "correlations": matrix.ravel(),
        "word_count": len(panel[0].values) if panel else 0,
        "reason": reason,
    }


def phase_shifts(panel: Sequence[Scores], years: Sequence[int]) -> Iterator[Row]:
    if reason := _why_no_correlation(panel):
        for start, end in pairwise(years):
            yield {"from_year": start, "to_year": end, "word_count": 0, "reason": reason}
        return
    matrix = np.corrcoef([year.values for year in panel])
    tests = zip(_paper_tests(matrix), _resampled_tests(panel), strict=True)
    for index, (paper, resampled) in enumerate(tests):
        yield {
            "from_year": panel[index].targets.year,
            "to_year": panel[index + 1].targets.year,
            "word_count": len(panel[0].values),
            "pearson_r": matrix[index, index + 1],
            **paper,
            **resampled,
        }


def _why_no_correlation(panel: Sequence[Scores]) -> str | None:
    if panel and len(panel) < 2:
        return "fewer than two years have scores"
    if not panel or len(panel[0].values) < _FEWEST_WORDS:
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
    everything = np.sort(changes, axis=None)
    rows = []
    for own in np.sort(changes):
        other_count = len(everything) - len(own)
        statistic = _ks_statistic(own, everything)
        usual = (everything.sum() - own.sum()) / other_count
        rows.append(
            {
                "ks_statistic": statistic,
                "ks_p_value": paper_ks_p_value(statistic, len(own), other_count),
                "mean_change": own.mean(),
                "usual_mean_change": usual,
                "is_larger_than_usual": bool(own.mean() > usual),
            }
        )
    return rows


def _ks_statistic(own: Floats, everything: Floats) -> float:
    """Between some sorted values and the rest of a sorted whole. The largest gap lies at one of the
    few, or just below it. SciPy's function would sort the rest again for each step."""
    gaps = []
    for side in ("left", "right"):
        below, all_below = (np.searchsorted(part, own, side) for part in (own, everything))
        gaps.append(below / len(own) - (all_below - below) / (len(everything) - len(own)))
    return float(np.abs(gaps).max())


def _resampled_tests(panel: Sequence[Scores]) -> list[Row]:
    """Whether two adjacent years agree less than the other adjacent years do, in Fisher's z, and by
    more than for ordinary words. A thin or noisy year moves the scores of all words alike."""
    count = len(panel) - 1
    reason = "a transition needs another to compare with" if count < 2 else why_no_interval(panel)
    if reason:
        return [{"reason": reason}] * count
    steps = (1 - count * np.eye(count)) / (count - 1)
    own, sources = _agreement(panel)
    rows: list[Row] = [
        {"excess_change": own @ step, "step_p_value": _one_sided(own, sources, step)}
        for step in steps
    ]
    if reason := why_no_test(panel):
        return [row | {"reason": reason} for row in rows]
    net, sources = _agreement([year.excess for year in panel])
    ordinary, error = _ordinary_agreement(panel)
    for row, step in zip(rows, steps, strict=True):
        row["baseline_change"] = ordinary @ step
        beyond = _one_sided(net - ordinary, [*sources, error], step)
        if beyond is None or row["step_p_value"] is None:
            row["reason"] = "the scores do not vary"
        else:
            row["p_value"] = max(beyond, row["step_p_value"])
    return rows


def _agreement(panel: Sequence[Scores]) -> tuple[Floats, list[Source]]:
    """Words are left out of all years at once, which keeps the dependence between correlations."""
    scores = np.array([year.values for year in panel])
    sources = [Source(influences(fisher_z_without_each(scores[:-1], scores[1:]).T))]
    for years in zip(*(year.influences for year in panel), strict=True):
        moved = _adjacent_z(scores + np.stack(years, axis=1))
        sources.append(Source(moved - moved.mean(axis=0)))
    return _adjacent_z(scores), sources


def _ordinary_agreement(panel: Sequence[Scores]) -> tuple[Floats, Source]:
    """Of ordinary words, weighted to the list's frequencies."""
    baselines = [(year.baseline, year.targets.bands) for year in panel if year.baseline]
    weights = np.mean([baseline.weights(bands) for baseline, bands in baselines], axis=0)
    excess = np.array([baseline.excess for baseline, _ in baselines])
    agreement, by_word = fisher_z_influences(excess[:-1], excess[1:], weights)
    return agreement, Source(by_word.T)


def _one_sided(estimates: Floats, sources: Sequence[Source], weights: Floats) -> float | None:
    estimate = float(estimates @ weights)
    if (p_value := t_test(estimate, variances(sources, weights)).get("p_value")) is None:
        return None
    return float(p_value / 2 if estimate > 0 else 1 - p_value / 2)


def _adjacent_z(scores: Floats) -> Floats:
    """For an array that ends in years by words."""
    return fisher_z(scores[..., :-1, :], scores[..., 1:, :])
