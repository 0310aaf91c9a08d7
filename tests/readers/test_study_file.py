"""wordhouse.yml: its errors name the key, and its words stay words."""

import pytest

from support import Study, write
from wordhouse.errors import InputError
from wordhouse.paths import PRESETS
from wordhouse.study.read import read_study
from wordhouse.study.references import resolve

BASE = "embeddings: [{name: e, path: v.txt}]\n"


@pytest.fixture
def read(tmp_path):
    return lambda text: resolve(read_study(write(tmp_path / "wordhouse.yml", text)))


def test_words_that_yaml_would_take_for_something_else(read):
    study = read(BASE + "word_lists: [{name: null, words: [no, null, 007, 1e5, 1.50, ~, 12:30]}]")
    assert study.word_lists[0].name == "null"
    assert study.word_lists[0].words == ["no", "null", "007", "1e5", "1.50", "~", "12:30"]


def test_an_empty_section_is_an_absent_one(read):
    assert read(BASE + "word_lists:\ndatasets:\n") == read(BASE)


def test_swapping_a_built_in_comparison_keeps_its_pairs(read):
    assert (
        read(BASE + "comparisons: [{name: x, focal: men, reference: women}]").comparisons[-1].paired
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "embeddings: this is required"),
        ("embeddings: [{name: e, pth: v}]", "entry 1: unknown key 'pth'. Did you mean 'path'"),
        ("embeddings: [{name: e}]", "either `source` or `path`"),
        ("embeddings: [{name: e, path: v, year: soon}]", "entry 1, year: .*integer"),
        ("embeddings: [{name: e, source: all-minilm}]", "Did you mean 'all-minilm-l6-v2'"),
        ("embeddings: [{name: e, path: a/{year}.txt}]", "line 1: not valid YAML.*quotes"),
        ("embeddings: [{name: e, path: a}, {name: e, path: b}]", "'e' is used twice"),
        (BASE + BASE, "line 2: the key 'embeddings' appears twice"),
        (BASE + "word_lists: [{name: women, words: [a]}]", "'women' is a built-in name"),
        (BASE + "comparisons: [{name: c, focal: womn, reference: men}]", "Did you mean 'women'"),
        (BASE + "comparisons: [{name: c, focal: masculine_zh, reference: men}]", "same `language`"),
        (BASE + "datasets: [{source: dutr, path: x}]", "Did you mean 'dutir'"),
        (
            BASE + "datasets: [{kind: benchmark, name: b, path: x}]",
            "give either `comparison` or `comparisons`",
        ),
        ("embeddings: &a [*a]", "contains itself"),
    ],
)
def test_an_error_names_the_key(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_is_a_valid_study_and_overwrites_nothing(tmp_path, preset):
    Study(tmp_path).wordhouse("init", "s", "--preset", preset)
    assert resolve(read_study(tmp_path / "s/wordhouse.yml")).embeddings
    mine = (tmp_path / "s/wordhouse.yml").read_text() + "# mine"
    (tmp_path / "s/wordhouse.yml").write_text(mine)
    assert "Kept" in Study(tmp_path).wordhouse("init", "s").stdout
    assert (
        "wordhouse.yml"
        in Study(tmp_path).wordhouse("init", "s", "--preset", preset, check=False).stderr
    )
    assert (tmp_path / "s/wordhouse.yml").read_text() == mine
