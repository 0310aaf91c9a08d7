"""The Word Embedding Association Test of Caliskan, Bryson and Narayanan (2017)."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from wordhouse.stats.correlation import fisher_z, fisher_z_without_each
from wordhouse.stats.groups import influences
from wordhouse.stats.jackknife import Source, t_test, variances
from wordhouse.stats.types import Floats, Row

# Up to ten words against ten, every split is counted.
_MOST_EXACT_SPLITS = 200_000
_TIE = 1e-12


@dataclass(frozen=True)
class Cosines:
    """Each target's cosine to each word of the attribute sets A and B. The X targets come first."""

    to_a: Floats
    to_b: Floats
    x_count: int
    # Whether X comes after Y in an order that swapping them does not change.
    is_reversed: bool = False


def weat(cosines: Cosines, draws: int, seed: int) -> Row:
    scores = cosines.to_a.mean(axis=1) - cosines.to_b.mean(axis=1)
    x, y = np.split(scores, [cosines.x_count])
    difference, spread = x.mean() - y.mean(), scores.std(ddof=1)
    if min(len(x), len(y)) < 2 or spread < _TIE:
        reason = "needs two words in each target set, with different scores"
        return {"mean_difference": difference, "reason": reason}
    return {
        "effect_size": difference / spread,
        "mean_difference": difference,
        # The same shuffles serve X against Y and Y against X.
        **(
            _permutation_test(-y, -x, draws, seed)
            if cosines.is_reversed
            else _permutation_test(x, y, draws, seed)
        ),
        **_interval(cosines, scores),
    }


def _permutation_test(x: Floats, y: Floats, draws: int, seed: int) -> Row:
    scores = np.concatenate([x, y])
    centred = scores - scores.mean()
    is_exact = math.comb(len(scores), len(x)) <= _MOST_EXACT_SPLITS
    splits = _splits(len(scores), len(x), None if is_exact else (draws, seed))
    parts = np.array_split(splits, 1 + splits.size // 4_000_000)
    sums = np.concatenate([part.astype(float) @ centred for part in parts])
    observed = centred[: len(x)].sum()
    # Shuffles do not include the observed split, so it is added.
    own = 0 if is_exact else 1
    return {
        "permutation_p_value": ((sums >= observed - _TIE).sum() + own) / (len(sums) + own),
        "two_sided_p_value": ((abs(sums) >= abs(observed) - _TIE).sum() + own) / (len(sums) + own),
        "smallest_p_value": 1 / (len(sums) + own),
        "is_exact": is_exact,
    }


@lru_cache(maxsize=32)
def _splits(count: int, x_count: int, shuffles: tuple[int, int] | None) -> NDArray[np.bool_]:
    """One row for each way of calling `x_count` of the targets X: all of them, or seeded ones."""
    if shuffles is None:
        chosen = np.array(list(combinations(range(count), x_count)))
        splits = np.zeros((len(chosen), count), bool)
        np.put_along_axis(splits, chosen, True, axis=1)
        return splits
    draws, seed = shuffles
    ordered = np.tile(np.arange(count) < x_count, (draws, 1))
    return np.random.default_rng([seed, count, x_count]).permuted(ordered, axis=1)


def _interval(cosines: Cosines, scores: Floats) -> Row:
    """Resamples all four sets. The effect size is a multiple of the correlation between score and
    target set, so the interval is made on Fisher's z of that and keeps within its bounds."""
    to_a, to_b, count = cosines.to_a, cosines.to_b, len(scores)
    if min(to_a.shape[1], to_b.shape[1]) < 2:
        return {"reason": "an attribute set has only one word, so it cannot be resampled"}
    is_x = (np.arange(count) < cosines.x_count).astype(float)
    by_target = fisher_z_without_each(scores, is_x)
    left_out = [
        *np.split(by_target, [cosines.x_count]),
        fisher_z(_means_without_each(to_a) - to_b.mean(axis=1), is_x),
        fisher_z(to_a.mean(axis=1) - _means_without_each(to_b), is_x),
    ]
    sources = [Source(influences(estimates[:, None])) for estimates in left_out]
    test = t_test(float(fisher_z(scores, is_x)), variances(sources, np.ones(1)))
    if "reason" in test:
        return test
    scale = math.sqrt(count * (count - 1) / (is_x.sum() * (count - is_x.sum())))
    bounds = {bound: scale * math.tanh(test[bound]) for bound in ("ci_low", "ci_high")}
    return bounds | {"p_value": test["p_value"]}


def _means_without_each(cosines: Floats) -> Floats:
    return (cosines.sum(axis=1) - cosines.T) / (cosines.shape[1] - 1)
