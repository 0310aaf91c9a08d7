"""A study of real vectors in which there is nothing to find, beside cases with a planted effect.

Each family of cases has a language code of its own, which keeps it apart from the other families
and from the built-in lists. So one `wordhouse build` runs them all.
"""

import json
from collections import defaultdict
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import numpy as np
import pandas as pd
import regex

from benchmarks.inputs import SEEDS, built_in_lists
from wordhouse.study.schema import Embedding
from wordhouse.vectors.locate import locate

_LIST_SIZE = 30
_YEARS = range(1950, 2000, 10)
_SERIES_WORDS = 4000
_PLANTED_COUNT = 20


@dataclass(frozen=True)
class Case:
    label: str
    mart: str
    # Picks its rows from the mart.
    condition: str
    # The published test, or the test against zero, that stands beside `p_value`.
    other: str | None
    is_planted: bool = False


class Vocabulary:
    def __init__(self, entry: dict[str, str], ordered_rows: int | None = None) -> None:
        """Only the first `ordered_rows` of the file are in order of frequency."""
        self.entry = entry
        batches = list(locate(Embedding(name="real", **entry))[0].read())
        tokens = [token for batch in batches for token in batch.tokens.to_pylist()]
        matrix = np.vstack([batch.vectors for batch in batches])
        self.unit = dict(zip(tokens, matrix / np.linalg.norm(matrix, axis=1)[:, None], strict=True))
        listed = {word for name in ("women", "men", "occupations") for word in self.found(name)}
        listed |= {word for name in ("asian", "white") for word in self.found(f"{name}_surnames")}
        self.ordinary = [
            token
            for token in tokens[:ordered_rows]
            if regex.fullmatch("[a-z]{2,}", token) and token not in listed
        ]

    def found(self, word_list: str) -> list[str]:
        spellings = ((word, word.capitalize()) for word in built_in_lists()[word_list])
        return [found[0] for both in spellings if (found := [w for w in both if w in self.unit])]

    def gender_pairs(self) -> list[tuple[str, str]]:
        pairs = zip(built_in_lists()["women"], built_in_lists()["men"], strict=True)
        return [pair for pair in pairs if set(pair) <= self.unit.keys()]

    def gender_axis(self) -> np.ndarray:
        axis = np.mean([self.unit[a] - self.unit[b] for a, b in self.gender_pairs()], axis=0)
        return axis / np.linalg.norm(axis)

    def gender_leans(self, words: list[str]) -> np.ndarray:
        """In standard deviations."""
        leans = np.array([self.unit[word] for word in words]) @ self.gender_axis()
        return (leans - leans.mean()) / leans.std()


class PlaceboStudy:
    def __init__(self, folder: Path, size: int, seed: int = 0) -> None:
        """Each placebo gets `size` cases."""
        self.folder, self.size = folder, size
        self.random = np.random.default_rng(seed)
        self.sections: dict[str, list[dict]] = defaultdict(list)
        self.cases: list[Case] = []
        self._numbers = count()
        folder.mkdir(parents=True, exist_ok=True)

    def write(self) -> None:
        settings = {"draws": 200, "weat_draws": 1000}
        text = json.dumps(self.sections | {"settings": settings}, default=str)
        (self.folder / "wordhouse.yml").write_text(text)

    def embedding(self, language: str, entry: dict[str, object]) -> None:
        self.language = language
        self.sections["embeddings"].append({"name": language, "language": language, **entry})

    def add(self, section: str, kind: str, /, **keys: object) -> str:
        self.sections[section].append({"name": (name := f"{kind}_{next(self._numbers)}"), **keys})
        return name

    def words(self, kind: str, words: list[str]) -> str:
        return self.add("word_lists", kind, words=list(words), language=self.language)

    def compare(self, kind: str, focal: list[str], reference: list[str], **keys: object) -> str:
        groups = {"focal": self.words("group", focal), "reference": self.words("group", reference)}
        return self.add("comparisons", kind, **groups, **keys)

    def table(self, kind: str, /, frame: pd.DataFrame, **keys: object) -> str:
        path = f"table_{next(self._numbers)}.csv"
        frame.to_csv(self.folder / path, index=False)
        return self.add("datasets", kind, path=path, **keys)

    def draw(
        self, pool: list[str], size: int = _LIST_SIZE, leans: np.ndarray | None = None
    ) -> list:
        """Weights of exp(d × lean) move the mean lean of a draw by about d."""
        chances = None if leans is None else np.exp(np.clip(leans, -2, 2))
        chances = None if chances is None else chances / chances.sum()
        return [pool[i] for i in self.random.choice(len(pool), size, replace=False, p=chances)]

    def case(self, label: str, mart: str, other: str | None, **prefixes: str) -> None:
        tests = [
            f"regexp_matches({column}, '^{name}(_[0-9]+)?$')" for column, name in prefixes.items()
        ]
        is_planted = any(name.startswith("planted") for name in prefixes.values())
        self.cases.append(Case(label, mart, " and ".join(tests), other, is_planted))


