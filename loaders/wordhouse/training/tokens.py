"""Tokenises a corpus once, into one file for each year, from which every window is put together."""

import hashlib
import json
import shutil
import unicodedata
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

import numpy as np
import regex

from wordhouse.errors import InputError
from wordhouse.files.output import write_text
from wordhouse.progress import progress_bar
from wordhouse.training.corpus import corpus_files, documents
from wordhouse.training.settings import Settings

_BUFFER_BYTES = 8 << 20
# Trainers cut longer lines short, or hold a whole line in memory.
_LINE_TOKENS = 1000
_SKIPPED = "skipped.json"
_UNSEGMENTED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]{12}")


class _WordCharacters(dict[int, str]):
    """For `str.translate`: keeps letters, digits and their marks, and makes spaces of the rest."""

    def __missing__(self, code: int) -> str:
        is_kept = unicodedata.category(chr(code))[0] in "LMN"
        return self.setdefault(code, chr(code) if is_kept else " ")


_WORD_CHARACTERS = _WordCharacters()


def tokenise(text: str, is_segmented: bool) -> list[str]:
    text = unicodedata.normalize("NFC", text)
    return (text if is_segmented else text.lower().translate(_WORD_CHARACTERS)).split()


def _token_lines(pieces: Iterable[str], is_segmented: bool) -> Iterator[str]:
    """A document as one stream of tokens, in lines that owe nothing to its own line breaks."""
    tokens = chain.from_iterable(tokenise(piece, is_segmented) for piece in pieces)
    while line := " ".join(islice(tokens, _LINE_TOKENS)):
        yield line


@dataclass(frozen=True)
class YearText:
    path: Path
    document_count: int
    token_count: int
    sha256: str

    def counts(self) -> Counter[str]:
        return Counter(json.loads(self.path.with_suffix(".counts").read_bytes()))

    def pieces(self, random: np.random.Generator | None) -> Iterator[bytes]:
        """The year's text, or as many documents drawn from it with replacement."""
        ends = np.fromfile(self.path.with_suffix(".ends"), np.int64)
        spans = [(0, ends[-1])]
        if random:
            drawn = random.integers(len(ends), size=len(ends))
            spans = list(zip(np.append(0, ends)[drawn], ends[drawn], strict=True))
        with self.path.open("rb") as file:
            for start, end in spans:
                file.seek(start)
                for offset in range(start, end, _BUFFER_BYTES):
                    yield file.read(min(_BUFFER_BYTES, end - offset))


def tokenise_corpus(corpus: Path, folder: Path, settings: Settings) -> dict[int, YearText]:
    """Reuses the folder's files if an interrupted run made them from the same corpus."""
    index = folder / f"{_stamp(corpus, settings)}.json"
    if not index.exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        years = _write_years(corpus, folder, settings)
        write_text(index, json.dumps({year: _summarise(folder / f"{year}.txt") for year in years}))
    summaries = json.loads(index.read_bytes())
    return {int(year): YearText(folder / f"{year}.txt", *row) for year, row in summaries.items()}


def skipped_files(folder: Path) -> list[str]:
    """The files that `tokenise_corpus` took for no document when it filled this folder."""
    return json.loads((folder / _SKIPPED).read_bytes())


def _stamp(corpus: Path, settings: Settings) -> str:
    """Needs both times: `cp -p` sets st_mtime back, and on Windows st_ctime is that of creation."""
    statuses = [(str(path), path.stat()) for path in corpus_files(corpus)]
    files = [(name, s.st_size, s.st_mtime_ns, s.st_ctime_ns, s.st_ino) for name, s in statuses]
    options = (settings.segmented, settings.language, settings.date_column, settings.text_column)
    return hashlib.sha256(repr((files, options, settings.year_patterns)).encode()).hexdigest()


def count_tokens(path: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    with path.open(encoding="utf-8", newline="\n") as file:
        while lines := file.readlines(1 << 20):
            counts.update("".join(lines).split())
    return counts


class _YearFiles:
    """Appends to a file for each year, in whatever order the years come, with none kept open."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.sizes: Counter[int] = Counter()
        self._texts: dict[int, bytearray] = defaultdict(bytearray)
        self._ends: dict[int, array[int]] = defaultdict(lambda: array("q"))
        self._buffered = 0

    def add_document(self, year: int, lines: Iterable[str]) -> None:
        start = self.sizes[year]
        for line in lines:
            data = line.encode(errors="replace") + b"\n"
            self._texts[year] += data
            self.sizes[year] += len(data)
            self._buffered += len(data)
            if self._buffered > _BUFFER_BYTES:
                self.flush()
        if self.sizes[year] > start:
            self._ends[year].append(self.sizes[year])

    def flush(self) -> None:
        for suffix, buffers in (("txt", self._texts), ("ends", self._ends)):
            for year, data in buffers.items():
                with (self._folder / f"{year}.{suffix}").open("ab") as file:
                    file.write(data)
            buffers.clear()
        self._buffered = 0


def _write_years(corpus: Path, folder: Path, settings: Settings) -> list[int]:
    files = _YearFiles(folder)
    skipped: list[str] = []
    with progress_bar("Tokenising", None, " documents") as progress:
        for year, pieces in documents(corpus, settings, skipped.append):
            files.add_document(year, _token_lines(pieces, settings.segmented))
            progress.update()
    files.flush()
    write_text(folder / _SKIPPED, json.dumps(skipped))
    if not files.sizes:
        raise InputError(f"{corpus}: holds no text.")
    return sorted(files.sizes)


def _summarise(path: Path) -> tuple[int, int, str]:
    counts = count_tokens(path)
    if 20 * sum(n for token, n in counts.items() if _UNSEGMENTED.search(token)) > counts.total():
        raise InputError(
            f"The text of {path.stem} has no spaces between its words. Segment it first, for "
            "Chinese with a tool such as jieba, and pass --segmented."
        )
    path.with_suffix(".counts").write_text(json.dumps(counts))
    with path.open("rb") as file:
        sha256 = hashlib.file_digest(file, "sha256").hexdigest()
    return path.with_suffix(".ends").stat().st_size // 8, counts.total(), sha256
