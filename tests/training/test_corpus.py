"""Dated text in each of its forms."""

import gzip
import json
import os
import shutil
import textwrap
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest

from support import write
from wordhouse.errors import InputError
from wordhouse.training.dates import year_of_date, year_of_path
from wordhouse.training.settings import Settings, plan_windows
from wordhouse.training.sgns import train_sgns
from wordhouse.training.svd import cooccurrences
from wordhouse.training.tokens import tokenise, tokenise_corpus

SETTINGS = Settings("sgns", 3, 1, 0, 10, 2, 1, 1, 0, False, "en", "date", "text")
DOCUMENTS = {"1990-01-31": 'The café\'s "open",\nthe end.', "1992-12-01": "The end"}
FRAME = pd.DataFrame({"Date": list(DOCUMENTS), "Text": list(DOCUMENTS.values())})


def folder(path):
    for date, text in DOCUMENTS.items():
        write(path / "corpus" / date[:4] / "a.txt", text.encode("cp1252"))
    write(path / "corpus" / "README.md", "no year here")
    return path / "corpus"


FORMS = {
    "folder": folder,
    "zip": lambda p: p / shutil.make_archive(p / "c", "zip", folder(p)),
    "tar": lambda p: p / shutil.make_archive(p / "c", "gztar", folder(p)),
    "csv": lambda p: write(p / "c.csv", FRAME.to_csv(index=False, sep=";").encode("utf-8-sig")),
    "jsonl": lambda p: write(
        p / "c.jsonl.gz",
        gzip.compress("\n".join(map(json.dumps, FRAME.to_dict("records"))).encode()),
    ),
    "parquet": lambda p: write(
        p / "c.parquet", FRAME.assign(Date=pd.to_datetime(FRAME["Date"])).to_parquet()
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_the_same_tokens(tmp_path, form):
    years = tokenise_corpus(FORMS[form](tmp_path), tmp_path / "tokens", SETTINGS)
    assert {year: text.counts() for year, text in years.items()} == {
        1990: {"the": 2, "café": 1, "s": 1, "open": 1, "end": 1},
        1992: {"the": 1, "end": 1},
    }


# No word is frequent enough for gensim to sample it down.
WORDS = [f"é{n % 4000}" for n in range(40_500)]
LAYOUTS = {
    "one line": " ".join,
    "wrapped": lambda words: textwrap.fill(" ".join(words), 72),
    "a token a line": "\r\n".join,
    "tabs": "\t".join,
    "paragraphs": lambda words: "\n\n".join(
        " ".join(words[n : n + 90]) for n in range(0, len(words), 90)
    ),
}


@pytest.mark.parametrize("is_segmented", [False, True])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_line_breaks_change_nothing(tmp_path, layout, is_segmented):
    # Over two read blocks of text.
    words = WORDS * 9
    write(tmp_path / "c" / "1990_a.txt", LAYOUTS[layout](words))
    write(tmp_path / "c" / "1990_b.txt", "another\ndocument")
    settings = replace(SETTINGS, segmented=is_segmented)
    text = tokenise_corpus(tmp_path / "c", tmp_path / "tokens", settings)[1990]
    lines = [" ".join(words[n : n + 1000]) for n in range(0, len(words), 1000)]
    assert text.path.read_bytes().decode().split("\n") == [*lines, "another document", ""]


@pytest.mark.parametrize("threads", [1, 3])
def test_sgns_trains_on_every_token(tmp_path, monkeypatch, threads):
    from gensim.models import Word2Vec

    returned, train = [], Word2Vec.train
    monkeypatch.setattr(Word2Vec, "train", lambda *a, **k: returned.append(train(*a, **k)))
    write(tmp_path / "c" / "1990.txt", " ".join(WORDS))
    text = tokenise_corpus(tmp_path / "c", tmp_path / "tokens", SETTINGS)[1990]
    train_sgns(text.path, Counter(WORDS), len(WORDS), replace(SETTINGS, epochs=2), 0, threads)
    # Tokens trained on, and tokens read.
    assert returned == [(81_000, 81_000)]


def test_an_edit_of_the_same_size_on_windows(tmp_path, monkeypatch):
    def windows_stat(path, **options):
        status = os.stat(path, **options)  # noqa: PTH116
        return os.stat_result(status, {"st_mtime_ns": status.st_mtime_ns, "st_ctime_ns": 0})

    monkeypatch.setattr(Path, "stat", windows_stat)
    for second, word in enumerate(("nurse", "baker")):
        os.utime(write(tmp_path / "c" / "1990.txt", word), (second, second))
        years = tokenise_corpus(tmp_path / "c", tmp_path / "tokens", SETTINGS)
        assert years[1990].counts() == {word: 1}


def test_segmented_text_is_kept_as_it_is():
    assert tokenise("她 是\u3000New_York 。", is_segmented=True) == [
        "她",
        "是",
        "New_York",
        "。",
    ]


def test_unsegmented_chinese_is_refused(tmp_path):
    write(tmp_path / "c" / "1990.txt", "她是一位在北京工作了很多年的优秀护士。")
    with pytest.raises(InputError, match="--segmented"):
        tokenise_corpus(tmp_path / "c", tmp_path / "tokens", SETTINGS)


def test_years():
    assert year_of_path("news_2020/1850_fillmore_1853.txt") == 1850
    assert year_of_path("1987/01/01/0000012.txt") == 1987
    assert year_of_path("1990/issue-19940131.txt") == 1994
    assert year_of_date("01/02/2024", "") == 2024
    with pytest.raises(InputError, match="from 1995 or from 1873"):
        year_of_path("1995/1873.txt")
    with pytest.raises(InputError, match="cannot tell the year"):
        year_of_date("01/02/95", "")


def test_a_window_is_labelled_by_its_middle_year():
    assert plan_windows([1999, 2000, 2001, 2006], SETTINGS) == {
        2000: [1999, 2000, 2001],
        2001: [2000, 2001],
        2002: [2001],
        2005: [2006],
    }


def test_cooccurrences_by_hand(tmp_path):
    text = write(tmp_path / "t", "a b rare a\nb c\n")
    assert cooccurrences(text, ["a", "b", "c"], 2).toarray().tolist() == [
        [2, 2, 0],
        [2, 0, 1],
        [0, 1, 0],
    ]
