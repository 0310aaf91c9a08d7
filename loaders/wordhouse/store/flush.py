"""Keeps the disk writing during a long insert.

The system holds written data in memory until DuckDB's commit asks for it on disk. The commit then
waits for gigabytes with every core idle.
"""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from threading import Event

from duckdb import DuckDBPyConnection

_PAUSE_SECONDS = 0.2


@contextmanager
def flushing(session: DuckDBPyConnection) -> Iterator[None]:
    [(path,)] = session.execute(
        "select path from duckdb_databases() where database_name = current_database()"
    ).fetchall()
    done = Event()

    def flush() -> None:
        # Windows does not let the file be opened twice.
        while path and os.name == "posix" and not done.wait(_PAUSE_SECONDS):
            os.fsync(_descriptor(path))

    with ThreadPoolExecutor(1) as pool:
        flusher = pool.submit(flush)
        try:
            yield
        finally:
            done.set()
    flusher.result()


@cache
def _descriptor(path: str) -> int:
    """Never closed: closing any descriptor of a file drops the process's lock on it, which is what
    keeps a second build out."""
    return os.open(path, os.O_RDONLY)
