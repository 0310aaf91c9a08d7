"""The marts of the made-up study, against hand calculation and the plain definitions."""

from itertools import combinations
from math import sqrt

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from pytest import approx  # noqa: PT013
from scipy import stats
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression

from made_up import CATS, DOGS, FILLERS, THINGS, YEARS, bias, counts, labels, survey, unit, vectors

PETS = {"embedding": "yearly", "comparison": "cats_vs_dogs"}
RESULT = {**PETS, "word_list": "things"}
# One thing is too rare, and one is absent in 2003.
PANEL = THINGS[:-2]


def mean_bias(year, words=PANEL, **groups):
    return np.mean([bias(year, word, **groups) for word in words])


def test_a_score_by_hand(study):
    # nurse is (0.6, 0.8); the centroids are (0.5, 0.5) and (-1, 0).
    row = study.one("word_bias", embedding="by_hand", comparison="compass", word="nurse")
    assert row["relative_norm_distance"] == approx(sqrt(3.2) - sqrt(0.1), abs=1e-12)
    assert row["relative_cosine"] == approx(0.7 / sqrt(0.5) + 0.6, abs=1e-12)


def test_look_up(study):
    rows = study.where("word_coverage", embedding="by_hand", word_list="probe")
    assert {row["word"]: (row["status"], row["matched_token"], row["is_used"]) for row in rows} == {
        "nurse": ("found", "nurse", True),
        "Nurse": ("found", "nurse", False),
        "Right": ("found", "Right", True),
        "café": ("found", "cafe\u0301", True),
        "nothing": ("zero_vector", "nothing", False),
        "absent": ("missing", None, False),
    }
    rare = study.one(
        "word_coverage", embedding_key="yearly@2001", word_list="things", word=THINGS[-2]
    )
    assert (rare["status"], rare["corpus_count"]) == ("too_rare", 49)


def test_a_series_averages_the_words_that_every_year_has(study):
    rows = study.where("list_bias", **RESULT)
    assert [row["mean_bias"] for row in rows] == approx([mean_bias(year) for year in YEARS])
    assert [row["all_word_count"] for row in rows] == [23, 23, 22, 23, 23]


def test_the_interval_is_a_jackknife_over_targets_and_pairs(study):
    by_pair = [
        mean_bias(2001, focal=[w for w in CATS if w != cat])
        + mean_bias(2001, reference=[w for w in DOGS if w != dog])
        for cat, dog in zip(CATS, DOGS, strict=True)
    ]
    of_targets = stats.sem([bias(2001, word) for word in PANEL])
    row = study.one("list_bias", **RESULT, year=2001)
    assert row["standard_error"] == approx(sqrt(of_targets**2 + 5 * np.var(by_pair)))
    assert row["target_standard_error"] == approx(of_targets, rel=0.1)


def test_leaving_one_word_out(study):
    means = {word: mean_bias(2001, [w for w in PANEL if w != word]) for word in PANEL}
    means |= {cat: mean_bias(2001, focal=[w for w in CATS if w != cat]) for cat in CATS}
    means |= {dog: mean_bias(2001, reference=[w for w in DOGS if w != dog]) for dog in DOGS}
    row = study.one("word_list_checks", **RESULT, year=2001)
    assert row["lowest_mean_bias"] == approx(min(means.values()))
    assert row["highest_mean_bias"] == approx(max(means.values()))
    whole = mean_bias(2001)
    assert row["most_influential_word"] == max(means, key=lambda word: abs(means[word] - whole))


def test_a_trend_with_gaps(study):
    line = stats.linregress(*zip(*[(y, bias(y, w)) for y in YEARS for w in PANEL], strict=True))
    row = study.one("trends", **RESULT, from_year=2001, to_year=2008)
    assert row["slope_per_decade"] == approx(10 * line.slope)
    assert (row["r_squared"], row["ols_p_value"]) == approx((line.rvalue**2, line.pvalue))
    # The line left zero before the series began, so it will never reach it.
    assert -line.intercept / line.slope < 2001
    assert row["zero_year"] is None
    assert row["p_value"] < 0.01


