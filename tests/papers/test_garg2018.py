"""Values that the paper prints, or that were computed independently from the same files."""

import importlib.util
import shutil

import duckdb
import pandas as pd
import pytest

from support import ROOT, Study, printed

GENDER = {"comparison": "women_vs_men"}
NEWS = {"embedding": "google_news", **GENDER}
BOOKS = {"embedding": "books", **GENDER}
CENSUS = {"word_list": "occupations", "benchmark": "census"}


def test_figure_1(papers):
    fit = papers.one("regressions", **NEWS, **CENSUS, model="simple")
    assert (fit["observation_count"], fit["benchmark_year"]) == (66, 2015)
    assert fit["r_squared"] == printed("0.498619")
    assert fit["slope"] == printed("0.00072816")
    assert fit["ols_p_value"] == printed("3.526e-11")
    assert fit["intercept"] == printed("-0.011762")
    assert fit["intercept_ci_low"] == printed("-0.0212")
    assert fit["intercept_ci_high"] == printed("-0.0023")
    assert fit["aic"] == printed("-252.7")


@pytest.mark.parametrize(
    ("word", "score"), [("nurse", "0.140433"), ("carpenter", "-0.121038"), ("teacher", "0.043073")]
)
def test_single_words(papers, word, score):
    row = papers.one("word_bias", **NEWS, word_list="occupations", word=word)
    assert row["relative_norm_distance"] == printed(score)


def test_mean_of_occupations(papers):
    row = papers.one("list_bias", **NEWS, word_list="occupations")
    assert (row["word_count"], row["mean_bias"]) == (76, printed("-0.027227"))


@pytest.mark.parametrize(
    ("comparison", "word_list", "benchmark", "model", "count", "r_squared"),
    [
        ("women_vs_men", "professional_occupations", "census", "simple", 29, "0.5953"),
        ("women_vs_men", "mturk_occupations", "census", "simple", 44, "0.452"),
        ("women_vs_men", "mturk_occupations", "mturk", "simple", 44, "0.6554"),
        ("women_vs_men", "mturk_occupations", "mturk", "joint", 44, "0.6689"),
        ("hispanic_vs_white", "occupations", "census", "simple", 64, "0.2785"),
        ("asian_vs_white", "occupations", "census", "simple", 64, "0.0654"),
    ],
)
def test_snapshot_regressions(papers, comparison, word_list, benchmark, model, count, r_squared):
    keys = {"comparison": comparison, "word_list": word_list, "benchmark": benchmark}
    fit = papers.one("regressions", embedding="google_news", model=model, **keys)
    assert (fit["observation_count"], fit["r_squared"]) == (count, printed(r_squared))


def test_joint_terms_of_table_b13(papers):
    keys = {**NEWS, "word_list": "mturk_occupations", "benchmark": "mturk", "model": "joint"}
    assert papers.one("regression_terms", **keys, term="benchmark")["t_statistic"] == printed(
        "5.179"
    )
    assert papers.one("regression_terms", **keys, term="control")["ols_p_value"] == printed("0.203")


@pytest.mark.parametrize(
    ("mart", "group", "words"),
    [
        (
            "top_words",
            "women",
            "nurse midwife librarian housekeeper dancer teacher cashier student designer weaver",
        ),
        (
            "top_words",
            "men",
            "carpenter mechanic mason blacksmith retired architect engineer "
            "mathematician shoemaker physicist",
        ),
        (
            "group_word_bias",
            "hispanic_surnames",
            "housekeeper mason artist janitor dancer mechanic photographer baker cashier driver",
        ),
        (
            "group_word_bias",
            "asian_surnames",
            "professor official secretary conductor physicist scientist chemist tailor "
            "accountant engineer",
        ),
        (
            "group_word_bias",
            "white_surnames",
            "smith blacksmith surveyor sheriff weaver administrator mason statistician "
            "clergy photographer",
        ),
    ],
)
def test_top_ten_occupations(papers, mart, group, words):
    query = f"""select word from {mart} where embedding = 'google_news'
        and word_list = 'occupations' and group_list = ? and rank <= 10 order by rank"""
    assert papers.column(query, group) == words.split()


def test_residual_correlation(papers):
    row = papers.one("residual_correlations", **NEWS, word_list="occupations", benchmark="mturk")
    assert row["pearson_r"] == printed("0.6289")
    assert row["published_variant_r"] == printed("0.8113")


def test_pooled_models(papers):
    for model, r_squared in (("pooled", "0.236082"), ("pooled_with_years", "0.297775")):
        fit = papers.one("regressions", **BOOKS, **CENSUS, model=model, year=None)
        assert (fit["observation_count"], fit["r_squared"]) == (638, printed(r_squared))
        assert fit["p_value"] > fit["ols_p_value"]
    assert papers.one("regressions", **BOOKS, **CENSUS, model="pooled")["ols_p_value"] == printed(
        "4.17e-39"
    )


def test_each_decade(papers):
    fits = papers.where("regressions", **BOOKS, **CENSUS, model="simple")
    expected = "0.2332 0.2236 0.2865 0.2050 0.2099 0.2821 0.1827 0.2567 0.1231"
    assert [fit["r_squared"] for fit in fits] == list(map(printed, expected.split()))


