"""The statistics that Wordhouse writes itself, against SciPy, statsmodels and hand calculation."""

from itertools import combinations

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from support import printed
from wordhouse.stats.categories import Feature, Sample, category_tests
from wordhouse.stats.correlation import fisher_z_without_each
from wordhouse.stats.pairs import Pairs
from wordhouse.stats.post_hoc import pair_tests
from wordhouse.stats.regressions import fit_models
from wordhouse.stats.shifts import paper_ks_p_value
from wordhouse.stats.weat import Cosines, weat

SEEDS = st.integers(0, 10_000)


def sample(*groups):
    places = np.split(np.arange(sum(map(len, groups))), np.cumsum([len(g) for g in groups])[:-1])
    members = dict(zip("abcdef", places, strict=False))
    return Sample(Feature(members, list(members)), np.concatenate(groups).astype(float))


def test_the_papers_ks_p_values():
    assert paper_ks_p_value(42 / 49, 7, 49) == printed("7.173e-05")
    assert paper_ks_p_value(22 / 49, 7, 49) == printed("0.1206")


@given(SEEDS, st.integers(2, 5), st.integers(2, 5))
def test_an_exact_weat_counts_every_split_and_its_ties(seed, x_count, y_count):
    scores = np.random.default_rng(seed).permutation(np.arange(x_count + y_count) // 2) / 10
    row = weat(
        Cosines(np.column_stack([scores, scores]), np.zeros((len(scores), 2)), x_count), 100, 0
    )
    sums = [round(sum(part), 9) for part in combinations(scores, x_count)]
    assert row["permutation_p_value"] == pytest.approx(np.mean(np.array(sums) >= sums[0]))
    assert row["smallest_p_value"] == pytest.approx(1 / len(sums))


def test_a_strong_negative_weat_is_significant_on_two_sides():
    cosines = np.random.default_rng(0).normal(0, 0.01, (2, 40, 5))
    cosines[1, :20] += 0.5
    row = weat(Cosines(*cosines, 20), 999, 0)
    assert (row["permutation_p_value"], row["two_sided_p_value"]) == (1, 0.001)
    assert not row["is_exact"]
    assert row["ci_high"] < -1.9


@given(SEEDS)
def test_correlation_without_each_point(seed):
    a, b = np.random.default_rng(seed).normal(size=(2, 6))
    expected = [np.corrcoef(np.delete(a, i), np.delete(b, i))[0, 1] for i in range(6)]
    assert np.tanh(fisher_z_without_each(a, b)) == pytest.approx(expected)


def test_tukey_is_scipys():
    random = np.random.default_rng(0)
    groups = [random.normal(mean, 1, size) for mean, size in ((0, 9), (1, 14), (0.3, 6))]
    ours = [row["p_value"] for row in pair_tests(sample(*groups)) if row["test"] == "tukey"]
    assert ours == pytest.approx(stats.tukey_hsd(*groups).pvalue[np.triu_indices(3, 1)])


def test_dunn_on_two_groups_is_kruskal_wallis():
    groups = [1, 2, 2, 3, 7], [2, 5, 7, 8]
    [row] = [row for row in pair_tests(sample(*groups)) if row["test"] == "dunn"]
    assert (row["statistic"] ** 2, row["p_value"]) == pytest.approx(tuple(stats.kruskal(*groups)))


def test_effect_sizes_by_hand():
    # Each variance is 1; the sums of squares are 4 within and 6 between.
    rows = {row["test"]: row for row in category_tests(sample([1, 2, 3], [3, 4, 5]))}
    assert rows["student_t"]["effect_size"] == pytest.approx(-2)
    assert rows["anova"]["effect_size"] == pytest.approx(0.6)


def test_pooled_regression_leaves_out_one_word_at_a_time():
    biases, values = np.random.default_rng(0).normal(size=(2, 3, 7))
    words, still = list("abcdefg"), np.zeros((9, 7))
    years = [
        Pairs(
            "",
            year,
            True,
            year,
            None,
            words,
            biases[year],
            values[year],
            np.full(7, np.nan),
            None,
            [still],
        )
        for year in range(3)
    ]
    rows = {row["model"]: row for row in fit_models(years)}
    slopes = [
        stats.linregress(np.delete(values, i, 1).ravel(), np.delete(biases, i, 1).ravel()).slope
        for i in range(7)
    ]
    assert rows["pooled"]["slope_standard_error"] == pytest.approx(np.sqrt(6 * np.var(slopes)))
    change = sm.OLS(biases[2] - biases[0], sm.add_constant(values[2] - values[0])).fit()
    assert rows["change"]["p_value"] == pytest.approx(change.pvalues[1])
    assert rows["change"]["slope_ci_low"] == pytest.approx(change.conf_int()[1, 0])


@given(SEEDS)
def test_least_squares_is_statsmodels(seed):
    biases, values, controls = np.random.default_rng(seed).normal(size=(3, 9))
    pairs = Pairs(
        "", None, False, None, "c", list("abcdefghi"), biases, 1e6 * values, controls, None, []
    )
    [row] = [row for row in fit_models([pairs]) if row["model"] == "joint"]
    fit = sm.OLS(biases, sm.add_constant(np.column_stack([1e6 * values, controls]))).fit()
    names = ("slope", "ols_p_value", "adjusted_r_squared", "f_p_value", "aic")
    expected = fit.params[1], fit.pvalues[1], fit.rsquared_adj, fit.f_pvalue, fit.aic
    assert [row[name] for name in names] == pytest.approx(expected)
