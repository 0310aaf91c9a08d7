"""Streams the documents of a corpus, each with its year."""

import codecs
import json
import re
import tarfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import regex

from wordhouse.errors import InputError, suggest
from wordhouse.files.grids import Grid, read_grids, text_grid
from wordhouse.files.source import Source, is_hidden, is_zip, zip_members
from wordhouse.files.tables import NoHeaderError, find_header, heading, padded
from wordhouse.files.text import encoding_of
from wordhouse.training.dates import pattern_regex, year_of_date, year_of_path
from wordhouse.training.settings import Settings

# A year or the path that gives it, and the text in pieces that end at white space.
Document = tuple[int | str, Iterable[str]]
Read = Callable[[int], bytes]

_BLOCK_BYTES = 1 << 20
_LAST_SPACE = regex.compile(r"(?r)\s")
_TABLE = re.compile(r".*\.(csv|tsv|jsonl|ndjson)(\.gz|\.bz2|\.xz)?", re.I)
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_NOT_A_DOCUMENT = re.compile(
    r"read_?me([\W_].*)?|(licen[cs]e|copying)(-(mit|apache|bsd|cc|l?gpl|\d\.).*)?(\.[a-z]+)*"
    r"|thumbs\.db|desktop\.ini",
    re.I,
)


def corpus_files(corpus: Path) -> list[Path]:
    if not corpus.exists():
        raise InputError(f"{corpus}: no such file or folder.")
    if corpus.is_file():
        return [corpus]
    inside = (path for path in sorted(corpus.rglob("*")) if path.is_file())
    return [p for p in inside if not any(map(is_hidden, p.relative_to(corpus).parts))]


def documents(
    corpus: Path, settings: Settings, skip: Callable[[str], None]
) -> Iterator[tuple[int, Iterable[str]]]:
    """Each document with its year. `skip` is given the name of each file that is left out."""
    patterns = {pattern: pattern_regex(pattern) for pattern in settings.year_patterns}
    unused = set(patterns)
    for origin, pieces in _undated(corpus, settings):
        if isinstance(origin, int):
            yield origin, pieces
        elif _NOT_A_DOCUMENT.fullmatch(Path(origin).name):
            skip(origin)
        elif found := {p: int(m[1]) for p, r in patterns.items() if (m := r.fullmatch(origin))}:
            unused -= set(found)
            yield next(iter(found.values())), pieces
        elif year := year_of_path(origin):
            yield year, pieces
        else:
            raise InputError(
                f"{origin}: there is no year in its name or its folders' names. Show where it is "
                "with --year-pattern, rename the file, or move it out of the corpus."
            )
    if unused:
        raise InputError(
            f"{corpus}: no text file matches --year-pattern {min(unused)!r}. It must cover a whole "
            "name, so end it with * for the extension."
        )


def _undated(corpus: Path, settings: Settings) -> Iterator[Document]:
    for path in corpus_files(corpus):
        name = path.name if path == corpus else path.relative_to(corpus).as_posix()
        if path.suffix.lower() == ".parquet":
            yield from _parquet(path, settings)
        elif re.search(r"\.(tar(\.\w+)?|tgz)$", path.name, re.I):
            yield from _tar(path, settings)
        elif path.suffix.lower() in _WORKBOOKS:
            yield from _workbook(Source(path).read_whole(), name, settings)
        elif is_zip(path):
            for member in sorted(zip_members(path)):
                yield from _file(Source(path, member), member, settings)
        else:
            yield from _file(Source(path), name, settings)


def _file(source: Source, name: str, settings: Settings) -> Iterator[Document]:
    with source.open() as stream:
        yield from _content(stream.read, name, settings)
        if stream.is_cut_off:
            raise InputError(f"{source}: the archive is truncated. Download or copy it again.")


def _tar(path: Path, settings: Settings) -> Iterator[Document]:
    problem = InputError(f"{path}: truncated, or not a tar archive. Download or copy it again.")
    with Source(path).open() as stream:
        try:
            with tarfile.open(fileobj=stream, mode="r|") as archive:  # type: ignore[call-overload]
                while member := archive.next():
                    # tarfile would otherwise remember every member.
                    archive.members.clear()
                    if member.isfile() and not is_hidden(member.name):
                        read = _guarded(archive.extractfile(member).read, problem)
                        yield from _content(read, member.name, settings)
        except tarfile.TarError:
            raise problem from None
        if stream.is_cut_off:
            raise problem


def _guarded(read: Read, problem: InputError) -> Read:
    def guarded(size: int) -> bytes:
        try:
            return read(size)
        except tarfile.TarError:
            raise problem from None

    return guarded


