"""The `store` schema: the parsed content of every input file, kept between builds.

A *load* is one reading of some files by one recipe. Its rows count only once its line in
`store.loads` is stamped. So a build that is killed leaves rows that nothing refers to, and the
next one deletes them. An input's earlier load is dropped only when all inputs have loaded.
"""

import hashlib
import json
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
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
from wordhouse.release import release
from wordhouse.store.spellings import MACROS

# Raise this when a table below changes. A store of another format is emptied and loaded again from
# the study's files. Nothing else in the warehouse is lost.
FORMAT = 1
# Raise this when what a reader makes of vectors or counts changes. They are then read again, and
# the earlier load stays until that has succeeded.
_READERS = 2
_TABLES = {
    "loads": "load_id integer, owner varchar, recipe varchar, stamp varchar, sha256 varchar, "
    "files varchar, summary varchar, content blob",
    "vectors": "load_id integer, position integer, token varchar, is_zero boolean, "
    "vector float[] using compression uncompressed",
    "word_counts": "load_id integer, position integer, token varchar, word_count double, "
    "frequency_rank integer",
}
Summary = dict[str, Any]


@dataclass(frozen=True)
class Load:
    load_id: int
    sha256: str
    summary: Summary


@dataclass(frozen=True)
class _Wanted:
    sources: Sequence[Source]
    key: str
    stamp: str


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
    with transaction(session):
        session.execute("create schema if not exists store")
        session.execute(MACROS)
        for name, columns in _TABLES.items() if current != [(len(_TABLES),)] else ():
            session.execute(f"create or replace table store.{name} ({columns})")
            session.execute(f"comment on table store.{name} is '{label}'")


