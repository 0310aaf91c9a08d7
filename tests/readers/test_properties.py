"""Round trips with arbitrary tokens, and mangled files. Set WORDHOUSE_EXAMPLES for a longer run."""

import gzip
import io
import json
import pickle
from contextlib import suppress

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st
from safetensors.numpy import save_file

from support import binary_vectors, read_vectors, write
from wordhouse.datasets.benchmarks import read_benchmark
from wordhouse.datasets.cilin import read_cilin
from wordhouse.datasets.dutir import read_dutir
from wordhouse.datasets.ipums import read_extract
from wordhouse.datasets.lexicons import read_lexicon
from wordhouse.datasets.word_lists import read_word_list
from wordhouse.errors import InputError
from wordhouse.files.source import Source
from wordhouse.study.read import read_study
from wordhouse.study.schema import Dataset
from wordhouse.vectors.counts import CountsFile, read_counts

# Everything but the ASCII white space that ends a token in word2vec's formats.
TOKENS = st.text(st.characters(codec="utf-8", exclude_characters=" \t\n\r\v\f"), min_size=1)
NUMBERS = st.floats(-1e6, 1e6, width=32)
ROWS = st.integers(2, 5).flatmap(
    lambda size: st.lists(
        st.tuples(TOKENS, st.lists(NUMBERS, min_size=size, max_size=size)),
        min_size=1,
        max_size=8,
        unique_by=lambda row: row[0],
    )
)


def as_text(folder, rows):
    lines = [f"{len(rows)} {len(rows[0][1])}", *(" ".join([t, *map(repr, v)]) for t, v in rows)]
    return write(folder / "v.txt", "\n".join(lines) + "\n")


def as_csv(folder, rows):
    frame = pd.DataFrame.from_dict(dict(rows), orient="index").add_prefix("V")
    return write(folder / "v.csv", frame.to_csv())


def as_binary(folder, rows):
    return write(folder / "v.bin", binary_vectors(rows))


def as_gzip(folder, rows):
    return write(folder / "v.gz", gzip.compress(binary_vectors(rows, end=b"")))


def as_histwords(folder, rows):
    write(folder / "1900-vocab.pkl", pickle.dumps([token for token, _ in rows], 2))
    np.save(folder / "1900-w.npy", np.array([vector for _, vector in rows]))
    return folder / "1900-w.npy"


def as_parquet(folder, rows):
    pq.write_table(
        pa.table(list(map(list, zip(*rows, strict=True))), ["word", "vector"]), folder / "v"
    )
    return folder / "v"


def as_model(folder, rows):
    vocabulary = [[f"▁{token}", 0] for token, _ in rows]
    write(folder / "tokenizer.json", json.dumps({"model": {"vocab": vocabulary}}))
    save_file({"embeddings": np.array([v for _, v in rows], "f4")}, folder / "model.safetensors")
    return folder


WRITERS = [as_text, as_csv, as_binary, as_gzip, as_histwords, as_parquet, as_model]


@pytest.mark.parametrize("save", WRITERS)
@given(rows=ROWS)
def test_round_trip(tmp_path, save, rows):
    if save is as_model:
        rows = [(f"w{token.replace('▁', '')}{n}", v) for n, (token, v) in enumerate(rows)]
    if save is as_csv:
        # A table whose words are all numbers is refused.
        rows = [*rows, ("some word", rows[0][1])]
    assert read_vectors(save(tmp_path, rows)) == rows


_JUNK = st.sampled_from(
    [b"", b" ", b"\n", b"\r", b"\0", b'"', b",", b"-", b"9" * 12, b"\xff", b"nan"]
)
EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.sampled_from([0, 1, 1, 4, 1000]), _JUNK | st.binary(max_size=4)),
    min_size=1,
    max_size=3,
)


def mangle(path, edits):
    data = path.read_bytes()
    for share, removed, added in edits:
        at = int(share * len(data))
        data = data[:at] + added + data[at + removed :]
    return write(path, data)


@pytest.mark.parametrize("save", WRITERS)
@given(edits=EDITS, which=st.integers(0, 1))
def test_mangled_vectors_are_refused_or_sound(tmp_path, save, edits, which):
    path = save(tmp_path, [("cat", [1.5, 2.0]), ("中", [-3.0, 4e-3]), ("dog", [0.0, 1.0])])
    mangle(sorted(tmp_path.iterdir())[-which], edits)
    with suppress(InputError):
        assert all(np.isfinite(vector).all() for _, vector in read_vectors(path))


def _dataset(path, **keys):
    return Dataset(name="x", path=str(path), language="en", **keys)


def _workbook():
    pd.DataFrame({"word": ["a", "b"], "value": [1, 2]}).to_excel(file := io.BytesIO(), index=False)
    return file.getvalue()


def _benchmark(path):
    return read_benchmark(_dataset(path, kind="benchmark", comparison="c"))


SAMPLES = {
    "list.csv": ('word\ncat, "dog"\n', lambda path: read_word_list(path, "en")),
    "survey.csv": ("Title\nword;year;value\na;1990;1,5\nb;1990;-2\n", _benchmark),
    "survey.xlsx": (_workbook(), _benchmark),
    "labels.csv": (
        "word,kind,size\na,x,1\nb,y,2\n",
        lambda p: read_lexicon(_dataset(p, kind="lexicon")),
    ),
    "dutir.csv": ("词语, 词性种类, 情感分类, 极性\n好, adj, PH, 1.0\n", read_dutir),
    "cilin.txt": ("Aa01A01= 人 士\nBa01A02# 物\n", read_cilin),
    "counts.txt": ("a 3\nb 2.5\n", lambda path: read_counts(CountsFile(Source(path)))),
    "counts.pkl": (
        pickle.dumps({"a": 3, "b": np.float64(2)}),
        lambda p: read_counts(CountsFile(Source(p))),
    ),
    "ipums.csv": (
        "YEAR,PERWT,SEX,OCC1950\n1950,10,1,58\n1950,30,2,58\n",
        lambda path: read_extract(path, None, [{"occ1950": 58, "word": "nurse"}]),
    ),
    "wordhouse.yml": ("embeddings:\n  - {name: a, path: b, years: [1, 2]}\n", read_study),
}


@pytest.mark.parametrize("name", SAMPLES)
@given(edits=EDITS)
def test_other_mangled_files_are_refused_or_read(tmp_path, name, edits):
    content, read = SAMPLES[name]
    path = mangle(write(tmp_path / name, content), edits)
    try:
        message = read(path) is not None and str(path)
    except InputError as error:
        message = str(error)
    assert message.startswith(str(path))