def _content(read: Read, name: str, settings: Settings) -> Iterator[Document]:
    blocks = _decoded(read, name, settings.language)
    if table := _TABLE.fullmatch(name):
        is_json = "json" in table[1].lower()
        yield from (_json_lines if is_json else _csv)(_lines(blocks), name, settings)
    else:
        yield name, _at_white_space(blocks)


def _decoded(read: Read, name: str, language: str) -> Iterator[str]:
    head = read(_BLOCK_BYTES)
    is_wide = head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # A character cut in two at the end of the sample would rule out its own encoding.
    end = len(head) if is_wide or len(head) < _BLOCK_BYTES else max(map(head.rfind, b" \t\r\n"))
    encoding = encoding_of(head[:end], language)
    try:
        blocks = chain([head], iter(lambda: read(_BLOCK_BYTES), b""))
        for text in codecs.iterdecode(blocks, encoding):
            if "\0" in text:
                raise UnicodeError
            yield text.replace("\ufeff", "")
    except UnicodeError:
        raise InputError(f"{name}: not plain text in one encoding. Save it as UTF-8.") from None


def _at_white_space(blocks: Iterable[str]) -> Iterator[str]:
    rest: list[str] = []
    for block in blocks:
        if space := _LAST_SPACE.search(block):
            yield "".join([*rest, block[: space.end()]])
            rest = []
        rest.append(block[space.end() if space else 0 :])
    yield "".join(rest)


def _lines(blocks: Iterable[str]) -> Iterator[str]:
    parts: list[str] = []
    for block in blocks:
        for piece in re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", block):
            parts.append(piece)
            if piece.endswith(("\r", "\n")):
                yield "".join(parts)
                parts = []
    yield "".join(parts)


def _columns(names: Iterable[str], where: str, settings: Settings) -> tuple[str, str]:
    """The file's own spelling of the date and text columns."""
    spellings = {str(name).strip().lower(): name for name in names}
    for option, wanted in (("date", settings.date_column), ("text", settings.text_column)):
        if wanted.lower() not in spellings and not (wanted == "date" and "year" in spellings):
            raise InputError(
                f"{where}: there is no column {wanted!r}; name it with --{option}-column. "
                f"{suggest(wanted, spellings)}"
            )
    date = spellings.get(settings.date_column.lower()) or spellings["year"]
    return date, spellings[settings.text_column.lower()]


def _document(date: object, text: object, where: str) -> Document:
    if not isinstance(text, str | None):
        raise InputError(f"{where}: the text is a {type(text).__name__}. Store it as one string.")
    return year_of_date(date, where), [text or ""]


def _csv(lines: Iterator[str], name: str, settings: Settings) -> Iterator[Document]:
    return _table(text_grid(lines, name), settings)


def _workbook(data: bytes, name: str, settings: Settings) -> Iterator[Document]:
    """Every sheet that has the text column, so that a sheet of notes does no harm."""
    problems = []
    grids = read_grids(data, name)
    for title, grid in grids.items():
        try:
            yield from _table(replace(grid, name=f"{name} ({title})"), settings)
        except NoHeaderError as error:
            problems.append(error)
    if problems and len(problems) == len(grids):
        raise problems[0]


def _table(grid: Grid, settings: Settings) -> Iterator[Document]:
    first = list(islice(grid.rows, 1))
    grid = replace(grid, rows=chain(first, grid.rows))
    found = find_header(grid, [heading(settings.text_column)])
    header, rows = found or (first[0][1] if first else [], iter(()))
    try:
        date, text = map(header.index, _columns(header, str(grid.name), settings))
    except InputError as error:
        raise error if found else NoHeaderError(str(error)) from None
    for number, cells in padded(grid, len(header), rows, least_width=max(date, text) + 1):
        yield _document(cells[date], cells[text], f"{grid.name}, row {number}")


def _json_lines(lines: Iterator[str], name: str, settings: Settings) -> Iterator[Document]:
    for number, line in enumerate(lines, 1):
        if line.strip():
            where = f"{name}, line {number}"
            try:
                record = dict(json.loads(line).items())
            except (ValueError, AttributeError, RecursionError):
                raise InputError(f"{where}: not a JSON object. Write one on each line.") from None
            date, text = _columns(record, where, settings)
            yield _document(record[date], record[text], where)


def _parquet(path: Path, settings: Settings) -> Iterator[Document]:
    try:
        with pq.ParquetFile(path, buffer_size=_BLOCK_BYTES, pre_buffer=False) as file:
            date, text = _columns(file.schema_arrow.names, str(path), settings)
            batches = file.iter_batches(1024, columns=[date, text])
            for number, row in enumerate(chain.from_iterable(b.to_pylist() for b in batches), 1):
                yield _document(row[date], row[text], f"{path}, row {number}")
    except pa.ArrowException as error:
        raise InputError(f"{path}: truncated or damaged Parquet ({error}).") from None
