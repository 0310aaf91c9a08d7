"""Generated inputs named like the papers', so that the manual's queries need no outside data."""

import numpy as np
import pandas as pd

from support import Study, binary_vectors, write
from wordhouse.study.built_ins import built_ins

_DECADES = range(1910, 2000, 10)
_LETTERS = "bcdfghjklmnp"
_ORDINARY = [f"z{first}{second}" for first in _LETTERS for second in _LETTERS]
_CHINESE = [chr(0x5000 + n) + "词" for n in range(120)]


def _words(*lists):
    return list(dict.fromkeys(row["word"] for name in lists for row in built_ins().entries[name]))


def _vectors(path, words, random):
    write(path, binary_vectors(zip(words, random.normal(1, 1, (len(words), 10)), strict=True)))


def _table(path, random, keys, values):
    frame = pd.MultiIndex.from_product(keys.values(), names=keys).to_frame(index=False)
    frame = frame.assign(**{name: random.uniform(0.1, 0.9, len(frame)) for name in values})
    write(path, frame.to_csv(index=False))


def create(folder):
    random = np.random.default_rng(0)
    lists = built_ins().word_lists
    english = _words(*(name for name in lists if lists[name]["language"] == "en")) + _ORDINARY
    _vectors(folder / "news.bin", english, random)
    for year in _DECADES:
        _vectors(folder / f"books/{year}.bin", english, random)
        counts = (f"{word.lower()} {random.integers(100, 9999)}\n" for word in english)
        write(folder / f"books/{year}.txt", "".join(counts))
    _vectors(folder / "baidu.bin", _words("masculine_zh", "feminine_zh") + _CHINESE, random)

    garg, jobs = folder / "garg", _words("occupations")
    census = {"Census year": [*_DECADES, 2015], "Occupation": jobs}
    _table(
        garg / "occupation_percentages_gender_occ1950.csv",
        random,
        census,
        ["Total Weight", "Female"],
    )
    races = ["white", "hispanic", "asian", "black"]
    _table(garg / "occupation_percentages_race_occ1950.csv", random, census, races)
    _table(garg / "mturk_stereotypes.csv", random, {"occupation": jobs}, ["stereotype_score"])
    adjectives = {"word": _words("williams_best_adjectives"), "year": [1970, 1990]}
    _table(garg / "adjectives_williamsbest.csv", random, adjectives, ["transformed_score"])
    traits = {"word": _words("princeton_traits"), "group": ["chinese"], "year": [1930, 1960]}
    _table(garg / "princeton_stereotypes.csv", random, traits, ["score"])
    labels = (
        f"{word},{('noun', 'verb', 'adj')[n % 3]},{('PA', 'NA')[n // 3 % 2]},{1 + n // 6 % 2}\n"
        for n, word in enumerate(_CHINESE)
    )
    write(folder / "dutir.csv", "词语,词性种类,情感分类,极性\n" + "".join(labels))
    return Study(folder).write(
        embeddings=[
            {"name": "google_news", "path": "news.bin", "year": 2015},
            {"name": "books", "path": "books/{year}.bin", "counts": "books/{year}.txt"},
            {"name": "baidu", "path": "baidu.bin", "language": "zh"},
        ],
        datasets=[{"source": "garg2018", "path": "garg"}, {"source": "dutir", "path": "dutir.csv"}],
        settings={"draws": 200, "weat_draws": 100},
    )
