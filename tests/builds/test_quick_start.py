"""The quick start, by a bare `dbt build` in a checkout."""

import shutil

from support import BIN, ROOT, printed, run, write


def test_a_bare_dbt_build_gives_figure_1_with_no_warning(quick_start):
    log = (quick_start.folder / "build.log").read_text(encoding="utf-8")
    assert "WARN=0 ERROR=0 SKIP=0" in log
    assert "warn" not in log.replace("WARN=0", "").lower()
    keys = {"word_list": "occupations", "benchmark": "census_decennial", "model": "simple"}
    fit = quick_start.one("regressions", **keys)
    assert fit["slope"] > 0
    assert fit["p_value"] < 1e-6
    assert "census_decennial" in quick_start.wordhouse("summary").stdout


def test_the_token_table_against_the_authors_census(quick_start, data):
    assert quick_start.rows(
        """select count(*), regr_r2(relative_norm_distance, female)
        from word_bias join read_csv(?) on word = occupation and "Census year" = 2015
        where comparison = 'women_vs_men' and word_list = 'occupations'""",
        str(data / "garg2018/occupation_percentages_gender_occ1950.csv"),
    ) == [(60, printed("0.526"))]


def test_absent_inputs_leave_empty_typed_marts(quick_start, study):
    for mart in ("trends", "phase_shifts", "category_tests", "lexicon_scores"):
        assert not quick_start.where(mart)
    for mart in study.marts():
        assert quick_start.rows(f"describe marts.{mart}") == study.rows(f"describe marts.{mart}")
    assert quick_start.column("select distinct status from replication") == ["missing_input"]


def test_a_build_that_fails_a_test_publishes_nothing(quick_start, tmp_path):
    folder = shutil.copytree(quick_start.folder, tmp_path / "copy")
    write(folder / "tests/dbt/fails.sql", "select * from {{ ref('robustness') }}")
    before = (folder / "published/marts.duckdb").stat()
    assert "FAIL" in run(BIN / "dbt", "build", cwd=folder, check=False).stdout
    assert (folder / "published/marts.duckdb").stat().st_mtime_ns == before.st_mtime_ns


def test_the_copies_of_the_profile_and_the_study_match():
    assert (ROOT / "profiles.yml").read_text() == (ROOT / "profiles/profiles.yml").read_text()
    preset = ROOT / "loaders/wordhouse/study/presets/quick-start.yml"
    assert (ROOT / "wordhouse.yml").read_text() == preset.read_text()
