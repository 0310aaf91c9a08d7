"""Regressions of word bias on a benchmark: for each year, and over the years of a series."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy import special

from wordhouse.stats.groups import influences
from wordhouse.stats.jackknife import ONE_GROUP_WORD, Source, Variance, t_test, variances
from wordhouse.stats.ols import Fit, fit, why_no_fit
from wordhouse.stats.pairs import Pairs
from wordhouse.stats.panels import balanced
from wordhouse.stats.types import ALPHA, Floats, Places, Row


def fit_models(series: Sequence[Pairs]) -> Iterator[Row]:
    for year in series:
        yield year.key | _model("simple", [year])
        if year.counts is not None:
            yield year.key | _model("with_counts", [year], {"corpus_count": year.counts})
        if (both := year.with_control()).words:
            yield year.key | {"control_benchmark": year.control_benchmark} | joint_model(both)
    scored = [year for year in series if year.words]
    if series[0].is_series and scored:
        yield from _over_years(scored)


def joint_model(pairs: Pairs) -> Row:
    return _model("joint", [pairs], {"control": pairs.controls})


def _over_years(series: Sequence[Pairs]) -> Iterator[Row]:
    first, last = series[0], series[-1]
    span = {"from_year": first.year, "to_year": last.year}
    years = np.concatenate([[year.year] * len(year.words) for year in series])
    year_terms = {f"year_{year.year}": (years == year.year).astype(float) for year in series[1:]}
    yield span | _model("pooled", series)
    yield span | _model("pooled_with_years", series, year_terms)
    if first.benchmark_year is not None and len(series) > 1:
        start, end = balanced([first, last]) or [first.take(np.zeros(len(first.words), bool))] * 2
        change = replace(
            end,
            year=None,
            biases=end.biases - start.biases,
            values=end.values - start.values,
            influences=[b - a for a, b in zip(start.influences, end.influences, strict=False)],
        )
        yield span | _model("change", [change])


def _model(name: str, series: Sequence[Pairs], covariates: dict[str, Floats] | None = None) -> Row:
    biases = np.concatenate([year.biases for year in series])
    values = np.concatenate([year.values for year in series])
    predictors = {"benchmark": values, **(covariates or {})}
    row: Row = {"model": name, "observation_count": len(biases)}
    if reason := series[0].reason or why_no_fit(biases, list(predictors.values())):
        return row | {"reason": reason}
    words = [(word, year.year) for year in series for word in year.words]
    _, clusters = np.unique([word for word, _ in words], return_inverse=True)
    with np.errstate(all="ignore"):
        result = fit(biases, list(predictors.values()))
        design, covariance, freedom = result.design, result.covariance, result.freedom
        plain = _terms(["intercept", *predictors], result.estimates, covariance, freedom)
        if clusters.max() + 1 < len(words):
            covariance, freedom = _by_word(result, clusters), clusters.max()
            if freedom < 2:
                return row | {"reason": "needs three different words"}
        given_groups = _terms(["intercept", *predictors], result.estimates, covariance, freedom)
        of_groups = _group_sources(series, result)
        terms = [
            _term(term, ols, freedom, of_groups, weights)
            for term, ols, weights in zip(given_groups, plain, np.eye(len(plain)), strict=True)
        ]
        critical = special.stdtrit(freedom, 1 - ALPHA / 2)
        margins = critical * np.sqrt(np.abs(((design @ covariance) * design).sum(axis=1)))
        row |= _goodness(result)
    intercept, slope = terms[:2]
    return row | {
        "slope": slope["estimate"],
        "slope_standard_error": slope["standard_error"],
        "slope_ci_low": slope["ci_low"],
        "slope_ci_high": slope["ci_high"],
        "p_value": slope["p_value"],
        "target_p_value": slope["target_p_value"],
        "ols_p_value": slope["ols_p_value"],
        "reason": slope.get("reason"),
        "intercept": intercept["estimate"],
        "intercept_ci_low": intercept["ci_low"],
        "intercept_ci_high": intercept["ci_high"],
        "terms": terms,
        "residuals": [
            {
                "word": word,
                "word_year": year,
                "benchmark_value": value,
                "bias": bias,
                "fitted": fitted,
                "fitted_ci_low": fitted - margin,
                "fitted_ci_high": fitted + margin,
            }
            for (word, year), value, bias, fitted, margin in zip(
                words, values, biases, biases - result.residuals, margins, strict=True
            )
        ],
    }


def _group_sources(series: Sequence[Pairs], result: Fit) -> list[Source]:
    """The estimates are linear in the biases, and so are the group words' influences on them."""
    parts = zip(*(year.influences for year in series), strict=False)
    return [Source(np.hstack(years) @ result.solver.T) for years in parts]


def _term(given_groups: Row, ols: Row, freedom: float, groups: list[Source], which: Floats) -> Row:
    row = given_groups | {
        "target_p_value": given_groups["p_value"],
        "ols_standard_error": ols["standard_error"],
        "t_statistic": ols["t_statistic"],
        "ols_p_value": ols["p_value"],
    }
    if row["term"] == "intercept" or row["term"].startswith("year_"):
        reason = "a level is tested against ordinary words, in list_bias and trends"
        return row | {"p_value": None, "reason": reason}
    untested = dict.fromkeys(("standard_error", "ci_low", "ci_high", "p_value"))
    if not groups:
        return row | untested | {"reason": ONE_GROUP_WORD}
    parts = [Variance(row["standard_error"] ** 2, freedom), *variances(groups, which)]
    return row | untested | t_test(row["estimate"], parts)


def _goodness(result: Fit) -> Row:
    count, predictor_count = len(result.outcome), len(result.solver) - 1
    unexplained = np.float64(1 - result.r_squared)
    f_statistic = result.r_squared / predictor_count / (unexplained / result.freedom)
    aic = count * (np.log(2 * np.pi * result.squared_error / count) + 1) + 2 * len(result.solver)
    return {
        "r_squared": result.r_squared,
        "adjusted_r_squared": 1 - unexplained * (count - 1) / result.freedom,
        "f_statistic": f_statistic if np.isfinite(f_statistic) else None,
        "f_p_value": special.fdtrc(predictor_count, result.freedom, f_statistic),
        "aic": aic if np.isfinite(aic) else None,
        "mean_squared_error": result.squared_error / count,
    }


def _by_word(result: Fit, clusters: Places) -> Floats:
    """The covariance of the estimates when a word comes back year after year, by leaving out each
    word in turn. With a few dozen words the usual sandwich estimate is too small."""
    residuals, changes = result.residuals, []
    for cluster in range(clusters.max() + 1):
        own = np.flatnonzero(clusters == cluster)
        leverage = result.design[own] @ result.solver[:, own]
        changes.append(
            result.solver[:, own]
            @ np.linalg.pinv(np.eye(len(own)) - leverage, 1e-9)
            @ residuals[own]
        )
    spread = influences(np.array(changes))
    return spread.T @ spread


def _terms(names: list[str], estimates: Floats, covariance: Floats, freedom: float) -> list[Row]:
    errors = np.sqrt(np.diag(covariance))
    critical = special.stdtrit(freedom, 1 - ALPHA / 2)
    return [
        {
            "term": name,
            "estimate": estimate,
            "standard_error": error,
            "t_statistic": estimate / error if error else None,
            "p_value": 2 * special.stdtr(freedom, -abs(estimate / error)) if error else None,
            "ci_low": estimate - critical * error,
            "ci_high": estimate + critical * error,
        }
        for name, estimate, error in zip(names, estimates, errors, strict=True)
    ]
