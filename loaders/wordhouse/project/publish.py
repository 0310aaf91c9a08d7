"""Writes the marts to published/: a DuckDB file that old drivers can open, and Parquet."""

import json
import shutil
from collections import Counter
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from duckdb import DuckDBPyConnection

from wordhouse.errors import InputError
from wordhouse.files.own import OwnFiles
from wordhouse.freshness import mark_finished
from wordhouse.paths import PUBLISHED, PUBLISHED_MARTS
from wordhouse.store.loads import loaded_files, transaction

_DRAFT = PUBLISHED / ".wordhouse-draft"
_PARQUET = PUBLISHED / "parquet"
_COMMENTS = """
    select schema_name, table_name, null, comment from duckdb_tables()
    union all
    select schema_name, view_name, null, comment from duckdb_views()
    union all
    select schema_name, table_name, column_name, comment from duckdb_columns()
"""
# The schema and the name.
Mart = tuple[str, str]


def publish(session: DuckDBPyConnection, marts: Collection[Mart]) -> None:
    """Everything is written aside and then renamed, so readers see the old file or the new."""
    for name, count in Counter(name.lower() for _, name in marts).items():
        if count > 1:
            raise InputError(f"Two published models are named {name}. Rename yours.")
    shutil.rmtree(_DRAFT, ignore_errors=True)
    (_DRAFT / "parquet").mkdir(parents=True)
    try:
        with session.cursor() as other, ThreadPoolExecutor(1) as pool:
            parquet = pool.submit(_write_parquet, other, marts)
            _write_draft(session, marts)
            parquet.result()
        # A report of the earlier marts would pass for one of these.
        OwnFiles(PUBLISHED, "report").remove()
        # A log left by a client that wrote to the old copy would be replayed onto the new one.
        Path(f"{PUBLISHED_MARTS}.wal").unlink(missing_ok=True)
        (_DRAFT / PUBLISHED_MARTS.name).replace(PUBLISHED_MARTS)
        _PARQUET.mkdir(exist_ok=True)
        files = [path.replace(_PARQUET / path.name) for path in (_DRAFT / "parquet").iterdir()]
    finally:
        shutil.rmtree(_DRAFT, ignore_errors=True)
    own = OwnFiles(PUBLISHED, "marts")
    own.remove(keep=frozenset(files))
    own.add(*files)
    [(study_stamp,)] = session.execute("select stamp from raw.raw_study").fetchall()
    mark_finished({*loaded_files(session), tuple(json.loads(study_stamp))})


def _write_draft(session: DuckDBPyConnection, marts: Collection[Mart]) -> None:
    """The copy has its tables in `main`. In a file named marts.duckdb, `marts.word_bias` then
    works as it does in the warehouse; a schema named `marts` would make it ambiguous."""
    statements = [
        f"create table draft.{_id(name)} as from {_id(schema, name)}" for schema, name in marts
    ]
    for schema, table, column, comment in session.execute(_COMMENTS).fetchall():
        if comment and (schema, table) in marts:
            kind, name = ("column", _id(table, column)) if column else ("table", _id(table))
            statements.append(f"comment on {kind} draft.{name} is {_literal(comment)}")
    session.execute(f"attach '{_DRAFT / PUBLISHED_MARTS.name}' as draft (storage_version 'v1.0.0')")
    try:
        with transaction(session):
            session.execute(";".join(statements))
        # Detaching would hide a full disk, and leave the tables in a log that is not renamed.
        session.execute("checkpoint draft")
    finally:
        session.execute("detach draft")


def _write_parquet(session: DuckDBPyConnection, marts: Collection[Mart]) -> None:
    for schema, name in marts:
        file = _DRAFT / "parquet" / f"{name}.parquet"
        session.execute(f"copy {_id(schema, name)} to {_literal(str(file))}")


def _id(*parts: str) -> str:
    return ".".join('"' + part.replace('"', '""') + '"' for part in parts)


def _literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
