"""word2vec's text and binary formats, as they turn up in the wild."""

import bz2
import gzip
import io
import pickle
import zipfile

import numpy as np
import pytest
from gensim.models import KeyedVectors

from support import binary_vectors, read_vectors, write
from wordhouse.errors import InputError
from wordhouse.files import limits, lines
from wordhouse.vectors import word2vec_binary

ROWS = [("cat", [1, 2]), ("dog", [-0.5, 400])]
TEXT = b"2 2\ncat 1 2\ndog -0.5 4e2\n"
MANY = [(f"w{n}", row) for n, row in enumerate(np.random.default_rng(0).random((2000, 8), "f4"))]


def zipped(**members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


@pytest.fixture
def read(tmp_path):
    return lambda content, **keys: read_vectors(write(tmp_path / "vectors", content), **keys)


@pytest.mark.parametrize(
    "content",
    [
        TEXT,
        TEXT[4:],
        TEXT[:-1],
        TEXT + b"\n\n",
        b"\xef\xbb\xbf" + TEXT,
        b"\xef\xbb\xbf" + TEXT[4:],
        TEXT.replace(b" ", b"\t"),
        TEXT.replace(b" ", b"  "),
        TEXT.replace(b"\n", b" \n"),
        TEXT.replace(b"\n", b" \r\n"),
        TEXT.replace(b"\n", b"\r"),
        b"cat\t1 2\n\ndog\t-0.5 400 \n",
        binary_vectors(ROWS),
        binary_vectors(ROWS, end=b""),
        gzip.compress(TEXT),
        bz2.compress(binary_vectors(ROWS)),
        zipped(only=TEXT, **{"__MACOSX/._only": b"x"}),
    ],
)
def test_the_same_vectors(read, content):
    assert read(content) == ROWS


@pytest.mark.parametrize("header", ["", "3 2\n"])
@pytest.mark.parametrize(
    "token",
    [
        *(
            "my name",
            ". . .",
            "\xa0",
            "a\x85b",
            "\u3000",
            "a\u2028b",
            '"',
            'a"b',
            "#",
            ",",
            "<html>",
        ),
        *("null", "NA", "nan", "true", "007", "1e5", "BZh", "PK"),
    ],
)
def test_an_odd_token_is_kept_whole(read, token, header):
    rows = read(f"{header}{token} 5 6\ncat 1 2\n{token}x 7 8\n")
    assert rows == [(token, [5, 6]), ("cat", [1, 2]), (f"{token}x", [7, 8])]


def test_a_token_may_end_in_a_number_where_that_is_unmistakable(read):
    assert read("a\t1 2\nroute 66\t3 4\nb\t5 6\n")[1] == ("route 66", [3, 4])
    decimals = " 0.5" * 10
    assert read(f"a{decimals}\nroute 66{decimals}\n")[1][0] == "route 66"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"a 1 2\nb 1 nan\n", "line 2: the vector of 'b' holds NaN"),
        (b"2 2\na 1 2\n\nb inf 1\n", "line 4: the vector of 'b' holds NaN"),
        (b"a 1 2\nb 1\nc 1 2\n", "line 2: expected a token and 2 numbers, but found 1"),
        (b"a 1 2\nb 1 2 3\nc 1 2\n", "line 2: expected a token and 2 numbers, but found 3"),
        (b"2 2\na 1\nb 1 2\n", "line 2: expected a token and 2 numbers"),
        (b"a 1 2\nb 1 2,5\nc 1 2\n", "line 2: '2,5' stands where"),
        (binary_vectors([("a", [1, 2]), ("b", [np.nan, 1])]), "row 2: the vector of 'b'"),
        (b"3 2\na 1 2\nb 1 2\n", "truncated after 2 rows of the 3"),
        (b"3 2\na 1 2\nb 1", "truncated after 1 rows of the 3"),
        (b"a 1 2\nb 1 2\nc 1", "truncated"),
        (b"1 2\na 1 2\nb 1 2\n", "more rows than the 1"),
        (binary_vectors(ROWS)[:-4], "truncated after 1 rows of the 2"),
        (gzip.compress(binary_vectors(MANY))[:30_000], r"truncated after 9\d\d rows of the 2,000"),
        (gzip.compress(TEXT)[:-4], "truncated"),
        (zipped(v=binary_vectors(MANY))[:30_000], "truncated or damaged: it has 30,000 bytes"),
        (zipped(small=TEXT, large=TEXT), r"2 files \(small, large\).*member"),
        (pickle.dumps({"vectors": 1}), "gensim.*save_word2vec_format"),
        (b"\xba\x16\x4f\x2f\x0c\0\0\0", r"fastText model.*\.vec"),
        (b"\n<!DOCTYPE html>\n<p>Error 404 1</p>", "HTML page"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:a\nsize 12\n", "git lfs pull"),
        (TEXT.decode().encode("utf-16"), "UTF-16"),
        (b"", "expected `count dimensions`"),
        (b"1 99999999\n", "outside the limits"),
        (b"99999999999999 2\n", "outside the limits"),
        (b"a 1 2\n" + b"b" * (limits.LINE_BYTES + 1), "longer than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_cause(read, content, message):
    with pytest.raises(InputError, match=f"vectors.*{message}"):
        read(content)


def test_a_member_can_be_named(read):
    assert read(zipped(small=b"x 1 1\n", large=TEXT), member="large") == ROWS


def test_an_archive_that_unpacks_too_far_is_refused(read, monkeypatch):
    monkeypatch.setattr(limits, "EXPANSION_FLOOR_BYTES", 1000)
    with pytest.raises(InputError, match="unpacks to over 200 times"):
        read(gzip.compress(b"a 0 0\n" * 1_000_000))


@pytest.mark.parametrize("binary", [True, False])
def test_rows_that_straddle_batches_match_gensim(tmp_path, monkeypatch, binary):
    monkeypatch.setattr(word2vec_binary, "BATCH_BYTES", 1000)
    monkeypatch.setattr(lines, "RUN_BYTES", 1000)
    vectors = KeyedVectors(8)
    vectors.add_vectors(*map(list, zip(*MANY, strict=True)))
    vectors.save_word2vec_format(str(tmp_path / "v"), binary=binary)
    assert read_vectors(tmp_path / "v") == [(word, row.tolist()) for word, row in MANY]


def test_a_line_number_counts_across_batches(read, monkeypatch):
    monkeypatch.setattr(lines, "RUN_BYTES", 100)
    with pytest.raises(InputError, match="line 503:"):
        read(b"a 1 2\n" * 250 + b"\n\n" + b"a 1 2\n" * 250 + b"b nan 2\n")
