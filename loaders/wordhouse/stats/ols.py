"""Ordinary least squares with an intercept, or the reason that it cannot be fitted."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordhouse.stats.types import Floats


@dataclass(frozen=True)
class Fit:
    outcome: Floats
    design: Floats
    # The estimates are this times the outcome.
    solver: Floats

    @property
    def estimates(self) -> Floats:
        return self.solver @ self.outcome

    @property
    def residuals(self) -> Floats:
        return self.outcome - self.design @ self.estimates

    @property
    def squared_error(self) -> float:
        return float(self.residuals @ self.residuals)

    @property
    def freedom(self) -> int:
        return len(self.outcome) - len(self.solver)

    @property
    def covariance(self) -> Floats:
        return self.solver @ self.solver.T * self.squared_error / self.freedom

    @property
    def r_squared(self) -> float:
        return float(1 - self.squared_error / (len(self.outcome) * self.outcome.var()))


def solver_of(design: Floats) -> Floats:
    """Columns of one size keep the equations well conditioned, whatever a predictor's unit."""
    sizes = np.linalg.norm(design, axis=0)
    sizes[sizes == 0] = 1
    return np.linalg.pinv(design / sizes) / sizes[:, None]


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


def fit(outcome: Floats, predictors: Sequence[Floats]) -> Fit:
    design = design_of(predictors)
    return Fit(outcome, design, solver_of(design))
