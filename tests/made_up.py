"""A made-up study that needs no outside data, and meets every awkward case at once."""

import numpy as np
from scipy.linalg import hadamard

from support import Study, binary_vectors, write

SCRIPT = "<script>alert(1)</script>"
AWKWARD_NAME = 'it\'s "{{ 1 + 1 }}" <b>'
AWKWARD_WORDS = ["null", "NA", "nan", "true", "007", "1e5", "=1+1", "o'clock", "{{x}}", SCRIPT]
CATS = [f"cat{n}" for n in range(6)]
DOGS = [f"dog{n}" for n in range(6)]
THINGS = [f"thing{n:02}" for n in range(24)]
YEARS = [2001, 2002, 2003, 2005, 2008]
FILLERS = [
    f"filler{first}{second}" for first in "abcdefghijkl" for second in "abcdefghijklmnopqrst"
]
VOCABULARY = [*CATS, *DOGS, *THINGS, *AWKWARD_WORDS, "café", *FILLERS]
_BY_HAND = "up 0 2\nright 3 0\nleft -1 0\nnurse 3 4\nRight 0 -1\ncafe\u0301 4 3\nnothing 0 0\n"


def vectors(year):
    """Cats and dogs lie apart on one axis, along which things drift. 2003 lacks the last thing."""
    base = np.random.default_rng(0).normal(0.6, 0.5, (len(VOCABULARY), 12))
    rows = base + np.random.default_rng(year).normal(0, 0.1, base.shape)
    rows[:6, 0] += 1
    rows[6:12, 0] -= 1
    rows[12:36, 0] += 0.1 * (year - 2005)
    words = dict(zip(VOCABULARY, np.round(rows * 2**16) / 2**16, strict=True))
    return {word: v for word, v in words.items() if (year, word) != (2003, THINGS[-1])}


def counts(year):
    random = np.random.default_rng([year, 1])
    return {word: int(random.integers(100, 10_000)) for word in VOCABULARY} | {THINGS[-2]: 49}


def survey(word):
    return float(THINGS.index(word) ** 2 % 11)


def labels(word):
    number = VOCABULARY.index(word)
    return "abc"[number % 3], ("dull", "keen")[number % 2], number % 7


SECTIONS = {
    "embeddings": [
        {"name": "by_hand", "path": "by hand.txt"},
        {"name": "yearly", "path": "yearly/{year}.bin", "counts": "counts/{year}.txt"},
        {"name": "turned", "path": "turned/{year}.bin", "counts": "counts/{year}.txt"},
        {"name": "two_years", "path": "yearly/{year}.bin", "years": [2001, 2002]},
        {"name": "overlapping", "path": "yearly/{year}.bin", "window": 4},
        {"name": AWKWARD_NAME, "path": "yearly/2001.bin", "year": 2004},
        {"name": "chinese", "path": "中文.txt", "language": "zh"},
    ],
    "word_lists": [
        {"name": "cats", "words": CATS},
        {"name": "dogs", "words": DOGS},
        {"name": "things", "path": "things.txt"},
        {"name": AWKWARD_NAME, "words": AWKWARD_WORDS},
        {"name": "north", "words": ["up", "right"]},
        {"name": "west", "words": ["left"]},
        {"name": "nobody", "words": ["unheard"]},
        {"name": "probe", "words": ["Nurse", "nurse", "Right", "café", "nothing", "absent"]},
        {"name": "some_fillers", "words": [*FILLERS[:40], CATS[0]]},
        {"name": "pets", "words": [*DOGS, CATS[0], "unheard", "unseen"]},
        {"name": "first", "words": THINGS[:5]},
        {"name": "second", "words": THINGS[5:10]},
        {"name": "中文", "words": ["花", "cat0"], "language": "zh"},
    ],
    "comparisons": [
        {"name": "cats_vs_dogs", "focal": "cats", "reference": "dogs", "paired": True},
        {"name": "dogs_vs_cats", "focal": "dogs", "reference": "cats", "paired": True},
        {"name": "among_fillers", "focal": "cats", "reference": "dogs", "baseline": "some_fillers"},
        {"name": "tangled", "focal": "cats", "reference": "pets", "word_lists": ["things", "dogs"]},
        {"name": "compass", "focal": "north", "reference": "west", "word_lists": ["probe"]},
        {"name": "empty", "focal": "nobody", "reference": "west", "word_lists": ["probe"]},
    ],
    "weat_tests": [
        {"name": "pets", "targets": ["first", "second"], "attributes": ["cats", "dogs"]},
        {"name": "swapped", "targets": ["second", "first"], "attributes": ["cats", "dogs"]},
    ],
    "trend_windows": [{"from_year": 2001, "to_year": 2002}, {"from_year": 2008, "to_year": 2020}],
    "datasets": [
        {"name": "poll", "kind": "benchmark", "path": "poll.csv", "comparison": "cats_vs_dogs"},
        {"name": "tiny", "kind": "benchmark", "path": "tiny.csv", "comparison": "cats_vs_dogs"},
        {"name": "coding", "kind": "lexicon", "path": "coding.csv"},
    ],
}


def create(folder):
    write(folder / "by hand.txt", _BY_HAND)
    write(folder / "中文.txt", "他 1 0.2\n她 0.2 1\n花 0.5 1\ncat0 1 1\nnurse 1 2\n")
    write(folder / "things.txt", "\n".join(THINGS))
    for year in YEARS:
        rows = list(vectors(year).items())
        random = np.random.default_rng(year)
        # This rotation is exact in single precision, so that it cannot reorder near ties.
        blocks = np.kron(np.eye(3), hadamard(4) / 2)
        rotation = random.permutation(blocks) @ random.permutation(blocks)
        turned = [(rows[i][0], rows[i][1] @ rotation) for i in random.permutation(len(rows))]
        write(folder / f"yearly/{year}.bin", binary_vectors(rows))
        write(folder / f"turned/{year}.bin", binary_vectors(turned))
        write(folder / f"counts/{year}.txt", "".join(f"{w} {n}\n" for w, n in counts(year).items()))
    polled = [f"{w},{year},{survey(w)}\n" for w in THINGS for year in (2001, 2003, 2005)]
    write(folder / "poll.csv", "word,year,value\n" + "".join(polled))
    write(folder / "tiny.csv", f"word,value\n{THINGS[0]},1\n{THINGS[1]},2\n")
    coded = ["{},{},{},{}\n".format(word, *labels(word)) for word in [*FILLERS, *THINGS[:3]]]
    write(folder / "coding.csv", "word,kind,mood,valence\n" + "".join(coded))
    return Study(folder).write(**SECTIONS)


def unit(vector):
    return vector / np.linalg.norm(vector)


def bias(year, word, focal=CATS, reference=DOGS):
    """The relative norm distance, straight from its definition."""
    words = vectors(year)
    to_focal, to_reference = (
        np.linalg.norm(unit(words[word]) - np.mean([unit(words[w]) for w in group], axis=0))
        for group in (focal, reference)
    )
    return to_reference - to_focal
