"""The keys of wordhouse.yml. docs/study.md describes them for users."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from wordhouse.errors import suggest


def _as_list(value: object) -> object:
    return re.split(r"\s*[,\n]\s*", value.strip()) if isinstance(value, str) else value


def _without_region(language: str) -> str:
    """en-GB is English."""
    return re.sub(r"^([a-z]{2,3})[-_].+", r"\1", language.lower())


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Names = Annotated[list[Name], BeforeValidator(_as_list), Field(min_length=1)]
Language = Annotated[Name, AfterValidator(_without_region)]
Year = Annotated[int, Field(ge=0, le=9999)]
Share = Annotated[float, Field(ge=0, le=1)]
CensusGroup = Literal["women", "men", "white", "black", "hispanic", "asian"]


def as_path(location: str) -> Path:
    """A path as typed on any system."""
    return Path(location.replace("\\", "/")).expanduser()


class Section(BaseModel):
    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, entry: object) -> object:
        for key in entry if isinstance(entry, dict) else ():
            if key not in cls.model_fields:
                raise ValueError(f"unknown key {key!r}. {suggest(key, cls.model_fields)}")
        return entry

    def _require_one(self, first: str, second: str) -> None:
        if (getattr(self, first) is None) == (getattr(self, second) is None):
            raise ValueError(f"give either `{first}` or `{second}`.")


class Settings(Section):
    seed: int = Field(default=0, ge=0, lt=2**63)
    draws: int = Field(default=1_000, ge=200, le=100_000)
    weat_draws: int = Field(default=10_000, ge=100, le=1_000_000)
    min_count: float = Field(default=50, ge=0, allow_inf_nan=False)
    top_words: int = Field(default=10, ge=10, le=1_000)
    built_ins: bool = True
    thin_coverage_share: Share = 0.8
    near_zero_similarity: Share = 0.03
    near_zero_share: Share = 0.01
    trim_deviations: float = Field(default=3, gt=0, allow_inf_nan=False)
    frequency_neighbours: int = Field(default=10, ge=1, le=1_000)
    everyday_word_share: Share = 0.0001
    histogram_bins: int = Field(default=40, ge=2, le=1_000)


class Embedding(Section):
    name: Name
    source: Name | None = None
    path: str | None = None
    member: str | None = None
    revision: Name | None = None
    token_format: str | None = None
    language: Language | None = None
    year: Year | None = None
    years: tuple[Year, Year] | None = None
    window: int | None = Field(default=None, ge=1, le=9999)
    counts: str | None = None
    count_column: Name | None = None
    min_count: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    max_words: int | None = Field(default=None, ge=1, lt=2**31)
    frequency_order: bool | None = None
    stands_for: Name | None = None
    stand_in: bool = False

    @model_validator(mode="after")
    def _one_origin(self) -> Self:
        self._require_one("source", "path")
        return self


class WordList(Section):
    name: Name
    label: Name | None = None
    path: str | None = None
    words: list[str] | str | None = None
    column: Name | None = None
    sheet: str | None = None
    language: Language = "en"

    @model_validator(mode="after")
    def _one_origin(self) -> Self:
        self._require_one("words", "path")
        if self.words is not None and (self.column or self.sheet):
            raise ValueError("`column` and `sheet` go with `path`. Remove them.")
        return self


class Comparison(Section):
    name: Name
    focal: Name
    reference: Name
    baseline: Name | None = None
    word_lists: Names | None = None
    language: Language | None = None
    paired: bool | None = None
    census: Annotated[tuple[CensusGroup, CensusGroup], BeforeValidator(_as_list)] | None = None

    @model_validator(mode="after")
    def _two_census_groups(self) -> Self:
        if self.census and (
            len(set(self.census)) < 2 or len({"women", "men"} & {*self.census}) == 1
        ):
            raise ValueError("`census` needs women and men, or two different ethnicities.")
        return self


class GroupSet(Section):
    name: Name
    groups: Annotated[Names, Field(min_length=2)]
    word_lists: Names | None = None


class WeatTest(Section):
    name: Name
    targets: tuple[Name, Name]
    attributes: tuple[Name, Name]


class TrendWindow(Section):
    from_year: Year
    to_year: Year

    @model_validator(mode="after")
    def _forwards(self) -> Self:
        if self.from_year >= self.to_year:
            raise ValueError("`from_year` must come before `to_year`.")
        return self


# The keys that each sort of dataset needs, and those that it may have.
_DATASET_KEYS: dict[str, tuple[set[str], set[str]]] = {
    "garg2018": (set(), {"path"}),
    "dutir": ({"path"}, {"categories", "language", "lexicon"}),
    "cilin": ({"path"}, {"categories", "language", "lexicon"}),
    "ipums": ({"path"}, {"codebook", "crosswalk", "samples"}),
    "census_surnames": ({"path", "embedding"}, {"exclude", "min_share"}),
    "benchmark": (
        {"name", "path"},
        {
            "comparison",
            "comparisons",
            "columns",
            "word_columns",
            "average",
            "sheet",
            "control",
            "language",
        },
    ),
    "lexicon": ({"name", "path"}, {"columns", "sheet", "language", "categories", "lexicon"}),
}
_KINDS = ("benchmark", "lexicon")


class Dataset(Section):
    source: Name | None = None
    kind: Name | None = None
    name: Name | None = None
    path: str | None = None
    sheet: str | None = None
    columns: dict[Literal["word", "value", "year", "feature"], Name] | None = None
    word_columns: tuple[Name, Name] | None = None
    average: bool | None = None
    comparison: Name | None = None
    comparisons: Annotated[dict[Name, Name], Field(min_length=1)] | None = None
    control: Name | None = None
    language: Language | None = None
    lexicon: Name | None = None
    categories: dict[Name, Annotated[Names, Field(min_length=2)]] | None = None
    codebook: str | None = None
    crosswalk: str | None = None
    samples: Annotated[list[int], BeforeValidator(_as_list)] | None = None
    embedding: Name | None = None
    exclude: Names | None = None
    min_share: Share | None = None

    @property
    def sort(self) -> str:
        return str(self.source or self.kind)

    @property
    def title(self) -> str:
        return self.name or self.sort

    @property
    def file(self) -> Path:
        return as_path(str(self.path))

    @property
    def value_columns(self) -> dict[str, str | None]:
        """A benchmark's comparisons, each with its column if the study names one here."""
        return dict(self.comparisons) if self.comparisons else {str(self.comparison): None}

    @model_validator(mode="after")
    def _fits_its_sort(self) -> Self:
        self._require_one("source", "kind")
        sorts = _KINDS if self.kind else _DATASET_KEYS.keys() - _KINDS
        if self.sort not in sorts:
            key = "kind" if self.kind else "source"
            raise ValueError(f"unknown {key} {self.sort!r}. {suggest(self.sort, sorts)}")
        if self.sort == "benchmark":
            self._require_one("comparison", "comparisons")
            if self.comparisons and self.word_columns:
                raise ValueError("with `word_columns`, give one `comparison`.")
        needed, optional = _DATASET_KEYS[self.sort]
        given = {key for key, value in self if value is not None} - {"source", "kind"}
        if missing := needed - given:
            raise ValueError(f"a {self.sort} dataset needs the key `{min(missing)}`.")
        if extra := given - needed - optional - {"name"}:
            raise ValueError(f"`{min(extra)}` does not apply to a {self.sort} dataset. Remove it.")
        return self


class StudyFile(Section):
    embeddings: list[Embedding] = Field(min_length=1)
    word_lists: list[WordList] = []
    comparisons: list[Comparison] = []
    group_sets: list[GroupSet] = []
    weat_tests: list[WeatTest] = []
    trend_windows: list[TrendWindow] = []
    datasets: list[Dataset] = []
    settings: Settings = Settings()

    def datasets_of(self, *sorts: str) -> list[Dataset]:
        return [dataset for dataset in self.datasets if dataset.sort in sorts]
