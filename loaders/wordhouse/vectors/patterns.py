"""Names of the files of a series, in which `{year}` is the year and `*` is any text."""

import glob
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from wordhouse.errors import InputError, suggest
from wordhouse.files.source import Source, zip_members

YEAR = "{year}"
_Found = TypeVar("_Found")


def paths_by_year(pattern: Path) -> dict[int, Path]:
    parts = re.split(r"(?:\*|\{year\})+", str(pattern))
    names = glob.glob("*".join(map(glob.escape, parts)))  # noqa: PTH207
    return {year: Path(name) for year, name in names_by_year(str(pattern), names, pattern).items()}


def path_of(pattern: Path, year: int | None) -> Path:
    """One year's file. A name without `{year}` is the same for all."""
    return _in_year(paths_by_year(pattern), year, pattern) if YEAR in str(pattern) else pattern


def member_of(archive: Path, pattern: str, year: int | None) -> Source:
    """One year's member of a zip, whose name may leave out the leading folders."""
    names, where = zip_members(archive), Source(archive, pattern)
    if YEAR in pattern:
        return Source(archive, _in_year(names_by_year(pattern, names, where), year, where))
    matches = [pattern] if pattern in names else [n for n in names if n.endswith(f"/{pattern}")]
    if len(matches) != 1:
        raise InputError(f"{archive}: has no single member {pattern!r}. {suggest(pattern, names)}")
    return Source(archive, matches[0])


def _in_year(found: Mapping[int, _Found], year: int | None, where: object) -> _Found:
    if year is None or year not in found:
        raise InputError(
            f"{where}: has no file for {'an undated embedding' if year is None else year}; its "
            f"years run from {min(found)} to {max(found)}. Add the file, or correct the "
            "embedding's `year` or `years`."
        )
    return found[year]


def names_by_year(pattern: str, names: Iterable[str], where: object) -> dict[int, str]:
    """The name that fits the pattern in each year, in order of years."""
    found = match_years(pattern, names)
    if not found:
        raise InputError(
            f"{where}: no file matches this pattern. Paths are relative to the study's folder, "
            f"{YEAR} stands for up to four digits, and * for any other part of a name."
        )
    for year, matches in found.items():
        if len(matches) > 1:
            raise InputError(
                f"{where}: both {matches[0]} and {matches[1]} are for the year {year}. Spell out "
                "more of the name in the pattern, or move one away."
            )
    return {year: matches[0] for year, matches in found.items()}


def match_years(pattern: str, names: Iterable[str]) -> dict[int, list[str]]:
    """The names that fit in each year. As with any member of a zip, the pattern may leave out the
    leading folders, and then counts only if no name fits it whole."""
    ordered = sorted(names)
    found: dict[int, list[str]] = {}
    for folders in ("", "(?:.*/)"):
        # Beside a `*`, the 2 of `v2_1990` could also be the year.
        matchers = [re.compile(folders + _expression(pattern, size)) for size in ("4", "1,4")]
        for name in ordered:
            if match := matchers[0].fullmatch(name) or matchers[1].fullmatch(name):
                found.setdefault(int(match["year"]), []).append(name)
        if found:
            break
    return dict(sorted(found.items()))


def _expression(pattern: str, digit_count: str) -> str:
    pattern = re.sub(r"\*+", "*", pattern)
    first, *others = (re.escape(part).replace(r"\*", r"[^/\\]*?") for part in pattern.split(YEAR))
    # A `*` never takes some of a number's digits and leaves the rest as the year.
    before = "(?<![0-9])" if first.endswith("*?") else ""
    after = "(?![0-9])" if others[0].startswith("[^") else ""
    return f"{first}{before}(?P<year>[0-9]{{{digit_count}}}){after}" + "(?P=year)".join(others)
