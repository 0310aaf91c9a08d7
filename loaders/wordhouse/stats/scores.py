"""One word list's scores on one comparison, with what each group word contributes to them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from wordhouse.stats.types import Floats


@dataclass(frozen=True)
class Group:
    words: list[str]
    # What is resampled as one: a word, or its pair's number where the groups are paired.
    units: list[str] | list[int]
    is_paired: bool
    # For each group word and target word, the change in score when the group word is left out.
    # It has no rows for a group of one word.
    changes: Floats
    log_frequencies: Floats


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
            words=[word for word, keep in zip(self.words, kept, strict=True) if keep],
            values=self.values[kept],
            log_frequencies=self.log_frequencies[kept],
            replicates=self.replicates[:, kept],
            groups=tuple(replace(group, changes=group.changes[:, kept]) for group in self.groups),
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
        year.take(np.array([word in common for word in year.words])) for year in series if common
    ]


def centroid_distance(similarity: Floats, squared_length: Floats | float) -> Floats:
    """The `centroid_distance` macro, for centroids that exist only while resampling."""
    return np.sqrt(np.abs(1 - 2 * similarity + squared_length))


def distance_changes(members: Floats, targets: Floats) -> Floats:
    """How much further each target is from the centroid when each member is left out."""
    count, total = len(members), members.sum(axis=0)
    if count < 2:
        return np.empty((0, len(targets)))
    centroids = np.vstack([total / count, (total - members) / (count - 1)])
    distances = centroid_distance(centroids @ targets.T, (centroids**2).sum(axis=1, keepdims=True))
    return distances[1:] - distances[0]


def replicate_means(series: Sequence[Scores]) -> Floats | None:
    """Replicates by years: the mean score of the words that all replicates have in all years."""
    if len({len(year.replicates) for year in series}) != 1 or len(series[0].replicates) < 2:
        return None
    scores = np.stack([year.replicates for year in series], axis=1)
    is_everywhere = ~np.isnan(scores).any(axis=(0, 1))
    return scores[:, :, is_everywhere].mean(axis=2) if is_everywhere.any() else None
