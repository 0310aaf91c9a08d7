"""Every statistic of an embedding's lists, from one set of scores."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from wordhouse.stats.frequency import frequency_check
from wordhouse.stats.list_bias import list_means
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
    return [_statistics(lists.pop(0), draws, seed) for _ in range(len(lists))]


def _statistics(series: ListSeries, draws: int, seed: int) -> Row:
    years = series.whole.scores
    means = list(list_means(years, draws, seed))
    result = series.key | {
        "words": years[0].targets.words if years else [],
        "means": means,
        "influences": [row for year in years for row in word_influences(year)],
        "frequency_checks": [
            {"embedding_key": (name := mean["embedding_key"])}
            | frequency_check(year, series.null_means.get(name), mean.get("p_value"))
            for year, mean in zip(years, means, strict=True)
        ],
    }
    if not series.windows:
        return result
    spans = [({"from_year": a, "to_year": b}, panel) for (a, b), panel in series.windows.items()]
    return result | {
        "trends": [span | trend(panel) for span, panel in spans],
        "adjusted_trends": [span | row for span, panel in spans for row in adjusted_trends(panel)],
        "phase_shifts": list(phase_shifts(years, series.years)),
        "year_correlations": year_correlations(years, series.years),
    }
