"""What dbt Python models share: reading their inputs, and writing their typed result."""

import errno
from collections.abc import Callable, Iterable
from typing import Protocol, TypeAlias

import duckdb
import pyarrow as pa
from duckdb import DuckDBPyConnection, DuckDBPyRelation
from threadpoolctl import threadpool_limits

from wordhouse.errors import InputError
from wordhouse.freshness import mark_unfinished
from wordhouse.stats.types import Row
from wordhouse.study.schema import Settings, StudyFile

Session = DuckDBPyConnection
Result: TypeAlias = Iterable[Row] | pa.Table


class Dbt(Protocol):
    def ref(self, name: str) -> DuckDBPyRelation: ...


def study_of(raw_study: DuckDBPyRelation) -> StudyFile:
    return StudyFile.model_validate_json(raw_study.fetchall()[0][0])


def settings_of(raw_study: DuckDBPyRelation) -> Settings:
    return study_of(raw_study).settings


def run_model(
    model: Callable[[Dbt, Session], Result],
    dbt: Dbt,
    session: Session,
    table: str,
    columns: dict[str, str],
) -> None:
    """Replaces `table` with the model's result, in the columns that its YAML declares.

    Bad input is left in the variable `input_error`, which the materialization raises as one line.
    """
    try:
        mark_unfinished()
        # The matrices are small, so BLAS threads only get in each other's way on a busy machine.
        with threadpool_limits(1):
            _write(session, model(dbt, session), table, columns)
    except InputError as error:
        _report(session, str(error))
    except OSError as error:
        remedy = "Free some space" if error.errno == errno.ENOSPC else "Put that right"
        _report(
            session, f"{error.filename or 'A file'}: {error.strerror}. {remedy} and build again."
        )
    except (duckdb.IOException, duckdb.TransactionException, duckdb.FatalException) as error:
        _report(session, f"Could not write to disk ({error}). Free some space and build again.")


def _report(session: Session, message: str) -> None:
    printable = message.encode(errors="replace").decode().replace("\0", "")
    session.execute("set variable input_error = ?", [printable])


def _write(session: Session, result: Result, table: str, columns: dict[str, str]) -> None:
    typed = ", ".join(f'null::{kind} as "{name}"' for name, kind in columns.items())
    schema = session.sql(f"select {typed} limit 0").to_arrow_table().schema
    if isinstance(result, pa.Table):
        absent = pa.nulls(len(result))
        arrays = [result[name] if name in result.column_names else absent for name in columns]
        rows = pa.table(arrays, names=list(columns)).cast(schema)
    else:
        listed = list(result)
        rows = pa.table(
            [
                pa.array([row.get(f.name) for row in listed], f.type, from_pandas=True)
                for f in schema
            ],
            schema=schema,
        )
    # A statistic that is undefined is null in the warehouse, never NaN or infinity.
    selected = ", ".join(
        f'if(isfinite("{name}"), "{name}", null) as "{name}"' if kind == "double" else f'"{name}"'
        for name, kind in columns.items()
    )
    session.register("model_result", rows)
    session.execute(f"create or replace table {table} as select {selected} from model_result")
    session.unregister("model_result")
