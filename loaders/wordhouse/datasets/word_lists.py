"""Word lists as people type them, paste them from a paper or save them from a spreadsheet."""

import re
from collections.abc import Iterable
from pathlib import Path

from wordhouse.errors import InputError
from wordhouse.files import limits
from wordhouse.files.source import Source
from wordhouse.files.tables import is_workbook, read_sheets, read_table
from wordhouse.files.text import clean_word, decode

_SEPARATORS = re.compile(r"[,;\t，、；]")
_QUOTED = re.compile(r"\"(.+)\"|“(.+)”")


def read_word_list(path: Path, language: str) -> list[str]:
    """The words in order, repeats included. A spreadsheet with a `word` column gives that column;
    any other file gives every entry."""
    data = Source(path).read_whole()
    if is_workbook(data):
        sheets = [rows for rows in read_sheets(data, path).values() if rows]
        if len(sheets) > 1:
            raise InputError(f"{path}: has several sheets. Save the list in a file of its own.")
        lines = [cells for rows in sheets for _, cells in rows]
    else:
        lines = [_SEPARATORS.split(line) for line in decode(data, path, language).split("\n")]
    rows = [cells for line in lines if (cells := [*filter(None, map(_unquoted, line))])]
    is_sheet = is_workbook(data) or path.suffix.lower() in (".csv", ".tsv")
    if is_sheet and any(cell.lower() == "word" for cells in rows[:3] for cell in cells):
        return checked_words(read_table(path, ["word"], language=language).column("word"), path)
    words = [word for cells in rows for word in cells]
    return checked_words(_without_prose(words) if rows and len(rows[-1]) > 1 else words, path)


def checked_words(words: Iterable[str], where: object) -> list[str]:
    cleaned = [*filter(None, map(clean_word, words))]
    if not cleaned:
        raise InputError(f"{where}: the list has no words. Write one on each line.")
    if len(cleaned) > limits.LIST_WORDS:
        raise InputError(
            f"{where}: over the limit of {limits.LIST_WORDS:,} words for a list. To score a whole "
            "vocabulary, use the SQL function `rank_vocabulary`."
        )
    return cleaned


def _unquoted(cell: str) -> str:
    word = clean_word(cell)
    match = _QUOTED.fullmatch(word)
    return (match[1] or match[2]).replace('""', '"') if match else word


def _without_prose(words: list[str]) -> list[str]:
    """`cat, dog, and bird.` ends as a sentence does. Abbreviations like `Mr., Mrs.` do not."""
    *others, last = words
    if not any("." in word for word in others) and "." not in last[:-1]:
        last = last.removesuffix(".") or last
    return [*others, last.removeprefix("and ").removesuffix("。")]
