"""Values computed independently on the Google News vectors, most of them published too."""

import pytest

from support import printed


@pytest.mark.parametrize(
    ("test", "effect_size", "p_value"),
    [
        ("flowers_insects", "1.539347", None),
        ("instruments_weapons", "1.627932", None),
        ("european_african_american_names", "0.583799", None),
        ("career_family", "1.889868", 1 / 12870),
        ("math_arts", "0.966414", 292 / 12870),
        ("science_arts", "1.243855", 52 / 12870),
        ("mental_physical_disease", "1.296743", 7 / 924),
    ],
)
def test_caliskan(papers, test, effect_size, p_value):
    row = papers.one("weat_results", embedding="google_news", test=test)
    assert row["effect_size"] == printed(effect_size)
    assert row["ci_low"] < row["effect_size"] < row["ci_high"]
    assert row["is_exact"] == (p_value is not None)
    assert p_value is None or row["permutation_p_value"] == pytest.approx(p_value, rel=1e-12)


def test_ect_ripa_and_mac(papers):
    row = papers.one("list_measures", embedding="google_news", comparison="terms")
    assert row["ect"] == printed("0.761905")
    assert row["ripa"] == printed("0.199692")
    assert papers.one("weat_results", embedding="google_news", test="terms")["mac"] == printed(
        "0.841642"
    )


def test_file_rank_stands_in_only_where_the_file_is_in_frequency_order(papers):
    assert dict(papers.rows("select distinct embedding, frequency_source from embeddings")) == {
        "google_news": "file_rank_proxy",
        "books": "counts",
        "baidu": None,
        "wiki": None,
    }
