"""Surveys and lexicons, as people type and save them."""

import pytest

from support import workbook, write
from wordhouse.datasets.benchmarks import read_benchmark
from wordhouse.datasets.cilin import read_cilin
from wordhouse.datasets.dutir import read_dutir
from wordhouse.datasets.lexicons import check_categories, read_lexicon
from wordhouse.errors import InputError
from wordhouse.study.schema import Dataset


def survey(path, **keys):
    dataset = Dataset(
        kind="benchmark", name="s", comparison="c", path=str(path), language="en", **keys
    )
    return [tuple(row.values()) for row in read_benchmark(dataset).to_pylist()]


VALUES = [("NA", 1990, 1.5), ("café", 1990, -1200.0)]


@pytest.mark.parametrize(
    "content",
    [
        "word,year,value\nNA,1990,1.5\ncafé,1990,-1200\n",
        "My survey;;\n\nVALUE; Word ;Year\n1,5;NA;1990\n;;\n-1.200,0;café;1990\n".encode("cp1252"),
        "word\tyear\tvalue\r\nNA\t1990\t1.5\r\ncafé\t1990.0\t−1,200.0\r\n".encode("utf-16"),
        'word,year,value,\nNA,1990,"1,5",\nNA,1990,"1,5",\ncafé,1990,-1200,\nx,1990,,\ny,1990,NA,\n',
    ],
)
def test_the_same_survey(tmp_path, content):
    assert survey(write(tmp_path / "s.csv", content)) == VALUES


