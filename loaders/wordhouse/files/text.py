"""Turns the bytes of a typed or saved file into text."""

import unicodedata

from bs4.dammit import UnicodeDammit

from wordhouse.errors import InputError

# What Windows saves as "ANSI" where each language is spoken.
_WINDOWS_ENCODINGS = {
    "zh": "gb18030",
    "ja": "cp932",
    "ko": "cp949",
    "el": "cp1253",
    "tr": "cp1254",
    "he": "cp1255",
    "ar": "cp1256",
    **dict.fromkeys(["ru", "uk", "bg"], "cp1251"),
    **dict.fromkeys(["pl", "cs", "sk", "hu", "ro", "hr", "sl"], "cp1250"),
}
_PADDING = "\ufeff\u200b"


def decode(data: bytes, name: object, language: str = "en") -> str:
    text = _guess(data, language).unicode_markup or ""
    if "\0" in text:
        raise InputError(f"{name}: this is not a plain text file. Save it as UTF-8 text.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(head: bytes, language: str) -> str:
    """For a file that is too large to decode at once, from its first whole lines."""
    return _guess(head, language).original_encoding or "utf-8"


def _guess(data: bytes, language: str) -> UnicodeDammit:
    """By its byte-order mark, else as UTF-8, else in the language's Windows encoding."""
    encodings = ["utf-8", _WINDOWS_ENCODINGS.get(language.split("-")[0], "cp1252")]
    return UnicodeDammit(data, user_encodings=encodings)


def clean_word(word: str) -> str:
    """Without padding of any script, and with accents composed."""
    return unicodedata.normalize("NFC", word.strip().strip(_PADDING).strip())
