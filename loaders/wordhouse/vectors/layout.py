"""Works out, from its first lines, how R, pandas or a spreadsheet laid out a table of vectors."""

import csv
import re
from collections import Counter
from dataclasses import dataclass

from wordhouse.errors import InputError

_SAMPLE_LINES = 50
_NUMBER = re.compile(r" *[+-]?((\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?|nan|inf(inity)?) *", re.I)
_WORD_HEADINGS = {"word", "words", "token", "tokens", "term", "terms", "feature", "vocab"}

Row = list[str]


@dataclass(frozen=True)
class Layout:
    delimiter: str
    decimal_point: str
    has_heading: bool
    # Every word is in quotes, as R writes them.
    is_quoted: bool
    column_count: int
    word_column: int
    vector_columns: range


def table_layout(head: bytes, source: object) -> Layout | None:
    """None for word2vec's own layout of bare tokens and numbers, and for what is no table."""
    filled = [line for line in head.splitlines()[:_SAMPLE_LINES] if line.strip()]
    # Latin-1 takes any bytes, and only ASCII decides the layout.
    lines = [line.decode("latin-1").rstrip(" ") for line in filled]
    for delimiter in ";,\t ":
        rows = [_fields(line, delimiter) for line in lines]
        body = _regular(rows[1:] or rows)
        if body and sum(map(_is_numeric, zip(*body, strict=True))) >= 2:
            return _layout(lines, rows[0], body, delimiter, source)
    return None


def _layout(
    lines: list[str], first: Row, body: list[Row], delimiter: str, source: object
) -> Layout | None:
    columns = list(zip(*body, strict=True))
    # `write.table` gives the column of row names no heading.
    names = [""] * (len(first) == len(columns) - 1) + first
    texts = [index for index, column in enumerate(columns) if not _is_numeric(column)]
    named = [index for index, name in enumerate(names[:2]) if name.lower() in _WORD_HEADINGS]
    word = (texts or named or [0])[0]
    is_last = word == len(columns) - 1
    has_index = word > 0 and all(cell.isdigit() for cell in columns[0])
    vector = (
        range(int(_is_row_number(names[0], columns[0])), word)
        if is_last
        else range(word + 1, len(columns))
    )
    has_heading = len(names) == len(columns) and _is_heading(names, word, vector, body)
    is_quoted = len(lines) > 1 and all(
        re.match(f'"(.*"|){re.escape(delimiter)}', line) for line in lines[has_heading:]
    )
    is_plain = not (has_heading or is_quoted or (has_index and len(texts) == 1 and not is_last))
    if delimiter.isspace() and (is_plain or (len(texts) > 1 and not has_heading)):
        return None
    # A number at the end of each word shows that this is not the only delimiter.
    if _most([bool(re.search(r"\s-?\d*\.\d+\Z", cell)) for cell in columns[word]]):
        return None
    skipped = [] if is_last else columns[:word]
    if len(texts) > 1 or not all(cell.isdigit() for column in skipped for cell in column):
        raise InputError(
            f"{source}: cannot tell which columns hold the words and their vectors. Export one "
            "column of words, followed by the numbers alone."
        )
    if has_heading:
        _check_dimension_names([names[index] for index in vector], source)
    has_commas = any("," in row[index] for row in body for index in vector)
    decimal_point = "," if has_commas and delimiter != "," else "."
    return Layout(delimiter, decimal_point, has_heading, is_quoted, len(columns), word, vector)


def _fields(line: str, delimiter: str) -> Row:
    try:
        return next(csv.reader([line], delimiter=delimiter), [])
    except csv.Error:
        return []


def _regular(rows: list[Row]) -> list[Row]:
    """The rows of the usual length, or none if no length is usual."""
    lengths = Counter(map(len, rows)).most_common(1)
    usual = [row for row in rows if len(row) == lengths[0][0]]
    return usual if 2 * len(usual) >= len(rows) else []


def _most(findings: list[bool]) -> bool:
    return 2 * sum(findings) > len(findings)


def _is_numeric(cells: tuple[str, ...]) -> bool:
    """A gap says nothing about a column. It is refused later, with its line."""
    filled = [cell for cell in cells if cell not in ("", "NA")]
    return 2 * sum(bool(_NUMBER.fullmatch(cell)) for cell in filled) >= max(1, len(filled))


def _is_row_number(name: str, cells: tuple[str, ...]) -> bool:
    counting = [tuple(map(str, range(start, start + len(cells)))) for start in (0, 1, 2)]
    return not name or (len(cells) > 1 and cells in counting)


def _is_heading(names: Row, word: int, vector: range, body: list[Row]) -> bool:
    """Dimensions have names, or are numbered in a way that no vector of decimals would be."""
    labels = [names[index] for index in vector]
    if not any(_NUMBER.fullmatch(label) or label in ("", "NA") for label in labels):
        return True
    start = int(labels[0] == "1")
    if labels != [str(start + index) for index in range(len(labels))]:
        return names[word].lower() in _WORD_HEADINGS and "0" in labels and _has_names(labels)
    is_labelled = names[word].lower() in {"", *_WORD_HEADINGS}
    has_decimals = any(not row[index].isdigit() for row in body for index in vector)
    return has_decimals and (is_labelled or len(labels) >= (10 if start else 3))


def _has_names(labels: Row) -> bool:
    return any(label.isalpha() and not _NUMBER.fullmatch(label) for label in labels)


def _check_dimension_names(names: Row, source: object) -> None:
    """Among `V1`, `V2` and so on, a column such as `count` is no dimension."""
    is_numbered = [name[-1:].isdigit() for name in names]
    if _most(is_numbered) and not all(is_numbered):
        raise InputError(
            f"{source}, line 1: the column {names[is_numbered.index(False)][:30]!r} is not "
            "numbered like the other dimensions. Export the words and their vectors alone."
        )