class Store:
    """The loads of one build. New ones are recorded as being for `owner`, a kind of input."""

    def __init__(self, session: DuckDBPyConnection) -> None:
        self.session = session
        self.owner = "embeddings"
        self._used: dict[int, _Wanted] = {}
        self._drop_unused("stamp is null")

    def load_all(
        self,
        inputs: Sequence[Sequence[Source]],
        recipe: object,
        write: Callable[[dict[int, int]], Iterable[Summary]],
    ) -> list[Load]:
        """The load of each input's files by this recipe. `write` is given a new id for the index
        of each input that has none yet. It stores rows under the ids, and yields each one's
        summary, in order, once its rows are whole."""
        wanted = [
            _Wanted(
                sources, _digest((_READERS, recipe, [s.member for s in sources])), _stamp(sources)
            )
            for sources in inputs
        ]
        loads = {index: load for index, one in enumerate(wanted) if (load := self._find(one))}
        new_ids = {index: self._new_id() for index in range(len(wanted)) if index not in loads}
        pool = ThreadPoolExecutor(1)
        try:
            hashes = {index: pool.submit(_sha256, inputs[index]) for index in new_ids}
            for index, summary in zip(new_ids, write(new_ids) if new_ids else [], strict=True):
                loads[index] = Load(new_ids[index], hashes[index].result(), summary)
                self._seal(loads[index], wanted[index])
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        return [loads[index] for index in range(len(wanted))]

    def load(
        self, sources: Sequence[Source], recipe: object, write: Callable[[int], Summary]
    ) -> Load:
        """`load_all` for one input."""
        return self.load_all([sources], recipe, lambda new_ids: [write(new_ids[0])])[0]

    def table(
        self, paths: Sequence[Path], recipe: object, read: Callable[[], pa.Table]
    ) -> pa.Table:
        """What `read` makes of small files, or made of them in an earlier build of this release."""

        def write(_: int) -> Summary:
            rows, sink = read(), pa.BufferOutputStream()
            with pa.ipc.new_stream(sink, rows.schema) as writer:
                writer.write_table(rows)
            return {"content": sink.getvalue().to_pybytes()}

        load = self.load([Source(path) for path in paths], (release(), recipe), write)
        [(content,)] = self._query(
            "select content from store.loads where load_id = ?", load.load_id
        )
        return pa.ipc.open_stream(content).read_all()

    def finish(self) -> None:
        """Drops the loads that this build did not ask for."""
        for wanted in self._used.values():
            _check_unchanged(wanted)
        self._drop_unused("true")

    def _drop_unused(self, condition: str) -> None:
        query = f"select load_id from store.loads where {condition}"
        for (load_id,) in self._query(query):
            if load_id not in self._used:
                with transaction(self.session):
                    for table in _TABLES:
                        self._query(f"delete from store.{table} where load_id = ?", load_id)

    def _find(self, wanted: _Wanted) -> Load | None:
        known = self._query(
            "select load_id, sha256, summary, stamp from store.loads "
            "where owner = ? and recipe = ? and stamp is not null order by load_id",
            self.owner,
            wanted.key,
        )
        found = [row for row in known if row[3] == wanted.stamp]
        # A file that was copied or touched has a new stamp, but hashing is quicker than loading.
        unused = [row for row in known if row[0] not in self._used]
        if not found and any(_sizes(row[3]) == _sizes(wanted.stamp) for row in unused):
            sha256 = _sha256(wanted.sources)
            found = [row for row in unused if row[1] == sha256]
            if found:
                self._query(
                    "update store.loads set stamp = ?, files = ? where load_id = ?",
                    *(wanted.stamp, _names(wanted.sources), found[0][0]),
                )
        if not found:
            return None
        load_id, sha256, summary, _ = found[0]
        self._used[load_id] = wanted
        return Load(load_id, sha256, json.loads(summary))

    def _new_id(self) -> int:
        """Its line has no stamp until the rows are whole."""
        [(load_id,)] = self._query(
            "insert into store.loads (load_id, owner) "
            "select coalesce(max(load_id), 0) + 1, ? from store.loads returning load_id",
            self.owner,
        )
        return int(load_id)

    def _seal(self, load: Load, wanted: _Wanted) -> None:
        _check_unchanged(wanted)
        content = load.summary.pop("content", None)
        self._query(
            "update store.loads set recipe = ?, stamp = ?, sha256 = ?, files = ?, summary = ?, "
            "content = ? where load_id = ?",
            *(wanted.key, wanted.stamp, load.sha256, _names(wanted.sources)),
            *(json.dumps(load.summary), content, load.load_id),
        )
        self._used[load.load_id] = wanted

    def _query(self, sql: str, *values: object) -> list[tuple[Any, ...]]:
        return self.session.execute(sql, values).fetchall()


def _stamp(sources: Sequence[Source]) -> str:
    """Changes whenever a file does. The time of the last status change is part of it because,
    unlike the time of the last write, `cp -p` and `touch` cannot set it back."""
    statuses = [(require_file(source.path).stat(), str(source.path)) for source in sources]
    return json.dumps([[s.st_size, s.st_mtime_ns, s.st_ctime_ns, s.st_ino, p] for s, p in statuses])


def loaded_files(session: DuckDBPyConnection) -> set[tuple[str, int, int]]:
    """The path of each file in the store, with its size and time when it was read."""
    stamps = session.execute("select stamp from store.loads where stamp is not null").fetchall()
    return {(status[4], *status[:2]) for (stamp,) in stamps for status in json.loads(stamp)}


def input_files(session: DuckDBPyConnection) -> list[tuple[str, str, str]]:
    """The kind, name and SHA-256 of each file in the store."""
    loads = session.execute("select owner, files, sha256 from store.loads").fetchall()
    return sorted(
        {
            (owner, *file)
            for owner, names, hashes in loads
            for file in zip(json.loads(names), hashes.split(), strict=True)
        }
    )


def _sizes(stamp: str) -> list[int]:
    return [status[0] for status in json.loads(stamp)]


def _check_unchanged(wanted: _Wanted) -> None:
    if _stamp(wanted.sources) != wanted.stamp:
        raise InputError(f"{wanted.sources[0]}: changed during the build. Build again.")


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


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()
