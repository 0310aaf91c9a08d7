"""Word lists as people type them, paste them from a paper or a script, or save them as a table."""

import ast
import io
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from wordhouse.errors import InputError
from wordhouse.files import columns, limits
from wordhouse.files.grids import Grid, is_workbook, only_grid, read_grids, text_grid
from wordhouse.files.source import Source
from wordhouse.files.tables import Table, heading
from wordhouse.files.text import clean_word, decode
from wordhouse.paths import STUDY_FILE
from wordhouse.study.schema import WordList, as_path

_EVERY_CELL = "all"
_SHEETS = (".csv", ".tsv")
_SEPARATORS = re.compile(r"[,;\t，、；\n]")
_QUOTED = re.compile(r"\"(.+)\"|“(.+)”|'(.+)'|‘(.+)’")
# A hashtag is a word, so a comment has a space in it or stands alone.
_COMMENT = re.compile(r"^[ \t]*(?:#|//|;(?!.*;))(?:.* .*|[-=#/;]*)$|[ \t]+#[ \t].*$", re.MULTILINE)
_BULLET = re.compile(r"(?:[-*•–]|\d+[.)])\s+")
_CODE = re.compile(r"\s*(?:[\w.]+\s*(?:=|<-)\s*)?(?:c(?=\())?(?P<value>[\[({]\s*[\[({\"'].*)", re.S)
_WILDCARD = re.compile(r"\w\w+\*")


@dataclass(frozen=True)
class Entries:
    # In order, repeats included. An empty cell keeps its place, so that pairs stay in step.
    words: list[str]
    # How the file was understood, for the summary.
    reading: str


def entries_of(entry: WordList) -> Entries:
    if entry.path:
        return read_word_list(as_path(entry.path), entry.language, entry.column, entry.sheet)
    where = f"{STUDY_FILE}: word_lists, {entry.name}"
    if isinstance(entry.words, str):
        return parse_word_list(entry.words, where)
    return checked(entry.words or [], where, "as typed in the study")


def read_word_list(
    path: Path, language: str, column: str | None = None, sheet: str | None = None
) -> Entries:
    data = Source(path).read_whole()
    if is_workbook(data):
        return _from_table(only_grid(read_grids(data, path, language, sheet), path), column, True)
    text = decode(data, path, language)
    return parse_word_list(text, path, column, path.suffix.lower() in _SHEETS)


def parse_word_list(
    text: str, where: object, column: str | None = None, is_sheet: bool = False
) -> Entries:
    text, comment_count = _COMMENT.subn("", text)
    if re.match(r"\s*%\s*\n", text):
        raise InputError(
            f"{where}: this is a category dictionary, as for LIWC. List one category's whole words."
        )
    if code := _CODE.fullmatch(text):
        return _from_code(code["value"].strip().rstrip(";"), where, column)
    if column in (None, _EVERY_CELL) and _is_prose(text):
        words = _without_prose([*filter(None, map(_unquoted, _SEPARATORS.split(text)))])
        entries = checked(words, where, "words between commas")
    else:
        entries = _from_table(text_grid(io.StringIO(text), where), column, is_sheet)
    note = f", without {comment_count} comments" if comment_count else ""
    return Entries(entries.words, entries.reading + note)


def checked(words: Iterable[str], where: object, reading: str) -> Entries:
    cleaned = [*map(clean_word, words)]
    if not any(cleaned):
        raise InputError(f"{where}: the list has no words. Write one on each line.")
    if len(cleaned) > limits.LIST_WORDS:
        raise InputError(
            f"{where}: over the limit of {limits.LIST_WORDS:,} words for a list. To score a whole "
            "vocabulary, use the SQL function `rank_vocabulary`."
        )
    if pattern := next(filter(_WILDCARD.fullmatch, cleaned), None):
        raise InputError(f"{where}: {pattern!r} is a pattern. Write out the words it stands for.")
    return Entries(cleaned, reading)