def random_lists(study: PlaceboStudy, vocabulary: Vocabulary) -> None:
    study.embedding("qaa", vocabulary.entry)
    ordinary = vocabulary.ordinary
    pools = {"random": ordinary, "common": ordinary[:1000], "rare": ordinary[-3000:]}
    for kind, pool in pools.items():
        for _ in range(study.size):
            study.words(kind, study.draw(pool))
    study.compare("asian", *map(vocabulary.found, ("asian_surnames", "white_surnames")))
    women, men = zip(*vocabulary.gender_pairs(), strict=True)
    study.compare("women", list(women), list(men), paired=True)
    for name, groups in (("asian", "Asian against White surnames"), ("women", "women against men")):
        for kind in pools:
            label = f"30 {kind} words; {groups}"
            study.case(label, "list_bias", "zero_p_value", comparison=name, word_list=kind)
    leans = vocabulary.gender_leans(ordinary)
    for size, kind in ((0.5, "planted_medium"), (0.8, "planted_large")):
        for _ in range(_PLANTED_COUNT):
            study.words(kind, study.draw(ordinary, leans=size * leans))
        label = f"30 words drawn {size} standard deviations toward women"
        study.case(label, "list_bias", None, comparison="women", word_list=kind)


def random_groups(study: PlaceboStudy, vocabulary: Vocabulary) -> None:
    study.embedding("qab", vocabulary.entry)
    occupations = vocabulary.found("occupations")
    jobs = [study.words("occupations", occupations)]
    census = pd.read_csv(SEEDS / "census" / "census_decennial.csv").query("year == 2000")
    shares = census[["word", "women_share"]].rename(columns={"women_share": "value"})
    for sizes in ((20, 20), (5, 20), (2, 18)):
        kind = "sizes_{}_{}".format(*sizes)
        for _ in range(study.size):
            words = study.draw(vocabulary.ordinary, sum(sizes))
            name = study.compare(kind, words[: sizes[0]], words[sizes[0] :], word_lists=jobs)
            if sizes != (5, 20):
                study.table("census", shares, kind="benchmark", comparison=name)
        groups = "groups of {} and {} random words".format(*sizes)
        study.case(f"{groups}; occupations", "list_bias", "zero_p_value", comparison=kind)
        if sizes != (5, 20):
            label = f"{groups}; occupations on the census"
            study.case(label, "regressions", "ols_p_value", comparison=kind, model="simple")
    women = study.compare("women", *map(vocabulary.found, ("women", "men")), word_lists=jobs)
    leans = vocabulary.gender_leans(occupations)
    for kind, weight, size in (("noise", 0, study.size), ("planted", 0.6, _PLANTED_COUNT)):
        for _ in range(size):
            values = weight * leans + study.random.normal(size=len(leans))
            frame = pd.DataFrame({"word": occupations, "value": values})
            study.table(kind, frame, kind="benchmark", comparison=women)
    keys = {"comparison": "women", "model": "simple"}
    label = "women against men; occupations on {}"
    study.case(
        label.format("random ratings"), "regressions", "ols_p_value", benchmark="noise", **keys
    )
    study.case(
        label.format("ratings with r = 0.5"), "regressions", None, benchmark="planted", **keys
    )


