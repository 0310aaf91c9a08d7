"""Reads lexicon scores and labels out of the warehouse as the statistics take them."""

from collections.abc import Iterator
from functools import cache

import numpy as np
import pandas as pd
from duckdb import DuckDBPyRelation

from wordhouse.adapters.comparisons import Baselines
from wordhouse.adapters.relations import rows_of, where
from wordhouse.adapters.unit_vectors import UnitVectors
from wordhouse.stats.categories import Feature
from wordhouse.stats.lexicon_sensitivity import Member
from wordhouse.stats.lexicon_statistics import Lexicon
from wordhouse.stats.types import Floats, Row

_KEYS = ("embedding_key", "embedding", "year", "comparison", "lexicon")
_REASONS = {"scaled_odds_ratio": "odds_ratio_reason", "similarity_difference": "reason"}


def read_lexicons(
    results: DuckDBPyRelation,
    lexicon_scores: DuckDBPyRelation,
    labels: DuckDBPyRelation,
    chosen: DuckDBPyRelation,
    group_words: DuckDBPyRelation,
    vectors: UnitVectors,
    baselines: Baselines,
) -> Iterator[Lexicon]:
    """One for each embedding, year, comparison and lexicon."""
    choices = {(row["lexicon"], row["feature"]): row["categories"] for row in rows_of(chosen)}
    labels_of = cache(lambda lexicon: where(labels, lexicon=lexicon).df())
    for result in rows_of(results):
        key, lexicon = result["embedding_key"], result["lexicon"]
        place = {"embedding_key": key, "comparison": result["comparison"]}
        scores = where(lexicon_scores, **place, lexicon=lexicon)
        words = scores.filter("similarity_difference is not null").order("word").df()
        features = {
            str(name): _feature(column, words["word"], choices.get((lexicon, name)))
            for name, column in labels_of(lexicon).groupby("feature")
        }
        members = rows_of(where(group_words, **place).filter("has_partner"), "side, pair, word")
        yield Lexicon(
            {name: result[name] for name in _KEYS},
            {name: words[name].to_numpy(float, na_value=np.nan) for name in _REASONS},
            {name: result[reason] for name, reason in _REASONS.items()},
            features,
            vectors.of(key, words["matched_token"].tolist()) if len(words) else np.empty((0, 0)),
            _band_centroids(words["band"], *baselines.of(**place)),
            [_member(row, vectors) for row in members] if len(words) else [],
        )


def _member(row: Row, vectors: UnitVectors) -> Member:
    [vector] = vectors.of(row["embedding_key"], [row["matched_token"]])
    return Member(row["word"], row["pair"] or row["word"], row["side"] == "focal", vector)


def _band_centroids(word_bands: pd.Series, ordinary: Floats, bands: np.ndarray) -> Floats | None:
    if not len(bands) or not len(word_bands):
        return None
    centroids = np.array([ordinary[bands == band].mean(axis=0) for band in range(bands.max() + 1)])
    return centroids[word_bands.to_numpy(int)]


def _feature(labels: pd.DataFrame, words: pd.Series, chosen: list[str] | None) -> Feature:
    of_words = labels.set_index("word").reindex(words.tolist())
    if labels["value"].notna().any():
        return Feature(values=of_words["value"].to_numpy(float, na_value=np.nan))
    places = of_words.groupby("category").indices
    members = {
        category: places.get(category, np.empty(0, np.intp))
        for category in sorted(labels["category"].unique())
    }
    return Feature(members, chosen or list(members))
