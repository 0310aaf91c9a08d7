"""Whole builds: against a script of the peers, and against smaller builds."""

import json
import shutil
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import numpy as np

from benchmarks import harness, inputs, loading
from benchmarks.harness import Run

_DECADES = range(1910, 2000, 10)


def decades() -> Iterator[str]:
    size = 430_000 // len(_DECADES)
    files = {year: inputs.text_file(size, year) for year in _DECADES}
    pattern = files[1910].with_name("{year}.txt")
    census = inputs.SEEDS / "census" / "census_decennial.csv"
    theirs = harness.peer("decades.py", pattern, json.dumps(inputs.built_in_lists()), census)
    series = {"name": "books", "path": pattern, "frequency_order": True}
    ours = harness.wordhouse(study := harness.new_study("decades", embeddings=[series]), "build")
    for year, r_squared in harness.query(
        study,
        "select year, r_squared from marts.regressions "
        "where word_list = 'occupations' and model = 'simple'",
    ):
        harness.agree(f"r squared in {year}", r_squared, theirs.result[str(year)])
    job = "Nine decades of text to every mart, first build"
    yield harness.faster(job, ours, "gensim, WEFE and statsmodels", theirs, 3)


def added_list() -> Iterator[str]:
    large, small = _rebuild_with_list(3_000_000), _rebuild_with_list(30_000)
    yield harness.no_slower("Add a list, 3,000,000 words stored", large, "30,000", small, 1.25)


def _rebuild_with_list(size: int) -> Run:
    study, _ = loading.built_large(size)
    seeds = count()

    def once() -> Run:
        words = [f"w{place}" for place in np.random.default_rng(next(seeds)).choice(size, 50)]
        added = [{"name": "added", "words": words}]
        harness.write_study(study, embeddings=loading.large_embeddings(size), word_lists=added)
        return harness.wordhouse(study, "build")

    return harness.median_of(3, once)


def unchanged() -> Iterator[str]:
    study = harness.new_study("quick-start")
    shutil.copy(harness.HERE.parent / "wordhouse.yml", study)
    plain = harness.new_study("one-model")
    (plain / "models").mkdir()
    (plain / "models" / "one.sql").write_text("select 1 as one")
    flags = {"send_anonymous_usage_stats": False}
    project = {"name": "one", "profile": "one", "flags": flags}
    (plain / "dbt_project.yml").write_text(json.dumps(project))
    output = {"type": "duckdb", "path": "one.duckdb"}
    (plain / "profiles.yml").write_text(
        json.dumps({"one": {"target": "x", "outputs": {"x": output}}})
    )
    runs = []
    for build in (
        lambda: harness.wordhouse(study, "build"),
        lambda: harness.timed(harness.BIN / "dbt", "build", cwd=plain),
    ):
        build()
        runs.append(harness.median_of(3, build))
    yield harness.no_slower("Rebuild the unchanged quick start", runs[0], "one model", runs[1], 5)


def scale() -> Iterator[str]:
    base = _first_build("paper", _series(1))
    for label, sections in (
        ("Ten times the embedding-years (90 of 100,000 × 300)", _series(10)),
        ("Ten times the comparisons and lists", _series(1) | _tenfold_lists()),
    ):
        ours = _first_build("tenfold", sections)
        yield harness.no_slower(label, ours, "the paper's size", base, 10)
        yield harness.within_memory("Its memory", ours, 4000)


def _first_build(name: str, sections: dict[str, object]) -> Run:
    study = harness.new_study(name, **sections)
    run = harness.wordhouse(study, "build")
    (study / "warehouse.duckdb").unlink()
    return run


def _series(times: int) -> dict[str, object]:
    """One series of nine decades, or of ninety years."""
    years = _DECADES if times == 1 else range(1910, 2000)
    files: list[Path] = [inputs.binary_file(100_000, year) for year in years]
    folder = harness.new_study(f"series-{times}")
    for file in files:
        (folder / file.name).symlink_to(file)
    return {"embeddings": [{"name": "s", "path": folder / "{year}.bin", "frequency_order": True}]}


def _tenfold_lists() -> dict[str, object]:
    """Nine more copies of the paper's six comparisons, each with lists as long as the paper's."""
    random = np.random.default_rng(0)
    sizes = [76, 34, 44, 230, 423, 28, 25, 46, 19, 15]
    lists, comparisons = [], []

    def add(name: str, size: int) -> str:
        lists.append({"name": name, "words": [f"w{i}" for i in random.choice(100_000, size)]})
        return name

    for copy in range(9):
        targets = [add(f"list_{copy}_{index}", size) for index, size in enumerate(sizes)]
        comparisons += [
            {
                "name": f"comparison_{copy}_{index}",
                "focal": add(f"focal_{copy}_{index}", 20),
                "reference": add(f"reference_{copy}_{index}", 20),
                "word_lists": targets,
            }
            for index in range(6)
        ]
    return {"word_lists": lists, "comparisons": comparisons}
