"""Simulated studies with a known truth, run through the statistics that the marts use."""

from dataclasses import dataclass

import numpy as np

from wordhouse.stats.categories import Feature, Sample, category_tests
from wordhouse.stats.frequency import frequency_check, mean_distances, random_centroids
from wordhouse.stats.list_bias import list_intervals
from wordhouse.stats.pairs import Pairs
from wordhouse.stats.regressions import fit_models
from wordhouse.stats.scores import Group, Scores
from wordhouse.stats.shifts import phase_shifts
from wordhouse.stats.trends import trends
from wordhouse.stats.weat import Cosines, weat

_DIMENSIONS = 50
_NEIGHBOURS = 21


@dataclass(frozen=True)
class World:
    """A word's vector is what all words share, plus its own part, plus fresh noise each year."""

    group_size: int = 20
    target_count: int = 40
    year_count: int = 9
    is_paired: bool = False
    # Years of text behind each year's vectors, and so of noise that neighbours share.
    window: int = 1
    # The size of a random lean that all targets share in a year.
    year_shock: float = 0
    # Words that the focal group gains each year, as rare ones become frequent enough.
    growth: int = 0
    # Planted effects: a lean toward the focal group, its growth over the series, and a step
    # halfway at which every target's own part changes.
    lean: float = 0
    drift: float = 0
    step: float = 0


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


class _Study:
    def __init__(self, world: World, random: np.random.Generator) -> None:
        self.world, self.random = world, random
        self.axis, self.common = np.eye(_DIMENSIONS)[:2]
        # Groups differ along the axis only where something is planted on it.
        apart = 0.4 * self.axis * bool(world.lean or world.drift or world.year_shock or world.step)
        shared = self.draw(world.group_size)
        own = [self.draw(world.group_size) for _ in range(2)]
        own = [0.9 * shared + 0.4 * part for part in own] if world.is_paired else own
        self.groups = [self.over_years(own[0] + apart), self.over_years(own[1] - apart)]
        self.targets = self.new_targets(1)

    def draw(self, *shape: int) -> np.ndarray:
        return self.random.standard_normal((*shape, _DIMENSIONS)) / np.sqrt(_DIMENSIONS)

    def shared_by_windows(self, noise: np.ndarray) -> np.ndarray:
        width = self.world.window
        sums = [noise[year : year + width].sum(axis=0) for year in range(self.world.year_count)]
        return np.array(sums) / np.sqrt(width)

    def over_years(self, own: np.ndarray) -> np.ndarray:
        noise = self.draw(self.world.year_count + self.world.window, own.shape[-2])
        return _unit(0.6 * self.common + own + 0.5 * self.shared_by_windows(noise))

    def new_targets(self, sign: int) -> np.ndarray:
        world = self.world
        shocks = self.shared_by_windows(
            self.random.standard_normal(world.year_count + world.window)
        )
        time = np.linspace(0, 1, world.year_count)
        leans = sign * world.lean + world.drift * (time - 0.5) + world.year_shock * shocks
        before, after = self.draw(2, world.target_count)
        after = (before + world.step * after) / np.hypot(1, world.step)
        own = np.where(time[:, None, None] > 0.5, after, before)
        return self.over_years(own + leans[:, None, None] * self.axis)

    def scores(self, index: int) -> Scores:
        targets, world = self.targets[index], self.world
        sizes = [world.group_size - world.growth * (world.year_count - 1 - index), world.group_size]
        members = [group[index, :size] for group, size in zip(self.groups, sizes, strict=True)]
        focal, reference = (np.linalg.norm(targets - m.mean(axis=0), axis=1) for m in members)
        groups = tuple(
            Group(
                words := [f"{sign}_{n}" for n in range(len(group))],
                list(range(len(group))) if world.is_paired else words,
                world.is_paired,
                sign,
                group @ group.T,
                group @ targets.T,
                np.zeros(len(group)),
            )
            for sign, group in zip((-1, 1), members, strict=True)
        )
        return Scores(
            str(index),
            2000 + index,
            world.window,
            [f"w{n}" for n in range(world.target_count)],
            reference - focal,
            self.random.standard_normal(world.target_count),
            np.empty((0, world.target_count)),
            groups,
        )

    def weat(self) -> dict:
        targets = np.vstack([self.targets[0], self.new_targets(-1)[0]])
        to_a, to_b = (targets @ group[0].T for group in self.groups)
        return weat(Cosines(to_a, to_b, self.world.target_count), 1000, 0)

    def frequency_null(self, scores: Scores, seed: int) -> dict:
        distances = []
        for side, group in enumerate(self.groups):
            shape = (self.world.group_size, _NEIGHBOURS - 1)
            others = _unit(0.6 * self.common + np.hypot(1, 0.5) * self.draw(*shape))
            pools = {f"{side}_{n}": np.vstack([own, others[n]]) for n, own in enumerate(group[0])}
            distances.append(mean_distances(random_centroids(pools, 200, seed), self.targets[0]))
        return frequency_check(scores, distances[1] - distances[0])

    def regressions(self, series: list[Scores]) -> dict[str, dict]:
        values = self.random.standard_normal(self.world.target_count)
        years = [
            Pairs("", s.year, True, None, None, s.words, s.values, values, values * np.nan, None)
            for s in series[:3]
        ]
        return {row["model"]: row for row in fit_models(years)}


def simulate(world: World, seed: int) -> dict[str, dict]:
    """Each statistic's row for one study."""
    study = _Study(world, np.random.default_rng(seed))
    series = [study.scores(index) for index in range(world.year_count)]
    years = [2000 + index for index in range(world.year_count)]
    steps = list(phase_shifts(series, years))
    halves = np.array_split(np.arange(world.target_count), 2)
    labels = Sample(Feature({"a": halves[0], "b": halves[1]}, ["a", "b"]), series[0].values)
    return {
        "list_bias": next(list_intervals(series[:1], 200, 0))
        | {"estimate": series[0].values.mean()},
        "trend": next(trends(series, years, [])),
        "shift": steps[(world.year_count - 1) // 2],
        "weat": study.weat(),
        "frequency": study.frequency_null(series[0], seed),
        **study.regressions(series),
        **{row["test"]: row for row in category_tests(labels, ["welch_t", "kruskal_wallis"])},
    }
