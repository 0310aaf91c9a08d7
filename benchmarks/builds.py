"""Whole builds: against a script of the peers, and against smaller builds."""

import json
import shutil
from collections.abc import Callable, Iterator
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
    lists = json.dumps(inputs.built_in_lists())
    series = {"name": "books", "path": pattern, "frequency_order": True}
    theirs, ours = harness.in_turn(
        lambda: harness.peer("decades.py", pattern, lists, census),
        lambda: harness.wordhouse(harness.new_study("decades", embeddings=[series]), "build"),
    )
    for year, r_squared in harness.query(
        harness.WORK / "studies" / "decades",
        "select year, r_squared from marts.regressions "
        "where word_list = 'occupations' and model = 'simple'",
    ):
        harness.agree(f"r squared in {year}", r_squared, theirs.result[str(year)])
    job = "Nine decades of text to every mart, first build"
    yield harness.faster(job, ours, "gensim, WEFE and statsmodels", theirs, 3)


def added_list() -> Iterator[str]:
    large, small = harness.in_turn(_list_adder(3_000_000), _list_adder(30_000), rounds=5)
    yield harness.no_slower("Add a list, 3,000,000 words stored", large, "30,000", small, 1.25)


def _list_adder(size: int) -> Callable[[], Run]:
    study, _ = loading.built_large(size)
    seeds = count()

    def once() -> Run:
        words = list(map(inputs.made_up_word, np.random.default_rng(next(seeds)).choice(size, 50)))
        added = [{"name": "added", "words": words}]
        harness.write_study(study, embeddings=loading.large_embeddings(size), word_lists=added)
        return harness.wordhouse(study, "build")

    return once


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
    builds = (
        lambda: harness.wordhouse(study, "build"),
        lambda: harness.timed(harness.BIN / "dbt", "build", cwd=plain),
    )
    for build in builds:
        build()
    ours, theirs = harness.in_turn(*builds, rounds=5)
    yield harness.no_slower("Rebuild the unchanged quick start", ours, "one model", theirs, 0.5)
    words, text = (
        iter(inputs.built_in_lists()["occupations"]),
        (study / "wordhouse.yml").read_text(),
    )

    def edited() -> Run:
        listed = f"word_lists: [{{name: mine, words: [cat, dog, {next(words)}]}}]\n"
        (study / "wordhouse.yml").write_text(text + listed)
        return harness.wordhouse(study, "build")

    ours, theirs = harness.in_turn(edited, builds[1], rounds=5)
    yield harness.no_slower("Rebuild it with a list edited", ours, "one model", theirs, 3)


def scale() -> Iterator[str]:
    base = _first_build("paper", _series(1))
    for label, sections in (
        ("Ten times the embedding-years (90 of 100,000 × 300)", _series(10)),
        ("Ten times the comparisons and lists", _series(1) | _tenfold_lists()),
    ):
        study = harness.new_study("tenfold", **sections)
        ours = harness.wordhouse(study, "build")
        yield harness.no_slower(label, ours, "the paper's size", base, 10)
        yield harness.within_memory("Its memory", ours, 4000)
        added = {
            "name": "added",
            "words": list(map(inputs.made_up_word, range(1000, 51_000, 1000))),
        }
        lists = [*sections.get("word_lists", ()), added]
        harness.write_study(study, **sections | {"word_lists": lists})
        again = harness.wordhouse(study, "build")
        yield harness.no_slower("Add a list to it", again, "its first build", ours, 0.25)
        (study / "warehouse.duckdb").unlink()


def large_groups() -> Iterator[str]:
    words = list(map(inputs.made_up_word, np.random.default_rng(0).permutation(30_000)[:2000]))
    files = [inputs.binary_file(30_000, year) for year in range(1940, 2000)]
    series = {"path": files[0].with_name("{year}.bin"), "years": [1940, 1999]}
    sections = {
        "embeddings": [{"name": "s", "frequency_order": True, **series}],
        "word_lists": [{"name": "a", "words": words[:1000]}, {"name": "b", "words": words[1000:]}],
        "comparisons": [{"name": "a_vs_b", "focal": "a", "reference": "b"}],
    }
    run = _first_build("large-groups", sections)
    yield harness.within_memory("Two groups of 1,000 words over 60 years", run, 2000)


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
        words = list(map(inputs.made_up_word, random.choice(100_000, size)))
        lists.append({"name": name, "words": words})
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
