"""word2vec's text and binary formats, as they turn up in the wild."""

import bz2
import gzip
import io
import pickle
import zipfile

import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from gensim.models import KeyedVectors

from support import binary_vectors, read_vectors, write
from wordhouse.errors import InputError
from wordhouse.files import limits, lines
from wordhouse.store.loads import prepare_store
from wordhouse.store.vectors import write_vectors
from wordhouse.study.schema import Embedding
from wordhouse.vectors import word2vec_binary
from wordhouse.vectors.locate import locate
from wordhouse.vectors.token_format import words_of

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
        (b"3 2\na 1 2\nb 1 2\n", "published that way, correct the header's count to 2"),
        (b"2 50\nhe 1:0.5 9:0.25\nshe 3:0.75\n", "sparse vectors as index:value"),
        (b"he 1:0.5 9:0.25\nshe 3:7e-2\n", "sparse vectors as index:value"),
        (b"0.1\t-0.2\t0.3\n-1e-3\t0.5\t0.6\n", "a matrix with no words"),
        (b"V1,V2,V3\n0.1,0.2,0.3\n0.4,0.5,0.6\n", "a matrix with no words"),
        (b",0,1\n0,0.1,0.2\n1,0.4,0.5\n", "a matrix with no words"),
        (b'"V1" "V2"\n"1" 0.1 0.2\n"2" 0.4 0.5\n', "a matrix with no words"),
        (b'w,x,y\na,1,2\n"b,1,2\nc",1,2\nd,1,2\ne,1,2\n', "line 3: .*quote is never closed"),
        (b'x,y,w\n1,2,a\n1,2,b\n1,2,"c\n', "line 4: .*quote is never closed"),
        (b"w,x,y\na,1,2\n\nb,1,NA\nc,1,2\n", "line 4: expected a word and 2 numbers"),
        (b"a,1,\nb,1,2\nc,1,2\n", "line 1: expected a word and 2 numbers"),
        (b"w,x,y\na,1,2\nb,1,2\nc,1", "line 4: expected a word and 2 numbers"),
        (b"w,x,y\na,1,2\nb,inf,2\n", "line 3: the vector of 'b' holds NaN"),
        (b"word,tag,V1,V2\na,N,1,2\nb,V,3,4\n", "cannot tell which columns"),
        (b"word,count,V1,V2\na,9,1,2\nb,8,3,4\n", "'count' is not numbered like"),
        (b"word,count,0,1,2\na,9,1,2,.5\nb,8,3,4,.5\n", "'count' is not numbered like"),
        (b"a\t0.1,0.2,0.3\nb\t0.4,0.5,0.6\n", "line 1: expected `count dimensions`"),
        (gzip.compress(b"w,x,y\na,1,2\nb,1,2\n")[:-4], "truncated"),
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


EXPORTED = [("he", [0.5, -1.25]), ('a"b, c;d', [2, 0.0625]), ("NA", [-3.5, 4]), ("\\", [1.5, 0])]


