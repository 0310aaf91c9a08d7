"""A list's words in one year, each with its bias and its value on a benchmark."""

from dataclasses import dataclass, replace
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from wordhouse.stats.types import Floats, Row


@dataclass(frozen=True)
class Pairs:
    embedding_key: str
    year: int | None
    is_series: bool
    benchmark_year: int | None
    control_benchmark: str | None
    words: list[str]
    biases: Floats
    values: Floats
    # NaN where the word has no value on the control benchmark.
    controls: Floats
    # None unless the benchmark is fitted with word counts, and they are known.
    counts: Floats | None
    # As in `Scores`; none where a group has only one word.
    influences: list[Floats]
    # Why there are no words, if there are none.
    reason: str | None = None

    @property
    def key(self) -> Row:
        return {
            "embedding_key": self.embedding_key,
            "year": self.year,
            "benchmark_year": self.benchmark_year,
        }

    def take(self, kept: NDArray[np.bool_]) -> "Pairs":
        return replace(
            self,
            words=list(compress(self.words, kept)),
            biases=self.biases[kept],
            values=self.values[kept],
            controls=self.controls[kept],
            counts=None if self.counts is None else self.counts[kept],
            influences=[cells[:, kept] for cells in self.influences],
        )

    def with_control(self) -> "Pairs":
        return self.take(~np.isnan(self.controls))
