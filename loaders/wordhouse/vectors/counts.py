"""How often each word was seen: `word count` lines, or a HistWords pickle."""

import codecs
import math
import re
from dataclasses import dataclass

import pyarrow as pa

from wordhouse.errors import InputError
from wordhouse.files.source import Source
from wordhouse.files.text import decode
from wordhouse.vectors.batch import decode_tokens
from wordhouse.vectors.plain_pickle import as_bytes, is_pickle, load_plain

_COUNT = rb"\d+(?:\.\d*)?(?:[eE][+-]?\d+)?"


@dataclass(frozen=True)
class CountsFile:
    source: Source
    year: int | None = None
    # Named for several years of a series, so it must tell the years apart itself.
    is_shared: bool = False


def read_counts(file: CountsFile) -> pa.Table:
    """Columns `token` and `count`. Of a repeated token the first count holds."""
    source = file.source
    counts, is_by_year = _from_pickle(file) if is_pickle(source) else (_from_text(source), False)
    if file.is_shared and not is_by_year:
        raise InputError(
            f"{source}: a series needs counts for each year. Put {{year}} in `counts`."
        )
    if is_by_year and not any(counts.values()):
        raise InputError(
            f"{source}: holds counts by year, and none for {file.year or 'an undated embedding'}. "
            "Correct the embedding's `year` or `years`."
        )
    if not any(counts.values()):
        raise InputError(f"{source}: holds no word counts. Each line needs a word and a number.")
    tokens, _ = decode_tokens(list(counts))
    return pa.table({"token": tokens, "count": pa.array(counts.values(), pa.float64())})


def _from_text(source: Source) -> dict[bytes, float]:
    data = source.read_whole()
    # Tokens may hold invalid UTF-8, as in the vector file, so the rest is read as bytes.
    if data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = decode(data, source).encode()
    lines = [(number, line.strip()) for number, line in enumerate(data.splitlines(), 1)]
    filled = [(number, line) for number, line in lines if line]
    # The last line is never a header, so it shows the separator.
    last = re.search(rb"([ \t,;]) *" + _COUNT + rb"\Z", filled[-1][1][-100:]) if filled else None
    is_table = last and last[1] in b",;" and last[1] in filled[0][1]
    separator = last[1] if last and is_table else None
    counts: dict[bytes, float] = {}
    for number, line in filled:
        try:
            token, field = line.rsplit(separator, 1)
            count = float(field)
        except ValueError:
            if number == filled[0][0] and not re.search(rb"\d", line):
                continue
            count = math.nan
        if not 0 <= count < math.inf:
            raise InputError(
                f"{source}, line {number}: expected a word and then its count, with no thousands "
                "separator. Correct or remove the line."
            )
        counts.setdefault(_unquoted(token) if separator else token, count)
    return counts


def _unquoted(token: bytes) -> bytes:
    is_quoted = len(token) > 2 and token.startswith(b'"') and token.endswith(b'"')
    return token[1:-1].replace(b'""', b'"') if is_quoted else token


def _from_pickle(file: CountsFile) -> tuple[dict[bytes, float], bool]:
    """The year's counts, and whether the file holds them by year."""
    source, year = file.source, file.year
    content = load_plain(source)
    if not isinstance(content, dict):
        raise InputError(f"{source}: expected a mapping from words to counts. Check the file.")
    counts = {}
    for word, value in content.items():
        count = value.get(year, 0) if isinstance(value, dict) else value
        if not isinstance(count, int | float) or count < 0 or count > 1e300:
            raise InputError(f"{source}: the count of {word!r} is not a count. Check the file.")
        # HistWords writes NaN for a word that a decade lacks.
        counts[as_bytes(word, source)] = 0.0 if math.isnan(count) else float(count)
    return counts, any(isinstance(value, dict) for value in content.values())
