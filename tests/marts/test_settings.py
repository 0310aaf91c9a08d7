"""A study without built-ins, with settings and a comparison of its own that meets the census."""

import duckdb
import pytest

from support import Study
from wordhouse.project.models import run_model


@pytest.fixture(scope="module")
def bare(once):
    comparison = {"focal": "women", "reference": "men", "word_lists": ["occupations"]}
    sections = {
        "embeddings": [{"name": "minilm", "source": "all-minilm-l6-v2"}],
        "comparisons": [{"name": "mine", "census": ["women", "men"], **comparison}],
        "settings": {"built_ins": False, "thin_coverage_share": 0.95},
    }
    return once("bare", lambda folder: Study(folder).write(**sections).wordhouse("build"))


def test_only_what_the_study_names_is_there(bare):
    assert bare.column("select comparison from comparisons") == ["mine"]
    assert sorted(bare.column("select word_list from word_lists")) == [
        "men",
        "occupations",
        "women",
    ]
    assert not bare.where("weat_results") + bare.where("group_word_bias")


def test_an_own_comparison_meets_the_census_and_a_setting_decides_its_verdict(bare, quick_start):
    keys = {"word_list": "occupations", "benchmark": "census_decennial", "model": "simple"}
    mine, built_in = bare.one("regressions", **keys), quick_start.one("regressions", **keys)
    assert mine["p_value"] == built_in["p_value"]
    assert (mine["verdict"], built_in["verdict"]) == ("fragile", "associated")
    assert bare.one("settings")["thin_coverage_share"] == 0.95


@pytest.mark.parametrize("row", [{"p_valeu": 1}, {"terms": [{"estimate": 1, "p_valeu": 1}]}])
def test_an_undeclared_result_column_is_refused(row, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    columns = {"p_value": "double", "terms": "struct(estimate double)[]"}
    with pytest.raises(ValueError, match="does not declare: p_valeu"):
        run_model(lambda *_: [row], None, duckdb.connect(), "result", columns)
