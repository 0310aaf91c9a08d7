"""Reads a column of numbers in whichever convention the whole column agrees on."""

import math
import re
import statistics
from collections.abc import Sequence
from itertools import compress

from wordhouse.files.tables import Table

# How R, pandas, Excel, Stata and printed tables write a missing value.
_MISSING = {"", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", ".", "-", "–", "—"}
_PLAIN = re.compile(r"-?\d{1,30}(\.\d+)?([eE][+-]?\d{1,2})?", re.ASCII)
_TOTAL = re.compile(r"((grand |sub-?)?totals?|sum|合计|总计)(:?)", re.IGNORECASE)
_AVERAGE = re.compile(r"(average|mean|median|平均)(:?)", re.IGNORECASE)


def _pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    whole = rf"(\d+|[1-9]\d{{0,2}}([{thousands} \xa0\u202f']\d{{3}})+)"
    return re.compile(rf"[+-]?({whole}([{decimal}]\d*)?|[{decimal}]\d+)([eE][+-]?\d+)?", re.ASCII)


_PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", ".")}


def is_missing(cell: str) -> bool:
    return cell in _MISSING


def is_number(cell: str) -> bool:
    return any(_parse(cell, mark) is not None for mark in _PATTERNS)


def read_numbers(
    table: Table, name: str, may_group_with_points: bool = False
) -> list[float | None]:
    """One number for each row of the column, or None where the cell is empty. Semicolons go with
    decimal commas, so unless the caller says otherwise, only there can 1.234 be over a thousand."""
    cells = table.column(name)
    is_point_doubtful = may_group_with_points or table.delimiter == ";"
    if all(map(_PLAIN.fullmatch, cells)) and not (is_point_doubtful and _is_grouped(cells)):
        return list(map(float, cells))
    title = _title(table, name)
    filled = [(n, c) for n, c in zip(table.row_numbers, cells, strict=True) if not is_missing(c)]
    for number, cell in filled:
        if not is_number(cell):
            raise table.error(
                number, f"{cell!r} in {title} is not a number. Correct it or empty it."
            )
        if cell.endswith("%") != filled[0][1].endswith("%"):
            raise table.error(number, f"only some of {title} has a % sign. Use one unit.")
    mark = _decimal_mark(table, name, filled, is_point_doubtful)
    return [None if is_missing(cell) else _parse(cell, mark) for cell in cells]


def _title(table: Table, name: str) -> str:
    title = table.titles[table.header.index(name)] if table.titles else ""
    return f"column {title or name!r}"


def _is_grouped(cells: list[str]) -> bool:
    pointed = [cell for cell in cells if "." in cell]
    return bool(pointed) and all(map(_PATTERNS[","].fullmatch, pointed))


def refuse_totals(table: Table, word_column: str, values: Sequence[float | None]) -> None:
    """`total` and `mean` are words too, so a spreadsheet's summary would pass for data. It is one
    if it adds up, or if it stands at an end and is written unlike the words."""
    labelled = zip(table.row_numbers, table.column(word_column), values, strict=True)
    rows = [(number, word, value) for number, word, value in labelled if value is not None]
    is_summary = [bool(_TOTAL.fullmatch(w) or _AVERAGE.fullmatch(w)) for _, w, _ in rows]
    others = [row for row, is_one in zip(rows, is_summary, strict=True) if not is_one]
    if len(others) < 2 or len(others) == len(rows):
        return
    numbers = [value for *_, value in others]
    summaries = sum(numbers), statistics.fmean(numbers), statistics.median(numbers)
    is_lower_case = 2 * sum(word.islower() for _, word, _ in others) > len(others)
    for number, word, value in compress(rows, is_summary):
        is_apart = word.endswith(":") or not (
            word.islower() if is_lower_case else _AVERAGE.match(word)
        )
        is_at_an_end = not others[0][0] < number < others[-1][0]
        adds_up = any(math.isclose(value, summary, rel_tol=0.005) for summary in summaries)
        if (is_at_an_end and (is_apart or adds_up)) or word.lower().startswith(("sub", "grand")):
            raise table.error(number, f"this row sums up the others ({word}). Remove it.")


def _parse(cell: str, decimal_mark: str) -> float | None:
    text = cell.replace("\u2212", "-").removesuffix("%").strip()
    if not _PATTERNS[decimal_mark].fullmatch(text):
        return None
    value = float(re.sub(rf"[^\deE+{decimal_mark}-]", "", text).replace(",", "."))
    return value if math.isfinite(value) else None


def _decimal_mark(
    table: Table, name: str, filled: list[tuple[int, str]], is_point_doubtful: bool
) -> str:
    title = _title(table, name)
    misfits = {
        mark: next((row for row in filled if _parse(row[1], mark) is None), None)
        for mark in _PATTERNS
    }
    if misfits["."] and misfits[","]:
        number, cell = max(misfits["."], misfits[","])
        raise table.error(number, f"{cell!r} mixes decimal points and commas in {title}. Use one.")
    if misfits["."] or misfits[","]:
        return "," if misfits["."] else "."
    for number, cell in filled:
        if "," in cell or ("." in cell and is_point_doubtful):
            raise table.error(
                number,
                f"{cell!r} in {title} can be read two ways: with a decimal mark or a thousands "
                "separator. "
                "Remove thousands separators, or add a 0 to the end of one decimal.",
            )
    return "."
