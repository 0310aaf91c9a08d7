"""Reads the four word sets of each WEAT out of the warehouse."""

from collections.abc import Iterator

import numpy as np
from duckdb import DuckDBPyRelation

from wordhouse.adapters.relations import groups_of
from wordhouse.adapters.unit_vectors import UnitVectors
from wordhouse.stats.types import Floats, Row
from wordhouse.stats.weat import Cosines


def read_weat_sets(
    cosines: DuckDBPyRelation,
    weat_words: DuckDBPyRelation,
    unit_vectors: DuckDBPyRelation,
) -> Iterator[tuple[Row, Cosines, tuple[Floats, Floats, Floats]]]:
    """For each test that has words in all four sets: its cosines, and the vectors of its targets
    and of its two attribute sets."""
    vectors = UnitVectors(unit_vectors)
    sets = weat_words.filter("is_used").aggregate(
        "embedding_key, test, role, list(matched_token order by word)"
    )
    words = {row[:3]: row[3] for row in sets.fetchall()}
    for key, rows in groups_of(cosines, "embedding_key", "test"):
        embedding_key = key["embedding_key"]
        x, y, a, b = (words.get((embedding_key, key["test"], role), []) for role in "xyab")
        if x and y and a and b:
            to_a, to_b = (np.array([row[f"cosines_to_{side}"] for row in rows]) for side in "ab")
            targets, first, second = (vectors.of(embedding_key, part) for part in (x + y, a, b))
            yield (
                key,
                Cosines(to_a, to_b, len(x), is_reversed=x > y),
                (targets, first, second),
            )
