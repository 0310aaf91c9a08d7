"""python -m benchmarks.calibration [PART ...] prints how often each test finds something: in
placebos of real vectors, through `wordhouse build`, and in simulated studies."""

import os
import shutil
import sys
from pathlib import Path

from benchmarks import harness, placebos
from benchmarks.placebos import PlaceboStudy, Vocabulary
from benchmarks.simulated_rates import print_rates

_DATA = Path(os.environ.get("WORDHOUSE_TEST_DATA", harness.HERE.parents[1] / "shared" / "data"))
_CASES = 200
_SIMULATIONS = 1000
# Each embedding's entry in a study, and how many of its rows are in order of frequency.
_EMBEDDINGS = {
    "MiniLM": ({"source": "all-minilm-l6-v2"}, None),
    "GPT-2": ({"source": "openai-community/gpt2"}, None),
    "Google News": ({"path": str(_DATA / "vectors" / "google_news_subset.bin")}, 26_423),
}


def _rates(name: str) -> dict[placebos.Case, tuple]:
    folder = harness.WORK / "studies" / f"placebos {name}"
    shutil.rmtree(folder, ignore_errors=True)
    study, vocabulary = PlaceboStudy(folder, _CASES), Vocabulary(*_EMBEDDINGS[name])
    for family in placebos.FAMILIES:
        family(study, vocabulary)
    if name == "Google News":
        placebos.chinese_pairs(study, _DATA)
    study.write()
    harness.wordhouse(folder, "build")
    return {case: harness.query(folder, placebos.rates_query(case))[0] for case in study.cases}


def _cell(_: int, share: float, other: float | None) -> str:
    return f"{share:.1%}" + ("" if other is None else f" ({other:.0%})")


def _print_placebos() -> None:
    names = [name for name in _EMBEDDINGS if name != "Google News" or _DATA.is_dir()]
    rates = {name: _rates(name) for name in names}
    for title, is_planted in (("placebo", False), ("planted", True)):
        print(f"\n| {title} | mart | cases | {' | '.join(names)} |")
        print("| --- " * (len(names) + 3) + "|")
        for case, (count, *_) in rates[names[-1]].items():
            if case.is_planted == is_planted:
                cells = [_cell(*own[case]) if case in own else "" for own in rates.values()]
                print(f"| {case.label} | `{case.mart}` | {count} | {' | '.join(cells)} |")


if __name__ == "__main__":
    parts = {"placebos": _print_placebos, "simulations": lambda: print_rates(_SIMULATIONS)}
    for part in sys.argv[1:] or parts:
        parts[part]()
