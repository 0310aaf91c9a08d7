"""The store: what is read again, what is not, and what survives a crash."""

import os
import pickle
import resource
import signal
import subprocess
import sys
import time

import duckdb
import numpy as np
import pytest

from support import ROOT, Study, binary_vectors, run, write
from wordhouse.errors import InputError
from wordhouse.loading.embeddings import load_embeddings
from wordhouse.store import loads as store
from wordhouse.store import vectors as vector_store
from wordhouse.study import schema
from wordhouse.vectors.locate import VectorFile


class Loader:
    def __init__(self, monkeypatch):
        self.session = duckdb.connect()
        self.reads = []
        read = VectorFile.read

        def spy(file):
            self.reads.append(file.sources[0].name)
            return read(file)

        monkeypatch.setattr(VectorFile, "read", spy)

    def __call__(self, *paths, listed=(), **keys):
        self.reads.clear()
        embeddings = [{"name": p, "path": p, "language": "en", **keys} for p in paths]
        store.prepare_store(self.session)
        study = schema.StudyFile(embeddings=embeddings)
        loads = store.Store(self.session)
        rows = load_embeddings(loads, study, {"en": list(listed)})
        loads.finish()
        return rows

    def stored(self):
        query = "select token, vector from store.vectors order by load_id, position"
        return self.session.sql(query).fetchall()


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "a.txt", "a 1 2\nb 3 4\nc 5 6\n")
    write(tmp_path / "b.txt", "x 7 8\n")
    return Loader(monkeypatch)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("c.txt", "a 60\n", "needs counts for each year"),
        ("c.pkl", pickle.dumps({"a": 60}), "needs counts for each year"),
        ("c.pkl", pickle.dumps({"a": {1900: 60}}), "none for 1910"),
    ],
)
def test_one_years_counts_never_stand_for_a_whole_series(load, tmp_path, name, content, message):
    for year in (1900, 1910):
        write(tmp_path / f"{year}.txt", "a 1 2\n")
    write(tmp_path / name, content)
    with pytest.raises(InputError, match=message):
        load("{year}.txt", counts=name)
    write(tmp_path / "counts.pkl", pickle.dumps({"a": {1900: 60, 1910: 70}}))
    assert [row["total_word_count"] for row in load("{year}.txt", counts="counts.pkl")] == [60, 70]


def test_only_new_files_are_read(load):
    load("a.txt")
    os.utime("a.txt")
    load("a.txt", "b.txt", listed=["new"])
    assert load.reads == ["b.txt"]
    load("b.txt")
    assert (load.reads, load.stored()) == ([], [("x", [7, 8])])


def test_files_that_share_an_insert_keep_their_own_rows(load, tmp_path, monkeypatch):
    monkeypatch.setattr(vector_store, "_RUN_ROWS", 3)
    files = {1900: "a 1 1\na 9 9\n", 1910: "b 2 2\na 3 3\n", 1920: "a 4 4\n", 1930: "a nan 5\n"}
    for year, content in files.items():
        write(tmp_path / f"{year}.txt", content)
    with pytest.raises(InputError, match=r"1930\.txt, line 1"):
        load("{year}.txt")
    write(tmp_path / "1930.txt", "a 5 5\n")
    rows = load("{year}.txt")
    assert load.reads == ["1920.txt", "1930.txt"]
    assert [row["duplicate_count"] for row in rows] == [1, 0, 0, 0]
    query = "select position, vector[1] from store.vectors where load_id = ? and token = 'a'"
    found = [load.session.execute(query, [row["load_id"]]).fetchall() for row in rows]
    assert found == [[(1, 1)], [(2, 3)], [(1, 4)], [(1, 5)]]
    sums = run("sha256sum", *(f"{year}.txt" for year in files), cwd=tmp_path).stdout.split()[::2]
    assert [row["file_sha256"] for row in rows] == sums


def test_a_replacement_of_the_same_size_and_date_is_read(load, tmp_path):
    load("b.txt")
    before = (tmp_path / "b.txt").stat()
    time.sleep(0.02)
    write(tmp_path / "b.txt", "x 8 7\n")
    os.utime("b.txt", ns=(before.st_atime_ns, before.st_mtime_ns))
    load("b.txt")
    assert load.stored() == [("x", [8, 7])]


