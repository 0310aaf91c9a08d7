"""How often each word was seen: a table, or a HistWords pickle."""

import math
from dataclasses import dataclass

import pyarrow as pa
import pyarrow.compute as pc

from wordhouse.errors import InputError
from wordhouse.files.source import Source
from wordhouse.vectors.batch import decode_tokens
from wordhouse.vectors.count_tables import read_count_table
from wordhouse.vectors.plain_pickle import as_bytes, is_pickle, load_plain
from wordhouse.vectors.token_format import words_of


@dataclass(frozen=True)
class CountsFile:
    source: Source
    year: int | None = None
    # Named for several years of a series, so it must tell the years apart itself.
    is_shared: bool = False


def read_counts(
    file: CountsFile,
    column: str | None = None,
    language: str = "en",
    token_format: str | None = None,
) -> pa.Table:
    """Columns `token` and `count`."""
    source = file.source
    if is_pickle(source):
        counts, is_by_year = _from_pickle(file)
    else:
        counts, is_by_year = read_count_table(source, file.year, column, language)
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
    if token_format:
        tokens = pc.coalesce(words_of(tokens, token_format), tokens)
    table = pa.table({"token": tokens, "count": pa.array(counts.values(), pa.float64())})
    if not token_format:
        return table
    # The vector that is kept is a word's first, which is that of its commonest tag.
    largest = table.group_by("token", use_threads=False).aggregate([("count", "max")])
    return largest.rename_columns({"count_max": "count"})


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
