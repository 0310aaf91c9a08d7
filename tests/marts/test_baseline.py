"""Scores against ordinary words, and their errors, against the plain definitions."""

from functools import cache

import numpy as np
import pytest
from pytest import approx  # noqa: PT013
from scipy import stats

from made_up import CATS, DOGS, FILLERS, THINGS, YEARS, bias, counts

PETS = {"embedding": "yearly", "comparison": "cats_vs_dogs"}
RESULT = {**PETS, "word_list": "things"}
PANEL = THINGS[:-2]
ORDINARY = [*FILLERS, "null", "nan", "true", "café"]


@cache
def excesses(year, focal=tuple(CATS), reference=tuple(DOGS)):
    """Each word's excess and band. The 244 ordinary words make two bands of 122."""
    frequency = counts(year)
    place = {w: n for n, w in enumerate(sorted(frequency, key=lambda w: (-frequency[w], w)))}
    common, rare = np.split(np.array(sorted(ORDINARY, key=place.get)), 2)
    scores = {word: bias(year, word, focal, reference) for word in [*ORDINARY, *PANEL]}
    means = [np.mean([scores[word] for word in band]) for band in (common, rare)]
    bands = {word: int(place[word] >= place[rare[0]]) for word in scores}
    return {word: scores[word] - means[bands[word]] for word in scores}, bands


def of(words, year=2001, **groups):
    return np.array([excesses(year, **groups)[0][word] for word in words])


def test_a_words_excess_and_percentile_in_the_marts_and_the_functions(study):
    word = THINGS[3]
    expected = approx(
        (of([word])[0], stats.percentileofscore(of(ORDINARY), of([word])[0])), abs=1e-6
    )
    row = study.one("word_bias", **RESULT, year=2001, word=word)
    assert (row["excess_bias"], row["percentile"]) == expected
    for call in (
        f"bias('yearly', 'cats_vs_dogs', {[word]}, in_year := 2001)",
        f"bias_between('yearly', {CATS}, {DOGS}, {[word]}, in_year := 2001)",
        f"rank_vocabulary('yearly', 'cats_vs_dogs', in_year := 2001) where word = '{word}'",
    ):
        assert study.rows(f"select excess_bias, percentile from {call}") == [expected]


def test_a_lists_excess_and_effect_size(study):
    row = study.one("list_bias", **RESULT, year=2001)
    assert row["baseline_word_count"] == len(ORDINARY)
    assert row["excess_bias"] == approx(of(PANEL).mean())
    assert row["baseline_bias"] == approx(row["mean_bias"] - of(PANEL).mean())
    assert row["effect_size"] == approx(of(PANEL).mean() / of(ORDINARY).std(ddof=1))


def test_the_error_counts_shared_noise_once(study):
    changes = np.array(
        [
            of(PANEL, focal=tuple(w for w in CATS if w != cat))
            + of(PANEL, reference=tuple(w for w in DOGS if w != dog))
            for cat, dog in zip(CATS, DOGS, strict=True)
        ]
    )
    changes -= changes.mean(axis=0)
    of_pairs = 5 * changes.mean(axis=1).var()
    shared = 5 * (stats.sem(changes, axis=1) ** 2).mean()
    bands = excesses(2001)[1]
    of_baseline = sum(
        (np.mean([bands[w] == band for w in PANEL]) * stats.sem(of(words))) ** 2
        for band in (0, 1)
        for words in [[w for w in ORDINARY if bands[w] == band]]
    )
    variance = stats.sem(of(PANEL)) ** 2 + of_baseline + max(0, of_pairs - shared)
    assert study.one("list_bias", **RESULT, year=2001)["excess_standard_error"] == approx(
        variance**0.5
    )


def test_a_words_influence_on_the_excess(study):
    for word, role, expected in (
        (PANEL[0], "target", of(PANEL[1:])),
        (CATS[0], "focal", of(PANEL, focal=tuple(CATS[1:]))),
    ):
        row = study.one("word_influences", **RESULT, year=2001, word=word, role=role)
        assert row["excess_bias_without_it"] == approx(expected.mean())


def test_a_trend_and_a_mover_in_the_excess(study):
    slope = 10 * stats.linregress(YEARS, [of(PANEL, year).mean() for year in YEARS]).slope
    row = study.one("trends", **RESULT, from_year=2001, to_year=2008)
    assert row["excess_slope_per_decade"] == approx(slope)
    assert row["baseline_slope_per_decade"] == approx(row["slope_per_decade"] - slope)
    assert row["excess_ci_low"] < slope < row["excess_ci_high"]
    changes = of(PANEL, 2008) - of(PANEL, 2001)
    mover = study.one("word_movers", **RESULT, word=PANEL[0])
    assert mover["excess_change"] == approx(changes[0])


def test_a_baseline_list_replaces_the_ordinary_words_and_leaves_out_group_words(study):
    baseline = np.mean([bias(2001, word) for word in FILLERS[:40]])
    keys = {**RESULT, "comparison": "among_fillers", "year": 2001}
    row = study.one("list_bias", **keys)
    assert (row["baseline_word_count"], row["baseline_bias"]) == (40, approx(baseline))
    assert "some fillers" in study.one("robustness", **keys)["summary"]
    assert study.column(
        "select excess_bias from bias('yearly', 'among_fillers', ?, in_year := 2001)", [PANEL[0]]
    ) == [approx(bias(2001, PANEL[0]) - baseline)]
    assert not study.where("list_bias", word_list="some_fillers")


def test_a_lexicon_words_excess(study):
    rows = study.where("lexicon_scores", **PETS, year=2001)
    bands = excesses(2001)[1]
    for band in (0, 1):
        offsets = [
            row["similarity_difference"] - row["excess_difference"]
            for row in rows
            if bands[row["word"]] == band
        ]
        assert np.ptp(offsets) < 1e-12
    dull = study.one(
        "category_means", **PETS, year=2001, measure="similarity_difference", category="dull"
    )
    labelled = {row["word"] for row in study.where("lexicon_labels", category="dull")}
    assert dull["mean_excess"] == approx(
        np.mean([row["excess_difference"] for row in rows if row["word"] in labelled])
    )


@pytest.mark.parametrize("mart", ["list_bias", "trends"])
def test_an_interval_and_its_p_value_agree(study, mart):
    assert study.rows(f"""
        select distinct (p_value < 0.05) = (excess_ci_low > 0 or excess_ci_high < 0)
        from {mart} where p_value is not null
    """) == [(True,)]