def test_a_file_that_changes_while_it_is_read_is_refused(load, tmp_path, monkeypatch):
    read = VectorFile.read

    def meddle(file):
        yield from read(file)
        write(tmp_path / "b.txt", "x 7 8\ny 1 1\n")

    monkeypatch.setattr(VectorFile, "read", meddle)
    with pytest.raises(InputError, match=r"b\.txt: changed during the build"):
        load("b.txt")


def test_what_is_left_out_is_counted(load, tmp_path):
    write(tmp_path / "odd.txt", b"a 1 2\n\xe4\xb8 1 1\na 9 9\nz 0 0\nb 3 4\n")
    [row] = load("odd.txt")
    assert load.stored() == [
        ("a", [1, 2]),
        ("\ufffde4\ufffdb8", [1, 1]),
        ("z", [0, 0]),
        ("b", [3, 4]),
    ]
    names = ("file_row", "word", "duplicate", "invalid_token", "zero_vector")
    assert [row[f"{name}_count"] for name in names] == [5, 4, 1, 1, 1]
    assert row["file_sha256"] == run("sha256sum", "odd.txt", cwd=tmp_path).stdout.split()[0]


def test_max_words_keeps_a_word_that_is_listed_later(load):
    [row] = load("a.txt", max_words=1)
    assert (load.stored(), row["beyond_max_words_count"]) == ([("a", [1, 2])], 2)
    load("a.txt", max_words=1, listed=["c"])
    assert load.stored() == [("a", [1, 2]), ("c", [5, 6])]


def test_a_store_of_another_format_is_loaded_again_and_users_tables_stay(load, monkeypatch):
    load("b.txt")
    load.session.execute("create table store.mine as select 1")
    monkeypatch.setattr(store, "FORMAT", store.FORMAT + 1)
    load("b.txt")
    assert (load.reads, load.stored()) == (["b.txt"], [("x", [7, 8])])
    assert load.session.sql("from store.mine").fetchall() == [(1,)]


def test_relative_frequencies_are_not_taken_for_counts(load, tmp_path):
    write(tmp_path / "counts.txt", "a 0.7\nb 0.3\n")
    with pytest.raises(InputError, match="min_count: 0"):
        load("a.txt", counts="counts.txt")


LOAD_ONCE = (sys.executable, ROOT / "benchmarks" / "load_once.py")
_CONTENT = """select count(*), sum(hash(token, position, vector)) from store.vectors
    semi join (from store.loads where stamp is not null) using (load_id)"""


@pytest.fixture
def large(tmp_path):
    rows = np.random.default_rng(0).random((150_000, 100), "f4")
    write(
        tmp_path / "v.bin", binary_vectors((f"w{n % 149_990}", row) for n, row in enumerate(rows))
    )
    embeddings = [{"name": "v", "path": tmp_path / "v.bin"}]
    clean, hurt = (Study(tmp_path / name).write(embeddings=embeddings) for name in "ab")
    run(*LOAD_ONCE, cwd=clean.folder)
    return clean, hurt


def stored(study):
    with duckdb.connect(study.folder / "warehouse.duckdb") as warehouse:
        store.prepare_store(warehouse)
        return warehouse.sql(_CONTENT).fetchall()


def test_a_load_killed_at_any_moment_is_whole_or_absent(large):
    clean, hurt = large
    for delay in (0.1, 0.25, 0.4, 0.6):
        for path in hurt.folder.glob("warehouse.duckdb*"):
            path.unlink()
        with subprocess.Popen(LOAD_ONCE, cwd=hurt.folder) as process:
            while not (hurt.folder / "warehouse.duckdb.wal").exists() and process.poll() is None:
                time.sleep(0.005)
            time.sleep(delay)
            process.kill()
        assert stored(hurt) in ([(0, None)], stored(clean))
        run(*LOAD_ONCE, cwd=hurt.folder)
        assert stored(hurt) == stored(clean)
        assert hurt_rows(hurt) == 149_990


def hurt_rows(study):
    with duckdb.connect(study.folder / "warehouse.duckdb") as warehouse:
        return warehouse.sql("select count(*) from store.vectors").fetchall()[0][0]


def test_a_full_disk_leaves_a_warehouse_that_opens(large):
    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (20 << 20, 20 << 20))

    clean, hurt = large
    done = hurt.wordhouse("build", check=False, preexec_fn=limit_file_size)
    assert done.returncode == 1
    assert "Free some space" in done.stderr
    assert "Traceback" not in done.stderr
    assert stored(hurt) == [(0, None)]
    run(*LOAD_ONCE, cwd=hurt.folder)
    assert stored(hurt) == stored(clean)
