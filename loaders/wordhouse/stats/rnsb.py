"""Relative negative sentiment bias (Sweeney and Najafian 2019)."""

import numpy as np
from scipy import optimize, special

from wordhouse.stats.types import Floats


def rnsb(targets: Floats, positive: Floats, negative: Floats) -> float:
    """How unevenly a classifier of the attributes calls the targets negative: the divergence of
    its probabilities from equal ones. The classifier is logistic regression with an L2 penalty
    (C = 1) on all attribute words."""
    attributes = np.vstack([positive, negative])
    is_negative = np.arange(len(attributes)) >= len(positive)
    # The weights lie in the span of the attributes, which has far fewer dimensions.
    basis, _ = np.linalg.qr(attributes.T)
    design = np.column_stack([attributes @ basis, np.ones(len(attributes))])
    penalty = np.append(np.ones(basis.shape[1]), 0)

    def gradient(weights: Floats) -> tuple[Floats, Floats]:
        chance = special.expit(design @ weights)
        curvature = design.T * (chance * (1 - chance)) @ design + np.diag(penalty)
        return design.T @ (chance - is_negative) + penalty * weights, curvature

    weights = optimize.root(gradient, np.zeros(len(penalty)), jac=True, tol=1e-12).x
    chances = special.expit(targets @ basis @ weights[:-1] + weights[-1])
    return float(special.rel_entr(chances / chances.sum(), 1 / len(chances)).sum())
