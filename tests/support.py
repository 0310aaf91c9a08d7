"""What the tests share: running the commands, querying their results and writing small inputs."""

import json
import os
import subprocess
import sys
from pathlib import Path

import duckdb
import numpy as np
import openpyxl
import pytest

ROOT = Path(__file__).parents[1]
BIN = Path(sys.executable).parent


def need(is_there, what):
    """Skips a test whose outside input is absent, except in CI, where that is a failure."""
    if not is_there:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def shared_data():
    folder = Path(os.environ.get("WORDHOUSE_TEST_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        is_expected = os.environ.get("CI") and (ROOT.parent / "shared").exists()
        (pytest.fail if is_expected else pytest.skip)("needs the data named in WORDHOUSE_TEST_DATA")
    return folder


def run(*command, cwd, check=True, **options):
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, capture_output=True, encoding="utf-8", **options
    )
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


class Study:
    def __init__(self, folder):
        self.folder = Path(folder)

    def write(self, **sections):
        self.folder.mkdir(parents=True, exist_ok=True)
        text = json.dumps(sections, default=str, ensure_ascii=False)
        (self.folder / "wordhouse.yml").write_text(text, encoding="utf-8")
        return self

    def wordhouse(self, *arguments, **options):
        return run(BIN / "wordhouse", *arguments, cwd=self.folder, **options)

    def rows(self, query, *values):
        with duckdb.connect(self.folder / "warehouse.duckdb", read_only=True) as warehouse:
            warehouse.execute("set search_path = 'main,marts'")
            return warehouse.execute(query, values).fetchall()

    def column(self, query, *values):
        return [value for (value,) in self.rows(query, *values)]

    def where(self, mart, **keys):
        """The mart's rows with these values, as dictionaries."""
        names = self.column(f"select column_name from (describe marts.{mart})")
        tests = " and ".join(["true", *(f'"{key}" is not distinct from ?' for key in keys)])
        order = "columns(lambda name: name != 'result_key')"
        rows = self.rows(f"from marts.{mart} where {tests} order by {order}", *keys.values())
        return [dict(zip(names, row, strict=True)) for row in rows]

    def one(self, mart, **keys):
        [row] = self.where(mart, **keys)
        return row

    def marts(self):
        return self.column("select table_name from duckdb_tables() where schema_name = 'marts'")

    def snapshot(self):
        return {mart: self.rows(f"from marts.{mart} order by all") for mart in self.marts()}


def printed(text):
    """Equal to a printed number, to half a unit in its last place."""
    digits, _, exponent = text.partition("e")
    places = len(digits.partition(".")[2]) - int(exponent or 0)
    return pytest.approx(float(text), abs=0.5 * 10.0**-places, rel=0)


def binary_vectors(rows, end=b"\n"):
    rows = list(rows)
    body = b"".join(
        (token if isinstance(token, bytes) else token.encode())
        + b" "
        + np.asarray(vector, "<f4").tobytes()
        + end
        for token, vector in rows
    )
    return f"{len(rows)} {len(rows[0][1])}\n".encode() + body


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def read_vectors(path, **keys):
    """Every (token, vector) of an embedding, as the loader would get them."""
    from wordhouse.study.schema import Embedding
    from wordhouse.vectors.locate import locate

    return [
        row
        for file in locate(Embedding(name="test", path=str(path), **keys))
        for batch in file.read()
        for row in zip(batch.tokens.to_pylist(), batch.vectors.tolist(), strict=True)
    ]


def workbook(path, *sheets):
    book = openpyxl.Workbook()
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet(f"s{index}")
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path
