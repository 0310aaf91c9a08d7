"""Word lists, as people type, paste and save them."""

import pytest

from support import workbook, write
from wordhouse.datasets import word_lists
from wordhouse.errors import InputError
from wordhouse.study.read import read_study

WORDS = ["café", "NA", "007", "ice cream"]
LINES = "\n".join(WORDS)
JOBS = ["baker", "tailor", "sailor"]


def read_word_list(*arguments):
    return word_lists.read_word_list(*arguments).words


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", LINES),
        ("a.txt", "\n cafe\u0301 \r\n\r\nNA\u3000\r007\t\nice cream\xa0\n\n"),
        ("a.txt", "café, NA,\n007, and ice cream."),
        ("a.txt", '"café", "NA", "007", "ice cream"'),
        ("a.txt", LINES.encode("utf-8-sig")),
        ("a.txt", LINES.encode("utf-16")),
        ("a.txt", LINES.encode("cp1252")),
        ("a.csv", "Word,note\n" + "".join(f"{word},why\n" for word in WORDS)),
    ],
)
def test_the_same_list(tmp_path, name, content):
    assert read_word_list(write(tmp_path / name, content), "en") == WORDS


def test_lists_in_other_forms(tmp_path):
    assert read_word_list(write(tmp_path / "a", "他、她，它".encode("gbk")), "zh") == [
        "他",
        "她",
        "它",
    ]
    assert read_word_list(write(tmp_path / "a", "Mr., Mrs."), "en") == ["Mr.", "Mrs."]
    assert read_word_list(workbook(tmp_path / "a.xlsx", [[w] for w in WORDS]), "en") == WORDS
    with pytest.raises(InputError, match="has no words"):
        read_word_list(write(tmp_path / "a", "\n \n"), "en")


@pytest.mark.parametrize(
    ("name", "content", "column"),
    [
        (
            "a.txt",
            "# Trades, Leeds, 2021\nbaker  # the first\n; more to come\ntailor\nsailor",
            None,
        ),
        ("a.txt", "1. baker\n2. tailor\n3. sailor\n", None),
        ("a.txt", "baker,\ntailor,\nsailor", None),
        ("a.txt", "My trades\n\nword\nbaker\ntailor\nsailor\n", None),
        ("a.json", '["baker", "tailor",\n "sailor"]', None),
        ("a.txt", "trades = ['baker', 'tailor', 'sailor',]", None),
        ("a.txt", 'trades <- c("baker", "tailor", "sailor")', None),
        ("a.json", '[["baker", 0.1, 2], ["tailor", 0, 3], ["sailor", -1, 4]]', None),
        ("a.json", '{"baker": 0.1, "tailor": 0, "sailor": -1}', None),
        ("a.json", '{"a": ["x"], "b": ["baker", "tailor", "sailor"]}', "b"),
        ("a.json", '[["a", "baker"], ["b", "tailor"], ["c", "sailor"]]', "2"),
        ("a.csv", '"","x"\n"1","baker"\n"2","tailor"\n"3","sailor"\n', None),
        ("a.txt", '"x"\n"1" "baker"\n"2" "tailor"\n"3" "sailor"\n', None),
        ("a.csv", '"x"\n"baker"\n"tailor"\n"sailor"\n', None),
        ("a.csv", ",0\n0,baker\n1,tailor\n2,sailor\n", None),
        ("a.csv", "Words\nbaker\ntailor\nsailor\n", None),
        ("a.csv", "Trade\nbaker\ntailor\nsailor\n", "trade"),
        ("a.tsv", "baker\t2\ntailor\t4\nsailor\t1\n", None),
        ("a.csv", "Trades;\n;\nTrade;Score\nbaker;2,5\ntailor;4\nsailor;1\n", None),
        ("a.csv", "Trade,Sex\nbaker,female\ntailor,male\nsailor,\n", "Trade"),
        ("a.csv", "word,note\nbaker,\ntailor,\nsailor,\n", None),
        ("a.csv", "baker,tailor\nsailor,\n", "all"),
    ],
)
def test_a_file_with_one_reading_gets_it(tmp_path, name, content, column):
    assert read_word_list(write(tmp_path / name, content), "en", column) == JOBS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Trade,Sex\nbaker,female\ntailor,male\n", "several columns.*`column:`"),
        ("she, he\nher, him\n", "several columns"),
        ("Trade\nbaker\ntailor\n", "could be a heading or a word"),
        ('{"a": ["x"], "b": ["y"]}', "several lists"),
        ('["baker", "tailor"', "not a whole one"),
        ("%\n1\tcourage\n%\nbrave*\t1\n", "category dictionary"),
        ("brav*\ncalm\n", "is a pattern"),
        ('baker\n"tailor\nsailor\n', "row 2: a stray quote"),
    ],
)
def test_a_file_with_several_is_refused(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read_word_list(write(tmp_path / "a.csv", content), "en")


def test_words_that_look_like_something_else_stay(tmp_path):
    for words in (["speech", "word", "phrase"], ["#metoo", "c#", "f***"], ["word", "speech"]):
        assert read_word_list(write(tmp_path / "a.txt", "\n".join(words)), "en") == words


def test_an_empty_cell_keeps_pairs_in_step(tmp_path):
    path = write(tmp_path / "pairs.csv", "she,he\n,lord\nher,him\n")
    assert read_word_list(path, "en", "1") == ["she", "", "her"]


@pytest.mark.parametrize(
    "words", ["|\n      baker\n      tailor\n      sailor", "baker, tailor, sailor"]
)
def test_words_in_the_study_file(tmp_path, words):
    text = f"embeddings: [{{name: e, path: v}}]\nword_lists:\n  - name: a\n    words: {words}\n"
    [entry] = read_study(write(tmp_path / "wordhouse.yml", text)).word_lists
    assert word_lists.entries_of(entry).words == JOBS