def _is_prose(text: str) -> bool:
    """One line, or sentences' commas in lines that do not form columns."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if len(lines) < 2:
        return bool(lines) and bool(_SEPARATORS.search(lines[0]))
    if re.search("[，、；]", text):
        return not re.search("[,\t]", text)
    is_spaced = 2 * len(re.findall(r"[,;](?: |$)", text, re.MULTILINE)) > len(
        re.findall("[,;]", text)
    )
    is_wrapped = all(line.endswith((",", ";")) for line in lines[:-1])
    counts = [len(re.findall(r"[,;] ", line)) for line in lines]
    # A title may have a comma, above words that have none.
    is_ragged = len(set(counts)) > 1 and (any(counts[1:]) or counts[0] > 1)
    return is_spaced and any(counts) and "\t" not in text and (is_wrapped or is_ragged)


def _from_code(text: str, where: object, column: str | None) -> Entries:
    """JSON, or a list from Python or R. Neither parser runs anything."""
    for parse in (json.loads, ast.literal_eval):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            value = parse(text)
            break
    else:
        raise InputError(f"{where}: starts like JSON or a list in code, but is not a whole one.")
    if isinstance(value, dict) and all(isinstance(v, list) for v in value.values()):
        if (len(value) > 1 or column) and column not in value:
            names = ", ".join(map(str, value))
            raise InputError(f"{where}: holds several lists ({names}). Name one with `column:`.")
        value, column = value[column] if column else next(iter(value.values())), None
    items = sorted(value, key=str) if isinstance(value, set) else value
    items = (
        list(items.items())
        if isinstance(items, dict)
        else [items]
        if isinstance(items, str)
        else items
    )
    if all(isinstance(item, str) for item in items):
        return checked(items, where, "a list in JSON or code")
    if all(isinstance(item, dict) for item in items):
        items = [list(items[0]), *([item.get(key) for key in items[0]] for item in items)]
    rows = [item if isinstance(item, list | tuple) else [item] for item in items]
    cells = ([("" if cell is None else str(cell)) for cell in row] for row in rows if row)
    return _from_table(Grid(where, None, enumerate(cells, 1)), column, is_sheet=False)


def _from_table(grid: Grid, column: str | None, is_sheet: bool) -> Entries:
    rows = list(grid.rows)
    if not rows:
        return checked([], grid.name, "")
    if column == _EVERY_CELL:
        cells = (cell for _, cells in rows for cell in cells)
        return checked(filter(None, map(_unquoted, cells)), grid.name, "every cell")
    if column and not column.isdecimal():
        known = [heading(column)]
        rows = rows[
            next((n for n, r in enumerate(rows[:50]) if known[0] in map(heading, r[1])), 0) :
        ]
    else:
        known = list(columns.WORD_HEADINGS)
    if len({place for _, cells in rows for place, cell in enumerate(cells) if cell.strip()}) == 1:
        words = [clean_word("".join(cells)) for _, cells in rows]
        return _one_column(words, grid.name, column, is_sheet)
    table = columns.any_table(Grid(grid.name, grid.delimiter, iter(rows)), known)
    if column:
        name = columns.named_column(table, column, "column")
    elif len(texts := _columns_of_words(table)) == 1:
        [name] = texts
    else:
        raise InputError(
            f"{grid.name}: has several columns, which start {columns.first_row(table)}. Say which "
            "holds the words, with `column:` and its heading, or its number if there is no header "
            f"row. `column: {_EVERY_CELL}` takes every cell."
        )
    title = columns.title_of(table, name)
    return checked(
        table.column(name), grid.name, f"the column {title!r}" if title else f"column {name}"
    )


def _columns_of_words(table: Table) -> list[str]:
    named = [
        n for n in table.header if heading(columns.title_of(table, n)) in columns.WORD_HEADINGS
    ]
    return named or columns.kinds(table)[0]


def _one_column(words: list[str], where: object, column: str | None, is_sheet: bool) -> Entries:
    """Only the first row can be a heading, or the first after a title of several words."""
    start = next((n for n, word in enumerate(words[:5]) if len(word.split()) < 2), 0)
    first = words[start]
    if column and not column.isdecimal():
        if heading(words[0]) != heading(column):
            raise InputError(
                f"{where}: has no column {column!r}. Its only one starts {words[0]!r}."
            )
        return checked(words[1:], where, f"the column {words[0]!r}")
    if column not in (None, "1"):
        raise InputError(f"{where}: has only one column. Remove `column`.")
    if not column and len(words) > start + 1:
        # `x` and `0` are what R and pandas call a column that has no name.
        known = [*columns.WORD_HEADINGS, *["x", "0"] * is_sheet]
        if heading(first).rstrip(":") in known and (is_sheet or start or not first.islower()):
            return checked(words[start + 1 :], where, f"the column {first!r}")
        if is_sheet and not words[0].islower() and all(word.islower() for word in words[1:]):
            raise InputError(
                f"{where}: {words[0]!r} could be a heading or a word. Add `column: {words[0]}` if "
                "it is the heading, or `column: 1` if it is a word."
            )
    if all(map(_BULLET.match, words)):
        words = [_BULLET.sub("", word, count=1) for word in words]
    return checked(map(_unquoted, words), where, "one word on each line")


def _unquoted(cell: str) -> str:
    word = clean_word(cell)
    match = _QUOTED.fullmatch(word)
    return match[match.lastindex or 0].replace('""', '"') if match else word


def _without_prose(words: list[str]) -> list[str]:
    """`cat, dog, and bird.` ends as a sentence does. Abbreviations like `Mr., Mrs.` do not."""
    *others, last = words or [""]
    if not any("." in word for word in others) and "." not in last[:-1]:
        last = last.removesuffix(".") or last
    return [*others, last.removeprefix("and ").removesuffix("。")]
