"""The direction along which pairs of group words differ most (Bolukbasi et al. 2016)."""

import numpy as np

from wordhouse.stats.types import Floats, Row


def principal_direction(differences: Floats) -> Row:
    """The first principal component of the words, each centred on its pair's midpoint, turned to
    point at the focal group. The centred words are plus and minus half of each difference."""
    _, sizes, directions = np.linalg.svd(differences, full_matrices=False)
    direction = directions[0] * (1 if (differences @ directions[0]).sum() >= 0 else -1)
    return {"direction": direction, "explained_variance_share": sizes[0] ** 2 / (sizes**2).sum()}
