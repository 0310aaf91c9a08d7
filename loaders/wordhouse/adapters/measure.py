"""The statistics and verdict of words that are in no study, by the same code as a build's."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
from duckdb import DuckDBPyConnection
from threadpoolctl import threadpool_limits

from wordhouse.adapters.relations import settings_of
from wordhouse.adapters.unit_vectors import as_matrix
from wordhouse.datasets.word_lists import checked
from wordhouse.errors import InputError
from wordhouse.stats.groups import Group, Groups, number_units
from wordhouse.stats.list_bias import list_means
from wordhouse.stats.panels import balanced
from wordhouse.stats.scores import Scorer, Scores, Targets
from wordhouse.stats.types import Floats, Row

_LABELS = {
    "focal": "the focal group",
    "reference": "the reference group",
    "target": "the listed words",
}
_NOT_MEASURED = ("comparison", "word_list", "result_key", "holm_p_value", "bh_p_value", "family")
_OF_WORDS = ("mean_relative_cosine", "all_word_count", "all_words_mean_bias")


class _Year:
    def __init__(self, rows: list[Row], units: Floats) -> None:
        self.key, self._units = rows[0]["embedding_key"], units
        self.sides: dict[str, list[Row]] = defaultdict(list)
        for row in rows:
            self.sides[row["side"]].append(row)
        self.year = self.sides["focal"][0]["year"]

    def used(self, side: str) -> list[Row]:
        """Lists are sets: of the words that match one token, the best spelt counts."""
        found = [row for row in self.sides[side] if row["status"] == "found"]
        found.sort(key=lambda row: (row["word"] != row["matched_token"], row["word"]), reverse=True)
        return sorted(
            {row["matched_token"]: row for row in found}.values(), key=lambda r: r["word"]
        )

    def vectors(self, rows: Sequence[Row]) -> Floats:
        return self._units[[row["row"] for row in rows]]

    def word_set(self, side: str, used_count: int | None = None) -> Row:
        used = self.used(side)
        return {
            "label": _LABELS[side],
            "used_count": len(used) if used_count is None else used_count,
            "listed_count": len(used) + sum(row["status"] != "found" for row in self.sides[side]),
            "tokens": [row["matched_token"] for row in used],
        }

    def targets(self) -> Targets:
        rows = self.used("target")
        words, tokens = ([row[name] for row in rows] for name in ("word", "matched_token"))
        bands, unknown = np.array([row["band"] or 0 for row in rows]), np.full(len(rows), np.nan)
        return Targets(
            self.key, self.year, None, words, tokens, unknown, bands, np.empty((0, len(rows)))
        )

    def score(self, targets: Targets, groups: Groups) -> Scores:
        ordinary = self.sides["ordinary"]
        scorer = Scorer(groups, self.vectors(ordinary), np.array([row["band"] for row in ordinary]))
        row_of = {row["word"]: row for row in self.used("target")}
        return scorer.score(targets, self.vectors([row_of[word] for word in targets.words]))


def measure(
    warehouse: DuckDBPyConnection, embedding: str, typed: Mapping[str, Iterable[str]], paired: bool
) -> pd.DataFrame:
    lists = [_words(side, words) for side, words in typed.items()]
    if paired and len(lists[0]) != len(lists[1]):
        raise InputError("Paired groups need the same number of words.")
    years = _read(warehouse, embedding, lists)
    scored = {year.key: year for year in years if all(map(year.used, _LABELS))}
    settings = settings_of(warehouse.table("staging.stg_settings"))
    with threadpool_limits(1):
        series = [
            (year := scored[targets.embedding_key]).score(targets, _groups(year, years, paired))
            for targets in balanced([year.targets() for year in scored.values()])
        ]
        means = {
            row["embedding_key"]: row for row in list_means(series, settings.draws, settings.seed)
        }
    panel = series[0].targets.words if series else []
    rows = [_row(year, embedding, means.get(year.key, {}), panel) for year in years]
    return _judged(warehouse, rows)


def _words(side: str, words: Iterable[str]) -> list[str]:
    if isinstance(words, str):
        raise InputError(f"Give {_LABELS[side]} as a list, such as [{words!r}].")
    return checked(words, _LABELS[side], "").words


def _read(warehouse: DuckDBPyConnection, embedding: str, lists: list[list[str]]) -> list[_Year]:
    query = "from intermediate.measured_words(?, ?, ?, ?) order by vector is null, side, position"
    table = warehouse.sql(query, params=[embedding, *lists]).to_arrow_table()
    by_key = defaultdict(list)
    for place, row in enumerate(table.drop_columns("vector").to_pylist()):
        by_key[row["embedding_key"]].append(row | {"row": place})
    years = []
    for rows in by_key.values():
        # The years of a series may differ in their dimensions.
        found = [row for row in rows if row["length"]]
        vectors = table["vector"].take([row["row"] for row in found]) if found else None
        lengths = np.array([[row["length"]] for row in found])
        for place, row in enumerate(found):
            row["row"] = place
        years.append(
            _Year(rows, np.empty((0, 0)) if vectors is None else as_matrix(vectors) / lengths)
        )
    return sorted(years, key=lambda year: year.year or 0)


def _groups(year: _Year, years: Sequence[_Year], paired: bool) -> Groups:
    label = "position" if paired else "word"
    groups = []
    for side in ("focal", "reference"):
        together = ("focal", "reference") if paired else (side,)
        units = number_units({row[label] for y in years for s in together for row in y.used(s)})
        rows = year.used(side)
        groups.append(
            Group(
                [row["word"] for row in rows],
                year.vectors(rows),
                np.full(len(rows), np.nan),
                np.array([units[row[label]] for row in rows]),
                max(units.values()) + 1,
            )
        )
    return Groups(groups[0], groups[1], paired)


def _row(year: _Year, embedding: str, mean: Row, panel: list[str]) -> Row:
    return mean | {
        "embedding_key": year.key,
        "embedding": embedding,
        "year": year.year,
        "focal": year.word_set("focal"),
        "reference": year.word_set("reference"),
        "targets": year.word_set("target", len(panel)),
        "scores": [
            {
                "relative_norm_distance": row["relative_norm_distance"],
                "relative_cosine": row["relative_cosine"],
                "is_in_every_year": row["word"] in panel,
            }
            for row in year.used("target")
        ],
    }


def _judged(warehouse: DuckDBPyConnection, rows: list[Row]) -> pd.DataFrame:
    """In the columns of `list_bias`, and then the verdict's."""
    fields = warehouse.sql("from marts.list_bias limit 0").to_arrow_table().schema
    counts = dict.fromkeys(("used_count", "listed_count"), pa.int64())
    word_set = pa.struct({"label": pa.string(), **counts, "tokens": pa.list_(pa.string())})
    measures = dict.fromkeys(("relative_norm_distance", "relative_cosine"), pa.float64())
    schema = pa.schema(
        [
            *(field for field in fields if field.name not in (*_NOT_MEASURED, *_OF_WORDS)),
            *((name, word_set) for name in ("focal", "reference", "targets")),
            ("scores", pa.list_(pa.struct({**measures, "is_in_every_year": pa.bool_()}))),
        ]
    )
    warehouse.register("measured", pa.Table.from_pylist(rows, schema))
    frame = warehouse.sql(
        "from intermediate.judged_means((select list(m) from measured as m))"
    ).df()
    counted = frame.fillna({"word_count": 0, "baseline_word_count": 0})
    names = [name for name in fields.names if name in frame]
    return counted[[*names, "verdict", "caveat", "closer_to", "summary"]]
