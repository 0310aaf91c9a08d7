"""Whether the last build ran to its end: its first step drops the table that its last makes."""

from duckdb import DuckDBPyConnection


def mark_unfinished(session: DuckDBPyConnection) -> None:
    session.execute("drop table if exists raw.published_marts")


def is_finished(session: DuckDBPyConnection) -> bool:
    query = "from duckdb_tables() where schema_name = 'raw' and table_name = 'published_marts'"
    return bool(session.execute(query).fetchall())
