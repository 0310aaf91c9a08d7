"""Every statistic of a list against one benchmark, from one set of pairs."""

from collections.abc import Sequence

from wordhouse.stats.beyond_control import residual_correlation
from wordhouse.stats.consistency import consistency
from wordhouse.stats.list_bias import beside_benchmark
from wordhouse.stats.pairs import Pairs
from wordhouse.stats.regressions import fit_models
from wordhouse.stats.types import Row


def benchmark_statistics(years: Sequence[Pairs], draws: int, seed: int) -> Row:
    series = years if years[0].is_series else []
    dated = [year for year in series if year.benchmark_year is not None]
    return {
        "fits": list(fit_models(years)),
        "consistency": list(consistency(series)),
        "residual_correlations": [
            residual_correlation(both) for year in years if (both := year.with_control()).words
        ],
        "trends": list(beside_benchmark(dated, draws, seed)),
    }
