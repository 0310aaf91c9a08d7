"""Names in a cased model, phrases, and accents that a tokenizer strips."""

import pytest

from support import Study, write

_CASED = (
    "Wang 1 0\nChen 2 1\nLi 1 1\nli 9 1\nkim 1 3\nHarris 0 1\nAdams 1 2\nbaker 3 1\nBaker 1 9\n"
)


@pytest.fixture(scope="module")
def cased(once):
    def build(folder):
        write(folder / "v.txt", _CASED + "registered_nurse 2 2\ncafe 1 5\n")
        lists = [{"name": "jobs", "words": ["Registered nurse", "baker", "café"]}]
        embeddings = [{"name": "cased", "path": "v.txt", "max_words": 1}]
        Study(folder).write(embeddings=embeddings, word_lists=lists).wordhouse("build")

    return once("cased", build)


def tokens(study, word_list):
    rows = study.where("word_coverage", word_list=word_list, status="found")
    return {row["word"]: row["matched_token"] for row in rows}


def test_a_list_of_names_takes_one_casing(cased):
    assert tokens(cased, "asian_surnames") == {"wang": "Wang", "chen": "Chen", "li": "Li"}
    assert tokens(cased, "occupations") == {"baker": "baker"}


def test_the_functions_use_the_same_casing(cased):
    keys = {"comparison": "asian_vs_white", "word_list": "occupations"}
    assert cased.column(
        "select relative_norm_distance from bias('cased', 'asian_vs_white', ['baker'])"
    ) == [pytest.approx(cased.one("word_bias", **keys)["relative_norm_distance"])]


def test_a_phrase_matches_with_underscores_and_a_file_keeps_its_accents(cased):
    assert tokens(cased, "jobs") == {"Registered nurse": "registered_nurse", "baker": "baker"}


def test_a_tokenizer_that_strips_accents(quick_start):
    query = "select matched_token from bias('minilm', 'women_vs_men', ['café', 'García'])"
    assert quick_start.column(query) == ["cafe", "garcia"]
