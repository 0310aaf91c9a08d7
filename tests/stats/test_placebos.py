"""A quick seeded version of the placebos of `make calibration`, on the quick start's model."""

import pickle

import pytest
from scipy import stats

from benchmarks import placebos
from support import Study


@pytest.fixture(scope="module")
def rates(once):
    def build(folder):
        study = placebos.PlaceboStudy(folder, size=50)
        vocabulary = placebos.Vocabulary({"source": "all-minilm-l6-v2"})
        for family in placebos.FAMILIES:
            family(study, vocabulary)
        study.write()
        Study(folder).wordhouse("build")
        (folder / "cases.pickle").write_bytes(pickle.dumps(study.cases))

    built = once("placebos", build)
    cases = pickle.loads((built.folder / "cases.pickle").read_bytes())
    return {case: built.rows(placebos.rates_query(case))[0] for case in cases}


def test_no_placebo_is_rejected_in_over_7_percent_of_cases(rates):
    nulls = {case: rate for case, rate in rates.items() if not case.is_planted}
    for case, (count, share, _) in nulls.items():
        assert count >= 25, case
        assert round(count * share) <= stats.binom.ppf(0.99, count, 0.07), case
    total = sum(count for count, *_ in nulls.values())
    assert 0.02 <= sum(count * share for count, share, _ in nulls.values()) / total <= 0.07


@pytest.mark.parametrize(
    "mart", ["list_bias", "trends", "regressions", "weat_results", "category_tests"]
)
def test_the_placebos_are_hard_enough_to_fool_the_other_tests(rates, mart):
    assert max(other or 0 for case, (*_, other) in rates.items() if case.mart == mart) > 0.15


def test_every_planted_effect_is_found_more_often_than_not(rates):
    planted = {case.label: share for case, (_, share, _) in rates.items() if case.is_planted}
    assert len(planted) == 7
    assert min(planted.values()) > 0.5, planted
