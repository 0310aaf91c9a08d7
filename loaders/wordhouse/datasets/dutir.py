"""The Affective Lexicon Ontology of Dalian University of Technology (DUTIR), as xlsx or CSV."""

import re
from pathlib import Path

import pyarrow as pa

from wordhouse.datasets.lexicons import Label, label_table
from wordhouse.files.grids import is_workbook
from wordhouse.files.source import Source
from wordhouse.files.tables import read_table
from wordhouse.files.text import clean_word, decode

_WORD = "词语"
_EMOTIONS = {
    "happiness": "PA PE",
    "good": "PD PH PG PB PK",
    "anger": "NA",
    "sadness": "NB NJ NH PF",
    "fear": "NI NC NG",
    "disgust": "NE ND NN NK NL",
    "astonishment": "PC",
}
# Each feature's heading, and its categories by code.
_FEATURES = {
    "part_of_speech": (
        "词性种类",
        {
            "noun": "noun",
            "verb": "verb",
            "adj": "adjective",
            "adv": "adverb",
            "idiom": "idiom",
            "prep": "preposition",
            "nw": "net word",
        },
    ),
    "emotion": (
        "情感分类",
        {code: emotion for emotion, codes in _EMOTIONS.items() for code in codes.split()},
    ),
    "polarity": ("极性", {"0": "neutral", "1": "positive", "2": "negative", "3": "both"}),
}


def read_dutir(path: Path) -> pa.Table:
    data = Source(path).read_whole()
    if not is_workbook(data):
        # The CSV in circulation separates with ", " and leaves commas inside words unquoted.
        text = decode(data, path, "zh")
        data = (text.replace(", ", "\t") if f"{_WORD}, " in text else text).encode()
    headings = [_WORD, *(heading for heading, _ in _FEATURES.values())]
    table = read_table(path, headings, language="zh", data=data, has_margin_notes=True)
    # The secondary emotion repeats the headings; the first of each is the primary one.
    columns = [table.header.index(heading) for heading in headings]
    labels, seen = [], set()
    for number, cells in table.rows:
        word, *codes = (
            re.sub(r"^(\d+)\.0$", r"\1", clean_word(cells[column])) for column in columns
        )
        if not word or word in seen:
            problem = "repeats an earlier word, whose row is used" if word else "has no word"
            labels.append(Label(number, word, problem=problem))
            continue
        seen.add(word)
        for (feature, (_, categories)), code in zip(_FEATURES.items(), codes, strict=True):
            unknown = None if code in categories else f"unknown {feature} code {code!r}"
            labels.append(Label(number, word, feature, categories.get(code), problem=unknown))
    return label_table(labels)