def test_a_window_has_its_own_panel(study):
    assert study.one("trends", **RESULT, from_year=2001, to_year=2002)["word_count"] == 23


def test_the_trend_at_equal_group_frequency(study):
    totals = [[sum(counts(year)[w] for w in group) for group in (CATS, DOGS)] for year in YEARS]
    frame = pd.DataFrame({"year": YEARS, "ratio": [a / b for a, b in totals]})
    fit = smf.ols(
        "bias ~ year + np.log(ratio)", frame.assign(bias=list(map(mean_bias, YEARS)))
    ).fit()
    keys = {**RESULT, "from_year": 2001, "to_year": 2008, "covariate": "group_frequency_ratio"}
    assert study.one("adjusted_trends", **keys)["slope_per_decade"] == approx(
        10 * fit.params["year"]
    )
    assert study.one("group_checks", **PETS, year=2001)["frequency_ratio"] == approx(
        frame["ratio"][0]
    )


def test_bias_against_frequency(study):
    line = stats.linregress(
        [np.log(counts(2001)[w]) for w in PANEL], [bias(2001, w) for w in PANEL]
    )
    row = study.one("frequency_checks", **RESULT, year=2001)
    assert (row["frequency_slope"], row["frequency_p_value"]) == approx((line.slope, line.pvalue))
    assert row["null_low"] < row["null_mean"] < row["null_high"]


def test_overlapping_windows_are_not_counted_as_independent(study):
    keys = {**RESULT, "embedding": "overlapping", "from_year": 2001, "to_year": 2008}
    words = THINGS[:-1]
    line = stats.linregress(*zip(*[(y, bias(y, w)) for y in YEARS for w in words], strict=True))
    row = study.one("trends", **keys)
    assert row["has_overlapping_windows"]
    assert row["slope_per_decade"] == approx(10 * line.slope)
    assert row["ols_p_value"] > 2 * line.pvalue


def test_correlation_between_years(study):
    r = np.corrcoef([[bias(year, word) for word in PANEL] for year in (2002, 2008)])[0, 1]
    assert study.one("year_correlations", **RESULT, year_a=2008, year_b=2002)[
        "pearson_r"
    ] == approx(r)


def test_a_series_meets_a_benchmark_in_the_same_year(study):
    fits = study.where("regressions", **RESULT, benchmark="poll", model="simple")
    assert [fit["year"] for fit in fits] == [2001, 2003, 2005]
    line = stats.linregress(list(map(survey, PANEL)), [bias(2003, word) for word in PANEL])
    assert (fits[1]["slope"], fits[1]["ols_p_value"]) == approx((line.slope, line.pvalue))
    beside = study.one("benchmark_trends", **RESULT, benchmark="poll", year=2005)
    assert beside["mean_benchmark"] == approx(np.mean(list(map(survey, PANEL))))
    assert beside["benchmarked_mean_bias"] == approx(mean_bias(2005))


def test_a_single_embedding_meets_the_latest_year_not_after_its_own(study):
    query = (
        "select distinct benchmark_year from regressions where year = 2004 and benchmark = 'poll'"
    )
    assert study.column(query) == [2003]


def test_measures_of_the_wider_literature(study):
    words = vectors(2001)
    cats, dogs = (np.array([unit(words[w]) for w in group]) for group in (CATS, DOGS))
    middles = (cats + dogs) / 2
    principal = PCA(1).fit(np.vstack([cats - middles, dogs - middles])).components_[0]
    target = unit(words[THINGS[0]])
    cosines = np.vstack([cats, dogs]) @ target
    row = study.one("word_measures", **RESULT, year=2001, word=THINGS[0])
    assert row["weat_effect_size"] == approx(
        (cosines[:6] - cosines[6:]).mean() / cosines.std(ddof=1)
    )
    assert row["axis_projection"] == approx(target @ unit((cats - dogs).mean(axis=0)))
    direct = np.mean([abs(unit(words[w]) @ principal) for w in THINGS if w != THINGS[-2]])
    assert study.one("list_measures", **RESULT, year=2001)["direct_bias"] == approx(direct)
    checks = study.one("group_checks", **PETS, year=2001)
    directions = [unit(difference) for difference in cats - dogs]
    assert checks["pair_agreement"] == approx(
        np.mean([a @ b for a, b in combinations(directions, 2)])
    )
    assert checks["focal_coherence"] == approx(np.mean([a @ b for a, b in combinations(cats, 2)]))
    quality = study.one("list_quality", embedding_key="yearly@2001", word_list="cats")
    assert quality["mean_variance"] == approx(cats.var(axis=0).mean())


