"""Checks on all of a file's tokens together, since any few of them may be odd."""

import pyarrow.compute as pc

from wordhouse.errors import InputError
from wordhouse.vectors.batch import Batches

# word2vec cuts long tokens in the middle of a character, so sound files have some invalid ones.
_TRACE_COUNT = 3
_TRACE_SHARE = 0.01
_NUMBER = r"^[+-]?(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d+)?$"


def require_utf8(batches: Batches, source: object) -> Batches:
    """Refuses a file in an older encoding, in which only the ASCII words would be found."""
    row_count = non_ascii_count = invalid_count = 0
    for batch in batches:
        row_count += len(batch.tokens)
        non_ascii_count += pc.string_is_ascii(batch.tokens).false_count
        invalid_count += batch.invalid_token_count
        yield batch
    if invalid_count > max(non_ascii_count / 2, _TRACE_COUNT, _TRACE_SHARE * row_count):
        raise InputError(
            f"{source}: is not UTF-8, since {invalid_count:,} of its {row_count:,} tokens cannot "
            "be read as such. Convert a text file with `iconv -f GBK -t UTF-8`, putting its own "
            "encoding in place of GBK. Load a binary one in gensim with `encoding=` and save it."
        )


def require_words(batches: Batches, source: object) -> Batches:
    """Refuses a bare matrix, whose first column would otherwise pass for its words."""
    has_words = has_rows = False
    for batch in batches:
        has_rows = True
        has_words = has_words or pc.match_substring_regex(batch.tokens, _NUMBER).false_count > 0
        yield batch
    if has_rows and not has_words:
        raise InputError(
            f"{source}: this is a matrix with no words, since every row starts with a number. Put "
            "each word before its vector, as `paste metadata.tsv tensor.tsv` does for the "
            "Embedding Projector's files."
        )
