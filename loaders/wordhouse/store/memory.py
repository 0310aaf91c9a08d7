"""DuckDB's settings for a build.

DuckDB keeps whatever it reads until it meets its limit, so it starts with a low one for streaming
whole vocabularies. The models that follow get more, by the size of the study and not of its files.
"""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import pyarrow as pa
from duckdb import DuckDBPyConnection

# Each of DuckDB's threads needs buffers of its own, and the models are too small to gain from more.
_MOST_THREADS = 4
_LOADING_MEMORY = "600MB"
_BASE_BYTES = 500_000_000
# For each list of each comparison.
_BYTES_PER_RESULT = 900_000
_MOST_BYTES = 8_000_000_000
# DuckDB works on this many rows at once, and a join holds several copies of them.
_CHUNK_ROWS = 2048


def build_config() -> dict[str, Any]:
    return {
        # The DuckDB that BI drivers embed cannot open a file in the newest format.
        "storage_compatibility_version": "v1.0.0",
        "autoinstall_known_extensions": False,
        "threads": min(os.cpu_count() or 1, _MOST_THREADS),
        "memory_limit": os.environ.get("WORDHOUSE_MEMORY", _LOADING_MEMORY),
        # A pool of blocks, so that a long load asks the system for fresh pages less often.
        "block_allocator_memory": _LOADING_MEMORY,
        # Vectors do not compress, and trying is slow.
        "disabled_compression_methods": "alp,alprd",
    }


def make_room(
    session: DuckDBPyConnection,
    embeddings: Sequence[Mapping[str, Any]],
    needed_words: pa.Table,
    result_count: int,
) -> None:
    if "WORDHOUSE_MEMORY" in os.environ:
        return
    counts = Counter(needed_words["language"].to_pylist())
    numbers = sum(e["dimensions"] * counts[e["language"]] for e in embeddings)
    in_flight = 2 * _MOST_THREADS * _CHUNK_ROWS * max(e["dimensions"] for e in embeddings)
    results = _BYTES_PER_RESULT * result_count
    limit = min(_BASE_BYTES + numbers + results + 3 * 8 * in_flight, _MOST_BYTES)
    session.execute(f"set memory_limit = '{limit}B'")
