"""Ordinary least squares with an intercept, or the reason that it cannot be fitted."""

from collections.abc import Sequence

import numpy as np
from statsmodels.regression.linear_model import OLS, RegressionResults

from wordhouse.stats.types import Floats


def design_of(predictors: Sequence[Floats]) -> Floats:
    return np.column_stack([np.ones(len(predictors[0])), *predictors])


def why_no_fit(outcome: Floats, predictors: Sequence[Floats]) -> str | None:
    needed = len(predictors) + 2
    if len(outcome) < needed:
        return f"needs {needed} words with a score and a value, and has {len(outcome)}"
    if np.ptp(outcome) < 1e-12:
        return "the scores do not vary"
    columns = np.column_stack(predictors)
    spans = np.ptp(columns, axis=0)
    if (spans <= 1e-12 * np.abs(columns).max(axis=0)).any():
        return "a predictor does not vary"
    if np.linalg.matrix_rank((columns - columns.mean(axis=0)) / spans, tol=1e-8) < len(predictors):
        return "the predictors say the same thing"
    return None


def fit(outcome: Floats, predictors: Sequence[Floats]) -> RegressionResults:
    return OLS(outcome, design_of(predictors), hasconst=True).fit(method="qr")._results
