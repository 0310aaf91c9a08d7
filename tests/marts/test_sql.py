"""The stored functions, `wordhouse sql` and the example questions."""

import csv

import duckdb
import numpy as np
import pyarrow.parquet as pq
import pytest

from made_up import AWKWARD_WORDS, CATS, DOGS, FILLERS, THINGS, YEARS, bias, unit, vectors
from support import ROOT


def test_bias_of_an_unlisted_word_over_all_years(study):
    rows = study.rows(
        "select year, status, relative_norm_distance from bias('yearly', 'cats_vs_dogs', ?)",
        [FILLERS[7], "unheard"],
    )
    assert rows[::2] == [(y, "found", pytest.approx(bias(y, FILLERS[7]))) for y in YEARS]
    assert rows[1::2] == [(year, "missing", None) for year in YEARS]


def test_bias_between_typed_groups_names_the_words_it_lacks(study):
    assert study.rows(
        """select relative_norm_distance, missing_group_words
        from bias_between('yearly', ?, ?, ['Fillerah'], in_year := 2002)""",
        [*CATS[:2], "CAT0", "lynx"],
        DOGS[:3],
    ) == [(pytest.approx(bias(2002, FILLERS[7], CATS[:2], DOGS[:3])), "lynx")]


def test_ranking_the_vocabulary_leaves_out_rare_words(study):
    rows = study.rows(
        "select word, relative_norm_distance "
        "from rank_vocabulary('yearly', 'cats_vs_dogs', in_year := 2001)"
    )
    scores = {word: bias(2001, word) for word in vectors(2001) if word != THINGS[-2]}
    assert [word for word, _ in rows] == sorted(scores, key=scores.get, reverse=True)
    assert dict(rows) == pytest.approx(scores, abs=1e-6)


def test_nearest_words(study):
    words = vectors(2001)
    cosines = {w: unit(v) @ unit(words["cat0"]) for w, v in words.items() if w != "cat0"}
    query = "select neighbour from nearest_words('two_years', ?, top := 3, in_year := 2001)"
    assert study.column(query, "cat0") == sorted(cosines, key=cosines.get, reverse=True)[:3]
    assert study.rows("select status, neighbour from nearest_words('by_hand', 'x')") == [
        ("missing", None)
    ]


def test_word_vector(study):
    assert study.rows("select vector, length from word_vector('by_hand', 'nurse')") == [([3, 4], 5)]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("bias('yearli', 'cats_vs_dogs', ['a'])", "no embedding 'yearli'"),
        ("bias('yearly', 'cats', ['a'])", "no comparison 'cats'"),
        ("bias('yearly', 'cats_vs_dogs', ['a'], in_year := 2004)", "in 2004"),
        ("bias('chinese', 'cats_vs_dogs', ['a'])", "masculine_vs_feminine_zh"),
        ("bias_between('yearli', ['a'], ['b'], ['c'])", "no embedding"),
        ("rank_vocabulary('yearly', 'cats')", "no comparison"),
        ("rank_vocabulary('yearli', 'cats_vs_dogs')", "no embedding"),
        ("nearest_words('yearli', 'a')", "no embedding"),
        ("word_vector('yearli', 'a')", "no embedding"),
    ],
)
def test_an_unknown_name_gives_a_message(study, call, message):
    with pytest.raises(duckdb.InvalidInputException, match=message):
        study.rows(f"from {call}")


def test_chinese_lines_up(study):
    printed = study.wordhouse(
        "sql", "select * from (values ('护士', 1), ('ab', 22)) t(w, n)"
    ).stdout
    assert printed.splitlines() == ["w      n", "----  --", "护士   1", "ab    22"]


def test_exports_keep_words_as_text(study, tmp_path):
    query = f"select unnest($${'|'.join(AWKWARD_WORDS)}$$.string_split('|')) as word, -1.5 as score"
    query = query.replace("($$", "(($$").replace("$$.", "$$).")
    harmless = [["word", "score"]] + [[w.replace("=", "'="), "-1.5"] for w in AWKWARD_WORDS]
    assert list(csv.reader(study.wordhouse("sql", "--csv", query).stdout.splitlines())) == harmless
    study.wordhouse("sql", "--out", tmp_path / "out.csv", query)
    saved = (tmp_path / "out.csv").read_text(encoding="utf-8")
    assert list(csv.reader(saved.removeprefix("\ufeff").splitlines())) == harmless
    assert saved.count("\ufeff") == 1
    study.wordhouse("sql", "--out", tmp_path / "out.parquet", query)
    assert pq.read_table(tmp_path / "out.parquet")["word"].to_pylist() == AWKWARD_WORDS


@pytest.mark.parametrize("query", ["drop table marts.word_bias", "from wrod_bias", "selec 1", ""])
def test_a_bad_query_gets_a_message(study, query):
    done = study.wordhouse("sql", query, check=False)
    assert done.returncode == 1
    assert done.stderr.startswith("Error: ")


@pytest.mark.parametrize("path", sorted((ROOT / "analysis").glob("*.sql")), ids=lambda p: p.stem)
def test_each_example_question_has_an_answer(request, path):
    source = request.getfixturevalue("study" if path.stem == "rating_of_top_words" else "papers")
    assert np.size(source.wordhouse("sql", "--csv", path).stdout.splitlines()) > 1