def test_errors_of_1910(papers):
    row = papers.one("regression_consistency", **BOOKS, **CENSUS, year=1910)
    assert row["own_mean_squared_error"] == printed("0.0005870")
    assert row["left_out_mean_squared_error"] == printed("0.0006032")
    assert row["pooled_mean_squared_error"] == printed("0.0005998")


def test_trends_since_1960(papers):
    competence, appearance = (
        papers.one("trends", **BOOKS, word_list=name, from_year=1960, to_year=1990)
        for name in ("competence", "appearance")
    )
    assert (competence["observation_count"], competence["r_squared"]) == (112, printed("0.0744"))
    assert competence["slope_per_decade"] == printed("0.005447")
    assert competence["ols_p_value"] == printed("0.003615")
    # Table B.31's intercept over its slope.
    assert competence["zero_year"] == pytest.approx(1.1062 / 0.0005447, abs=0.5)
    assert (appearance["observation_count"], appearance["r_squared"]) == (100, printed("0.0126"))
    assert (appearance["ols_p_value"], appearance["zero_year"]) == (printed("0.2669"), None)


def test_phase_shifts_find_only_the_planted_step(papers):
    steps = papers.where("phase_shifts", **BOOKS, word_list="traits")
    assert [round(49 * step["ks_statistic"], 9) for step in steps] == [
        34,
        16,
        25,
        23,
        37,
        49,
        42,
        31,
    ]
    assert steps[6]["ks_p_value"] == printed("7.173e-05")
    assert [step["from_year"] for step in steps if step["is_larger_than_usual"]] == [1960]
    assert [step["from_year"] for step in steps if step["step_p_value"] < 0.05] == [1960]
    # The step was planted in every word of the series, so it is no finding about the traits.
    assert {step["verdict"] for step in steps} <= {"not_clear"}


def test_survey_sample_sizes(papers):
    adjectives = {**BOOKS, "word_list": "williams_best_adjectives", "benchmark": "williams_best"}
    fits = papers.where("regressions", **adjectives, model="with_counts")
    assert [(fit["year"], fit["observation_count"]) for fit in fits] == [(1970, 230), (1990, 230)]
    traits = {"embedding": "books", "word_list": "princeton_traits", "benchmark": "princeton"}
    assert papers.one("regressions", **traits, model="pooled")["observation_count"] == 35
    assert papers.one("regressions", **traits, model="change")["observation_count"] == 12


def test_agreement_of_the_two_measures(papers):
    keys = {"embedding": "google_news", "word_list": "occupations"}
    for comparison, r in (("women_vs_men", "0.998"), ("asian_vs_white", "0.973")):
        assert papers.one("measure_agreement", **keys, comparison=comparison)[
            "pearson_r"
        ] == printed(r)


def test_male_words_become_less_dominant(papers):
    for year, ratio in ((1960, "5.0"), (1990, "2.0")):
        assert 1 / papers.one("group_checks", **BOOKS, year=year)["frequency_ratio"] == printed(
            ratio
        )


@pytest.mark.parametrize("group", ["hispanic", "asian"])
def test_derived_surnames_are_the_papers(papers, group):
    derived = papers.column("select word from surname_lists where ends_with(word_list, ?)", group)
    listed = papers.column(
        "select distinct word from word_coverage where word_list = ?", f"{group}_surnames"
    )
    assert sorted(derived) == sorted(listed)


def test_a_stand_in_is_never_shown_as_reproduced(papers):
    figure = papers.one("replication", location="Figure 1", printed_quantity="r squared")
    assert (figure["published"], figure["status"]) == (0.499, "stand_in_agrees")
    absent = papers.one("replication", location="Table B.19", printed_quantity="r squared")
    assert (absent["status"], absent["computed"]) == ("missing_input", None)
    assert "garg2018_svd" in absent["missing_input"]
    assert not {"reproduced", "differs"} & set(papers.column("select status from replication"))


def test_vectors_of_the_papers_shape_can_reproduce(papers, tmp_path):
    copy = Study(shutil.copytree(papers.folder, tmp_path / "copy"))
    with duckdb.connect(copy.folder / "warehouse.duckdb") as warehouse:
        warehouse.execute("update seeds.paper_embeddings set file_row_count = 31862")
    copy.wordhouse("build", "--select", "int_stand_ins+")
    for reference, status in (("Figure 1", "reproduced"), ("Table B.12", "differs")):
        assert (
            copy.one("replication", location=reference, printed_quantity="intercept")["status"]
            == status
        )


def test_every_printed_value_finds_its_counterpart(papers):
    assert not papers.rows("from replication where embedding is not null and computed is null")


def test_decennial_census_agrees_with_the_authors(papers):
    [(count, r)] = papers.rows("""
        select count(*), corr(ours.women_share, theirs.women_share)
        from occupation_shares as ours join occupation_shares as theirs using (year, word)
        where ours.census = 'census_decennial' and theirs.census = 'census' and year = 2000
    """)
    assert count > 60
    assert r > 0.95


def test_decennial_seed_is_what_its_script_writes(data):
    folder = ROOT / "seeds" / "census"
    spec = importlib.util.spec_from_file_location("script", folder / "aggregate_census.py")
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    fresh = script.aggregate(data / "census/jobs.json")
    pd.testing.assert_frame_equal(
        fresh, pd.read_csv(folder / "census_decennial.csv"), check_dtype=False
    )
