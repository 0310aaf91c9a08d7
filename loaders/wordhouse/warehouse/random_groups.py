"""Gives each list's scores together with its bias between frequency-matched random groups."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from duckdb import DuckDBPyRelation

from wordhouse.stats.frequency import mean_distances, random_centroids
from wordhouse.stats.scores import Scores, balanced
from wordhouse.stats.types import Floats, Row
from wordhouse.study.schema import Settings
from wordhouse.warehouse.scores import GroupWords, read_group_words, read_series
from wordhouse.warehouse.unit_vectors import UnitVectors, as_matrix, where

Case = tuple[Row, Scores, Floats | None]


def read_random_groups(
    list_scores: DuckDBPyRelation,
    embeddings: DuckDBPyRelation,
    group_words: DuckDBPyRelation,
    unit_vectors: DuckDBPyRelation,
    neighbours: DuckDBPyRelation,
    neighbour_vectors: DuckDBPyRelation,
    settings: Settings,
) -> Iterator[Case]:
    sources = dict(embeddings.select("embedding_key, frequency_source").fetchall())
    groups, vectors = read_group_words(group_words), UnitVectors(unit_vectors)
    by_year = defaultdict(list)
    for key, series in read_series(list_scores):
        for year in balanced(series):
            place = {"embedding_key": year.embedding_key, "year": year.year}
            source = {"frequency_source": sources[year.embedding_key]}
            by_year[year.embedding_key].append((key | place | source, year))
    for embedding_key, cases in by_year.items():
        if sources[embedding_key] is None:
            yield from ((key, year, None) for key, year in cases)
        else:
            pools = _pools(where(neighbours, embedding_key=embedding_key), neighbour_vectors)
            yield from _with_null(embedding_key, cases, groups, pools, vectors, settings)


def _pools(neighbours: DuckDBPyRelation, vectors: DuckDBPyRelation) -> dict[str, Floats]:
    """Each group word's neighbours in frequency, in order of rank."""
    places = neighbours.select("load_id, word, nearby_rank, position").order("all").fetchall()
    stored = where(vectors, load_id=places[0][0]).to_arrow_table()
    matrix = as_matrix(stored["vector"])
    row_of = {position: row for row, position in enumerate(stored["position"].to_pylist())}
    rows = defaultdict(list)
    for _, word, _, position in places:
        if position in row_of:
            rows[word].append(row_of[position])
    return {word: matrix[indices] for word, indices in rows.items()}


def _with_null(
    embedding_key: str,
    cases: list[tuple[Row, Scores]],
    groups: GroupWords,
    pools: dict[str, Floats],
    vectors: UnitVectors,
    settings: Settings,
) -> Iterator[Case]:
    @cache
    def centroids(group: tuple[str, ...]) -> Floats:
        return random_centroids({w: pools[w] for w in group}, settings.draws, settings.seed)

    @cache
    def distances(group: tuple[str, ...], targets: tuple[str, ...]) -> Floats:
        return mean_distances(centroids(group), vectors.of(embedding_key, targets))

    for key, year in cases:
        to_focal, to_reference = (
            distances(tuple(side["words"]), tuple(year.words))
            for side in groups[embedding_key, key["comparison"]]
        )
        yield key, year, to_reference - to_focal
