"""From an embedding's `counts` to the file, or the member of a zip, with one year's counts."""

from pathlib import Path

from wordhouse.catalog.download import fetch
from wordhouse.catalog.entries import entries
from wordhouse.errors import InputError
from wordhouse.files.source import Source, is_zip, zip_members
from wordhouse.study.schema import Embedding, as_path
from wordhouse.vectors.counts import CountsFile
from wordhouse.vectors.patterns import YEAR, match_years, member_of, path_of

# HistWords also has `YEAR-doc_counts.pkl`, which counts books, and `freqs.pkl`, which has shares.
_HISTWORDS_COUNTS = f"{YEAR}-counts.pkl"


def locate_counts(embedding: Embedding, year: int | None, year_count: int) -> CountsFile | None:
    if not embedding.counts:
        return None
    if embedding.counts == "garg2018":
        return CountsFile(_garg2018(embedding, year), year)
    pattern, member = _split_at_zip(as_path(embedding.counts))
    path = path_of(pattern, year)
    if is_zip(path):
        member = member or _ordinary_member(path)
    source = member_of(path, member, year) if member else Source(path)
    return CountsFile(source, year, year_count > 1 and YEAR not in f"{pattern} {member}")


def _garg2018(embedding: Embedding, year: int | None) -> Source:
    entry, name = entries()["garg2018"], f"vocab_counts/vocab_sgns{year}.txt"
    if name not in entry.sha256_by_file:
        raise InputError(
            f"{embedding.name}: garg2018 has counts for the decades 1910 to 1990, and none "
            f"for {year}. Add `years: [1910, 1990]`."
        )
    return Source(fetch(entry, name))


def _split_at_zip(path: Path) -> tuple[Path, str | None]:
    """`all.zip/counts/1900.txt` is a member of `all.zip`, unless that is a folder."""
    for parent in path.parents:
        if parent.suffix.lower() == ".zip" and not parent.is_dir():
            return parent, path.relative_to(parent).as_posix()
    return path, None


def _ordinary_member(archive: Path) -> str:
    """The zip's only file, its HistWords counts, or its only file that is named as counts."""
    names = zip_members(archive)
    by_year = match_years(_HISTWORDS_COUNTS, names)
    if by_year and all(len(matches) == 1 for matches in by_year.values()):
        return _HISTWORDS_COUNTS
    candidates = [name for name in names if "count" in name.lower()] or names
    if len(candidates) != 1:
        raise InputError(
            f"{archive}: cannot tell which of {len(candidates)} files holds the counts "
            f"({', '.join(candidates[:8])}). Name it as `counts: {archive}/MEMBER`, with {YEAR} "
            "in place of a year."
        )
    return candidates[0]
