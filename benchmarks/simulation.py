"""Simulated studies with a known truth, run through the statistics that the marts use."""

from dataclasses import dataclass

import numpy as np

from wordhouse.stats.frequency import frequency_check, mean_distances, random_centroids
from wordhouse.stats.groups import Group, Groups
from wordhouse.stats.list_bias import list_means
from wordhouse.stats.pairs import Pairs
from wordhouse.stats.panels import Panel
from wordhouse.stats.regressions import fit_models
from wordhouse.stats.scores import Scorer, Scores, Targets
from wordhouse.stats.shifts import phase_shifts
from wordhouse.stats.trends import trend
from wordhouse.stats.weat import Cosines, weat

_ORDINARY_WORDS = 300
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
        self.ordinary = self.over_years(self.draw(_ORDINARY_WORDS))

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

    def scores(self, index: int, growth_index: int | None = None) -> Scores:
        """A year's scores, with the focal group as large as it is in the year `growth_index`."""
        world, count = self.world, self.world.target_count
        years_left = world.year_count - 1 - (index if growth_index is None else growth_index)
        sizes = [world.group_size - world.growth * years_left, world.group_size]
        focal, reference = (
            Group(
                list(map(str, range(size))),
                group[index, :size],
                np.zeros(size),
                np.arange(size),
                world.group_size,
            )
            for group, size in zip(self.groups, sizes, strict=True)
        )
        targets = Targets(
            str(index),
            2000 + index,
            world.window,
            words := [f"w{n}" for n in range(count)],
            words,
            self.random.standard_normal(count),
            np.zeros(count, int),
            np.empty((0, count)),
        )
        groups = Groups(focal, reference, world.is_paired)
        scorer = Scorer(groups, self.ordinary[index], np.zeros(_ORDINARY_WORDS, int))
        return scorer.score(targets, self.targets[index])

    def weat(self) -> dict:
        targets = np.vstack([self.targets[0], self.new_targets(-1)[0]])
        to_a, to_b = (targets @ group[0].T for group in self.groups)
        return weat(Cosines(to_a, to_b, self.world.target_count), 1000, 0)

    def frequency_null(self, scores: Scores, seed: int) -> dict:
        distances = []
        for side, group in enumerate(self.groups):
            shape = (self.world.group_size, _NEIGHBOURS - 1)
            others = _unit(0.6 * self.common + np.hypot(1, 0.5) * self.draw(*shape))
            units = np.concatenate([group[0][:, None], others], axis=1).reshape(-1, _DIMENSIONS)
            rows = np.arange(len(units)).reshape(-1, _NEIGHBOURS)
            pools = {f"{side}_{n}": pool for n, pool in enumerate(rows)}
            centroids = random_centroids(pools, units, 200, seed)
            distances.append(mean_distances(centroids, self.targets[0]))
        return frequency_check(scores, distances[1] - distances[0], None)

    def regressions(self, series: list[Scores]) -> dict[str, dict]:
        values = self.random.standard_normal(self.world.target_count)
        years = [
            Pairs(
                *("", year.targets.year, True, None, None, year.targets.words),
                *(year.values, values, values * np.nan, None, year.influences),
            )
            for year in series[:3]
        ]
        return {row["model"]: row for row in fit_models(years)}


def simulate(world: World, seed: int) -> dict[str, dict]:
    """Each statistic's row for one study."""
    study = _Study(world, np.random.default_rng(seed))
    series = [study.scores(index) for index in range(world.year_count)]
    years = [2000 + index for index in range(world.year_count)]
    steps = list(phase_shifts(series, years))
    fixed = [study.scores(index, 0) for index in range(len(years))] if world.growth else None
    return {
        "list_bias": next(list_means(series[:1], 200, 0)),
        "trend": trend(Panel([*years], series, fixed)),
        "shift": steps[(world.year_count - 1) // 2],
        "weat": study.weat(),
        "frequency": study.frequency_null(series[0], seed),
        **study.regressions(series),
    }
