"""Values computed independently from the same vectors and lexicons."""

import pytest

from support import Study, printed

GENDER = {"comparison": "masculine_vs_feminine_zh"}
RATIO = {"embedding": "baidu", **GENDER, "measure": "scaled_odds_ratio"}


@pytest.fixture(params=["xlsx and GBK", "CSV and UTF-8"])
def chinese(request, once, data):
    if request.param == "xlsx and GBK":
        return request.getfixturevalue("papers")
    vectors = {"name": "baidu", "path": data / "vectors/zh_baidu_pca75.bin", "language": "zh"}
    lexicons = [
        {"source": "dutir", "path": data / "lexicons/dutir.csv"},
        {"source": "cilin", "path": data / "lexicons/cilin_ex_utf8.txt"},
    ]
    return once(
        "chinese",
        lambda folder: (
            Study(folder).write(embeddings=[vectors], datasets=lexicons).wordhouse("build")
        ),
    )


def test_word_counts(chinese):
    assert chinese.rows("""
        select count(odds_ratio), count(scaled_odds_ratio), count_if(status = 'trimmed'),
            min(scaled_odds_ratio), max(scaled_odds_ratio)
        from lexicon_scores where embedding = 'baidu' and comparison = 'masculine_vs_feminine_zh'
    """) == [(12375, 12275, 100, -1, 1)]


def test_statistics(chinese):
    for feature, test, statistic in (
        ("part_of_speech", "anova", "63.30"),
        ("polarity", "student_t", "10.44"),
        ("emotion", "kruskal_wallis", "547.04"),
        ("semantic_category", "kruskal_wallis", "170.56"),
    ):
        row = chinese.one("category_tests", **RATIO, feature=feature, test=test)
        assert row["statistic"] == printed(statistic)
    levene = chinese.one("category_tests", **RATIO, feature="polarity", test="levene")
    assert levene["p_value"] == printed("4e-135")


def test_means(chinese):
    expected = {
        "verb": "0.018",
        "noun": "-0.016",
        "adjective": "-0.074",
        "negative": "0.038",
        "positive": "-0.031",
        "disgust": "0.033",
        "happiness": "-0.188",
        "activity": "0.061",
        "psychology": "-0.064",
    }
    means = {row["category"]: row["mean_score"] for row in chinese.where("category_means", **RATIO)}
    assert {name: means[name] for name in expected} == {n: printed(m) for n, m in expected.items()}


def test_unusable_rows_are_listed(chinese):
    assert len(chinese.where("lexicon_problems", problem="unknown polarity code '7'")) == 1


def test_similarities_near_zero_give_no_odds_ratio_finding(papers):
    keys = {"embedding": "wiki", **GENDER}
    assert papers.rows("""
        select count(similarity_difference), count(odds_ratio),
            count_if(least(focal_similarity, reference_similarity) <= 0)
        from lexicon_scores where embedding = 'wiki' and comparison = 'masculine_vs_feminine_zh'
    """) == [(5878, 0, 1884)]
    for mart, value in (("category_means", "mean_score"), ("category_tests", "statistic")):
        rows = papers.where(mart, **keys, measure="scaled_odds_ratio")
        assert rows
        assert all(row[value] is None and "below zero" in row["reason"] for row in rows)
    for mart in ("category_pair_tests", "category_sensitivity", "lexicon_extremes"):
        assert {row["measure"] for row in papers.where(mart, **keys)} == {"similarity_difference"}


def test_the_polarity_effect_vanishes_with_the_last_eight_pairs(papers):
    keys = RATIO | {"comparison": "last_pairs", "feature": "polarity", "test": "student_t"}
    assert papers.one("category_tests", **keys)["statistic"] == printed("-0.2")


def test_sensitivity_starts_from_the_finding_that_sql_computed(papers):
    rows = papers.where("category_sensitivity", **RATIO, feature="polarity", finding="student_t")
    assert len(rows) == 18
    assert "他 / 她" in {row["left_out"] for row in rows}
    assert all(row["full_value"] == printed("10.44") for row in rows)
