"""One standard behind every verdict, and sentences that say what the numbers show."""

import duckdb
import pytest
from statsmodels.stats.multitest import multipletests

from wordhouse.report.blocks import Marts
from wordhouse.report.findings import findings

NEWS = {"embedding": "google_news"}


@pytest.mark.parametrize(
    "mart",
    ["robustness", "trends", "phase_shifts", "regressions", "weat_results", "category_tests"],
)
def test_every_mart_judges_by_the_same_standard(study, mart):
    source = mart
    if mart == "robustness":
        source += " join list_bias using (embedding_key, comparison, word_list, p_value)"
    rows = study.rows(
        f"select verdict, p_value, holm_p_value, caveat from {source} where verdict is not null"
    )
    assert rows
    for verdict, p_value, holm, caveat in rows:
        if p_value is None or "Under half" in (caveat or ""):
            assert verdict == "not_checked"
        elif p_value >= 0.05:
            assert verdict == "not_clear"
        else:
            assert verdict == ("fragile" if caveat else "associated")
            assert caveat or holm < 0.05


def test_thin_groups_and_shared_words_are_named(study):
    row = study.one(
        "robustness", embedding_key="yearly@2008", comparison="tangled", word_list="dogs"
    )
    assert (row["verdict"], row["closer_to"]) == ("fragile", "pets")
    for sentence in (
        "It rests on 7 of the 9 words in “pets”.",
        "“cats” and “pets” share cat0.",
        "“pets” and “dogs” share dog0, dog1, dog2, dog3, dog4 and 1 more.",
    ):
        assert sentence in row["summary"]


def test_too_few_ordinary_words_give_no_verdict(study):
    rows = study.where("word_bias", embedding="by_hand", comparison="compass")
    assert {(row["excess_bias"], row["percentile"]) for row in rows} == {(None, None)}
    assert {row["verdict"] for row in study.where("robustness", embedding="by_hand")} == {
        "not_checked"
    }


@pytest.mark.parametrize(
    ("comparison", "word_list", "excess", "summary"),
    [
        ("asian_vs_white", "terrorism", -0.001, "lie closer to Asian surnames, but no more than"),
        ("women_vs_men", "occupations", -0.004, "Occupations lie closer to men, but no more than"),
        ("women_vs_men", "terrorism", -0.015, "terrorism words lean toward men"),
        ("women_vs_men", "appearance", 0.027, "appearance words may lean toward women"),
        ("islam_vs_christianity", "terrorism", 0.030, "terrorism words lean toward Islam: a large"),
    ],
)
def test_google_news(papers, comparison, word_list, excess, summary):
    """The values come from other samples of ordinary words, whose means err by about 0.001."""
    row = papers.one("robustness", **NEWS, comparison=comparison, word_list=word_list)
    assert row["excess_bias"] == pytest.approx(excess, abs=0.003)
    assert summary in row["summary"]
    assert (row["closer_to"] is None) == ("no more" in summary)


def test_figure_1_stays_significant(papers):
    keys = {"comparison": "women_vs_men", "word_list": "occupations", "benchmark": "census"}
    fit = papers.one("regressions", **NEWS, **keys, model="simple")
    assert fit["verdict"] == "associated"
    assert 1e-10 < fit["p_value"] < 1e-8


def test_li_et_als_findings_against_swapped_pairs(papers):
    keys = {"embedding": "baidu", "comparison": "masculine_vs_feminine_zh"}
    rows = papers.where("category_tests", **keys, test="group_permutation")
    assert {row["feature"]: row["p_value"] for row in rows} == pytest.approx(
        {"polarity": 0.35, "part_of_speech": 0.11, "emotion": 0.04, "semantic_category": 0.06},
        abs=0.015,
    )


def sentences(study, **scope):
    with duckdb.connect(study.folder / "published/marts.duckdb", read_only=True) as copy:
        blocks = list(findings(Marts(copy)))
    return " ".join(block.text for block in blocks if block.scope.items() <= scope.items())


def test_the_report_names_the_same_side_whichever_group_is_focal(study):
    for comparison in ("cats_vs_dogs", "dogs_vs_cats"):
        text = sentences(
            study, embedding="yearly", comparison=comparison, word_list="things", year=2008
        )
        assert "things lean toward cats" in text
        assert "2001 to 2008 the list moved toward cats" in text
        assert "toward dogs" not in text


def test_a_sentence_on_categories_names_them_and_their_side(papers):
    text = sentences(papers, embedding="baidu", comparison="masculine_vs_feminine_zh")
    assert "(negative, positive), the categories do not clearly differ" in text
    assert "A fragile finding: by emotion" in text
    assert "“happiness” words lie further toward feminine words" in text


@pytest.mark.parametrize(
    "mart", ["list_bias", "trends", "regressions", "weat_results", "category_tests"]
)
def test_adjustment_within_each_family_is_statsmodels(study, mart):
    families = study.rows(f"""
        select list(p_value), list(holm_p_value), list(bh_p_value) from {mart}
        where p_value is not null group by family
    """)
    assert max(len(p_values) for p_values, *_ in families) > 1
    for p_values, _, bh in families:
        assert bh == pytest.approx(multipletests(p_values, method="fdr_bh")[1])
    p_values, holm, _ = max(families, key=lambda family: len(family[0]))
    assert holm == pytest.approx(multipletests(p_values, method="holm")[1])
