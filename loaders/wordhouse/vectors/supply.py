"""The one boundary for vectors: all that the store, and what follows it, knows of their origin."""

from collections.abc import Mapping
from typing import Protocol

from wordhouse.files.source import Source
from wordhouse.vectors.batch import Batches


class Supply(Protocol):
    """The vectors of one embedding in one year."""

    @property
    def sources(self) -> tuple[Source, ...]:
        """The files whose bytes decide the vectors."""

    @property
    def recipe(self) -> Mapping[str, object]:
        """Whatever else decides them, as plain values. They are made again if this changes."""

    def read(self) -> Batches: ...


def embedding_key(embedding: str, year: int | None, replicate: int = 0) -> str:
    return embedding + ("" if year is None else f"@{year}") + (f"#{replicate}" if replicate else "")
