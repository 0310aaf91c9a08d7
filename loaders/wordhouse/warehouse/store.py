"""The `store` schema: the parsed content of every input file, kept between builds.

A *load* is one reading of some files by one recipe. Its rows count only once its line in
`store.loads` is stamped. So a build that is killed leaves rows that nothing refers to, and the
next one deletes them. An input's earlier load is dropped only when all inputs have loaded.
"""

import hashlib
import json
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import pyarrow as pa
from duckdb import DuckDBPyConnection

from wordhouse.errors import InputError
from wordhouse.files.source import Source, require_file

# Raise this when a table below, or what a reader makes of a file, changes. A store of another
# format is emptied and loaded again from the study's files. Nothing else in the warehouse is lost.
FORMAT = 1
_TABLES = {
    "loads": "load_id integer, owner varchar, recipe varchar, stamp varchar, sha256 varchar, "
    "files varchar, summary varchar, content blob",
    "vectors": "load_id integer, position integer, token varchar, is_zero boolean, "
    "vector float[] using compression uncompressed",
    "word_counts": "load_id integer, position integer, token varchar, word_count double, "
    "frequency_rank integer",
}


@dataclass(frozen=True)
class Load:
    load_id: int
    sha256: str
    summary: dict[str, Any]


@contextmanager
def transaction(session: DuckDBPyConnection) -> Iterator[None]:
    session.execute("begin")
    try:
        yield
    except BaseException:
        session.execute("rollback")
        raise
    session.execute("commit")


def prepare_store(session: DuckDBPyConnection) -> None:
    label = f"Wordhouse store, format {FORMAT}"
    current = session.execute(
        "select count(*) from duckdb_tables() where schema_name = 'store' and comment = ?", [label]
    ).fetchall()
    if current == [(len(_TABLES),)]:
        return
    with transaction(session):
        session.execute("create schema if not exists store")
        for name, columns in _TABLES.items():
            session.execute(f"create or replace table store.{name} ({columns})")
            session.execute(f"comment on table store.{name} is '{label}'")


class Store:
    """The loads of one dbt model, its `owner`."""

    def __init__(self, session: DuckDBPyConnection, owner: str) -> None:
        self.session = session
        self._owner = owner
        self._used: dict[int, tuple[Sequence[Source], str]] = {}
        self._drop_unused("stamp is null")

    def load(
        self, sources: Sequence[Source], recipe: object, write: Callable[[int], dict[str, Any]]
    ) -> Load:
        """The load of these files by this recipe. If there is none yet, `write` is called with a
        new id, stores rows under it and returns a summary."""
        key = _digest(repr((recipe, [source.member for source in sources])))
        stamp = _stamp(sources)
        load = self._find(sources, key, stamp) or self._add(sources, key, stamp, write)
        self._used[load.load_id] = (sources, stamp)
        return load

    def table(
        self, paths: Sequence[Path], recipe: object, read: Callable[[], pa.Table]
    ) -> pa.Table:
        """What `read` makes of small files, or made of them in an earlier build."""

        def write(_: int) -> dict[str, Any]:
            rows, sink = read(), pa.BufferOutputStream()
            with pa.ipc.new_stream(sink, rows.schema) as writer:
                writer.write_table(rows)
            return {"content": sink.getvalue().to_pybytes()}

        load = self.load([Source(path) for path in paths], recipe, write)
        [(content,)] = self._query(
            "select content from store.loads where load_id = ?", load.load_id
        )
        return pa.ipc.open_stream(content).read_all()

    def finish(self) -> None:
        """Drops the owner's loads that this build did not ask for."""
        for sources, stamp in self._used.values():
            _check_unchanged(sources, stamp)
        self._drop_unused("true")

    def _drop_unused(self, condition: str) -> None:
        query = f"select load_id from store.loads where owner = ? and {condition}"
        for (load_id,) in self._query(query, self._owner):
            if load_id not in self._used:
                with transaction(self.session):
                    for table in _TABLES:
                        self._query(f"delete from store.{table} where load_id = ?", load_id)

    def _find(self, sources: Sequence[Source], key: str, stamp: str) -> Load | None:
        known = self._query(
            "select load_id, sha256, summary, stamp from store.loads "
            "where owner = ? and recipe = ? and stamp is not null order by load_id",
            self._owner,
            key,
        )
        found = [row for row in known if row[3] == stamp]
        # A file that was copied or touched has a new stamp, but hashing is quicker than loading.
        unused = [row for row in known if row[0] not in self._used]
        if not found and any(_sizes(row[3]) == _sizes(stamp) for row in unused):
            sha256 = _sha256(sources)
            found = [row for row in unused if row[1] == sha256]
            if found:
                self._query(
                    "update store.loads set stamp = ?, files = ? where load_id = ?",
                    stamp,
                    _names(sources),
                    found[0][0],
                )
        return Load(found[0][0], found[0][1], json.loads(found[0][2])) if found else None

    def _add(
        self,
        sources: Sequence[Source],
        key: str,
        stamp: str,
        write: Callable[[int], dict[str, Any]],
    ) -> Load:
        # The line has no stamp until the rows are whole.
        [(load_id,)] = self._query(
            "insert into store.loads (load_id, owner) "
            "select coalesce(max(load_id), 0) + 1, ? from store.loads returning load_id",
            self._owner,
        )
        pool = ThreadPoolExecutor(1)
        hashing = pool.submit(_sha256, sources)
        pool.shutdown(wait=False)
        summary = write(load_id)
        content, sha256 = summary.pop("content", None), hashing.result()
        _check_unchanged(sources, stamp)
        self._query(
            "update store.loads set recipe = ?, stamp = ?, sha256 = ?, files = ?, summary = ?, "
            "content = ? where load_id = ?",
            *(key, stamp, sha256, _names(sources), json.dumps(summary), content, load_id),
        )
        return Load(load_id, sha256, summary)

    def _query(self, sql: str, *values: object) -> list[tuple[Any, ...]]:
        return self.session.execute(sql, values).fetchall()


def _stamp(sources: Sequence[Source]) -> str:
    """Changes whenever a file does. The time of the last status change is part of it because,
    unlike the time of the last write, `cp -p` and `touch` cannot set it back."""
    statuses = [require_file(source.path).stat() for source in sources]
    return json.dumps([[s.st_size, s.st_mtime_ns, s.st_ctime_ns, s.st_ino] for s in statuses])


def _sizes(stamp: str) -> list[int]:
    return [status[0] for status in json.loads(stamp)]


def _check_unchanged(sources: Sequence[Source], stamp: str) -> None:
    if _stamp(sources) != stamp:
        raise InputError(f"{sources[0]}: changed during the build. Build again.")


def _paths(sources: Sequence[Source]) -> list[Path]:
    return list(dict.fromkeys(source.path for source in sources))


def _names(sources: Sequence[Source]) -> str:
    return json.dumps([os.fsencode(path.name).decode(errors="replace") for path in _paths(sources)])


def _sha256(sources: Sequence[Source]) -> str:
    return " ".join(_file_sha256(path, _stamp([Source(path)])) for path in _paths(sources))


@lru_cache(maxsize=64)
def _file_sha256(path: Path, _stamp: str) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
