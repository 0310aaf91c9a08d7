"""Whether word frequency alone could give a list its bias."""

import hashlib
from collections.abc import Mapping

import numpy as np
from scipy import sparse

from wordhouse.stats.correlation import pearson
from wordhouse.stats.groups import centroid_distance
from wordhouse.stats.ols import why_no_fit
from wordhouse.stats.scores import Scores
from wordhouse.stats.types import ALPHA, Floats, Places, Row


def random_centroids(pools: Mapping[str, Places], units: Floats, draws: int, seed: int) -> Floats:
    """Centroids of groups that replace each word by one from its pool of like frequency. A pool
    holds rows of `units`.

    The draws depend on the group's words and the seed alone, and not on its role or the year.
    """
    picks = np.column_stack(
        [
            pool[(_chances(word, draws, seed) * len(pool)).astype(int)]
            for word, pool in pools.items()
        ]
    )
    shares = np.full(picks.size, 1 / len(pools), units.dtype)
    starts = np.arange(draws + 1) * len(pools)
    return sparse.csr_array((shares, picks.ravel(), starts), (draws, len(units))) @ units


def _chances(word: str, draws: int, seed: int) -> Floats:
    word_seed = int.from_bytes(hashlib.sha256(word.encode()).digest()[:8])
    return np.random.default_rng([seed, word_seed]).random(draws)


def mean_distances(centroids: Floats, targets: Floats) -> Floats:
    """Each centroid's mean distance to the targets."""
    lengths = np.einsum("ij,ij->i", centroids, centroids)
    parts = np.array_split(targets.astype(centroids.dtype), 1 + len(targets) // 2_000)
    sums = [
        centroid_distance(part @ centroids.T, lengths).sum(axis=0, dtype=float) for part in parts
    ]
    return np.sum(sums, axis=0) / len(targets)


def frequency_check(scores: Scores, null_means: Floats | None, excess_p_value: float | None) -> Row:
    """`null_means` is the list's mean bias under each draw of two random groups. Real groups can
    set all words apart from that null, so the list must differ from ordinary words as well."""
    observed = scores.values.mean()
    row: Row = {"word_count": len(scores.values), "mean_bias": observed}
    if null_means is None:
        return row | {"reason": "word frequencies are not known; give the embedding `counts`"}
    if np.ptp(null_means) < 1e-9:
        return row | {"reason": "the group words have no neighbours in frequency"}
    rarer_side = min((null_means >= observed).sum(), (null_means <= observed).sum())
    p_value = min(1, 2 * (rarer_side + 1) / (len(null_means) + 1))
    low, high = np.quantile(null_means, [ALPHA / 2, 1 - ALPHA / 2])
    row |= {
        "null_mean": null_means.mean(),
        "null_low": low,
        "null_high": high,
        "null_p_value": p_value,
    }
    if excess_p_value is not None:
        is_same_side = (observed - null_means.mean()) * scores.excess.values.mean() > 0
        row["is_beyond_null"] = bool(max(p_value, excess_p_value) < ALPHA and is_same_side)
    is_known = ~np.isnan(scores.targets.log_frequencies)
    values, frequencies = scores.values[is_known], scores.targets.log_frequencies[is_known]
    if reason := why_no_fit(values, [frequencies]):
        return row | {"reason": f"bias against frequency: {reason}"}
    line = pearson(frequencies, values)
    return row | {
        "frequency_r": line["pearson_r"],
        "frequency_slope": line["pearson_r"] * values.std() / frequencies.std(),
        "frequency_p_value": line["p_value"],
    }
