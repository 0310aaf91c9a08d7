"""A quick seeded version of the simulations of `make calibration`."""

import pytest

from benchmarks.simulated_rates import (
    DEFAULT_INTERVALS,
    DEFAULT_TESTS,
    covered,
    rejected,
    studies,
)
from benchmarks.simulation import World


@pytest.fixture(scope="module")
def nulls():
    return studies(World(), 500)


@pytest.mark.parametrize("test", DEFAULT_TESTS)
def test_a_default_test_rarely_rejects_a_true_null(nulls, test):
    assert rejected(nulls, *DEFAULT_TESTS[test]) <= 0.07


@pytest.mark.parametrize("interval", DEFAULT_INTERVALS)
def test_a_default_interval_covers(nulls, interval):
    assert covered(nulls, *DEFAULT_INTERVALS[interval]) >= 0.92


def test_a_group_that_gains_words_is_not_a_trend():
    growing = studies(World(growth=2), 40)
    assert rejected(growing, "trend", "ols_p_value") > 0.5
    assert rejected(growing, "trend", "p_value") <= 0.07


def test_the_simulation_is_hard_enough_to_fool_the_papers_interval(nulls):
    assert covered(nulls, "list_bias", "mean_bias", "target_") < 0.92


@pytest.mark.parametrize(
    ("effect", "statistic"),
    [
        ({"lean": 0.3}, "list_bias"),
        ({"lean": 0.3}, "weat"),
        ({"drift": 0.3}, "trend"),
        ({"step": 3}, "shift"),
    ],
)
def test_a_planted_effect_is_found(effect, statistic):
    assert rejected(studies(World(**effect), 20), statistic, "p_value") >= 0.8
