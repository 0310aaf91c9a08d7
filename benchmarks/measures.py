"""WEAT's speed, and the agreement of every measure that WEFE also has."""

import json
import time
from collections.abc import Iterator
from pathlib import Path

import wordhouse
from benchmarks import harness, inputs
from benchmarks.harness import Run

_DRAWS = 10_000
_PEER_DRAWS = 500


def run() -> Iterator[str]:
    path = inputs.binary_file(30_000)
    study = harness.new_study("measures", embeddings=[{"name": "small", "path": path}])
    harness.wordhouse(study, "build")
    lists = json.dumps(inputs.built_in_lists())
    theirs = harness.peer("measures.py", path, lists, _PEER_DRAWS).result
    weat = "from marts.weat_results where test = 'flowers_insects'"
    jobs = "where comparison = 'women_vs_men' and word_list = 'occupations'"
    ours = {
        # WEFE divides by the population standard deviation of the 50 targets.
        "effect_size": f"select effect_size * sqrt(50 / 49) {weat}",
        "mac": f"select mac {weat}",
        "rnsb": f"select rnsb {weat}",
        "ect": f"select ect from marts.list_measures {jobs}",
        "ripa": f"select ripa from marts.list_measures {jobs}",
        # WEFE's sign is the opposite.
        "rnd": f"select -mean_bias from marts.list_bias {jobs}",
    }
    for name, sql in ours.items():
        harness.agree(name, harness.query(study, sql)[0][0], theirs[name], 1e-6)
    [(p_value,)] = harness.query(study, f"select permutation_p_value {weat}")
    harness.agree(
        "p, within four standard errors", p_value, theirs["p_value"], 2 / _PEER_DRAWS**0.5
    )
    yield harness.row("WEAT, MAC, RNSB, ECT, RIPA, RND", "", "WEFE", "equal to 1e-6", "agree", True)
    scaled = Run(theirs["seconds"] * _DRAWS / _PEER_DRAWS)
    other = f"WEFE, scaled from {_PEER_DRAWS} draws"
    yield harness.faster(f"WEAT with {_DRAWS:,} draws", _time_weat(study), other, scaled, 1000)
    both = Run(theirs["seconds"] * 1000 / _PEER_DRAWS + theirs["rnd_seconds"])
    other = f"WEFE's RND, and WEAT scaled from {_PEER_DRAWS} to 1,000 draws"
    yield harness.faster("A warm `measure` of those words", _time_measure(study), other, both, 10)


def _time_measure(folder: Path) -> Run:
    study, lists = wordhouse.Study(folder), inputs.built_in_lists()
    groups = {"focal": lists["weat_pleasant"], "reference": lists["weat_unpleasant"]}

    def once() -> Run:
        started = time.perf_counter()
        study.measure("small", **groups, words=lists["weat_flowers"] + lists["weat_insects"])
        return Run(time.perf_counter() - started)

    once()
    return harness.in_turn(once, rounds=5)[0]


def _time_weat(study: Path) -> Run:
    """From the stored cosines to the p-value and interval, with no shuffles cached."""
    import numpy as np

    from wordhouse.stats.weat import Cosines, weat

    rows = harness.query(
        study,
        "select cosines_to_a, cosines_to_b from intermediate.int_weat_cosines "
        "where test = 'flowers_insects' order by role, word",
    )

    def once(seed: int) -> Run:
        started = time.perf_counter()
        weat(Cosines(*(np.array(side) for side in zip(*rows, strict=True)), 25), _DRAWS, seed)
        return Run(time.perf_counter() - started)

    seeds = iter(range(5))
    return harness.in_turn(lambda: once(next(seeds)), rounds=5)[0]
