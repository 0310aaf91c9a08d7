"""DuckDB's memory limit for a build.

DuckDB keeps whatever it reads until it meets its limit, so the profile sets a low one for streaming
whole vocabularies. The models that follow get more, by the size of the study and not of its files.
"""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from duckdb import DuckDBPyConnection

# Each of DuckDB's threads needs buffers of its own, and the models are too small to gain from more.
MOST_THREADS = 4
_BASE_BYTES = 500_000_000
_MOST_BYTES = 8_000_000_000
# DuckDB works on this many rows at once, and a join holds several copies of them.
_CHUNK_ROWS = 2048


def make_room(
    session: DuckDBPyConnection,
    embeddings: Sequence[Mapping[str, Any]],
    listed_tokens: Mapping[str, Sequence[str]],
) -> None:
    if "WORDHOUSE_MEMORY" in os.environ:
        return
    numbers = sum(e["dimensions"] * len(listed_tokens.get(e["language"], ())) for e in embeddings)
    in_flight = 2 * MOST_THREADS * _CHUNK_ROWS * max(e["dimensions"] for e in embeddings)
    limit = min(_BASE_BYTES + numbers + 3 * 8 * in_flight, _MOST_BYTES)
    session.execute(f"set memory_limit = '{limit}B'")
