"""Which tokens of a Hugging Face tokenizer are whole words, however it marks them."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import regex

from wordhouse.errors import InputError
from wordhouse.files.source import Source

# Byte-level tokenizers spell each byte as one printable character, moving the others past 255.
_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_BYTE_OF = {chr(byte): byte for byte in _PRINTABLE} | {
    chr(256 + index): byte for index, byte in enumerate(sorted({*range(256)} - {*_PRINTABLE}))
}
# These scripts put no space before a word, so their words carry no mark.
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]+")
# The ways in which a tokenizer is told to put its mark before the first word of a text too.
_FIRST_STEPS = ("normalizer", "pre_tokenizer")
_ADDS_MARK = re.compile(r'"add_prefix_space": true|"prepend_scheme": "(always|first)"|"Prepend"')
_PLACEHOLDER = re.compile(r"\[(unused\d+|PAD|UNK|CLS|SEP|MASK)\]")


def whole_words(path: Path) -> dict[str, int]:
    """Each whole word with its row in the token table, from tokenizer.json or vocab.txt."""
    data = Source(path).read_whole()
    try:
        if path.suffix == ".txt":
            lines = data.decode().replace("\r\n", "\n").split("\n")
            model = {"type": "WordPiece", "vocab": {token: i for i, token in enumerate(lines)}}
            return _whole_words({"model": model})
        return _whole_words(json.loads(data))
    except (ValueError, KeyError, TypeError, AttributeError, IndexError, RecursionError):
        raise InputError(f"{path}: truncated, or not a tokenizer. Download it again.") from None


def _whole_words(tokenizer: dict[str, Any]) -> dict[str, int]:
    vocabulary = tokenizer["model"]["vocab"]
    scores = {}
    if isinstance(vocabulary, list):
        scores = {entry[0]: entry[1] for entry in vocabulary}
        vocabulary = {entry[0]: row for row, entry in enumerate(vocabulary)}
    special = {token["id"] for token in tokenizer.get("added_tokens", []) if token.get("special")}
    word_of = _word_reader(tokenizer, vocabulary)
    adds_mark = _ADDS_MARK.search(json.dumps([tokenizer.get(key) for key in _FIRST_STEPS]))
    tokens: dict[str, str] = {}
    for token, row in sorted(vocabulary.items(), key=lambda entry: entry[1]):
        word = word_of(token)
        if word.strip() and row not in special and not _PLACEHOLDER.fullmatch(word):
            rival = tokens.setdefault(word, token)
            # An unspaced word can be there both with and without the mark, as `▁她` and `她` are.
            if rival != token and _UNSPACED.fullmatch(word):
                bare, marked = sorted((rival, token), key=len)
                tokens[word] = marked if adds_mark and _joins_mark(bare, marked, scores) else bare
    return {word: int(vocabulary[token]) for word, token in tokens.items()}


def _joins_mark(bare: str, marked: str, scores: dict[str, float]) -> bool:
    """A unigram model leaves the mark as a token of its own if that has the higher score."""
    return "▁" not in scores or scores[marked] >= scores["▁"] + scores[bare]


def _word_reader(tokenizer: dict[str, Any], vocabulary: dict[str, int]) -> Callable[[str], str]:
    """A function from a token to the word that it is, or to nothing if it is part of one."""
    model = tokenizer["model"]
    steps = json.dumps([tokenizer.get(key) for key in ("pre_tokenizer", "decoder")])
    spell = _from_bytes if "ByteLevel" in steps else str
    if suffix := model.get("end_of_word_suffix"):
        return lambda token: spell(token.removesuffix(suffix)) if token.endswith(suffix) else ""
    if spell is _from_bytes:
        return lambda token: _after_mark(spell(token), " ")
    if model.get("type") == "WordPiece" or model.get("continuing_subword_prefix"):
        prefix = model.get("continuing_subword_prefix") or "##"
        return lambda token: "" if token.startswith(prefix) else token
    if any(token.startswith("▁") for token in vocabulary):
        return lambda token: _after_mark(token, "▁")
    return str


def _after_mark(text: str, mark: str) -> str:
    if text.startswith(mark) and mark not in text[1:]:
        return text[1:]
    return text if _UNSPACED.fullmatch(text) else ""


def _from_bytes(token: str) -> str:
    try:
        return bytes(_BYTE_OF[character] for character in token).decode()
    except (KeyError, UnicodeDecodeError):
        return ""
