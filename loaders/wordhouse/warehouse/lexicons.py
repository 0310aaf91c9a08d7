"""Reads lexicon scores and labels out of the warehouse as the statistics take them."""

from collections.abc import Iterator
from functools import cache

import numpy as np
import pandas as pd
from duckdb import DuckDBPyRelation

from wordhouse.stats.categories import Feature, Sample
from wordhouse.stats.lexicon_sensitivity import Member
from wordhouse.stats.types import Floats, Row
from wordhouse.warehouse.models import rows_of
from wordhouse.warehouse.unit_vectors import UnitVectors, where

_KEYS = ("embedding_key", "embedding", "year", "comparison", "lexicon")
_REASONS = {"scaled_odds_ratio": "odds_ratio_reason", "similarity_difference": "reason"}


def read_features(
    results: DuckDBPyRelation,
    lexicon_scores: DuckDBPyRelation,
    labels: DuckDBPyRelation,
    chosen: DuckDBPyRelation,
) -> Iterator[tuple[Row, Sample]]:
    """One sample for each embedding, year, comparison, lexicon, measure and feature."""
    for result, words, features in _results(results, lexicon_scores, labels, chosen):
        for measure, reason in _REASONS.items():
            scores = words[measure].to_numpy(float, na_value=np.nan)
            for name, feature in features.items():
                key = _key(result) | {"measure": measure, "feature": name}
                yield key, Sample(feature, scores, result[reason])


def read_lexicon_vectors(
    results: DuckDBPyRelation,
    lexicon_scores: DuckDBPyRelation,
    labels: DuckDBPyRelation,
    chosen: DuckDBPyRelation,
    group_words: DuckDBPyRelation,
    unit_vectors: DuckDBPyRelation,
) -> Iterator[tuple[Row, Floats, list[Member], dict[str, Feature]]]:
    """For each result with scores: its words' vectors, its group words and its features."""
    vectors = UnitVectors(unit_vectors)
    scored = results.filter("reason is null")
    for result, words, features in _results(scored, lexicon_scores, labels, chosen):
        key = result["embedding_key"]
        group = where(group_words, embedding_key=key, comparison=result["comparison"])
        members = [
            Member(
                row["word"],
                row["pair"] or row["word"],
                row["side"] == "focal",
                vectors.of(key, [row["word"]])[0],
            )
            for row in rows_of(group.filter("has_partner"), "side, word")
        ]
        yield _key(result), vectors.of(key, words["word"].tolist()), members, features


def _key(result: Row) -> Row:
    return {name: result[name] for name in _KEYS}


def _results(
    results: DuckDBPyRelation,
    lexicon_scores: DuckDBPyRelation,
    labels: DuckDBPyRelation,
    chosen: DuckDBPyRelation,
) -> Iterator[tuple[Row, pd.DataFrame, dict[str, Feature]]]:
    choices = {(row["lexicon"], row["feature"]): row["categories"] for row in rows_of(chosen)}
    labels_of = cache(lambda lexicon: where(labels, lexicon=lexicon).df())
    for result in rows_of(results):
        lexicon = result["lexicon"]
        scores = where(
            lexicon_scores,
            embedding_key=result["embedding_key"],
            comparison=result["comparison"],
            lexicon=lexicon,
        )
        words = scores.filter("similarity_difference is not null").order("word").df()
        features = {
            str(name): _feature(column, words["word"], choices.get((lexicon, name)))
            for name, column in labels_of(lexicon).groupby("feature")
        }
        yield result, words, features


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
