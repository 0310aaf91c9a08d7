"""Tongyici Cilin (Extended): lines of a code such as `Aa01A01=` and the words that share it."""

import re
from pathlib import Path

import pyarrow as pa

from wordhouse.datasets.lexicons import Label, label_table
from wordhouse.errors import InputError
from wordhouse.files.source import Source
from wordhouse.files.text import clean_word, decode

_CATEGORIES = {
    "A": "person",
    "B": "object",
    "C": "time and space",
    "D": "abstraction",
    "E": "characteristic",
    "F": "action",
    "G": "psychology",
    "H": "activity",
    "I": "state",
    "J": "association",
    "K": "aid language",
    "L": "honorific",
}
_ENTRY = re.compile(r"([A-L])[a-z]\d\d[A-Z]\d\d([=#@])(.*)")
# Some copies also name the upper levels of the tree, on lines such as `Aa01 人`.
_BRANCH = re.compile(r"[A-L]([a-z](\d\d[A-Z]?)?)?(\s.*)?")


def read_cilin(path: Path) -> pa.Table:
    """A word's category is that of its first line of synonyms (`=`), else of its first line."""
    synonyms: dict[str, Label] = {}
    others: dict[str, Label] = {}
    for number, text in enumerate(decode(Source(path).read_whole(), path, "zh").split("\n"), 1):
        line = clean_word(text)
        if entry := _ENTRY.fullmatch(line):
            labels = synonyms if entry[2] == "=" else others
            for word in entry[3].split():
                labels.setdefault(
                    word, Label(number, word, "semantic_category", _CATEGORIES[entry[1]])
                )
        elif line and not _BRANCH.fullmatch(line):
            raise InputError(
                f"{path}, line {number}: expected a code such as Aa01A01= and then words. "
                "Check that this is Tongyici Cilin (Extended)."
            )
    if not synonyms:
        raise InputError(f"{path}: has no entries. Check that this is Tongyici Cilin (Extended).")
    return label_table(list((others | synonyms).values()))
