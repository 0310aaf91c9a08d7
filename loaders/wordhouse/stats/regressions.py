"""Regressions of word bias on a benchmark: for each year, and over the years of a series."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy import special

from wordhouse.stats.ols import fit, why_no_fit
from wordhouse.stats.pairs import Pairs
from wordhouse.stats.scores import balanced
from wordhouse.stats.types import ALPHA, Floats, Row


def fit_models(series: Sequence[Pairs]) -> Iterator[Row]:
    for year in series:
        yield year.key | _model("simple", [year])
        if year.counts is not None:
            yield year.key | _model("with_counts", [year], {"corpus_count": year.counts})
        if (both := year.with_control()).words:
            control = {"control_benchmark": year.control_benchmark}
            yield year.key | control | _model("joint", [both], {"control": both.controls})
    scored = [year for year in series if year.words]
    if series[0].is_series and scored:
        yield from _over_years(scored)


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
            end, year=None, biases=end.biases - start.biases, values=end.values - start.values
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
    with np.errstate(all="ignore"):
        result = fit(biases, list(predictors.values()))
        critical = special.stdtrit(result.df_resid, 1 - ALPHA / 2)
        terms = _terms(["intercept", *predictors], result.params, result.bse, result.df_resid)
        design = result.model.exog
        margins = critical * np.sqrt(((design @ result.cov_params()) * design).sum(axis=1))
        row |= {
            "r_squared": result.rsquared,
            "adjusted_r_squared": result.rsquared_adj,
            "f_statistic": result.fvalue,
            "f_p_value": special.fdtrc(result.df_model, result.df_resid, result.fvalue),
            "aic": result.aic,
            "mean_squared_error": result.ssr / len(biases),
        }
        _, clusters = np.unique([word for word, _ in words], return_inverse=True)
        if len(series) > 1 and clusters.max() > 1:
            clustered = result.get_robustcov_results("cluster", groups=clusters, use_t=True)
            row["clustered_p_value"] = clustered.pvalues[1]
    intercept, slope = terms[:2]
    return row | {
        "slope": slope["estimate"],
        "slope_standard_error": slope["standard_error"],
        "slope_ci_low": slope["ci_low"],
        "slope_ci_high": slope["ci_high"],
        "p_value": slope["p_value"],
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
                words, values, biases, result.fittedvalues, margins, strict=True
            )
        ],
    }


def _terms(names: list[str], estimates: Floats, errors: Floats, freedom: float) -> list[Row]:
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
