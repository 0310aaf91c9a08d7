"""Loading a vector file into the warehouse, against gensim's loading it into memory."""

import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks import harness, inputs
from benchmarks.harness import Run


def text() -> Iterator[str]:
    yield from _against_gensim("400,000 × 300 text", inputs.text_file(400_000), target=12)


def binary() -> Iterator[str]:
    path = inputs.binary_file(3_000_000)
    yield from _against_gensim("3,000,000 × 300 binary", path, target=2)
    yield harness.within_memory("Load a third of that", _load(inputs.binary_file(1_000_000)), 1500)
    yield harness.within_memory("Whole first build of the 3,000,000", built_large()[1], 1500)


def built_large(size: int = 3_000_000) -> tuple[Path, Run]:
    study = harness.new_study(str(size), embeddings=large_embeddings(size))
    return study, harness.wordhouse(study, "build")


def large_embeddings(size: int) -> list[dict[str, object]]:
    return [{"name": "large", "path": inputs.binary_file(size), "frequency_order": True}]


def _load(path: Path) -> Run:
    study = harness.new_study("load", embeddings=[{"name": "large", "path": path}])
    return harness.timed(sys.executable, harness.HERE / "load_once.py", cwd=study)


def _against_gensim(label: str, path: Path, target: float) -> Iterator[str]:
    theirs, ours = harness.in_turn(lambda: harness.peer("load.py", path), lambda: _load(path))
    [(count, total)] = harness.query(
        harness.WORK / "studies" / "load",
        "select count(*), sum(vector[1] + vector[-1]::double) from store.vectors",
    )
    harness.agree("the number of words", count, theirs.result["count"])
    harness.agree("the vectors", total, theirs.result["total"], 1e-3)
    yield harness.faster(f"Load {label}", ours, "gensim", theirs, target)
