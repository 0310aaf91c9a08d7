"""What decides a trained series, and the windows that it is cut into."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from statistics import fmean

from wordhouse.errors import InputError

_MAY_BE_ZERO = ("replicates", "seed")
_LARGEST = {"dimensions": 4096, "context": 100, "replicates": 1000, "seed": 2**31}


@dataclass(frozen=True)
class Settings:
    algorithm: str
    window: int
    step: int
    replicates: int
    dimensions: int
    context: int
    epochs: int
    min_count: int
    seed: int
    segmented: bool
    language: str
    date_column: str
    text_column: str
    year_patterns: Sequence[str] = ()

    def __post_init__(self) -> None:
        for name in (field.name for field in fields(self) if field.type is int):
            least, most = int(name not in _MAY_BE_ZERO), _LARGEST.get(name, 1_000_000)
            if not least <= getattr(self, name) <= most:
                raise InputError(f"--{name.replace('_', '-')} must be from {least} to {most:,}.")


def plan_windows(years: Collection[int], settings: Settings) -> dict[int, list[int]]:
    """Each window's middle year, with those of its years that have text. Of windows that hold the
    same years, only the one whose label is nearest to their mean is kept, the later of two."""
    return {
        min(reversed(labels), key=lambda label: abs(label - fmean(inside))): list(inside)
        for inside, labels in _labels_by_years(years, settings).items()
    }


def repeated_windows(years: Collection[int], settings: Settings) -> set[int]:
    """The labels that the plan leaves out because another window has the same text."""
    labels = set().union(*_labels_by_years(years, settings).values())
    return labels.difference(plan_windows(years, settings))


def _labels_by_years(
    years: Collection[int], settings: Settings
) -> dict[tuple[int, ...], list[int]]:
    """Every window lies whole within the corpus. Of two middle years the later is the label."""
    first, last, width = min(years), max(years), settings.window
    if last - first + 1 < width:
        raise InputError(
            f"The corpus runs from {first} to {last}, which is less than one window of {width} "
            "years. Lower --window."
        )
    labels = defaultdict(list)
    for start in range(first, last - width + 2, settings.step):
        if inside := tuple(sorted(year for year in years if start <= year < start + width)):
            labels[inside].append(start + width // 2)
    return labels
