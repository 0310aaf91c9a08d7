"""Which windows have too little text, or too few of the listed words, to trust."""

from collections.abc import Iterator, Mapping

from wordhouse.datasets.word_lists import entries_of
from wordhouse.paths import STUDY_FILE
from wordhouse.study import schema
from wordhouse.study.built_ins import built_ins
from wordhouse.study.read import read_study
from wordhouse.training.series import window_counts
from wordhouse.training.settings import Settings
from wordhouse.training.tokens import YearText

# Rules of thumb. Below them, training runs on the same text disagree widely.
FEWEST_TOKENS = 1_000_000
_FEWEST_DOCUMENTS = 20
_LEAST_COVERAGE = 0.5
_BUILT_IN = {"en": ("women", "men", "occupations", "traits"), "zh": ("feminine_zh", "masculine_zh")}


def listed_words(language: str) -> tuple[dict[str, list[str]], float]:
    """The main built-in lists and those of the study in this folder, with the count that a word
    needs in order to be used."""
    entries = built_ins().entries
    lists = {name: [row["word"] for row in entries[name]] for name in _BUILT_IN.get(language, ())}
    if not STUDY_FILE.exists():
        return lists, schema.Settings().min_count
    study = read_study(STUDY_FILE)
    for entry in study.word_lists:
        if entry.language == language:
            lists[entry.name] = [*filter(None, entries_of(entry).words)]
    return lists, study.settings.min_count


def doubts(
    years: Mapping[int, YearText],
    lists: Mapping[str, list[str]],
    min_count: float,
    settings: Settings,
) -> Iterator[str]:
    counts = window_counts(years)
    if counts.total() < FEWEST_TOKENS:
        yield f"only {counts.total():,} tokens"
    document_count = sum(text.document_count for text in years.values())
    if settings.replicates and document_count < _FEWEST_DOCUMENTS:
        yield f"only {document_count} documents to resample"
    needed = max(min_count, settings.min_count)
    for name, words in lists.items():
        found = sum(max(counts[word], counts[word.lower()]) >= needed for word in words)
        if found < _LEAST_COVERAGE * len(words):
            yield f"{name} {found}/{len(words)}"
