"""A list followed through the years, on the words that every year has."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from wordhouse.stats.scores import Scores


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


@dataclass(frozen=True)
class Panel:
    # The years of the span in which the list has any score.
    years: list[int | None]
    # Empty if no word has a score in all of them.
    scores: list[Scores] = field(default_factory=list)
    # The same between the group words that every year has. None if the groups never change.
    with_fixed_groups: list[Scores] | None = None