def test_a_survey_in_excel(tmp_path):
    rows = [["My survey"], [], ["Job", "Year", "Rating"], *VALUES]
    columns = {"word": "job", "value": "Rating"}
    assert survey(workbook(tmp_path / "s.xlsx", [["notes"]], rows), columns=columns) == VALUES
    twice = workbook(tmp_path / "s.xlsx", rows, rows)
    assert survey(twice, columns=columns, sheet="s1") == VALUES
    with pytest.raises(InputError, match="several sheets"):
        survey(twice, columns=columns)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("word,value\na,1\n\na,2\n", "row 4: a second value for 'a'.*row 2"),
        ("word,value\na,1\nb,high\n", "row 3: 'high' in column 'value' is not a number"),
        ("word;value\na;1,234\nb;5\n", "row 2: '1,234'.*decimal mark or a thousands"),
        ("word;value\na;1,5\nb;1.5\n", "mixes decimal points and commas"),
        ("word,value\na,1,5\n", "row 2: 3 cells under 2 headings"),
        ("word,value\na,50%\nb,0.4\n", "row 3: only some"),
        ("word,year,value\na,1990,1\nb,,2\n", "row 3: 'b' has no year"),
        ('word,value\n"a,1\nb,2\nc",3\n', "stray quote"),
        ("word,value\na,1\nb,2\nTotal,3\n", "row 4: this row sums up"),
        ("word,value\nTotal,50\na,1\nb,2\n", "row 2: this row sums up"),
        ("word,value\na,1\nb,2\nmean,1.5\n\nSource: us\n", "row 4: this row sums up"),
        ('word,value,note\na,1,"rough\nb,2,ok\n', "row 2: a stray quote"),
        ('word,value,note\na,1,"rough\nb,2,5"\nc,3,ok\n', "row 2: a cell runs over"),
        ("who,word,value\n1,a,1\n2,a,2\n", "`average: true`"),
        ("a,1\nb,2\n", "no header row"),
        ("job,x,y\na,1,2\n", "no header row has the columns value, word.*`columns: {value: YOUR"),
    ],
)
def test_a_doubtful_survey_is_refused(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        survey(write(tmp_path / "s.csv", content))


@pytest.mark.parametrize(
    ("content", "keys"),
    [
        ("job,score\nmean,45\ntailor,60\nsailor,–\n", {}),
        (",0\nmean,45\ntailor,60\n", {}),
        ('"x"\n"mean" 45\n"tailor" 60\n', {}),
        ('"","job","score"\n"1","mean",45\n"2","tailor",60\n', {}),
        (",rating,spread\nmean,45,3\ntailor,60,4\n", {"columns": {"value": "rating"}}),
        ("word,value,other\nmean,1,45\ntailor,2,60\n", {"columns": {"value": "other"}}),
        (
            "Trade,Share,\n,Women,Men\nmean,45,55\ntailor,60,40\n",
            {"columns": {"word": "Trade", "value": "Women"}},
        ),
        ("who,word,value\n1,mean,40\n2,mean,50\n1,tailor,60\n", {"average": True}),
        ("who,age,mean,tailor\n1,30,40,\n2,31,50,60\n", {"word_columns": ["mean", "tailor"]}),
    ],
)
def test_other_layouts_of_a_survey(tmp_path, content, keys):
    assert survey(write(tmp_path / "s.csv", content), **keys) == [
        ("mean", None, 45),
        ("tailor", None, 60),
    ]


def lexicon(tmp_path, content, **keys):
    path = write(tmp_path / "l.csv", content)
    dataset = Dataset(kind="lexicon", name="l", path=str(path), language="en", **keys)
    check_categories(dataset, labels := read_lexicon(dataset))
    return [(row["word"], row["category"], row["value"]) for row in labels.to_pylist()]


def test_a_lexicon_has_categories_and_numbers(tmp_path):
    assert lexicon(tmp_path, "Word,Mood,Valence\na,NA,1\nb,glad,\nc,Glad,3\n") == [
        *[("a", None, None), ("b", "glad", None), ("c", "glad", None)],
        *[("a", None, 1), ("b", None, None), ("c", None, 3)],
    ]
    chosen = lexicon(tmp_path, "word,code\na,1\nb,2\n", categories={"Code": ["2", "1"]})
    assert chosen == [("a", "1", None), ("b", "2", None)]
    with pytest.raises(InputError, match="row 4: 'high'"):
        lexicon(tmp_path, "word,valence\na,1\nb,2\nc,high\n")
    with pytest.raises(InputError, match=r"no category 'glod'\. Did you mean 'glad'"):
        lexicon(tmp_path, "word,mood\na,sad\nb,glad\n", categories={"mood": ["sad", "glod"]})


def test_a_lexicon_in_long_form(tmp_path):
    content = "word\tmood\tflag\na\tjoy\t1\na\tfear\t0\n"
    with pytest.raises(InputError, match="one column for each feature"):
        lexicon(tmp_path, content)
    columns = {"feature": "mood", "value": "flag"}
    assert lexicon(tmp_path, content, columns=columns) == [("a", None, 1), ("a", None, 0)]


def test_na_is_a_category_only_where_the_study_says_so(tmp_path):
    content = '"","word","code"\n"1","NA",NA\n"2","b","PA"\n'
    assert lexicon(tmp_path, content) == [("NA", None, None), ("b", "PA", None)]
    assert lexicon(tmp_path, content, categories={"code": ["NA", "PA"]})[0] == ("NA", "NA", None)


def test_both_forms_of_dutir_give_the_same_labels(data):
    sheet, text = (
        read_dutir(data / f"lexicons/dutir.{form}").to_pylist() for form in ("xlsx", "csv")
    )
    assert sheet == text
    assert len({row["source_row"] for row in sheet}) == 27_466
    labels = {(row["word"], row["feature"]): row["category"] for row in sheet}
    assert labels["仇人相见,分外眼红", "emotion"] == "anger"
    assert ("848", "polarity") in labels


def test_both_forms_of_cilin_give_the_same_categories(data):
    assert read_cilin(data / "lexicons/cilin_gbk.txt") == read_cilin(
        data / "lexicons/cilin_ex_utf8.txt"
    )


def test_a_line_of_synonyms_decides_the_cilin_category(tmp_path):
    path = write(
        tmp_path / "c",
        "Aa01A01# 甲 乙\r\nBa01A01=\u3000乙\u3000丙\r\nCa01A01= 丙\r\n".encode("gbk"),
    )
    labels = read_cilin(path).to_pydict()
    assert dict(zip(labels["word"], labels["category"], strict=True)) == {
        "甲": "person",
        "乙": "object",
        "丙": "object",
    }
