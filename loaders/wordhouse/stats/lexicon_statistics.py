"""Every statistic of a lexicon on one comparison, from one set of scores."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from wordhouse.stats.categories import Feature, Sample, category_means, category_tests
from wordhouse.stats.group_permutation import Sides, feature_test, permuted_pair_tests
from wordhouse.stats.lexicon_sensitivity import Member, sensitivity
from wordhouse.stats.post_hoc import pair_tests
from wordhouse.stats.types import Floats, Row
from wordhouse.study.schema import Settings

_DIFFERENCE = "similarity_difference"


@dataclass(frozen=True)
class Lexicon:
    key: Row
    # For each measure: the words' scores, and why there are none if there are none.
    scores: Mapping[str, Floats]
    reasons: Mapping[str, str | None]
    features: Mapping[str, Feature]
    vectors: Floats
    # For each word, the centroid of ordinary words of like frequency. None without a baseline.
    ordinary: Floats | None
    # The focal words and then the reference words, each in the order of their pairs.
    members: list[Member]


def lexicon_statistics(lexicon: Lexicon, settings: Settings) -> Row:
    """One row, which holds the rows of each kind of statistic."""
    means, tests, pairs = [], [], []
    sides = _sides(lexicon.members, settings.weat_draws, settings.seed)
    # Categories can differ in frequency, which is no finding about the groups.
    words = lexicon.vectors if lexicon.ordinary is None else lexicon.vectors - lexicon.ordinary
    excess = words @ sides.axes[0] if sides else np.empty(0)
    for measure, scores in lexicon.scores.items():
        for name, feature in lexicon.features.items():
            key: Row = {"measure": measure, "feature": name}
            sample = Sample(feature, scores, lexicon.reasons[measure])
            own_means = [key | row for row in category_means(sample)]
            tests += [key | row for row in category_tests(sample)]
            pairs += [key | row for row in pair_tests(sample)]
            if measure == _DIFFERENCE:
                net = Sample(feature, excess, sample.reason)
                tests.append(key | feature_test(net, words, sides))
                pairs += [key | row for row in permuted_pair_tests(net, words, sides)]
                for row in own_means if lexicon.ordinary is not None else ():
                    row["mean_excess"] = (
                        net.of(row["category"]).mean() if row["word_count"] else None
                    )
            means += own_means
    left_out = sensitivity(lexicon.vectors, lexicon.members, lexicon.features, settings)
    return lexicon.key | {
        "means": means,
        "tests": tests,
        "pair_tests": pairs,
        "sensitivity": list(left_out) if sides else [],
    }


def _sides(members: list[Member], draws: int, seed: int) -> Sides | None:
    if not members:
        return None
    focal, reference = (
        np.array([member.vector for member in members if member.is_focal == is_focal])
        for is_focal in (True, False)
    )
    # Pairs that share a word cannot change sides one by one, so their words are relabelled.
    units = [[m.unit for m in members if m.is_focal == is_focal] for is_focal in (True, False)]
    return Sides(focal, reference, units[0] == units[1], draws, seed)
