"""The key `token_format`, which finds the word in a tagged token such as `he_NOUN`."""

import re
from dataclasses import replace

import pyarrow as pa
import pyarrow.compute as pc

from wordhouse.errors import InputError
from wordhouse.paths import STUDY_FILE
from wordhouse.vectors.batch import Batches

WORD = "{word}"


def check_token_format(token_format: str, embedding: str) -> None:
    if token_format.count(WORD) != 1 or f"*{WORD}" in token_format or f"{WORD}*" in token_format:
        raise InputError(
            f"{STUDY_FILE}: embeddings, {embedding}: `token_format` needs {WORD} once, with no * "
            f'right beside it, as in "{WORD}_*" or "/c/en/{WORD}". It is {token_format!r}.'
        )


def words_of(tokens: pa.Array, token_format: str) -> pa.Array:
    """The word in each token, or null where it does not fit. The word takes as much as it can,
    so that `{word}_*` finds `New_York` in `New_York_PROPN`."""
    before, after = (
        ".*?".join(map(_literal, re.split(r"\*+", part))) for part in token_format.split(WORD)
    )
    return pc.struct_field(pc.extract_regex(tokens, f"(?s)^{before}(?P<word>.+){after}$"), "word")


def with_words(batches: Batches, token_format: str, source: object) -> Batches:
    """Rows whose token does not fit are counted as non-words."""
    examples: list[str] = []
    has_words = False
    for batch in batches:
        examples = examples or batch.tokens[:3].to_pylist()
        words = words_of(batch.tokens, token_format)
        fits = words.is_valid().to_numpy(zero_copy_only=False)
        has_words |= bool(fits.any())
        yield replace(
            batch,
            tokens=words.drop_null(),
            vectors=batch.vectors[fits],
            is_zero=batch.is_zero[fits],
            non_word_count=batch.non_word_count + words.null_count,
        )
    if examples and not has_words:
        raise InputError(
            f"{source}: no token fits the `token_format` {token_format!r}. Its first tokens are "
            f"{', '.join(repr(token[:50]) for token in examples)}. Correct or remove that key."
        )


def _literal(text: str) -> str:
    """Arrow's regular expressions reject some of the escapes that `re.escape` writes."""
    return "".join(f"\\x{{{ord(character):x}}}" for character in text)
