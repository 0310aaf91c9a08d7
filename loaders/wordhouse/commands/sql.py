"""`wordhouse sql`: a query on the warehouse, read-only and without dbt."""

import codecs
import csv
import re
import sys
from argparse import Namespace
from pathlib import Path
from typing import BinaryIO

import duckdb

from wordhouse.api import Study
from wordhouse.errors import InputError
from wordhouse.files.output import written_whole
from wordhouse.freshness import stale_warning

_SHOWN_ROWS = 100
# A spreadsheet would run text that starts like this as a formula.
_FORMULA = re.compile(r"[=+\-@\t\r].", re.DOTALL)


def run(options: Namespace) -> None:
    query = _query_text(options.query)
    study = Study()
    with study.warehouse() as warehouse:
        if warning := stale_warning(study.folder):
            print(warning, file=sys.stderr)
        if options.out:
            _export(warehouse, query, options.out)
        elif options.csv:
            _write_csv(warehouse.execute(query), sys.stdout.buffer, "utf-8")
        else:
            _show(warehouse.execute(query))


def _query_text(argument: str) -> str:
    if argument == "-":
        return sys.stdin.read()
    if re.fullmatch(r"[^\n']+\.sql", argument):
        from wordhouse.files.text import decode

        return decode(Path(argument).read_bytes(), argument)
    return argument


def _columns(result: duckdb.DuckDBPyConnection) -> list[str]:
    if not result or not result.description:
        raise InputError("That statement returns no rows. Write a query, such as: from list_bias")
    return [column[0] for column in result.description]


def _show(result: duckdb.DuckDBPyConnection) -> None:
    from wordhouse.report.terminal import table_text

    columns, rows = _columns(result), result.fetchmany(_SHOWN_ROWS + 1)
    print(table_text(columns, rows[:_SHOWN_ROWS]))
    if len(rows) > _SHOWN_ROWS:
        print(f"(the first {_SHOWN_ROWS} rows; --csv or --out gives all of them)")
    elif not rows:
        print("(no rows)")


def _export(warehouse: duckdb.DuckDBPyConnection, query: str, path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".parquet"):
        raise InputError(f"{path}: the name must end in .csv or .parquet.")
    with written_whole(path) as draft:
        if path.suffix.lower() == ".parquet":
            warehouse.sql(query).write_parquet(str(draft))
        else:
            # Excel needs the byte-order mark to read UTF-8.
            with draft.open("wb") as file:
                _write_csv(warehouse.execute(query), file, "utf-8-sig")


def _write_csv(result: duckdb.DuckDBPyConnection, file: BinaryIO, encoding: str) -> None:
    writer = csv.writer(codecs.getwriter(encoding)(file), lineterminator="\n")
    writer.writerow(map(_cell, _columns(result)))
    while rows := result.fetchmany(10_000):
        writer.writerows([map(_cell, row) for row in rows])


def _cell(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value
