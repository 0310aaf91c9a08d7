"""Reads a column of numbers in whichever convention the whole column agrees on."""

import math
import re

from wordhouse.files.tables import Table

# `NA` is how R writes a missing value.
_MISSING = ("", "NA")
_TOTAL = re.compile(r"((grand )?total|sum|average|mean|合计|总计|平均):?", re.IGNORECASE)


def _pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    whole = rf"(\d+|[1-9]\d{{0,2}}([{thousands} \xa0\u202f']\d{{3}})+)"
    return re.compile(rf"[+-]?({whole}([{decimal}]\d*)?|[{decimal}]\d+)([eE][+-]?\d+)?", re.ASCII)


_PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", ".")}


def is_missing(cell: str) -> bool:
    return cell in _MISSING


def is_number(cell: str) -> bool:
    return any(_parse(cell, mark) is not None for mark in _PATTERNS)


def read_numbers(table: Table, name: str) -> list[float | None]:
    """One number for each row of the column, or None where the cell is empty."""
    cells = table.column(name)
    filled = [(n, c) for n, c in zip(table.row_numbers, cells, strict=True) if not is_missing(c)]
    for number, cell in filled:
        if not is_number(cell):
            raise table.error(
                number, f"{cell!r} in column {name!r} is not a number. Correct it or empty it."
            )
        if cell.endswith("%") != filled[0][1].endswith("%"):
            raise table.error(number, f"only some of column {name!r} has a % sign. Use one unit.")
    mark = _decimal_mark(table, name, filled)
    values = [None if is_missing(cell) else _parse(cell, mark) for cell in cells]
    _refuse_total(table, values)
    return values


def _refuse_total(table: Table, values: list[float | None]) -> None:
    """`total` and `mean` are words too, so a spreadsheet's last line would pass for data."""
    number, cells = table.rows[-1] if values else (0, [])
    above = [value for value in values[:-1] if value is not None]
    if len(above) > 1 and values[-1] is not None and any(map(_TOTAL.fullmatch, cells)):
        for summary in (sum(above), sum(above) / len(above)):
            if math.isclose(values[-1], summary, rel_tol=0.005):
                raise table.error(number, "this row sums up the rows above it. Remove it.")


def _parse(cell: str, decimal_mark: str) -> float | None:
    text = cell.replace("\u2212", "-").removesuffix("%").strip()
    if not _PATTERNS[decimal_mark].fullmatch(text):
        return None
    value = float(re.sub(rf"[^\deE+{decimal_mark}-]", "", text).replace(",", "."))
    return value if math.isfinite(value) else None


def _decimal_mark(table: Table, name: str, filled: list[tuple[int, str]]) -> str:
    misfits = {
        mark: next((row for row in filled if _parse(row[1], mark) is None), None)
        for mark in _PATTERNS
    }
    if misfits["."] and misfits[","]:
        number, cell = max(misfits["."], misfits[","])
        raise table.error(
            number, f"{cell!r} mixes decimal points and commas in column {name!r}. Use one."
        )
    if misfits["."] or misfits[","]:
        return "," if misfits["."] else "."
    # Semicolons go with decimal commas, so only there can 1.234 mean a thousand and more.
    for number, cell in filled:
        if "," in cell or ("." in cell and table.delimiter == ";"):
            raise table.error(
                number,
                f"{cell!r} in column {name!r} could hold a decimal mark or a thousands separator. "
                "Remove thousands separators, or add a 0 to the end of one decimal.",
            )
    return "."
