"""The paper's interval, which resamples the target words and takes the groups as given."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordhouse.stats.types import ALPHA, Floats, Row


def bootstrap_means(scores: Floats, draws: int, seed: int) -> list[Row]:
    """For each column of a words-by-years array. Every year gets the same draws."""
    count = len(scores)
    if count < 2:
        return [{}] * scores.shape[1]
    parts = np.array_split(_times_drawn(count, draws, seed), 1 + count * draws // 4_000_000)
    means = np.vstack([part.astype(float) @ scores for part in parts]) / count
    low, high = np.quantile(means, [ALPHA / 2, 1 - ALPHA / 2], axis=0)
    return [
        {"standard_error": error, "ci_low": bottom, "ci_high": top}
        for error, bottom, top in zip(means.std(axis=0, ddof=1), low, high, strict=True)
    ]


@lru_cache(maxsize=32)
def _times_drawn(count: int, draws: int, seed: int) -> NDArray[np.uint8]:
    random = np.random.default_rng([seed, count])
    times = np.empty((draws, count), np.uint8)
    for row in times:
        row[:] = np.bincount(random.integers(count, size=count), minlength=count)
    return times
