"""The quick start, by a bare `dbt build` and from an installed wheel."""

import os
import shutil
import sys

from support import BIN, ROOT, Study, printed, run, write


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


def test_an_installed_wheel_builds_and_is_left_untouched(tmp_path, quick_start):
    site = tmp_path / "site"
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", site, ROOT, cwd=tmp_path)
    before = {path: path.stat().st_mtime_ns for path in site.rglob("*")}
    environment = os.environ | {"PYTHONPATH": str(site)}
    run(site / "bin/wordhouse", "init", "s", cwd=tmp_path, env=environment)
    run(site / "bin/wordhouse", "build", cwd=tmp_path / "s", env=environment)
    assert {path: path.stat().st_mtime_ns for path in site.rglob("*")} == before
    script = "from wordhouse.paths import DBT_PROJECT; print(DBT_PROJECT)"
    assert str(site) in run(sys.executable, "-c", script, cwd=tmp_path, env=environment).stdout
    assert Study(tmp_path / "s").snapshot() == quick_start.snapshot()

    places = ("--project-dir", site / "wordhouse/dbt_project", "--profiles-dir", ROOT / "profiles")
    paths = ("--target-path", tmp_path / "s/.wordhouse/target", "--log-path", tmp_path / "logs")
    run(BIN / "dbt", "docs", "generate", *places, *paths, cwd=tmp_path / "s")
    assert "relative_norm_distance" in (tmp_path / "s/.wordhouse/target/catalog.json").read_text()
