"""HistWords, patterns, Parquet and word counts."""

import collections
import os
import pickle
import shutil
import zipfile

import duckdb
import jinja2
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from support import ROOT, read_vectors, write
from wordhouse.errors import InputError
from wordhouse.files.source import Source
from wordhouse.study.schema import Embedding
from wordhouse.vectors.counts import CountsFile, read_counts
from wordhouse.vectors.locate import locate
from wordhouse.vectors.plain_pickle import load_plain

# As Python 2 writes a list of one byte string and one unicode string.
PYTHON_2 = b"(lp1\nS'\\xe4\\xb8\\xad'\np2\naVcaf\\u00e9\np3\na."
ROWS = [("中", [1, 2]), ("café", [3, 4])]


def decade(folder, year, factor="w", order="C"):
    write(folder / f"{year}-vocab.pkl", PYTHON_2)
    np.save(folder / f"{year}-{factor}.npy", np.array([[1.0, 2], [3, 4]], order=order))


def years(path, **keys):
    return [file.year for file in locate(Embedding(name="x", path=str(path), **keys))]


@pytest.mark.parametrize("is_zipped", [False, True])
def test_histwords_as_downloaded(tmp_path, is_zipped):
    path = tmp_path / "all"
    for year in (1900, 1910, 1920):
        decade(path / "sgns", year)
    decade(path / "svd", 1950, "u", order="F")
    np.save(path / "svd" / "1950-s.npy", np.ones(2))
    path = shutil.make_archive(path, "zip", path) if is_zipped else path
    assert read_vectors(path, member="svd") == ROWS
    assert read_vectors(path, member="sgns") == ROWS * 3
    assert years(path, member="sgns", years=[1905, 1990]) == [1910, 1920]
    with pytest.raises(InputError, match=r"sgns, svd.*member"):
        years(path)


def test_a_real_python_2_vocabulary(data):
    words = load_plain(Source(data / "vectors/histwords_1800-vocab.pkl"))
    assert (len(words), words[:3]) == (100_000, ["the", "of", "to"])


def test_lengths_are_checked(tmp_path):
    decade(tmp_path, 1900)
    matrix = tmp_path / "1900-w.npy"
    matrix.write_bytes(matrix.read_bytes()[:-3])
    with pytest.raises(InputError, match="truncated after 1 rows of the 2"):
        read_vectors(tmp_path)
    np.save(matrix, np.ones((3, 2)))
    with pytest.raises(InputError, match=r"has 3 rows, but 1900-vocab\.pkl has 2"):
        read_vectors(tmp_path)


def test_a_pickle_never_runs_code(tmp_path):
    class Code:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    decade(tmp_path, 1900)
    write(tmp_path / "1900-vocab.pkl", pickle.dumps([Code()]))
    with pytest.raises(InputError, match="asks to run"):
        read_vectors(tmp_path)
    assert not (tmp_path / "made").exists()


def test_a_pattern_matches_years_alone(tmp_path):
    for name in ("1990", "2001", "notes", "1990 copy"):
        write(tmp_path / "a [1] 研究" / f"v{name}.txt", "a 1 2\n")
    assert years(tmp_path / "a [1] 研究/v{year}.txt") == [1990, 2001]
    with pytest.raises(InputError, match="no file matches"):
        years(tmp_path / "{year}.txt")
    with pytest.raises(InputError, match="no year from 1800 to 1900"):
        years(tmp_path / "a [1] 研究/v{year}.txt", years=[1800, 1900])


def archive(path, *names):
    with zipfile.ZipFile(path, "w") as file:
        for name in names:
            file.writestr(name, "a 1 2\n")
    return path


def test_a_star_stands_for_the_rest_of_a_name(tmp_path):
    names = ["v2.1800-1819.txt", "v2.1820-1839.txt"]
    for name in names:
        write(tmp_path / name, "a 1 2\n")
    assert years(tmp_path / "v2.{year}-*.txt") == [1800, 1820]
    assert years(tmp_path / "*{year}*") == [1800, 1820]
    assert years(tmp_path / "*{year}.txt") == [1819, 1839]
    zipped = archive(tmp_path / "all.zip", *(f"novels/{name}" for name in names))
    assert years(zipped, member="v2.{year}-*.txt") == [1800, 1820]
    write(tmp_path / "v2.1800-1899.txt", "a 1 2\n")
    with pytest.raises(InputError, match=r"1819\.txt and .*1899\.txt are for the year 1800"):
        years(tmp_path / "v2.{year}-*.txt")


def counts_of(folder, counts):
    for year in (1900, 1910):
        decade(folder / "sgns", year)
    embedding = Embedding(name="x", path=str(folder / "sgns"), counts=str(folder / counts))
    return [(file.counts.source.name, file.counts.is_shared) for file in locate(embedding)]