def test_rnsb(study):
    words = {word: unit(vector) for word, vector in vectors(2001).items()}
    classifier = LogisticRegression(solver="newton-cg", tol=1e-10)
    classifier.fit([words[w] for w in CATS + DOGS], [0] * 6 + [1] * 6)
    chances = classifier.predict_proba([words[w] for w in THINGS[:10]])[:, 1]
    row = study.one("weat_results", embedding_key="yearly@2001", test="pets")
    assert row["rnsb"] == approx(stats.entropy(chances, np.ones(10)))


def lexicon_scores(year, cats=CATS, dogs=DOGS):
    words = {word: unit(vector) for word, vector in vectors(year).items()}
    fillers = [word for word in words if word.startswith("filler")] + THINGS[:3]
    focal, reference = (
        pd.Series({w: np.mean([words[w] @ words[g] for g in group]) for w in fillers})
        for group in (cats, dogs)
    )
    usable = np.minimum(focal, reference) > 0.03
    ratios = (focal[usable] / focal[usable].sum()) / (reference[usable] / reference[usable].sum())
    kept = ratios[(ratios - ratios.mean()).abs() <= 3 * ratios.std()]
    scaled = 2 * (kept - kept.min()) / (kept.max() - kept.min()) - 1
    frame = pd.DataFrame(map(labels, fillers), fillers, ["kind", "mood", "valence"])
    return frame.assign(
        odds_ratio=ratios, scaled_odds_ratio=scaled, similarity_difference=focal - reference
    )


@pytest.mark.parametrize("year", [2001, 2008])
@pytest.mark.parametrize("measure", ["scaled_odds_ratio", "similarity_difference"])
def test_an_english_lexicon_in_each_year(study, year, measure):
    frame = lexicon_scores(year).dropna(subset=measure)
    keys = {**PETS, "year": year, "measure": measure}
    word = study.one("lexicon_scores", **PETS, year=year, word=FILLERS[3])
    assert word["odds_ratio"] == approx(frame.loc[FILLERS[3], "odds_ratio"])
    dull, keen = (group for _, group in frame.groupby("mood")[measure])
    mean = study.one("category_means", **keys, category="dull")
    interval = stats.t.interval(0.95, len(dull) - 1, dull.mean(), dull.sem())
    assert (mean["ci_low"], mean["ci_high"]) == approx(interval)
    welch = study.one("category_tests", **keys, feature="mood", test="welch_t")
    assert welch["p_value"] == approx(stats.ttest_ind(dull, keen, equal_var=False).pvalue)
    spearman = study.one("category_tests", **keys, feature="valence", test="spearman")
    assert spearman["p_value"] == approx(stats.spearmanr(frame["valence"], frame[measure]).pvalue)
    bins = study.where("category_distributions", **keys, category="dull")
    assert sum(row["word_count"] for row in bins) == len(dull)


def test_a_lexicon_finding_without_one_pair(study):
    frame = lexicon_scores(2001, CATS[1:], DOGS[1:])
    keys = {**PETS, "year": 2001, "measure": "scaled_odds_ratio", "category": "keen"}
    row = study.one("category_sensitivity", **keys, left_out="cat0 / dog0")
    assert row["value"] == approx(frame.groupby("mood")["scaled_odds_ratio"].mean()["keen"])
