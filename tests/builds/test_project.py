"""A study as a dbt project and a Python object, from a wheel, by the manual's own code."""

import json
import os
import re
import sys

import duckdb
import pytest

from support import BIN, ROOT, Study, run, write

_DBT_PAGE = (ROOT / "docs/dbt.md").read_text(encoding="utf-8")
_CONTRACT = """
models:
  - name: promised
    config: {contract: {enforced: true}, post_hook: "create or replace table hooked as select 1"}
    columns: [{name: n, data_type: integer}]
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Runs a program with the wheel in place of the checkout, and checks that it is untouched."""
    site = tmp_path_factory.mktemp("site")
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", site, ROOT, cwd=site)
    before = {path: path.stat().st_mtime_ns for path in site.rglob("*")}
    environment = os.environ | {"PYTHONPATH": str(site)}
    script = "from wordhouse.paths import DBT_PROJECT; print(DBT_PROJECT)"
    assert str(site) in run(sys.executable, "-c", script, cwd=site.parent, env=environment).stdout
    yield lambda name, *arguments, **keys: run(BIN / name, *arguments, env=environment, **keys)
    assert {path: path.stat().st_mtime_ns for path in site.rglob("*")} == before


@pytest.fixture(scope="module")
def project(installed, tmp_path_factory):
    """The manual's Python example, run beside a study that has the manual's models and gate."""
    folder = tmp_path_factory.mktemp("notebook") / "my-study"
    for code, name in re.findall(r"```\w+\n((?:--|#) (\S+)\n.*?)```", _DBT_PAGE, re.DOTALL):
        write(folder / name, code)
    write(folder / "macros/twice.sql", "{% macro twice(x) %}2 * {{ x }}{% endmacro %}")
    write(folder / "models/promised.sql", "select {{ twice(2) }} as n")
    write(folder / "models/promised.yml", _CONTRACT)
    write(folder / "models/step.sql", "{{ config(meta={'publish': false}) }} select 1 as n")
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    checks = """
import os, sys, duckdb
assert len(findings) == 10 and page.exists()
assert os.listdir() == ["my-study"] and "dbt" not in sys.modules
assert not [name for name in os.environ if name.startswith("DBT_")]
duckdb.connect("my-study/warehouse.duckdb").close()
"""
    printed = installed("python", "-c", example + checks, cwd=folder.parent).stdout
    assert "the listed words" in printed.lower()
    return Study(folder)


def published_tables(study):
    with duckdb.connect(study.folder / "published/marts.duckdb", read_only=True) as copy:
        return {name for (name,) in copy.sql("show tables").fetchall()}


def test_own_models_are_built_and_published_with_ours(project, quick_start):
    assert project.snapshot() == quick_start.snapshot()
    own = {"clear_findings", "finding_counts", "promised"}
    assert published_tables(project) == {*project.marts(), *own}
    assert project.rows("from promised, hooked, step") == [(4, 1, 1)]
    assert project.column("select sum(list_count) from finding_counts") == [60]


def test_dbts_own_commands_work_in_a_study(installed, project):
    assert "WARN=0 ERROR=0 SKIP=0" in installed("dbt", "build", cwd=project.folder).stdout
    installed("dbt", "docs", "generate", cwd=project.folder)
    assert "relative_norm_distance" in (project.folder / "target/catalog.json").read_text()
    nodes = json.loads((project.folder / "target/manifest.json").read_bytes())["nodes"]
    layers = ["seeds", "raw", "staging", "intermediate", "marts", "main"]
    ours = [n for n in nodes.values() if n["unique_id"].startswith("model.wordhouse.")]
    assert len(ours) > 100
    for node in ours:
        assert "depends_on:" not in node["raw_code"], node["name"]
        for parent in filter(None, map(nodes.get, node["depends_on"]["nodes"])):
            assert layers.index(parent["schema"]) <= layers.index(node["schema"]), node["name"]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("tests/gender_gate.sql", "0.8", "0.01"),
        ("tests/gender_gate.sql", "'occupations'", "'ocupations'"),
        ("models/promised.sql", "{{ twice(2) }}", "'text'"),
    ],
)
def test_a_gate_or_a_contract_fails_the_build(installed, project, name, old, new):
    path = project.folder / name
    text = path.read_text()
    try:
        write(path, text.replace(old, new))
        done = installed("wordhouse", "build", "-s", path.stem, cwd=project.folder, check=False)
    finally:
        write(path, text)
    assert done.returncode == 1
    assert path.stem in done.stderr


def test_as_a_package_in_an_existing_project(installed, tmp_path):
    [plugin] = re.findall(r"\{module: .*\}", _DBT_PAGE)
    flags = "flags: {send_anonymous_usage_stats: false}"
    write(tmp_path / "dbt_project.yml", f"name: shop\nprofile: shop\n{flags}\n")
    output = f"{{type: duckdb, path: shop.duckdb, threads: 4, plugins: [{plugin}]}}"
    write(tmp_path / "profiles.yml", f"shop: {{target: dev, outputs: {{dev: {output}}}}}")
    write(tmp_path / "models/theirs.sql", "select count(*) as n from {{ ref('list_bias') }}")
    assert "packages.yml" in installed("wordhouse", "init", ".", cwd=tmp_path).stdout
    write(tmp_path / "packages.yml", "packages:\n  - local: .wordhouse/package\n")
    installed("dbt", "deps", cwd=tmp_path)
    log = installed("dbt", "build", cwd=tmp_path).stdout
    assert "WARN=0 ERROR=0 SKIP=0" in log
    assert "deprecat" not in log.lower()
    with duckdb.connect(tmp_path / "shop.duckdb", read_only=True) as shop:
        assert shop.sql("from theirs").fetchall() == [(60,)]
    assert published_tables(Study(tmp_path)) & {"list_bias", "theirs"} == {"list_bias"}
