"""What release 0.1.0 stored, written here by its own code from the project's history."""

import os
import re
import subprocess
import sys

import pytest

import stand_ins
from support import ROOT, need, run, write

_RELEASE = "438a2d8"


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    archive = subprocess.run(["git", "archive", _RELEASE], cwd=ROOT, capture_output=True)
    need(not archive.returncode, "the project's git history")
    folder = tmp_path_factory.mktemp("release")
    subprocess.run(["tar", "x"], input=archive.stdout, cwd=folder, check=True)
    return folder


def test_a_warehouse_and_a_series_of_the_first_release(release, tmp_path, quick_start):
    def old(*arguments):
        environment = os.environ | {"PYTHONPATH": str(release / "loaders")}
        run(sys.executable, "-m", "wordhouse", *arguments, cwd=tmp_path, env=environment)

    study = stand_ins.create(tmp_path)
    for year in (2000, 2001):
        write(tmp_path / f"text/{year}.txt", "she met the baker\nand he met the sailor\n" * 60)
    old("train", "text", "--out", "trained", "--window", 1, "--algorithm", "svd", "--replicates", 1)
    entry = '{"name": "trained", "path": "trained/{year}.bin"}, {"name": "books"'
    file = tmp_path / "wordhouse.yml"
    write(file, file.read_text(encoding="utf-8").replace('{"name": "books"', entry))
    old("build")
    scores = "select embedding_key, comparison, word_list, word, relative_norm_distance"
    scores += " from word_bias order by all"
    before = study.rows(scores)
    pages = "\n".join(page.read_text(encoding="utf-8") for page in release.glob("docs/*.md"))
    blocks = re.findall(r"```sql\n(.*?)```", pages, re.DOTALL)
    queries = [query for block in blocks for query in block.split(";\n") if query.strip()]
    assert len(queries) > 30

    assert study.wordhouse("sql", "from bias('books', 'women_vs_men', ['nurse'])").stdout
    run(
        sys.executable,
        "-c",
        "import duckdb; duckdb.connect('warehouse.duckdb').sql('create table mine as select 7')",
        cwd=tmp_path,
    )
    study.wordhouse("build")
    assert study.rows("from mine") == [(7,)]
    assert study.rows(scores) == before
    assert study.column("select replicate_count from embeddings where embedding = 'trained'") == [
        1,
        1,
    ]
    for query in queries:
        assert (quick_start if "minilm" in query else study).rows(query), query
