"""Each list's bias between random groups that match the real ones in size and frequency."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from duckdb import DuckDBPyRelation

from wordhouse.adapters.comparisons import GroupWords
from wordhouse.adapters.relations import where
from wordhouse.adapters.unit_vectors import as_matrix
from wordhouse.stats.frequency import mean_distances, random_centroids
from wordhouse.stats.list_statistics import ListSeries
from wordhouse.stats.types import Floats, Places
from wordhouse.study.schema import Settings


class RandomGroups:
    def __init__(
        self, neighbours: DuckDBPyRelation, vectors: DuckDBPyRelation, settings: Settings
    ) -> None:
        self._neighbours, self._vectors, self._settings = neighbours, vectors, settings

    def add_nulls(self, key: str, lists: Sequence[ListSeries], group_words: GroupWords) -> None:
        """For the lists whose latest scores are of this embedding_key, if it has frequencies."""
        pools, units = self._pools(key)
        settings = self._settings

        @cache
        def centroids(group: tuple[str, ...]) -> Floats:
            of_group = {word: pools[word] for word in group}
            return random_centroids(of_group, units, settings.draws, settings.seed)

        @cache
        def distances(group: tuple[str, ...], targets: tuple[str, ...]) -> Floats:
            return mean_distances(centroids(group), group_words.vectors.of(key, targets))

        comparison = ""
        for series in lists if pools else ():
            if series.whole.scores and series.whole.scores[-1].targets.embedding_key == key:
                if comparison != (comparison := series.key["comparison"]):
                    centroids.cache_clear()
                scores = series.whole.scores[-1]
                to_focal, to_reference = (
                    distances(tuple(side), tuple(scores.targets.tokens))
                    for side in group_words.words(key, comparison, "tokens")
                )
                series.null_means[key] = to_reference - to_focal

    def _pools(self, key: str) -> tuple[dict[str, Places], Floats]:
        """Each group word's neighbours in frequency, in order of rank, as rows of unit vectors."""
        neighbours = where(self._neighbours, embedding_key=key).aggregate(
            "token, list(position order by nearby_rank, position)"
        )
        if not (places := neighbours.fetchall()):
            return {}, np.empty((0, 0))
        stored = where(self._vectors, embedding_key=key).to_arrow_table()
        matrix = as_matrix(stored["vector"])
        row_of = {position: row for row, position in enumerate(stored["position"].to_pylist())}
        pools = {
            word: np.array([row_of[position] for position in positions if position in row_of])
            for word, positions in places
        }
        return pools, matrix / np.linalg.norm(matrix, axis=1, keepdims=True)
