"""Every statistic of an embedding's lists, from one set of scores."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from wordhouse.stats.frequency import frequency_check
from wordhouse.stats.list_bias import list_intervals
from wordhouse.stats.multiple_tests import adjust
from wordhouse.stats.panels import Panel
from wordhouse.stats.shifts import phase_shifts, year_correlations
from wordhouse.stats.trends import adjusted_trends, trend
from wordhouse.stats.types import Floats, Row
from wordhouse.stats.word_influences import word_influences

Window = tuple[int, int]


@dataclass(frozen=True)
class ListSeries:
    # The embedding, comparison and word_list.
    key: Row
    # Every year of the embedding, with scores or not.
    years: list[Any]
    whole: Panel
    # Empty unless the embedding is a series over time.
    windows: Mapping[Window, Panel]
    # By embedding_key: the mean bias between each draw of frequency-matched random groups.
    null_means: dict[str, Floats] = field(default_factory=dict)


def list_statistics(lists: list[ListSeries], draws: int, seed: int) -> list[Row]:
    """A row for each list, which holds the rows of each kind of statistic. It empties `lists`,
    so that each one's scores are freed as soon as they have been used."""
    results = [_statistics(lists.pop(0), draws, seed) for _ in range(len(lists))]
    for kind, family, column in (
        ("intervals", ("embedding", "comparison"), "p_value"),
        ("trends", ("embedding", "comparison"), "p_value"),
        ("frequency_checks", ("embedding", "comparison"), "null_p_value"),
        ("phase_shifts", ("embedding", "comparison"), "p_value"),
    ):
        adjust([row for result in results for row in result.get(kind, ())], family, column)
    return results


def _statistics(series: ListSeries, draws: int, seed: int) -> Row:
    key, years = series.key, series.whole.scores
    intervals = [key | row for row in list_intervals(years, draws, seed)]
    result = key | {
        "intervals": intervals,
        "influences": [row for year in years for row in word_influences(year)],
        "frequency_checks": [
            key
            | {"embedding_key": (name := interval["embedding_key"])}
            | frequency_check(year, series.null_means.get(name), interval.get("p_value"))
            for year, interval in zip(years, intervals, strict=True)
        ],
    }
    if not series.windows:
        return result
    spans = [
        (key | {"from_year": start, "to_year": end}, panel)
        for (start, end), panel in series.windows.items()
    ]
    return result | {
        "trends": [span | trend(panel) for span, panel in spans],
        "adjusted_trends": [span | row for span, panel in spans for row in adjusted_trends(panel)],
        "phase_shifts": [key | row for row in phase_shifts(years, series.years)],
        "year_correlations": year_correlations(years, series.years),
    }
