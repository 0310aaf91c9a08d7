"""Generated vector files, kept between runs. Each holds every built-in English word."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv

from benchmarks.harness import HERE, WORK

SEEDS = HERE.parent / "seeds"
DIMENSIONS = 300
_BLOCK = 20_000
_LETTERS = str.maketrans("0123456789", "bcdfgjkqvx")


@cache
def built_in_lists() -> dict[str, list[str]]:
    words = pd.read_csv(SEEDS / "definitions" / "built_in_words.csv")
    english = words[~words["word_list"].str.endswith("_zh")]
    return {str(name): list(rows["word"]) for name, rows in english.groupby("word_list")}


def made_up_word(index: int) -> str:
    """Of letters only, so that it counts as an ordinary word."""
    return "w" + str(index).translate(_LETTERS)


def vocabulary(size: int, random: np.random.Generator) -> list[str]:
    """Listed words fall where ranks do in real files: evenly on a log scale, to the very end."""
    listed = sorted({word for words in built_in_lists().values() for word in words})
    tokens = [made_up_word(index) for index in range(size)]
    chances = 1 / np.arange(10, size + 10)
    places = random.choice(size, len(listed), replace=False, p=chances / chances.sum())
    for place, word in zip(random.permutation(places), listed, strict=True):
        tokens[place] = word
    return tokens


def _blocks(size: int, seed: int) -> Iterator[tuple[list[str], np.ndarray]]:
    random = np.random.default_rng([size, seed])
    tokens = vocabulary(size, random)
    for start in range(0, size, _BLOCK):
        words = tokens[start : start + _BLOCK]
        yield words, 0.1 * random.standard_normal((len(words), DIMENSIONS), np.float32) + 0.03


def generated(name: str, write: Callable[[Path], None]) -> Path:
    path = WORK / "inputs" / name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"draft-{path.name}")
        write(draft)
        draft.rename(path)
    return path


def binary_file(size: int, seed: int = 0) -> Path:
    def write(path: Path) -> None:
        with path.open("wb") as file:
            file.write(f"{size} {DIMENSIONS}\n".encode())
            for words, vectors in _blocks(size, seed):
                rows = zip(words, vectors, strict=True)
                file.writelines(f"{word} ".encode() + row.tobytes() + b"\n" for word, row in rows)

    return generated(f"{size}/{seed}.bin", write)


def text_file(size: int, seed: int = 0) -> Path:
    def write(path: Path) -> None:
        options = csv.WriteOptions(include_header=False, delimiter=" ", quoting_style="none")
        with path.open("wb") as file:
            file.write(f"{size} {DIMENSIONS}\n".encode())
            for words, vectors in _blocks(size, seed):
                columns = [words, *np.ascontiguousarray(vectors.round(6).T)]
                csv.write_csv(pa.table(columns, list(map(str, range(len(columns))))), file, options)

    return generated(f"{size}/{seed}.txt", write)
