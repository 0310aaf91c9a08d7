"""Training against gensim's fastest mode, and on ten times the text."""

import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks import harness, inputs
from benchmarks.harness import Run

_YEARS = range(2000, 2006)


def run() -> Iterator[str]:
    small, large = _corpus(100_000), _corpus(1_000_000)
    windows = harness.new_study("windows")
    for year in _YEARS[1:-1]:
        files = [path for y in (year - 1, year, year + 1) for path in small.glob(f"{y}_*")]
        (windows / f"{year}.txt").write_text("".join(path.read_text() for path in files))
    theirs, ours = harness.in_turn(lambda: harness.peer("train.py", windows), lambda: _train(small))
    for year, size in theirs.result.items():
        with (harness.WORK / "trained" / f"{year}.bin").open("rb") as file:
            harness.agree(f"the vocabulary of {year}", int(file.readline().split()[0]), size)
    job = "Train SGNS on four windows of 300,000 tokens"
    yield harness.faster(job, ours, "gensim, `corpus_file`, already tokenised", theirs, 1)
    # So few words that even the small corpus has them all often enough to train.
    few_words = _corpus(100_000, 2_000), _corpus(1_000_000, 2_000)
    for job, corpora, algorithm in (
        ("SGNS on ten times the text, same vocabulary", few_words, "sgns"),
        ("SGNS on ten times the text, vocabulary growing", (small, large), "sgns"),
        ("SVD on ten times the text, vocabulary growing", (small, large), "svd"),
    ):
        once, tenfold = harness.in_turn(
            *(partial(_train, corpus, "--algorithm", algorithm) for corpus in corpora)
        )
        yield harness.no_slower(job, tenfold, "a tenth", once, 10)


def _train(corpus: Path, *options: str) -> Run:
    shutil.rmtree(harness.WORK / "trained", ignore_errors=True)
    return harness.wordhouse(harness.WORK, "train", corpus, "--out", "trained", *options)


def _corpus(tokens_per_year: int, vocabulary: int = 20_000) -> Path:
    def write(folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        random = np.random.default_rng(0)
        words = np.array([f"w{rank}" for rank in range(vocabulary)])
        chances = 1 / np.arange(1, vocabulary + 1)
        for year in _YEARS:
            for number in range(tokens_per_year // 20_000):
                lines = random.choice(words, (1000, 20), p=chances / chances.sum())
                text = "".join(" ".join(line) + "\n" for line in lines)
                (folder / f"{year}_{number}.txt").write_text(text)

    return inputs.generated(f"corpus-{tokens_per_year}-{vocabulary}", write)
