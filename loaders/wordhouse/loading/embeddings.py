"""Brings the store in line with the study's embeddings, and describes each one."""

import json
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

import pyarrow as pa

from wordhouse.catalog.entries import embedding_entry
from wordhouse.errors import InputError
from wordhouse.loading.match_checks import check_counts
from wordhouse.store.loads import Load, Store, Summary
from wordhouse.store.vectors import write_counts, write_vectors
from wordhouse.study.schema import Embedding, StudyFile
from wordhouse.vectors.counts import CountsFile, read_counts
from wordhouse.vectors.locate import VectorFile, locate
from wordhouse.vectors.supply import Supply, embedding_key

EMBEDDINGS = pa.schema(
    [
        (name, kind)
        for kind, names in {
            pa.string(): "embedding_key parent_key embedding language frequency_source format "
            "source revision recipe file_name file_sha256 counts_sha256 citation stands_for",
            pa.int32(): "year replicate window_years load_id counts_load_id max_words dimensions "
            "vocabulary_size file_row_count duplicate_count beyond_max_words_count "
            "non_word_count zero_vector_count invalid_token_count",
            pa.float64(): "total_word_count min_count",
            pa.bool_(): "is_series strips_accents is_declared_stand_in",
        }.items()
        for name in names.split()
    ]
)


def load_embeddings(
    store: Store, study: StudyFile, listed_tokens: Mapping[str, list[str]]
) -> list[dict[str, Any]]:
    """One row for each embedding, year and replicate. `listed_tokens` gives the spellings that
    the words of a language may match, which `max_words` never cuts."""
    # Every file is found before any is read, so that a wrong path fails at once.
    located = [(embedding, locate(embedding)) for embedding in study.embeddings]
    store.owner = "embeddings"

    @cache
    def spellings(language: str) -> list[str]:
        tokens = listed_tokens.get(language, [])
        return sorted({*tokens, *(unicodedata.normalize("NFD", token) for token in tokens)})

    rows = []
    for embedding, files in located:
        listed = spellings(str(embedding.language)) if embedding.max_words else []
        loads = _load_vectors(store, files, embedding.max_words, listed)
        rows += [_row(store, study, embedding, *pair) for pair in zip(files, loads, strict=True)]
    return rows


def _load_vectors(
    store: Store, files: Sequence[Supply], limit: int | None, listed: list[str]
) -> list[Load]:
    def write(new_ids: dict[int, int]) -> Iterator[Summary]:
        new_files = {load_id: files[index] for index, load_id in new_ids.items()}
        return write_vectors(store.session, new_files, limit, pa.array(listed, pa.string()))

    return store.load_all(
        [file.sources for file in files], ("vectors", limit, listed, files[0].recipe), write
    )


def _row(
    store: Store, study: StudyFile, embedding: Embedding, file: VectorFile, vectors: Load
) -> dict[str, Any]:
    """Loads the file's counts, and describes both."""
    limit = embedding.max_words
    min_count = study.settings.min_count if embedding.min_count is None else embedding.min_count
    counts = file.counts and _load_counts(store, embedding, file.counts, vectors, min_count)
    entry = embedding_entry(embedding.source) if embedding.source else None
    is_ordered = embedding.frequency_order
    if is_ordered is None:
        is_ordered = (entry and entry.frequency_order) or vectors.summary["looks_frequency_ordered"]
    # A pattern's path is shown as typed; a download's place in the cache is of no interest.
    origin = embedding.source or str(embedding.path)
    return {
        **vectors.summary,
        "embedding_key": embedding_key(embedding.name, file.year, file.replicate),
        "parent_key": embedding_key(embedding.name, file.year) if file.replicate else None,
        "recipe": json.dumps({**file.recipe, "max_words": limit}),
        "vocabulary_size": vectors.summary["word_count"],
        "counts_sha256": counts and counts.sha256,
        "embedding": embedding.name,
        "year": file.year,
        "replicate": file.replicate,
        "is_series": file.is_series,
        "language": embedding.language,
        "window_years": file.window_years,
        "load_id": vectors.load_id,
        "counts_load_id": counts and counts.load_id,
        "total_word_count": counts and counts.summary["total"],
        "min_count": min_count if counts else None,
        "max_words": limit,
        "frequency_source": "counts" if counts else "file_rank_proxy" if is_ordered else None,
        "strips_accents": file.format == "huggingface" and not vectors.summary["has_accents"],
        "revision": file.revision,
        "format": file.format,
        "source": origin,
        "file_name": file.sources[0].name,
        "file_sha256": vectors.sha256.split()[0],
        "citation": entry and (entry.citation or None),
        "stands_for": embedding.stands_for,
        "is_declared_stand_in": embedding.stand_in,
    }


def _load_counts(
    store: Store, embedding: Embedding, file: CountsFile, vectors: Load, min_count: float
) -> Load:
    limit, column, language = embedding.max_words, embedding.count_column, str(embedding.language)
    counts = store.load(
        [file.source],
        (
            "counts",
            file.year,
            file.is_shared,
            vectors.load_id,
            vectors.sha256,
            vectors.summary,
            limit,
            column,
            language,
            embedding.token_format,
        ),
        lambda load_id: write_counts(
            store.session,
            load_id,
            read_counts(file, column, language, embedding.token_format),
            vectors.load_id,
            limit,
        ),
    )
    check_counts(file.source, counts.summary, vectors.summary["word_count"])
    if counts.summary["largest"] < min(min_count, 1):
        raise InputError(
            f"{file.source}: holds relative frequencies and not counts, so every word would be too "
            "rare. Give this embedding `min_count: 0`."
        )
    return counts
