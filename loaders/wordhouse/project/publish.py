"""Writes the marts to published/: a DuckDB file that old drivers can open, and Parquet."""

import json
import shutil
from collections.abc import Collection
from pathlib import Path

from duckdb import DuckDBPyConnection

from wordhouse.files.own import OwnFiles
from wordhouse.freshness import mark_finished
from wordhouse.paths import PUBLISHED, PUBLISHED_MARTS
from wordhouse.store.loads import loaded_files, transaction

_DRAFT = PUBLISHED / ".wordhouse-draft"
_PARQUET = PUBLISHED / "parquet"
_COMMENTS = """
    select table_name, kind, name, '''' || replace(comment, '''', '''''') || ''''
    from (
        select schema_name, table_name, 'table' as kind, table_name as name, comment
        from duckdb_tables()
        union all
        select schema_name, table_name, 'column', table_name || '."' || column_name || '"', comment
        from duckdb_columns()
    )
    where schema_name = 'marts' and comment is not null
"""


def publish(
    session: DuckDBPyConnection, marts: Collection[str], study_stamp: str
) -> list[dict[str, object]]:
    """Everything is written aside and then renamed, so readers see the old file or the new."""
    shutil.rmtree(_DRAFT, ignore_errors=True)
    (_DRAFT / "parquet").mkdir(parents=True)
    try:
        sizes = _write_draft(session, marts)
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
    mark_finished({*loaded_files(session), tuple(json.loads(study_stamp))})
    return [{"mart": name, "row_count": size} for name, size in sizes.items()]


def _write_draft(session: DuckDBPyConnection, marts: Collection[str]) -> dict[str, int]:
    """The copy has its tables in `main`. In a file named marts.duckdb, `marts.word_bias` then
    works as it does in the warehouse; a schema named `marts` would make it ambiguous."""
    statements = [f"create table draft.{name} as from marts.{name}" for name in marts]
    statements += [
        f"comment on {kind} draft.{name} is {literal}"
        for table, kind, name, literal in session.execute(_COMMENTS).fetchall()
        if table in marts
    ]
    session.execute(f"attach '{_DRAFT / PUBLISHED_MARTS.name}' as draft (storage_version 'v1.0.0')")
    try:
        with transaction(session):
            session.execute(";".join(statements))
        # Detaching would hide a full disk, and leave the tables in a log that is not renamed.
        session.execute("checkpoint draft")
    finally:
        session.execute("detach draft")
    copy = "copy marts.{0} to '{1}/parquet/{0}.parquet'"
    return {name: session.execute(copy.format(name, _DRAFT)).fetchall()[0][0] for name in marts}