@pytest.mark.parametrize(
    "lines",
    [
        # write.table of a matrix, with and without headings, and of a data frame
        ['"V1" "V2"', '"he" 0.5 -1.25', r'"a\"b, c;d" 2 6.25e-02', '"NA" -3.5 4', r'"\" 1.5 0'],
        ['"he" 0.5 -1.25', r'"a\"b, c;d" 2 0.0625', '"NA" -3.5 4', r'"\" 1.5 0'],
        ["4 2", '"he" 0.5 -1.25', r'"a\"b, c;d" 2 0.0625', '"NA" -3.5 4', r'"\" 1.5 0'],
        [
            '"word" "X1" "X2"',
            *('"1" "he" 0.5 -1.25', r'"2" "a\"b, c;d" 2 0.0625'),
            *('"3" "NA" -3.5 4', r'"4" "\" 1.5 0'),
        ],
        # write.csv and write.csv2
        ['"","V1","V2"', '"he",0.5,-1.25', '"a""b, c;d",2,0.0625', '"NA",-3.5,4', r'"\",1.5,0'],
        ['"";"V1";"V2"', '"he";0,5;-1,25', '"a""b, c;d";2;6,25e-02', '"NA";-3,5;4', r'"\";1,5;0'],
        [
            '"";"word";"1";"2"',
            *('"1";"he";0,5;-1,25', '"2";"a""b, c;d";2;0,0625'),
            *('"3";"NA";-3,5;4', r'"4";"\";1,5;0'),
        ],
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_what_r_exports(read, lines, end):
    assert read(end.join(lines) + end) == EXPORTED


@pytest.mark.parametrize("separator", [",", "\t", ";", " "])
@pytest.mark.parametrize("words", ["index", "first", "first of numbered rows", "last"])
def test_what_pandas_exports(read, monkeypatch, separator, words):
    monkeypatch.setattr(lines, "RUN_BYTES", 30)
    frame = pd.DataFrame.from_dict(dict(EXPORTED), orient="index")
    if words != "index":
        frame.insert(2 if words == "last" else 0, "word", frame.index)
        frame = frame.reset_index(drop=True)
    assert read(frame.to_csv(sep=separator, index=words != "first")) == EXPORTED


def test_tables_with_less_to_go_by(read):
    assert read("cat,1,2\ndog,-0.5,400") == ROWS
    assert read("0,1,2,cat\n1,-0.5,400,dog\n2,0,0,x\n")[:2] == ROWS
    assert read("cat, 1, 2\ndog, -0.5, 400\n") == ROWS
    assert read("0\tcat\t1\t2\n1\tdog\t-0.5\t400\n") == ROWS
    assert read('V1 V2\ncat 1 2\ndog -0.5 400\n" 5 6\nx 7 8\n')[1:3] == [ROWS[1], ('"', [5, 6])]
    assert read("word 0.5 1\ncat 1 2\n")[0] == ("word", [0.5, 1])


def test_a_sorted_vocabulary_may_start_with_numbers(read):
    numbers = "".join(f"{n / 10} 0.5 1.5\n" for n in range(100))
    assert read(f"{numbers}cat 1 2\n")[99:] == [("9.9", [0.5, 1.5]), ROWS[0]]


@pytest.mark.parametrize("end", [b"", b"\n"])
@pytest.mark.parametrize("dimensions", [2, 4, 300])
@pytest.mark.parametrize("token", ["old man", "a b", "New York", "at the very end", "老 人", "x "])
def test_a_binary_token_with_a_space_is_named(read, monkeypatch, token, dimensions, end):
    vectors = np.random.default_rng(1).normal(size=(3, dimensions))
    content = binary_vectors(zip(["he", token, "baker"], vectors, strict=True), end)
    for batch_bytes in (1 << 20, 1):
        monkeypatch.setattr(word2vec_binary, "BATCH_BYTES", batch_bytes)
        with pytest.raises(InputError, match=f"row 2: the token '{token}' holds a space"):
            read(content)


@pytest.mark.parametrize("end", [b"", b"\n"])
@pytest.mark.parametrize("dimensions", [1, 2, 20])
def test_sound_binary_rows_are_not_suspected(read, dimensions, end):
    vectors = np.random.default_rng(2).normal(size=(30_000, dimensions)).astype("f4")
    rows = [(f"词{n}", vector.tolist()) for n, vector in enumerate(vectors)]
    assert read(binary_vectors(rows, end)) == rows


@pytest.mark.parametrize(
    ("words", "encoding"),
    [("他 她 父亲 护士 医生", "gbk"), ("le la où été né mère père", "cp1252")],
)
def test_an_older_encoding_is_refused(read, words, encoding):
    with pytest.raises(InputError, match=r"is not UTF-8.*iconv"):
        read("".join(f"{word} 1 2\n" for word in words.split()).encode(encoding))


@pytest.mark.parametrize(
    ("sound", "count", "bad_count"), [("a", 1, 1), ("a", 999, 9), ("中", 9, 8)]
)
def test_a_few_invalid_tokens_are_not_an_encoding(read, sound, count, bad_count):
    content = f"{sound} 1 2\n".encode() * count + b"\xe4\xb8 3 4\n" * bad_count
    assert len(read(content)) == count + bad_count


@pytest.mark.parametrize(
    ("token_format", "tokens", "words"),
    [
        ("{word}_*", ["he_NOUN", "New_York_PROPN", "he", "_X"], ["he", "New_York", None, None]),
        ("/c/en/{word}", ["/c/en/he", "/c/fr/il", "x/c/en/he"], ["he", None, None]),
        ("*:{word}.n (名)", ["en:a:b.n (名)", "en:axn (名)"], ["a:b", None]),
    ],
)
def test_the_word_in_a_tagged_token(token_format, tokens, words):
    assert words_of(pa.array(tokens), token_format).to_pylist() == words


@pytest.mark.parametrize(
    ("token_format", "message"),
    [
        *((bad, "needs {word} once") for bad in ("", "*_N", "{word}_{word}", "{word}*")),
        ("/c/en/{word}", "no token fits.*'cat', 'dog'"),
    ],
)
def test_a_wrong_token_format(read, token_format, message):
    with pytest.raises(InputError, match=message):
        read(TEXT, token_format=token_format)


def stored(folder, content, **keys):
    [file] = locate(Embedding(name="x", path=str(write(folder / "v", content)), **keys))
    with duckdb.connect(folder / "w.duckdb") as session:
        prepare_store(session)
        [summary] = write_vectors(session, {1: file}, None, None)
        return summary, session.sql("select token, vector from store.vectors order by 1").fetchall()


def test_of_tagged_tokens_the_first_wins_and_the_others_are_counted(tmp_path):
    content = "</s> 9 9\ncat_NOUN 1 2\ncat_VERB 3 4\ndog_NOUN -0.5 400\n"
    summary, rows = stored(tmp_path, content, token_format="{word}_*")
    assert rows == ROWS
    assert [summary[f"{kind}_count"] for kind in ("file_row", "non_word", "duplicate")] == [4, 1, 1]


@pytest.mark.parametrize(
    ("token", "has_accents"),
    [("café", True), ("cafe\u0301", True), ("Việt", True), ("søß", False), ("йάが", False)],
)
def test_whether_a_vocabulary_has_accents(tmp_path, token, has_accents):
    assert stored(tmp_path, f"a 1 2\n{token} 3 4\n")[0]["has_accents"] is has_accents
