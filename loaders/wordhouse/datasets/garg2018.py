"""The census and survey files that Garg et al. published with their code."""

from dataclasses import dataclass, replace
from pathlib import Path

import pyarrow as pa

from wordhouse.catalog.download import fetch
from wordhouse.catalog.entries import entries
from wordhouse.datasets.benchmarks import benchmark_values
from wordhouse.files.numbers import read_numbers
from wordhouse.files.source import require_file
from wordhouse.files.tables import read_table
from wordhouse.study.schema import Dataset


@dataclass(frozen=True)
class Survey:
    file: str
    comparison: str
    word_column: str
    value_column: str
    # The score that means no association.
    neutral: float = 0
    group: str | None = None


SURVEYS = {
    "mturk": Survey("mturk_stereotypes.csv", "women_vs_men", "occupation", "stereotype_score", 2),
    "williams_best": Survey(
        "adjectives_williamsbest.csv", "women_vs_men", "word", "transformed_score"
    ),
    "princeton": Survey(
        "princeton_stereotypes.csv", "chinese_vs_white", "word", "score", group="chinese"
    ),
}
GENDER_FILE = "occupation_percentages_gender_occ1950.csv"
RACE_FILE = "occupation_percentages_race_occ1950.csv"


def file_of(dataset: Dataset, name: str) -> Path:
    return require_file(dataset.file / name) if dataset.path else fetch(entries()["garg2018"], name)


def read_survey(path: Path, survey: Survey) -> pa.Table:
    required = [survey.word_column, survey.value_column, *(["group"] if survey.group else [])]
    table = read_table(path, required)
    if survey.group:
        groups = zip(table.rows, table.column("group"), strict=True)
        table = replace(table, rows=[row for row, group in groups if group == survey.group])
    scores = read_numbers(table, survey.value_column)
    values = [None if score is None else score - survey.neutral for score in scores]
    return benchmark_values(table, survey.word_column, values)


def read_census(gender: Path, race: Path) -> pa.Table:
    """Shares of each occupation's workers, by census year."""
    by_sex = _shares(gender, {"total_weight": "worker_count", "female": "women_share"})
    groups = ("white", "hispanic", "asian", "black")
    by_race = _shares(race, {group: f"{group}_share" for group in groups})
    return by_sex.join(by_race, ["word", "year"], join_type="full outer")


def _shares(path: Path, names: dict[str, str]) -> pa.Table:
    table = read_table(path, ["census_year", "occupation", *names])
    return pa.table(
        {
            "word": table.column("occupation"),
            "year": pa.array(read_numbers(table, "census_year")).cast(pa.int32()),
            **{ours: read_numbers(table, theirs) for theirs, ours in names.items()},
        }
    )
