"""The two groups of a comparison in one year, and how each of their words moves a score."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from wordhouse.stats.types import Floats, Places

# A larger group is resampled in this many blocks of words, so that memory does not grow with it.
# That estimates the same variance, and on so many degrees of freedom next to nothing is lost.
MOST_UNITS = 50


@dataclass(frozen=True)
class Group:
    words: list[str]
    vectors: Floats
    log_frequencies: Floats
    # What each word is left out with: its pair or its block, numbered alike in every year.
    units: Places
    unit_count: int

    def take(self, kept: NDArray[np.bool_]) -> "Group":
        return replace(
            self,
            words=list(compress(self.words, kept)),
            vectors=self.vectors[kept],
            log_frequencies=self.log_frequencies[kept],
            units=self.units[kept],
        )

    def distances(self, targets: Floats) -> tuple[Floats, Floats]:
        """Each target's distance to the centroid; and, in a row for each group word, the change
        in it when that word is left out. One word alone cannot be, and changes nothing."""
        count, total = len(self.words), self.vectors.sum(axis=0)
        whole = centroid_distance(targets @ total / count, total @ total / count**2)
        if count == 1:
            return whole, np.zeros((1, len(targets)))
        others = (total - self.vectors) / (count - 1)
        changes = centroid_distance(others @ targets.T, (others**2).sum(axis=1, keepdims=True))
        changes -= whole
        return whole, changes

    def influences(self, changes: Floats) -> Floats:
        """The words' influences, added up in a row for each unit."""
        is_in_unit = self.units == np.arange(self.unit_count)[:, None]
        return is_in_unit @ influences(changes)


@dataclass(frozen=True)
class Groups:
    focal: Group
    reference: Group
    is_paired: bool

    @property
    def both(self) -> tuple[Group, Group]:
        return self.focal, self.reference

    def score(self, targets: Floats) -> tuple[Floats, list[Floats]]:
        """Each target's relative norm distance, and for each group its changes."""
        to_focal, focal_changes = self.focal.distances(targets)
        to_reference, reference_changes = self.reference.distances(targets)
        return to_reference - to_focal, [-focal_changes, reference_changes]

    def cosine_moments(self, targets: Floats) -> tuple[Floats, Floats]:
        """The mean and standard deviation of each target's cosines to the words of both groups."""
        cosines = np.vstack([group.vectors @ targets.T for group in self.both])
        return cosines.mean(axis=0), cosines.std(axis=0, ddof=1)

    def influences(self, changes: Sequence[Floats]) -> list[Floats]:
        """An array for each group, or one for both where the words of a pair go together."""
        focal, reference = map(Group.influences, self.both, changes)
        return [focal + reference] if self.is_paired else [focal, reference]


def number_units(labels: set[Hashable]) -> dict[Hashable, int]:
    """A unit for each of the words, or pairs, that a group has in any year."""
    return {label: place % MOST_UNITS for place, label in enumerate(sorted(labels, key=str))}


def influences(left_out: Floats) -> Floats:
    """From the estimates with each word left out: rows whose sum of squares is the jackknife's
    variance."""
    count = len(left_out)
    return (left_out - left_out.mean(axis=0)) * np.sqrt((count - 1) / count)


def centroid_distance(similarity: Floats, squared_length: Floats | float) -> Floats:
    """The `centroid_distance` macro, for centroids that exist only while resampling."""
    squares = -2 * similarity
    squares += 1 + squared_length
    return np.sqrt(np.abs(squares, out=squares), out=squares)
