"""The year of a document, from its path or from a date column."""

import re
from pathlib import PurePosixPath

from wordhouse.errors import InputError

# A year from 1000 to 2099 that stands alone, or that leads a date such as 19950131.
_YEAR = re.compile(
    r"(?<!\d)(1\d{3}|20\d{2})(?:(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01]))?(?!\d)", re.ASCII
)
_ISO_DATE = re.compile(r"(1\d{3}|20\d{2})-\d\d", re.ASCII)


def year_of_path(name: str) -> int | None:
    """The year in the file's name, else in its nearest folder that has one."""
    *folders, file = PurePosixPath(name).parts
    for part in [file, *reversed(folders)]:
        years = _YEAR.findall(part)
        if len(set(years)) > 1 and not (part == file and part.startswith(years[0])):
            raise InputError(
                f"{name}: {part!r} holds two years. Start the name with the right one."
            )
        if years:
            year = int(years[0])
            _check_folders(name, year, folders)
            return year
    return None


def _check_folders(name: str, year: int, folders: list[str]) -> None:
    for folder in folders:
        if _YEAR.fullmatch(folder) and int(folder[:4]) not in (year, year - year % 10):
            raise InputError(
                f"{name}: could be from {folder[:4]} or from {year}. Rename the file or the folder."
            )


def year_of_date(value: object, where: str) -> int:
    text = str(value).strip()
    years = {match[1]} if (match := _ISO_DATE.match(text)) else set(_YEAR.findall(text))
    if len(years) != 1:
        raise InputError(
            f"{where}: cannot tell the year of the date {text[:40]!r}. Write it as 1995 or "
            "1995-01-31."
        )
    return int(years.pop())
