"""One copy of the made-up study, changed and built again."""

import subprocess
import sys
from contextlib import contextmanager

import duckdb
import pytest

from made_up import FILLERS, SECTIONS
from support import write

_ADJUSTED = ("holm_p_value", "bh_p_value", "family")


@contextmanager
def held_open(path):
    script = "import duckdb, sys; c = duckdb.connect(sys.argv[1], read_only=True); print(); input()"
    with subprocess.Popen(
        [sys.executable, "-uc", script, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as holder:
        holder.stdout.readline()
        try:
            yield holder
        finally:
            holder.kill()


def results(study, mart):
    rows = study.where(mart, embedding="yearly", comparison="cats_vs_dogs", word_list="things")
    return [{name: v for name, v in row.items() if name not in _ADJUSTED} for row in rows]


def test_a_changed_study_is_published_under_an_open_dashboard(copy, study):
    with duckdb.connect(copy.folder / "warehouse.duckdb") as warehouse:
        warehouse.execute("create table mine as select 1; create table marts.also_mine as select 2")
    embeddings = [e for e in SECTIONS["embeddings"] if e["name"] != "turned"]
    embeddings.append({"name": "added", "path": "added.txt"})
    lists = [*SECTIONS["word_lists"], {"name": "added", "words": [*FILLERS[:2], "thing01"]}]
    write(copy.folder / "added.txt", "cat0 1 0\ndog0 0 1\nthing01 1 1\n")
    copy.write(**SECTIONS | {"embeddings": embeddings, "word_lists": lists})
    published = copy.folder / "published" / "marts.duckdb"
    with held_open(published):
        copy.wordhouse("build")
    with duckdb.connect(published, read_only=True) as marts:
        names = {name for (name,) in marts.sql("select embedding from marts.word_bias").fetchall()}
    assert "added" in names
    assert "turned" not in names
    assert copy.rows("from mine, also_mine") == [(1, 2)]
    kept = "select embedding_key, load_id from staging.stg_embeddings where embedding = 'yearly'"
    assert sorted(copy.rows(kept)) == sorted(study.rows(kept))
    assert not copy.rows("from store.vectors anti join staging.stg_embeddings using (load_id)")
    for mart in ("list_bias", "trends", "phase_shifts", "frequency_checks", "regressions"):
        assert results(copy, mart) == results(study, mart)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"embeddings": [{"name": "x", "path": "absent.bin"}]}, "absent.bin: no such file"),
        ({"embeddings": [{"name": "x", "path": "broken.txt"}]}, "broken.txt, line 2"),
        ({"embeddings": [{"name": "x", "path": "other.txt"}]}, "tokens were read as 'a', 'b'"),
        ({"embedings": []}, "Did you mean 'embeddings'?"),
    ],
)
def test_bad_input_gets_one_message_and_changes_nothing(copy, study, change, message):
    write(copy.folder / "broken.txt", "a 1 2\nb nan 2\n")
    write(copy.folder / "other.txt", "a 1 2\nb 3 2\n")
    lists = [*SECTIONS["word_lists"], {"name": "added", "words": FILLERS[:1]}]
    published = (copy.folder / "published" / "marts.duckdb").read_bytes()
    done = copy.write(**SECTIONS | {"word_lists": lists} | change).wordhouse("build", check=False)
    assert done.returncode == 1
    [error] = [line for line in done.stderr.splitlines() if not line.startswith("Building")]
    assert message in error
    assert copy.snapshot() == study.snapshot()
    question = "from bias('yearly', 'cats_vs_dogs', ['filleraj'])"
    assert copy.rows(question) == study.rows(question)
    assert (copy.folder / "published" / "marts.duckdb").read_bytes() == published


def test_an_open_warehouse_gets_one_sentence_that_names_its_holder(copy):
    with held_open(copy.folder / "warehouse.duckdb") as holder:
        done = copy.wordhouse("build", check=False)
    assert done.returncode == 1
    [error] = [line for line in done.stderr.splitlines() if not line.startswith("Building")]
    assert "warehouse.duckdb is open in" in error
    assert f"process {holder.pid}" in error
