"""Correlations on Fisher's z scale, where their sampling error is close to normal."""

import numpy as np
from scipy import special

from wordhouse.stats.types import Floats, Row


def fisher_z(first: Floats, second: Floats) -> Floats:
    """Along the last axis."""
    a, b = _centred(first), _centred(second)
    return _z((a * b).sum(axis=-1), (a * a).sum(axis=-1), (b * b).sum(axis=-1))


def fisher_z_without_each(first: Floats, second: Floats) -> Floats:
    """Along the last axis, with each of its entries left out in turn."""
    a, b = _centred(first), _centred(second)
    scale = a.shape[-1] / (a.shape[-1] - 1)
    return _z(*(part.sum(axis=-1, keepdims=True) - scale * part for part in (a * b, a * a, b * b)))


def fisher_z_influences(first: Floats, second: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """Along the last axis, with weights that sum to 1; and each entry's influence on it."""
    with np.errstate(all="ignore"):
        a, b = (values - (values @ weights)[..., None] for values in (first, second))
        a, b = (values / np.sqrt(values**2 @ weights)[..., None] for values in (a, b))
        z = _z((a * b) @ weights, np.ones(1), np.ones(1))
        r = np.tanh(z)[..., None]
        return z, weights * (a * b - r * (a**2 + b**2) / 2) / (1 - r**2)


def pearson(first: Floats, second: Floats, control_count: int = 0) -> Row:
    """r and its two-sided p-value. Each control already fitted takes a degree of freedom."""
    z = fisher_z(first, second)
    freedom = len(first) - 2 - control_count
    t_statistic = np.sinh(z) * np.sqrt(freedom)
    return {"pearson_r": np.tanh(z), "p_value": 2 * special.stdtr(freedom, -abs(t_statistic))}


def _centred(values: Floats) -> Floats:
    return values - values.mean(axis=-1, keepdims=True)


def _z(products: Floats, squares: Floats, other_squares: Floats) -> Floats:
    with np.errstate(all="ignore"):
        return np.arctanh(np.clip(products / np.sqrt(squares * other_squares), -1 + 1e-9, 1 - 1e-9))
