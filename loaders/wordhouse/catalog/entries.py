"""The entries of catalog.yml."""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import yaml

from wordhouse.errors import InputError, suggest
from wordhouse.paths import STUDY_FILE


@dataclass(frozen=True)
class Entry:
    name: str
    description: str = ""
    size: str = ""
    licence: str = ""
    citation: str = ""
    # A file's address, a folder's address with `sha256_by_file`, or a Hugging Face `model`.
    url: str = ""
    model: str = ""
    checksum: str | None = None
    sha256_by_file: dict[str, str] = field(default_factory=dict)
    member: str | None = None
    language: str = "en"
    frequency_order: bool | None = None
    is_tried: bool = False


@cache
def entries() -> dict[str, Entry]:
    listed = yaml.safe_load(Path(__file__).with_name("catalog.yml").read_text(encoding="utf-8"))
    return {name: Entry(name, **fields) for name, fields in listed.items()}


def embedding_entry(source: str) -> Entry:
    """The entry for an embedding's `source`, which may also be any Hugging Face `owner/model`."""
    embeddings = {name: entry for name, entry in entries().items() if not entry.sha256_by_file}
    if "/" in source:
        return Entry(source, model=source)
    if match := re.fullmatch(r"fasttext-([a-z]{2,3})", source.lower()):
        family, language = embeddings["fasttext-LANG"], match[1]
        url = family.url.replace("LANG", language)
        return replace(family, name=match[0], url=url, language=language)
    if source.lower() not in embeddings:
        raise InputError(
            f"{STUDY_FILE}: embeddings: the catalog has no source {source!r}. "
            f"{suggest(source, embeddings)}"
        )
    return embeddings[source.lower()]
