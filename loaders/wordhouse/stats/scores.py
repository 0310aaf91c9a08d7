"""One word list's scores on one comparison, with what each group word contributes to them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from typing import Any, Protocol, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from wordhouse.stats.types import Floats


@dataclass(frozen=True)
class Group:
    words: list[str]
    # What is resampled as one: a word, or its pair's number where the groups are paired.
    units: list[Any]
    is_paired: bool
    # 1 for the reference group and -1 for the focal one: how distance to it enters the score.
    sign: int
    # Each group word's cosine to each group word, and to each target word.
    within: Floats
    to_targets: Floats
    log_frequencies: Floats

    def contribution(self) -> Floats:
        """The group's part of each target's score."""
        return self.sign * centroid_distance(self.to_targets.mean(axis=0), self.within.mean())

    @cached_property
    def changes(self) -> Floats:
        """For each group word and target, the change in score when the group word is left out.
        It has no rows for a group of one word."""
        rest = len(self.words) - 1
        if not rest:
            return self.to_targets[:0]
        similarities = (self.to_targets.sum(axis=0) - self.to_targets) / rest
        squares = self.within.sum() - 2 * self.within.sum(axis=1) + self.within.diagonal()
        distances = centroid_distance(similarities, squares[:, None] / rest**2)
        return self.sign * distances - self.contribution()

    def take(self, kept: NDArray[np.bool_]) -> "Group":
        return replace(
            self,
            words=list(compress(self.words, kept)),
            units=list(compress(self.units, kept)),
            within=self.within[np.ix_(kept, kept)],
            to_targets=self.to_targets[kept],
            log_frequencies=self.log_frequencies[kept],
        )


@dataclass(frozen=True)
class Scores:
    embedding_key: str
    year: int | None
    window_years: int | None
    words: list[str]
    values: Floats
    log_frequencies: Floats
    # One row for each training replicate; NaN where a replicate lacks the word.
    replicates: Floats
    groups: tuple[Group, ...] = ()

    def take(self, kept: NDArray[np.bool_]) -> "Scores":
        return replace(
            self,
            words=list(compress(self.words, kept)),
            values=self.values[kept],
            log_frequencies=self.log_frequencies[kept],
            replicates=self.replicates[:, kept],
            groups=tuple(
                replace(group, to_targets=group.to_targets[:, kept]) for group in self.groups
            ),
        )


class _HasWords(Protocol):
    @property
    def words(self) -> list[str]: ...

    def take(self, kept: NDArray[np.bool_]) -> Self: ...


Year = TypeVar("Year", bound=_HasWords)


def balanced(series: Sequence[Year]) -> list[Year]:
    """Each year with only the words that every year has; no years if there are no such words."""
    common = set.intersection(*(set(year.words) for year in series)) if series else set()
    return [
        year
        if len(year.words) == len(common)
        else year.take(np.array([word in common for word in year.words]))
        for year in series
        if common
    ]


def centroid_distance(similarity: Floats, squared_length: Floats | float) -> Floats:
    """The `centroid_distance` macro, for centroids that exist only while resampling."""
    return np.sqrt(np.abs(1 - 2 * similarity + squared_length))


def with_fixed_groups(series: Sequence[Scores]) -> list[Scores]:
    """The scores between the group words that every year has; no years if a group has none."""
    sides = [balanced([year.groups[side] for year in series]) for side in (0, 1)]
    return [
        replace(
            year, values=focal.contribution() + reference.contribution(), groups=(focal, reference)
        )
        for year, focal, reference in zip(series, *sides, strict=False)
    ]


def replicate_means(series: Sequence[Scores]) -> Floats | None:
    """Replicates by years: the mean score of the words that all replicates have in all years."""
    if len({len(year.replicates) for year in series}) != 1 or len(series[0].replicates) < 2:
        return None
    scores = np.stack([year.replicates for year in series], axis=1)
    is_everywhere = ~np.isnan(scores).any(axis=(0, 1))
    return scores[:, :, is_everywhere].mean(axis=2) if is_everywhere.any() else None
