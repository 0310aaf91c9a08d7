"""Dated text in each of its forms."""

import gzip
import json
import os
import re
import shutil
import textwrap
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest

from support import workbook, write
from wordhouse.errors import InputError
from wordhouse.training.dates import year_of_date, year_of_path
from wordhouse.training.settings import Settings, plan_windows
from wordhouse.training.sgns import train_sgns
from wordhouse.training.svd import cooccurrences
from wordhouse.training.tokens import skipped_files, tokenise, tokenise_corpus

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
    "excel": lambda p: workbook(
        p / "c.xlsx", [["notes"]], [["Title"], [*FRAME], *DOCUMENTS.items()]
    ),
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


@pytest.mark.parametrize(
    ("name", "year"),
    [
        ("1987/01/01/0000012.txt", 1987),
        ("news_1995/1040.txt", 1995),
        ("1995/2090.txt", 1995),
        ("mag_1920_1234.txt", 1920),
        ("1234_fic_1901.txt", 1901),
        ("chaucer_1386.txt", 1386),
        ("1990/issue-19940131.txt", 1994),
        ("1900s/1955.txt", 1955),
        ("sotu_1790-2020/1850_fillmore.txt", 1850),
        ("wire_1995-01-31_1530.txt", 1995),
        ("notes.txt", None),
    ],
)
def test_the_year_of_a_path(name, year):
    assert year_of_path(name) == year


def years_of(tmp_path, names, *patterns):
    for name in names:
        write(tmp_path / "c" / name, "text")
    settings = replace(SETTINGS, year_patterns=patterns)
    return list(tokenise_corpus(tmp_path / "c", tmp_path / "tokens", settings))


@pytest.mark.parametrize(
    "name",
    [
        "1995/1873.txt",
        "news_1995/1873.txt",
        "1995/1873/a.txt",
        "a/fic_1995_1873.txt",
        "1995_the war (1873).txt",
        "y1995n1873",
        "1995/18730131.txt",
    ],
)
def test_two_readings_are_refused_with_a_pattern_for_each(tmp_path, name):
    with pytest.raises(InputError, match="could be from 1995 or from 1873") as refusal:
        years_of(tmp_path, [name])
    patterns = re.findall("--year-pattern '(.*?)'", str(refusal.value))
    assert [years_of(tmp_path, [name], pattern) for pattern in patterns] == [[1995], [1873]]


def test_year_patterns(tmp_path):
    names = ["fic_1901_1873.txt", "mag_1903_88.txt", "n190512.txt"]
    assert years_of(tmp_path, names, "fic_{year}_*", "n{year}*") == [1901, 1903, 1905]
    with pytest.raises(InputError, match="no text file matches --year-pattern 'fix_"):
        years_of(tmp_path, names, "fic_{year}_*", "n{year}*", "fix_{year}_*")
    with pytest.raises(InputError, match=r"needs \{year\} once"):
        years_of(tmp_path, names, "fic_*")


def test_only_readmes_and_licences_are_skipped(tmp_path):
    kept = ["1995/licensed_nurses.txt", "1996/license_plates.txt", "copying-machines-1997.txt"]
    skipped = ["1998/README_first.txt", "COPYING", "LICENSE-MIT", "licence.txt"]
    assert years_of(tmp_path, kept + skipped) == [1995, 1996, 1997]
    assert sorted(skipped_files(tmp_path / "tokens")) == skipped


def test_the_year_of_a_date():
    assert year_of_date("01/02/2024", "") == 2024
    with pytest.raises(InputError, match="cannot tell the year"):
        year_of_date("01/02/95", "")


def test_a_window_is_labelled_by_its_middle_year():
    assert plan_windows([1999, 2000, 2001, 2006], SETTINGS) == {
        2000: [1999, 2000, 2001],
        2001: [2000, 2001],
        2002: [2001],
        2005: [2006],
    }


def test_no_two_windows_have_the_same_years():
    assert plan_windows([1900, 1910, 1920], SETTINGS) == {1901: [1900], 1910: [1910], 1919: [1920]}
    assert plan_windows([1900, 1910, 1912, 1920], replace(SETTINGS, window=5)) == {
        1902: [1900],
        1909: [1910],
        1911: [1910, 1912],
        1913: [1912],
        1918: [1920],
    }


def test_cooccurrences_by_hand(tmp_path):
    text = write(tmp_path / "t", "a b rare a\nb c\n")
    assert cooccurrences(text, ["a", "b", "c"], 2).toarray().tolist() == [
        [2, 2, 0],
        [2, 0, 1],
        [0, 1, 0],
    ]
