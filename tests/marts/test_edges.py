"""Too little data, awkward text, and changes that must leave the results alone."""

import pytest

from made_up import AWKWARD_NAME, AWKWARD_WORDS

_NOT_RESULTS = {"embedding", "embedding_key", "result_key", "family", "label"}
# Columns whose sign, and whose interval, turn over when the groups are swapped.
_SIGNED = {
    "word_bias": ["relative_norm_distance", "relative_cosine", "excess_bias"],
    "list_bias": [
        "mean_bias",
        "effect_size",
        "ci_low:ci_high",
        "excess_ci_low:excess_ci_high",
        "target_ci_low:target_ci_high",
    ],
    "trends": ["slope_per_decade", "ci_low:ci_high", "excess_ci_low:excess_ci_high"],
    "adjusted_trends": ["slope_per_decade", "ci_low:ci_high"],
    "frequency_checks": ["null_mean", "null_low:null_high", "frequency_r"],
    "list_measures": ["ripa", "mean_axis_projection", "mean_weat_effect_size"],
    "phase_shifts": [],
    "year_correlations": [],
}
_UNSIGNED = ("p_value", "null_p_value", "ols_p_value", "ks_statistic", "pearson_r", "ect", "mac")


def near(value, **tolerance):
    return pytest.approx(value, **tolerance) if isinstance(value, float) else value


def test_a_group_with_no_word_gives_null_with_a_reason(study):
    keys = {"embedding": "by_hand", "comparison": "empty"}
    row = study.one("list_bias", **keys)
    assert (row["mean_bias"], row["reason"]) == (None, "no word of the focal group has a vector")
    assert {word["relative_norm_distance"] for word in study.where("word_bias", **keys)} == {None}


def test_a_group_of_one_word_gives_a_score_with_no_interval(study):
    row = study.one("list_bias", embedding="by_hand", comparison="compass")
    assert row["mean_bias"] > 0
    assert (row["ci_low"], row["target_ci_low"], row["p_value"]) == (None, None, None)
    assert "only one word" in row["reason"]


def test_two_years_have_a_trend_but_no_phase_shift(study):
    keys = {"embedding": "two_years", "comparison": "cats_vs_dogs", "word_list": "things"}
    trend = study.one("trends", **keys)
    assert trend["zero_p_value"] < 0.05
    assert trend["excess_ci_low"] < trend["excess_slope_per_decade"] < trend["excess_ci_high"]
    step = study.one("phase_shifts", **keys)
    assert step["pearson_r"] > 0.5
    assert (step["ks_statistic"], step["p_value"]) == (None, None)


def test_two_points_give_no_regression(study):
    keys = {"embedding_key": "yearly@2001", "word_list": "things", "benchmark": "tiny"}
    row = study.one("regressions", **keys, model="simple")
    assert (row["observation_count"], row["r_squared"]) == (2, None)


@pytest.mark.parametrize(
    ("mart", "value"),
    [
        ("list_bias", "p_value"),
        ("trends", "p_value"),
        ("adjusted_trends", "p_value"),
        ("phase_shifts", "p_value + ks_p_value"),
        ("year_correlations", "pearson_r"),
        ("regressions", "p_value"),
        ("regression_terms", "p_value"),
        ("regression_consistency", "own_mean_squared_error + left_out_mean_squared_error"),
        ("weat_results", "ci_low"),
        ("category_means", "ci_low"),
        ("category_tests", "statistic"),
        ("list_measures", "ripa + ect"),
        ("frequency_checks", "null_mean + frequency_r"),
    ],
)
def test_a_value_is_null_exactly_when_there_is_a_reason(study, mart, value):
    pairs = study.rows(f"select distinct {value} is null, reason is not null from {mart}")
    assert set(pairs) == {(True, True), (False, False)}


def test_awkward_names_and_words_stay_text(study):
    rows = study.where(
        "word_bias", embedding=AWKWARD_NAME, word_list=AWKWARD_NAME, comparison="cats_vs_dogs"
    )
    assert sorted(row["word"] for row in rows) == sorted(AWKWARD_WORDS)


def test_languages_never_meet(study):
    assert study.rows("""
        select distinct embeddings.language, word_lists.language, comparisons.language
        from word_bias join embeddings using (embedding_key) join word_lists using (word_list)
        join comparisons using (comparison) order by all
    """) == [("en", "en", "en"), ("zh", "zh", "zh")]
    assert not study.where("lexicon_scores", embedding="chinese")


def test_rotation_and_row_order_change_no_result(study):
    compared = 0
    for mart in sorted(set(study.marts()) - {"embeddings"}):
        if "embedding" in study.column(f"select column_name from (describe marts.{mart})"):
            plain, turned = (study.where(mart, embedding=name) for name in ("yearly", "turned"))
            for first, second in zip(plain, turned, strict=True):
                for name in first.keys() - _NOT_RESULTS:
                    assert second[name] == near(first[name], rel=1e-5, abs=1e-6), (mart, name)
            compared += bool(plain)
    assert compared > 25


@pytest.mark.parametrize("mart", _SIGNED)
def test_swapping_the_groups_flips_only_the_signs(study, mart):
    forward, backward = (
        study.where(mart, embedding="yearly", word_list="things", comparison=name)
        for name in ("cats_vs_dogs", "dogs_vs_cats")
    )
    assert forward
    for first, second in zip(forward, backward, strict=True):
        for columns in _SIGNED[mart]:
            ours, theirs = columns.split(":")[0], columns.split(":")[-1]
            assert first[ours] == near(second[theirs] and -second[theirs], rel=1e-9)
        for name in set(_UNSIGNED) & set(first):
            assert first[name] == near(second[name], rel=1e-9)


def test_swapping_weat_targets_flips_the_sign(study):
    first, second = (
        study.one("weat_results", embedding_key="yearly@2001", test=t) for t in ("pets", "swapped")
    )
    assert first["effect_size"] == pytest.approx(-second["effect_size"])
    assert first["two_sided_p_value"] == second["two_sided_p_value"]
