"""Scores every list of an embedding in one pass over its years."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from duckdb import DuckDBPyRelation

from wordhouse.adapters.comparisons import Baselines, GroupWords
from wordhouse.adapters.random_groups import RandomGroups
from wordhouse.adapters.relations import groups_of, names_in, where
from wordhouse.stats.groups import Groups
from wordhouse.stats.list_statistics import ListSeries, Window
from wordhouse.stats.panels import Panel, balanced
from wordhouse.stats.scores import Scorer, Scores, Targets
from wordhouse.stats.types import Row

# The words of the focal and of the reference group; None for all that the year has.
_Members = tuple[frozenset[str], ...] | None


@dataclass(frozen=True)
class _Order:
    """Scores that a panel is waiting for."""

    targets: Targets
    deliver_to: list[Scores]


class _Plan:
    """Lays out the panels of an embedding, and then fills them with each year's vectors in turn."""

    def __init__(self, group_words: GroupWords) -> None:
        self._group_words = group_words
        self._orders: dict[str, dict[tuple[str, _Members], list[_Order]]] = {}
        self._common = cache(self._common_members)

    def series(self, key: Row, rows: list[Row], named: Sequence[Window]) -> ListSeries:
        years = [row["year"] for row in rows]
        scored = [_targets(row) for row in rows if row["words"]]
        for row in rows:
            self._orders.setdefault(row["embedding_key"], defaultdict(list))
        whole, windows = self._panel(key["comparison"], scored), {}
        for start, end in sorted({(years[0], years[-1]), *named}) if rows[0]["is_series"] else ():
            if any(start <= year <= end for year in years):
                inside = [year for year in scored if start <= year.year <= end]
                is_whole = len(inside) == len(scored)
                windows[start, end] = whole if is_whole else self._panel(key["comparison"], inside)
        return ListSeries(key, years, whole, windows)

    def _panel(self, comparison: str, years: Sequence[Targets]) -> Panel:
        members = self._common(comparison, tuple(year.embedding_key for year in years))
        panel = Panel([year.year for year in years], [], None if members is None else [])
        for targets in balanced(years):
            orders = self._orders[targets.embedding_key]
            orders[comparison, None].append(_Order(targets, panel.scores))
            if members and all(members) and panel.with_fixed_groups is not None:
                orders[comparison, members].append(_Order(targets, panel.with_fixed_groups))
        return panel

    def _common_members(self, comparison: str, embedding_keys: tuple[str, ...]) -> _Members:
        years = {
            tuple(map(frozenset, self._group_words.words(key, comparison)))
            for key in embedding_keys
        }
        sides = zip(*years, strict=True)
        return tuple(frozenset.intersection(*side) for side in sides) if len(years) > 1 else None

    def fill(self, baselines: Baselines) -> Iterator[str]:
        """Yields each year's key once its scores are delivered, while its vectors are at hand."""
        for key in list(self._orders):
            for (comparison, members), orders in self._orders.pop(key).items():
                groups = _only(self._group_words.groups(key, comparison), members)
                scorer = Scorer(groups, *baselines.of(key, comparison))
                # A window often has the same words as the whole series, and then shares its scores.
                done: dict[int, Scores] = {}
                for order in orders:
                    if (same := id(order.targets)) not in done:
                        vectors = self._group_words.vectors.of(key, order.targets.tokens)
                        done[same] = scorer.score(order.targets, vectors)
                    order.deliver_to.append(done[same])
            yield key


def read_list_series(
    list_scores: DuckDBPyRelation,
    windows: Sequence[Window],
    group_words: GroupWords,
    baselines: Baselines,
    random_groups: RandomGroups,
) -> Iterator[list[ListSeries]]:
    """For each embedding, all of its comparisons and lists."""
    for embedding in sorted(names_in(list_scores, "embedding")):
        plan = _Plan(group_words)
        rows = where(list_scores, embedding=embedding)
        lists = [
            plan.series(key, years, windows)
            for key, years in groups_of(rows, "embedding", "comparison", "word_list")
        ]
        for embedding_key in plan.fill(baselines):
            random_groups.add_nulls(embedding_key, lists, group_words)
        yield lists


def _only(groups: Groups, members: _Members) -> Groups:
    if members is None:
        return groups
    focal, reference = (
        group.take(np.array([word in kept for word in group.words]))
        for group, kept in zip(groups.both, members, strict=True)
    )
    return replace(groups, focal=focal, reference=reference)


def _targets(row: Row) -> Targets:
    count = row["replicate_count"]
    replicates = np.full((count, len(row["words"])), np.nan)
    for column, scores in enumerate(row["replicate_scores"] if count else ()):
        if len(scores or ()) == count:
            replicates[:, column] = scores
    return Targets(
        row["embedding_key"],
        row["year"],
        row["window_years"],
        row["words"],
        row["tokens"],
        np.array(row["log_frequencies"], dtype=float),
        np.array(row["bands"]),
        replicates,
    )
