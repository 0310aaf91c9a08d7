"""One word list's scores in one year, with all that the statistics need to know of the groups and
the ordinary words. They hold no vectors, so a long series of them is small."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from wordhouse.stats.groups import Groups
from wordhouse.stats.types import Floats, Places


@dataclass(frozen=True)
class Targets:
    """The words of a list in one year."""

    embedding_key: str
    year: int | None
    window_years: int | None
    words: list[str]
    tokens: list[str]
    log_frequencies: Floats
    # The band of ordinary words that each is read against.
    bands: Places
    # One row of scores for each training replicate; NaN where a replicate lacks the word.
    replicates: Floats

    def take(self, kept: NDArray[np.bool_]) -> "Targets":
        return replace(
            self,
            words=list(compress(self.words, kept)),
            tokens=list(compress(self.tokens, kept)),
            log_frequencies=self.log_frequencies[kept],
            bands=self.bands[kept],
            replicates=self.replicates[:, kept],
        )


@dataclass(frozen=True)
class Baseline:
    """The ordinary words, in the same order in every year."""

    bands: Places
    excess: Floats
    # For each band: its mean score, and the group words' influences on that.
    means: Floats
    influences: list[Floats]

    @cached_property
    def sizes(self) -> Places:
        return np.bincount(self.bands)

    @cached_property
    def spread(self) -> float:
        """The unit of an effect size."""
        return float(self.excess.std(ddof=1))

    def weights(self, bands: Places) -> Floats:
        """Each ordinary word's share in the baseline of a list whose words have these bands."""
        shares = np.bincount(bands, minlength=len(self.means)) / len(bands)
        return (shares / self.sizes)[self.bands]


@dataclass(frozen=True)
class Side:
    """One group, with the change in the list's mean when each of its words is left out."""

    words: list[str]
    log_frequencies: Floats
    changes: Floats
    baseline_changes: Floats | None


@dataclass(frozen=True)
class Scores:
    targets: Targets
    values: Floats
    # For each group, or for the pairs: the influence of each unit on each score.
    influences: list[Floats]
    sides: list[Side]
    baseline: Baseline | None
    # Whether the values and influences are net of the baseline.
    is_excess: bool = False

    @cached_property
    def excess(self) -> "Scores":
        assert self.baseline
        bands = self.targets.bands
        parts = zip(self.influences, self.baseline.influences, strict=True)
        return replace(
            self,
            values=self.values - self.baseline.means[bands],
            influences=[own - of_bands[:, bands] for own, of_bands in parts],
            is_excess=True,
        )


class Scorer:
    """Scores any list between two groups, against ordinary words that it scores only once."""

    def __init__(self, groups: Groups, ordinary: Floats, bands: Places) -> None:
        self._groups = groups
        self._baseline = None
        if len(bands):
            values, changes = groups.score(ordinary)
            to_means = (bands[:, None] == np.arange(bands.max() + 1)) / np.bincount(bands)
            means = values @ to_means
            self._band_changes = [side @ to_means for side in changes]
            influences = groups.influences(self._band_changes)
            self._baseline = Baseline(bands, values - means[bands], means, influences)

    def score(self, targets: Targets, vectors: Floats) -> Scores:
        values, changes = self._groups.score(vectors)
        sides = [
            Side(
                group.words,
                group.log_frequencies,
                changes[side].mean(axis=1),
                self._band_changes[side][:, targets.bands].mean(axis=1) if self._baseline else None,
            )
            for side, group in enumerate(self._groups.both)
        ]
        return Scores(targets, values, self._groups.influences(changes), sides, self._baseline)


def means_of(series: Sequence[Scores]) -> Floats:
    return np.array([year.values.mean() for year in series])


def replicate_means(series: Sequence[Scores]) -> Floats | None:
    """Replicates by years: the mean score of the words that all replicates have in all years."""
    replicates = [year.targets.replicates for year in series]
    if len(set(map(len, replicates))) != 1 or len(replicates[0]) < 2:
        return None
    scores = np.stack(replicates, axis=1)
    is_everywhere = ~np.isnan(scores).any(axis=(0, 1))
    return scores[:, :, is_everywhere].mean(axis=2) if is_everywhere.any() else None
