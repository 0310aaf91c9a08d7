"""Word counts, as tools and people save them."""

import pytest

from support import workbook, write
from wordhouse.errors import InputError
from wordhouse.files.source import Source
from wordhouse.vectors.counts import CountsFile, read_counts

COUNTS = {"he": 47368, "NA": 530}


def counts(path, column=None):
    table = read_counts(CountsFile(Source(path), 1950), column).to_pydict()
    return dict(zip(table["token"], table["count"], strict=True))


@pytest.mark.parametrize(
    ("content", "column"),
    [
        ("he 47368\nNA 530\n", None),
        ("he, 47368\nNA, 530\n", None),
        ('"","word","count"\n"1","he",47368\n"2","NA",530\n', None),
        ('"","Var1","Freq"\n"1","he",47368\n"2","NA",530\n', None),
        ('"word" "n"\n"1" "he" 47368\n"2" "NA" 530\n', None),
        (",0\nhe,47368\nNA,530\n", None),
        ("Word\tCount\tLog10\nhe\t47368\t4.7\nNA\t530\t2.7\n", None),
        ("he\t1949\t1\t1\nhe\t1950\t47368\t60\nNA\t1950\t530\t60\n", None),
        ("word,year,count\nhe,1950,47368\nhe,1960,1\nNA,1950,530\n", None),
        ("word,1940,1950\nhe,1,47368\nNA,2,530\n", None),
        ("word,tag,count\nhe,a,47000\nhe,b,368\nNA,a,530\n", None),
        ("word,books,news\nhe,1,47368\nNA,2,530\n", "News"),
        ("he\t1\t47368\nNA\t2\t530\n", "3"),
    ],
)
def test_the_same_counts(tmp_path, content, column):
    assert counts(write(tmp_path / "c.txt", content), column) == COUNTS


def test_counts_in_excel(tmp_path):
    assert counts(workbook(tmp_path / "c.xlsx", [["word", "count"], *COUNTS.items()])) == COUNTS


def test_punctuation_is_a_token(tmp_path):
    assert counts(write(tmp_path / "c", ', 9\n" 8\n1,000 7\nhe 6\n')) == {
        ",": 9,
        '"': 8,
        "1,000": 7,
        "he": 6,
    }


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("he;47.368\nshe;530\n", "two ways"),
        ("he\t47.368\nshe\t530\n", "two ways"),
        ("he 47,368\nshe 530\n", "two ways"),
        ("word,books,news\nhe,1,2\n", "more than two columns.*`count_column:`"),
        ("word,count\nhe,1\nshe,2\nTotal,3\n", "sums up"),
    ],
)
def test_doubtful_counts_are_refused(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        counts(write(tmp_path / "c.txt", content))
