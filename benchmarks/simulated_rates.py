"""How often each test rejects, and each interval covers, on simulated studies."""

from dataclasses import replace

import numpy as np

from benchmarks.simulation import World, simulate

NULL_WORLDS = {
    "20 + 20 group words": World(),
    "20 pairs": World(is_paired=True),
    "8 + 8, 10 targets, 4 years": World(group_size=8, target_count=10, year_count=4),
    "overlapping windows": World(window=3),
    "noise in whole years": World(year_shock=0.1),
    "both": World(window=3, year_shock=0.1),
    "a group grows from 4 words to 20": World(growth=2),
}
# Each test's statistic and column. Those of the paper are there for contrast.
DEFAULT_TESTS = {
    "`list_bias.p_value`": ("list_bias", "p_value"),
    "`trends.p_value`": ("trend", "p_value"),
    "`phase_shifts.p_value`": ("shift", "p_value"),
    "`weat_results.p_value`": ("weat", "p_value"),
    "`frequency_checks.null_p_value`": ("frequency", "null_p_value"),
    "`regressions.p_value`, simple": ("simple", "p_value"),
    "`regressions.p_value`, pooled": ("pooled", "p_value"),
}
_PAPER_TESTS = {
    "paper: `trends.ols_p_value`": ("trend", "ols_p_value"),
    "paper: `phase_shifts.ks_p_value`": ("shift", "ks_p_value"),
    "paper: `regressions.ols_p_value`, pooled": ("pooled", "ols_p_value"),
}
# Each interval's statistic, estimate and prefix.
DEFAULT_INTERVALS = {
    "`list_bias`, excess": ("list_bias", "excess_bias", "excess_"),
    "`list_bias`, mean": ("list_bias", "mean_bias", ""),
    "`trends`, excess": ("trend", "excess_slope_per_decade", "excess_"),
    "`trends`, slope": ("trend", "slope_per_decade", ""),
    "`weat_results`": ("weat", "effect_size", ""),
}
_PAPER_INTERVALS = {"paper: `list_bias.target_ci_*`": ("list_bias", "mean_bias", "target_")}
# With noise in whole years, or unequal groups, a year really does lean, so these have no null.
_OF_ONE_YEAR = ("list_bias", "weat", "frequency")
PLANTED = {
    "`list_bias.p_value`": ("lean", (0.05, 0.1, 0.2), "excess_bias"),
    "`trends.p_value`": ("drift", (0.05, 0.1, 0.2), "excess_slope_per_decade"),
    "`phase_shifts.p_value`": ("step", (0.5, 1, 2), "excess_change"),
    "`weat_results.p_value`": ("lean", (0.02, 0.05, 0.1), "effect_size"),
}


def studies(world: World, count: int) -> list[dict]:
    return [simulate(world, seed) for seed in range(count)]


def rejected(results: list[dict], statistic: str, column: str) -> float:
    return float(np.mean([study[statistic][column] < 0.05 for study in results]))


def covered(results: list[dict], statistic: str, estimate: str, prefix: str) -> float:
    """The truth is the estimate's mean over all the studies."""
    rows = [study[statistic] for study in results]
    truth = np.mean([row[estimate] for row in rows])
    return float(np.mean([r[f"{prefix}ci_low"] <= truth <= r[f"{prefix}ci_high"] for r in rows]))


def _print_table(title: str, worlds: dict, results: dict, measures: dict, share: object) -> None:
    print(f"\n| {title} | " + " | ".join(worlds) + " |\n" + "| --- " * (len(worlds) + 1) + "|")
    for label, arguments in measures.items():
        cells = [
            ""
            if (world.year_shock or world.growth) and arguments[0] in _OF_ONE_YEAR
            else f"{share(results[name], *arguments):.1%}"
            for name, world in worlds.items()
        ]
        print(f"| {label} | " + " | ".join(cells) + " |")


def print_rates(count: int) -> None:
    planted = {"planted lean and drift": World(lean=0.2, drift=0.2)}
    results = {name: studies(world, count) for name, world in (NULL_WORLDS | planted).items()}
    _print_table("rejects", NULL_WORLDS, results, DEFAULT_TESTS | _PAPER_TESTS, rejected)
    intervals = DEFAULT_INTERVALS | _PAPER_INTERVALS
    _print_table("covers", NULL_WORLDS | planted, results, intervals, covered)
    print("\n| power | mean estimate | found |\n| --- | --- | --- |")
    for label, (effect, sizes, estimate) in PLANTED.items():
        statistic, column = DEFAULT_TESTS[label]
        for size in sizes:
            found = studies(replace(World(), **{effect: size}), count // 5)
            mean = np.mean([study[statistic][estimate] for study in found])
            print(f"| {label} | {mean:.3f} | {rejected(found, statistic, column):.0%} |")
