"""`wordhouse sql`: a query on the warehouse, read-only and without dbt."""

import codecs
import csv
import re
import sys
from argparse import Namespace
from pathlib import Path
from typing import TextIO

import duckdb

from wordhouse.errors import InputError
from wordhouse.paths import WAREHOUSE
from wordhouse.warehouse.connect import connect

_SHOWN_ROWS = 100
# A spreadsheet would run text that starts like this as a formula.
_FORMULA = re.compile(r"[=+\-@\t\r].", re.DOTALL)


def run(options: Namespace) -> None:
    query = _query_text(options.query)
    config = {"autoinstall_known_extensions": False}
    with connect(WAREHOUSE, read_only=True, config=config) as warehouse:
        try:
            warehouse.execute("set search_path = 'main,marts'; set enable_progress_bar = false")
            result = warehouse.sql(query)
            if result is None:
                return
            if options.out:
                _export(result, options.out)
            elif options.csv:
                _write_csv(result, codecs.getwriter("utf-8")(sys.stdout.buffer))  # type: ignore[arg-type]
            else:
                _show(result)
        except duckdb.Error as error:
            raise InputError(str(error).removeprefix("Invalid Input Error: ")) from None


def _query_text(argument: str) -> str:
    if argument == "-":
        return sys.stdin.read()
    if re.fullmatch(r"[^\n']+\.sql", argument):
        from wordhouse.files.text import decode

        return decode(Path(argument).read_bytes(), argument)
    return argument


def _show(result: duckdb.DuckDBPyRelation) -> None:
    from wordhouse.commands.terminal import print_table

    rows = result.limit(_SHOWN_ROWS + 1).fetchall()
    print_table(result.columns, rows[:_SHOWN_ROWS])
    if len(rows) > _SHOWN_ROWS:
        print(f"(the first {_SHOWN_ROWS} rows; --csv or --out gives all of them)")
    elif not rows:
        print("(no rows)")


def _export(result: duckdb.DuckDBPyRelation, path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".parquet"):
        raise InputError(f"{path}: the name must end in .csv or .parquet.")
    # A query that fails halfway leaves an earlier file of that name as it was.
    draft = path.with_name(f".{path.name}.part")
    try:
        if path.suffix.lower() == ".parquet":
            result.write_parquet(str(draft))
        else:
            # Excel needs the byte-order mark to read UTF-8.
            with draft.open("w", encoding="utf-8-sig", newline="") as file:
                _write_csv(result, file)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _write_csv(result: duckdb.DuckDBPyRelation, file: TextIO) -> None:
    rows = result.fetchmany(10_000)
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(map(_cell, result.columns))
    while rows:
        writer.writerows([map(_cell, row) for row in rows])
        rows = result.fetchmany(10_000)


def _cell(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value