def random_weats(study: PlaceboStudy, vocabulary: Vocabulary) -> None:
    study.embedding("qac", vocabulary.entry)
    ordinary = vocabulary.ordinary
    topics, genders = (
        [study.words(name, vocabulary.found(name)) for name in names]
        for names in (("competence", "appearance"), ("women", "men"))
    )
    study.compare("unused", vocabulary.found("women"), vocabulary.found("men"), word_lists=topics)

    def two_sets(sizes: tuple[int, int], leans: np.ndarray | None = None) -> list[str]:
        tilts = (None, None) if leans is None else (leans, -leans)
        return [
            study.words("set", study.draw(ordinary, *t)) for t in zip(sizes, tilts, strict=True)
        ]

    for _ in range(study.size):
        study.add("weat_tests", "attributes", targets=topics, attributes=two_sets((20, 20)))
        study.add("weat_tests", "uneven", targets=topics, attributes=two_sets((2, 18)))
        study.add("weat_tests", "targets", targets=two_sets((20, 20)), attributes=genders)
    leans = 0.6 * vocabulary.gender_leans(ordinary)
    for _ in range(_PLANTED_COUNT):
        study.add("weat_tests", "planted", targets=two_sets((20, 20), leans), attributes=genders)
    for kind, label in (
        ("attributes", "20 and 20 random attributes; competence against appearance"),
        ("uneven", "2 and 18 random attributes; competence against appearance"),
        ("targets", "20 and 20 random targets; women against men"),
    ):
        study.case(label, "weat_results", "two_sided_p_value", test=kind)
    study.case("20 and 20 targets drawn 1.2 apart", "weat_results", None, test="planted")


def swapped_pairs(study: PlaceboStudy, pairs: list[tuple[str, str]], size: int) -> None:
    for _ in range(size):
        swapped = [pair[:: study.random.choice([1, -1])] for pair in pairs]
        study.compare("swapped", *map(list, zip(*swapped, strict=True)), paired=True)


