"""The year of a document, from its path or from a date column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import PurePosixPath

from wordhouse.errors import InputError

_DIGITS = r"(?<!\d)(1\d{3}|20\d{2})"
_MONTH, _DAY = "(?:0[1-9]|1[0-2])", r"(?:[0-2]\d|3[01])"
# A year from 1000 to 2099 that stands alone, or that leads a date such as 19950131.
_YEAR = re.compile(rf"{_DIGITS}(?:{_MONTH}{_DAY})?(?!\d)", re.ASCII)
_WHOLE_DATE = re.compile(rf"{_DIGITS}([-_.]?){_MONTH}\2{_DAY}(?!\d)", re.ASCII)
_ISO_DATE = re.compile(rf"{_DIGITS}-\d\d", re.ASCII)
_RANGE = re.compile(rf"{_DIGITS}(?:[-–_]|[-_ ]to[-_ ]){_DIGITS}(?!\d)", re.ASCII)
# Beside a year from this one to the present, any other number is an id.
_EARLIEST_LIKELY = 1500


def pattern_regex(pattern: str) -> re.Pattern[str]:
    """Matches whole names in a path, as near to its end as it can. `*` takes as little as it can,
    within one name."""
    if pattern.count("{year}") != 1:
        raise InputError(f"--year-pattern {pattern!r} needs {{year}} once, as in 'fic_{{year}}_*'.")
    halves = (
        "[^/]*?".join(map(re.escape, re.split(r"\*+", half))) for half in pattern.split("{year}")
    )
    return re.compile(f"(?:.*/)?{_DIGITS.join(halves)}(?:/.*)?", re.ASCII)


@dataclass(frozen=True)
class _Reading:
    """A number in a path that may be its year."""

    parts: Sequence[str]
    depth: int
    match: re.Match[str]

    @property
    def year(self) -> int:
        return int(self.match[1])

    def admits(self, other: "_Reading") -> bool:
        """Whether both name one year, or this is the folder of a period that holds the other."""
        return self.year == other.year or (self.depth < other.depth and other.year in self._period)

    @property
    def _period(self) -> range:
        folder = self.parts[self.depth]
        if ends := _RANGE.search(folder):
            return range(int(ends[1]), int(ends[2]) + 1)
        is_century = f"{self.year // 100}00s" in folder
        return range(self.year, self.year + (100 if is_century else 1 if self.year % 10 else 10))

    @property
    def pattern(self) -> str:
        """A --year-pattern that chooses this reading."""
        part = self.parts[self.depth]
        before, after = part[: self.match.start()], part[self.match.end(1) :]
        head = re.sub(r"[^-_. ]+", "*", before)
        tail = re.sub(r"^([-_. ]?).*", r"\1*", after) if after else ""
        return f"{head}{{year}}{tail}" + "/*" * (len(self.parts) - self.depth - 1)


def year_of_path(name: str) -> int | None:
    """The one year on which the file's name and its folders' names agree."""
    readings = _readings(PurePosixPath(name).parts)
    likely = [r for r in readings if _EARLIEST_LIKELY <= r.year <= date.today().year]
    if not (readings := likely or readings):
        return None
    last = readings[-1]
    if rivals := [reading for reading in readings if not reading.admits(last)]:
        raise InputError(
            f"{name}: could be from {rivals[-1].year} or from {last.year}. Say which with "
            f"--year-pattern '{rivals[-1].pattern}' or --year-pattern '{last.pattern}'."
        )
    return last.year


def _readings(parts: Sequence[str]) -> list[_Reading]:
    readings = []
    for depth, part in enumerate(parts):
        matches = list(_YEAR.finditer(part))
        if matches and _WHOLE_DATE.match(part, matches[0].start()):
            # A bare number after a whole date is a time of day or an id.
            matches = list(_WHOLE_DATE.finditer(part))
        readings += [_Reading(parts, depth, match) for match in matches]
    return readings


def year_of_date(value: object, where: str) -> int:
    text = str(value).strip()
    years = {match[1]} if (match := _ISO_DATE.match(text)) else set(_YEAR.findall(text))
    if len(years) != 1:
        raise InputError(
            f"{where}: cannot tell the year of the date {text[:40]!r}. Write it as 1995 or "
            "1995-01-31."
        )
    return int(years.pop())