@pytest.mark.parametrize(
    "member", ["", "/counts/{year}-counts.pkl", "/eng-all/counts/{year}-c*", "/{year}-counts.pkl"]
)
def test_histwords_counts_are_found_in_its_zip(tmp_path, member):
    names = [f"counts/{y}-{kind}.pkl" for y in (1900, 1910) for kind in ("counts", "doc_counts")]
    archive(tmp_path / "all.zip", *(f"eng-all/{name}" for name in [*names, "freqs.pkl"]))
    found = counts_of(tmp_path, f"all.zip{member}")
    assert found == [("1900-counts.pkl", False), ("1910-counts.pkl", False)]


def test_other_ways_to_name_counts(tmp_path):
    write(tmp_path / "1900-09.txt", "a 1")
    with pytest.raises(InputError, match="has no file for 1910"):
        counts_of(tmp_path, "{year}-*.txt")
    write(tmp_path / "1910-19.txt", "a 1")
    assert counts_of(tmp_path, "{year}-*.txt") == [("1900-09.txt", False), ("1910-19.txt", False)]
    archive(tmp_path / "one.zip", "README", "counts.pkl")
    assert counts_of(tmp_path, "one.zip") == [("counts.pkl", True)] * 2
    archive(tmp_path / "two.zip", "README", "a/1900-counts.pkl", "b/1900-counts.pkl")
    with pytest.raises(InputError, match=r"\(a/1900-counts.pkl, b/1900-counts.pkl\).*zip/MEMBER"):
        counts_of(tmp_path, "two.zip")


@pytest.mark.parametrize(
    ("rows_by_year", "is_stand_in"),
    [
        ({1910: 36_545, 1930: 34_451, 1950: 41_768, 1990: 70_959}, False),
        ({1800: 9_000, 1910: 36_600, 1990: 71_100}, False),
        ({1910: 70_959, 1990: 70_959}, True),
        ({1910: 36_545, 1990: 70_958}, True),
        ({1910: 100_000}, True),
        ({1800: 36_545}, True),
    ],
)
def test_the_papers_svd_vectors_are_known_by_each_years_shape(rows_by_year, is_stand_in):
    model = (ROOT / "models/intermediate/replication/int_stand_ins.sql").read_text("utf-8")
    with duckdb.connect() as session:
        seed = session.read_csv(ROOT / "seeds/replication/paper_embeddings.csv")
        seed.create("paper_embeddings")
        session.execute(
            "create table stg_embeddings as select 'e' as embedding, 'garg2018_svd' as stands_for, "
            "true as is_series, false as is_declared_stand_in, 300 as dimensions, "
            "unnest(?) as year, unnest(?) as file_row_count",
            [list(rows_by_year), list(rows_by_year.values())],
        )
        found = session.sql(jinja2.Template(model).render(ref=str)).filter("role = 'garg2018_svd'")
        assert found.select("is_stand_in").fetchall() == [(is_stand_in,)]


def test_the_svd_vocabularies_follow_from_the_authors_counts(data):
    with duckdb.connect() as session:
        seed = session.read_csv(ROOT / "seeds/replication/paper_embeddings.csv")
        shapes = seed.filter("role = 'garg2018_svd'").select("year, file_row_count").fetchall()
    assert len(shapes) == 9
    for year, row_count in shapes:
        lines = (data / f"garg2018/counts/vocab_sgns{year}.txt").read_bytes().splitlines()
        assert sum(float(line.split()[-1]) >= 500 for line in lines) == row_count


def test_parquet_from_another_tool(tmp_path):
    columns = {"id": [1, 2], "term": ["中", "café"], "embedding": [[1.0, 2.0], [3.0, 4.0]]}
    pq.write_table(pa.table(columns), tmp_path / "v")
    assert read_vectors(tmp_path / "v") == ROWS
    pq.write_table(pa.table(columns | {"embedding": [[1.0, 2.0], [3.0]]}), tmp_path / "v")
    with pytest.raises(InputError, match="row 2: expected a word and 2 numbers"):
        read_vectors(tmp_path / "v")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("c.txt", "NA 3\nmy name 2.5\n"),
        ("c.txt", "\ufeffword\tcount\r\nNA\t3\r\n\r\nmy name\t2.5\r\nNA\t9\r\n"),
        ("c.csv", 'word,count\nNA,3\n"my name",2.5\n'),
        ("c.pkl", pickle.dumps(collections.Counter({"NA": 3, b"my name": np.float64(2.5)}), 2)),
        ("c.pkl", pickle.dumps({"NA": {1900: 3, 1910: 7}, "my name": {1900: 2.5}})),
    ],
)
def test_word_counts(tmp_path, name, content):
    counts = read_counts(CountsFile(Source(write(tmp_path / name, content)), 1900))
    assert counts.to_pydict() == {"token": ["NA", "my name"], "count": [3, 2.5]}


@pytest.mark.parametrize("content", ["a 3\nb many\nc 1\n", "a 3\nb 1,234\n", "a 3\nb -1\n"])
def test_a_bad_count_names_its_line(tmp_path, content):
    with pytest.raises(InputError, match="line 2"):
        read_counts(CountsFile(Source(write(tmp_path / "c.txt", content))))