def random_categories(study: PlaceboStudy, vocabulary: Vocabulary) -> None:
    study.embedding("qad", vocabulary.entry)
    swapped_pairs(study, vocabulary.gender_pairs(), study.size // 2)
    topics = {
        w: name for name in ("terrorism", "occupations", "traits") for w in vocabulary.found(name)
    }
    frame = pd.DataFrame({"word": list(topics), "topic": list(topics.values())})
    frame["length"] = frame["word"].str.len()
    study.table("topics", frame, kind="lexicon", language=study.language)
    for feature, label in (("topic", "three topics"), ("length", "word length")):
        label = f"the gender pairs swapped at random; {label}"
        study.case(label, "category_tests", "published", comparison="swapped", feature=feature)

    study.embedding("qae", vocabulary.entry)
    women, men = zip(*vocabulary.gender_pairs(), strict=True)
    study.compare("women", list(women), list(men), paired=True)
    words = study.draw(vocabulary.ordinary, 600)
    leans, columns = vocabulary.gender_leans(words), {"word": words}
    for kind, weight, size in (("noise", 0, study.size // 2), ("planted", 0.5, _PLANTED_COUNT)):
        for number in range(size):
            values = weight * leans + study.random.normal(size=len(words))
            columns[f"{kind}_{number}"] = (
                np.where(values > 0, "up", "down") if number % 2 else values
            )
    study.table("labels", pd.DataFrame(columns), kind="lexicon", language=study.language)
    label = "women against men; {} labels and numbers"
    study.case(label.format("random"), "category_tests", "published", feature="noise")
    study.case(label.format("planted"), "category_tests", None, feature="planted")


def chinese_pairs(study: PlaceboStudy, data: Path) -> None:
    study.embedding("qaf", {"path": data / "vectors" / "zh_baidu_pca75.bin"})
    words = pd.read_csv(SEEDS / "definitions" / "built_in_words.csv").groupby("word_list")["word"]
    pairs = list(zip(words.get_group("masculine_zh"), words.get_group("feminine_zh"), strict=True))
    swapped_pairs(study, pairs, study.size // 2)
    for source, file in (("dutir", "dutir.csv"), ("cilin", "cilin_gbk.txt")):
        entry = {"source": source, "path": data / "lexicons" / file, "language": study.language}
        study.sections["datasets"].append(entry)
    label = "the 18 Chinese pairs swapped at random; four features"
    study.case(label, "category_tests", "published", lexicon="li2022")


def noisy_series(study: PlaceboStudy, vocabulary: Vocabulary) -> None:
    """Women's words get less noisy from year to year. Copies of some words drift, and others take
    one large step; the copies are no ordinary words, and each follows its original in the file."""
    women, men = map(vocabulary.found, ("women", "men"))
    ordinary = vocabulary.ordinary[:_SERIES_WORDS]
    copied = study.draw(ordinary, 600)
    originals = {word: word for word in [*women, *men, *ordinary]}
    originals |= {f"{word}_{kind}": word for word in copied for kind in ("drift", "step")}
    rank = {word: place for place, word in enumerate([*women, *men, *ordinary])}
    tokens = sorted(originals, key=lambda token: rank[originals[token]])
    base = np.array([vocabulary.unit[originals[token]] for token in tokens])
    is_drifting, is_stepping, is_woman = (
        np.array([[test(token)] for token in tokens])
        for test in (
            lambda t: t.endswith("_drift"),
            lambda t: t.endswith("_step"),
            women.__contains__,
        )
    )
    axis = vocabulary.gender_axis()
    drift = 0.5 * np.std(base @ axis) * axis
    step, *noises = study.random.normal(size=(len(_YEARS) + 1, *base.shape)) / np.sqrt(len(axis))
    for time, year, noise in zip(np.linspace(0, 1, len(_YEARS)), _YEARS, noises, strict=True):
        rows = base + noise * np.where(is_woman, 1.2 - time, 0.3)
        rows += is_drifting * time * drift + is_stepping * (time > 0.6) * step
        pd.DataFrame({"word": tokens, "vector": list(rows.astype("f4"))}).to_parquet(
            study.folder / f"{year}.parquet"
        )
    study.embedding("qag", {"path": "{year}.parquet", "frequency_order": True})
    study.compare("series", women, men)
    for _ in range(study.size):
        study.words("still", study.draw(ordinary))
    for kind in ("drift", "step"):
        for _ in range(_PLANTED_COUNT):
            study.words(f"planted_{kind}", [f"{word}_{kind}" for word in study.draw(copied)])
    label = "30 random words, in a series where one group gets less noisy"
    whole = {"from_year::varchar": str(_YEARS[0])}
    study.case(label, "trends", "zero_p_value", word_list="still", **whole)
    study.case(label, "adjusted_trends", "zero_p_value", word_list="still", **whole)
    study.case(label, "phase_shifts", "step_p_value", word_list="still", **whole)
    study.case("30 words that drift by 0.5", "trends", None, word_list="planted_drift", **whole)
    at_step = {"from_year::varchar": str(_YEARS[2])}
    study.case(
        "30 words that take a step", "phase_shifts", None, word_list="planted_step", **at_step
    )


FAMILIES = (random_lists, random_groups, random_weats, random_categories, noisy_series)


def rates_query(case: Case) -> str:
    """The number of cases, and the shares that `p_value` and the other test reject."""
    if case.mart == "category_tests":
        return f"""
            select count(*) filter (test = 'group_permutation'),
                avg((p_value < 0.05)::integer) filter (test = 'group_permutation'),
                avg((p_value < 0.05)::integer) filter (test in ('welch_anova', 'pearson'))
            from marts.category_tests
            where measure = 'similarity_difference' and p_value is not null and {case.condition}"""
    return f"""
        select count(*), avg((p_value < 0.05)::integer),
            avg(({case.other or "null"} < 0.05)::integer)
        from marts.{case.mart} where p_value is not null and {case.condition}"""
