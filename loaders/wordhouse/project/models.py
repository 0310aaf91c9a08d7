"""What dbt Python models share: their signature, and the writing of their typed result."""

from collections.abc import Callable, Iterable, Sequence
from threading import Lock
from typing import Protocol, TypeAlias

import pyarrow as pa
from duckdb import DuckDBPyConnection, DuckDBPyRelation
from threadpoolctl import threadpool_limits

from wordhouse.errors import InputError
from wordhouse.freshness import mark_unfinished
from wordhouse.project.errors import as_input_errors
from wordhouse.project.reuse import Reusable, has_hashes
from wordhouse.stats.types import Row

Session = DuckDBPyConnection
# An Arrow table brings its own types. Rows take those that the model's YAML declares.
Result: TypeAlias = Iterable[Row] | Reusable | pa.Table
# The limit on BLAS threads is the whole process's.
_ONE_AT_A_TIME = Lock()


class Dbt(Protocol):
    def ref(self, name: str) -> DuckDBPyRelation: ...

    def config(self, materialized: str) -> None: ...


def run_model(
    model: Callable[[Dbt, Session], Result],
    dbt: Dbt,
    session: Session,
    table: str,
    columns: dict[str, str],
) -> None:
    """Replaces `table` with the model's result.

    Bad input is left in the variable `input_error`, which the materialization raises as one line.
    """
    try:
        # The matrices are small, so BLAS threads only get in each other's way on a busy machine.
        with _ONE_AT_A_TIME, as_input_errors(), threadpool_limits(1):
            mark_unfinished()
            _write(session, model(dbt, session), table, columns)
    except InputError as error:
        printable = str(error).encode(errors="replace").decode().replace("\0", "")
        session.execute("set variable input_error = ?", [printable])


def _write(session: Session, result: Result, table: str, columns: dict[str, str]) -> None:
    query = "from model_result"
    if isinstance(result, Reusable):
        query += f" inner join wanted using ({', '.join(result.keys)})"
        kept = f"from {table} semi join wanted using (input_hash)"
        rows = _typed(session, list(result.changed_rows(session, table)), columns)
        if has_hashes(session, table) and session.execute(f"{kept} limit 1").fetchall():
            query += f" union all by name {kept}"
    else:
        rows = result if isinstance(result, pa.Table) else _typed(session, list(result), columns)
    session.register("model_result", rows)
    session.execute(f"create or replace table {table} as {query}")
    session.unregister("model_result")


def _typed(session: Session, rows: list[Row], columns: dict[str, str]) -> pa.Table:
    """A statistic that is undefined is null in the warehouse, and never NaN."""
    typed = ", ".join(f'null::{kind} as "{name}"' for name, kind in columns.items())
    schema = session.sql(f"select {typed} limit 0").to_arrow_table().schema
    _check_declared(rows, list(schema))
    arrays = [pa.array([row.get(f.name) for row in rows], f.type, from_pandas=True) for f in schema]
    return pa.table(arrays, schema=schema)


def _check_declared(rows: Sequence[Row], fields: list[pa.Field]) -> None:
    """A misspelt key would otherwise leave its column null, without a word."""
    if unknown := set().union(*rows) - {field.name for field in fields}:
        raise ValueError(f"The model's YAML does not declare: {', '.join(sorted(unknown))}")
    for field in fields:
        values = [value for row in rows if (value := row.get(field.name)) is not None]
        if pa.types.is_struct(field.type):
            _check_declared(values, list(field.type))
        elif pa.types.is_list(field.type) and pa.types.is_struct(field.type.value_type):
            _check_declared([row for inner in values for row in inner], list(field.type.value_type))
