"""Every lexicon finding again, with one pair of group words left out at a time."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from wordhouse.stats.categories import Feature, Sample, category_tests
from wordhouse.stats.types import ALPHA, Floats, Row
from wordhouse.study.schema import Settings

_TESTS = ("student_t", "anova", "kruskal_wallis", "pearson")


@dataclass(frozen=True)
class Member:
    """A group word. Those with the same `unit` are left out together."""

    word: str
    unit: object
    is_focal: bool
    vector: Floats


def measures(focal: Floats, reference: Floats, rules: Settings) -> dict[str, Floats]:
    """The model int_odds_ratios, for similarities that exist only while resampling."""
    scaled = np.full(len(focal), np.nan)
    is_usable = np.minimum(focal, reference) > rules.near_zero_similarity
    if is_usable.sum() > 1 and np.mean(~is_usable) <= rules.near_zero_share:
        # The totals of equation 2 multiply every ratio alike, which the scaling undoes.
        ratios = focal[is_usable] / reference[is_usable]
        is_kept = np.abs(ratios - ratios.mean()) <= rules.trim_deviations * ratios.std(ddof=1)
        if span := np.ptp(ratios[is_kept]):
            stretched = 2 * (ratios - ratios[is_kept].min()) / span - 1
            scaled[is_usable] = np.where(is_kept, stretched, np.nan)
    return {"scaled_odds_ratio": scaled, "similarity_difference": focal - reference}


def sensitivity(
    words: Floats, members: list[Member], features: Mapping[str, Feature], rules: Settings
) -> Iterator[Row]:
    cosines = np.array([member.vector for member in members]) @ words.T
    is_focal = np.array([member.is_focal for member in members])

    def findings(is_in: np.ndarray) -> dict[tuple[str, ...], tuple[float, float | None]]:
        sides = [cosines[is_in & side].mean(axis=0) for side in (is_focal, ~is_focal)]
        return _findings(measures(sides[0], sides[1], rules), features)

    whole = findings(np.ones(len(members), bool))
    for unit in dict.fromkeys(member.unit for member in members):
        is_in = np.array([member.unit != unit for member in members])
        if not (is_in & is_focal).any() or not (is_in & ~is_focal).any():
            continue
        left_out = " / ".join(member.word for member in members if member.unit == unit)
        without = findings(is_in)
        for (measure, feature, finding, category), (full, full_p) in whole.items():
            value, p_value = without.get((measure, feature, finding, category), (None, None))
            yield {
                "measure": measure,
                "feature": feature,
                "finding": finding,
                "category": category or None,
                "left_out": left_out,
                "full_value": full,
                "value": value,
                "p_value": p_value,
                "is_sign_flipped": None if value is None else bool(value * full < 0),
                "is_significance_changed": (
                    None
                    if p_value is None or full_p is None
                    else bool((p_value < ALPHA) != (full_p < ALPHA))
                ),
            }


def _findings(
    scores: Mapping[str, Floats], features: Mapping[str, Feature]
) -> dict[tuple[str, ...], tuple[float, float | None]]:
    found: dict[tuple[str, ...], tuple[float, float | None]] = {}
    for measure, values in scores.items():
        for name, feature in features.items():
            sample = Sample(feature, values)
            for category, group in sample.compared().items():
                found[measure, name, "mean_score", category] = (group.mean(), None)
            for test in category_tests(sample, _TESTS):
                if "statistic" in test:
                    found[measure, name, test["test"], ""] = (test["statistic"], test["p_value"])
    return found
