"""From an embedding in the study to its files: one `VectorFile` for each year and replicate."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from wordhouse.catalog.download import fetch
from wordhouse.catalog.entries import embedding_entry
from wordhouse.catalog.hub import HubModel
from wordhouse.errors import InputError
from wordhouse.files.source import Source, is_hidden, is_zip, require_file, zip_members
from wordhouse.paths import STUDY_FILE
from wordhouse.study.schema import Embedding, as_path
from wordhouse.vectors import histwords, huggingface
from wordhouse.vectors.batch import Batches
from wordhouse.vectors.counts import CountsFile
from wordhouse.vectors.locate_counts import locate_counts
from wordhouse.vectors.parquet import read_parquet
from wordhouse.vectors.patterns import YEAR, member_of, names_by_year, paths_by_year
from wordhouse.vectors.token_format import check_token_format, with_words
from wordhouse.vectors.trained import read_record, replicate_folder
from wordhouse.vectors.vocabulary import require_utf8
from wordhouse.vectors.word2vec import read_word2vec


@dataclass(frozen=True)
class VectorFile:
    format: str
    # The vectors, then the file of their words where the format has one.
    sources: tuple[Source, ...]
    year: int | None = None
    is_series: bool = False
    replicate: int = 0
    window_years: int | None = None
    counts: CountsFile | None = None
    token_format: str | None = None
    # The commit of a model from the Hugging Face hub.
    revision: str | None = None

    @property
    def recipe(self) -> dict[str, object]:
        return {"format": self.format, "token_format": self.token_format}

    def read(self) -> Batches:
        batches = require_utf8(self._rows(), self.sources[0])
        if self.token_format is None:
            return batches
        return with_words(batches, self.token_format, self.sources[0])

    def _rows(self) -> Batches:
        first, last = self.sources[0], self.sources[-1]
        if self.format == "huggingface":
            return huggingface.read_token_table(first.path, last.path)
        if self.format == "histwords":
            return histwords.read_histwords(first, last)
        return read_parquet(first.path) if self.format == "parquet" else read_word2vec(first)


def locate(embedding: Embedding) -> list[VectorFile]:
    """Finds, and if need be downloads, every file of an embedding. None of them is parsed."""
    _check_keys(embedding)
    files = _within_years(_files(embedding), embedding)
    files = [
        replace(
            file,
            counts=locate_counts(embedding, file.year, len(files)),
            token_format=embedding.token_format,
        )
        for file in files
    ]
    return [copy for file in files for copy in _with_training_record(file, embedding)]


def _check_keys(embedding: Embedding) -> None:
    if embedding.token_format is not None:
        check_token_format(embedding.token_format, embedding.name)
    if embedding.revision and not (embedding.source and embedding_entry(embedding.source).model):
        raise InputError(
            f"{STUDY_FILE}: embeddings, {embedding.name}: only a Hugging Face model that is named "
            "with `source` has a `revision`. Remove that key."
        )


def _files(embedding: Embedding) -> list[VectorFile]:
    member = embedding.member
    if embedding.source:
        entry = embedding_entry(embedding.source)
        if entry.model:
            model = HubModel(entry.model, embedding.revision)
            file = _model(entry.model, model.find)
            return [replace(file, revision=model.commit)]
        path, member = fetch(entry), member or entry.member
    else:
        path = as_path(str(embedding.path))
    if YEAR in str(path):
        return [
            replace(_single(_only_source(match, member, year)), year=year, is_series=True)
            for year, match in paths_by_year(path).items()
        ]
    if path.is_dir():
        if any(path.glob("*.safetensors")) or (path / "tokenizer.json").exists():
            return [_model(path, lambda name: path / name if (path / name).is_file() else None)]
        inside = {str(file.relative_to(path)): Source(file) for file in path.rglob("*.npy")}
        if series := _histwords_series(inside, member, path):
            return series
        raise InputError(
            f"{path}: this folder holds neither HistWords files (YEAR-w.npy) nor a Hugging Face "
            f'model. Name one file, or a series of them as "{path}/{YEAR}.txt".'
        )
    if is_zip(path):
        inside = {name: Source(path, name) for name in zip_members(path)}
        if member and YEAR in member:
            return [
                replace(_single(inside[name]), year=year, is_series=True)
                for year, name in names_by_year(member, inside, Source(path, member)).items()
            ]
        if member not in inside and (series := _histwords_series(inside, member, path)):
            return series
    return [_single(_only_source(path, member))]


def _model(name: object, find: huggingface.FileFinder) -> VectorFile:
    return VectorFile("huggingface", tuple(map(Source, huggingface.model_files(name, find))))


def _single(source: Source) -> VectorFile:
    if histwords.MATRIX_NAME.fullmatch(source.name):
        return VectorFile("histwords", (source, histwords.vocabulary_of(source)))
    with source.path.open("rb") as file:
        is_parquet = file.read(5) == b"PAR1\x15"
    return VectorFile("parquet" if is_parquet else "word2vec", (source,))


def _only_source(path: Path, member: str | None, year: int | None = None) -> Source:
    if not is_zip(path):
        if member:
            raise InputError(f"{path}: this is not a zip, so it has no members. Remove `member`.")
        return Source(path)
    names = zip_members(path)
    if member is None:
        if len(names) != 1:
            raise InputError(
                f"{path}: holds {len(names)} files ({', '.join(names[:8])}). "
                "Name the vectors with `member:`."
            )
        return Source(path, names[0])
    return member_of(path, member, year)


def _histwords_series(
    inside: dict[str, Source], folder: str | None, path: Path
) -> list[VectorFile]:
    folders: dict[str, dict[int, Source]] = {}
    # In this order a year's `-w.npy` replaces its `-u.npy`.
    for name, source in sorted(inside.items()):
        match = histwords.MATRIX_NAME.fullmatch(source.name)
        if match and re.fullmatch(r"[0-9]{1,4}", match["stem"]) and not is_hidden(name):
            folders.setdefault(Path(name).parent.as_posix(), {})[int(match["stem"])] = source
    wanted = (folder or "").strip("/")
    chosen = [name for name in folders if not folder or wanted in (name, Path(name).name)]
    if folders and len(chosen) != 1:
        raise InputError(
            f"{path}: holds the series {', '.join(folders)}. Name one of them with `member:`."
        )
    return [
        replace(_single(source), year=year, is_series=True)
        for name in chosen
        for year, source in sorted(folders[name].items())
    ]


def _within_years(files: list[VectorFile], embedding: Embedding) -> list[VectorFile]:
    where = embedding.path or embedding.source
    if not files[0].is_series:
        if embedding.years:
            raise InputError(f"{where}: this is one embedding, so use `year` and not `years`.")
        return [replace(files[0], year=embedding.year)]
    is_one_year = embedding.year is not None
    first, last = (embedding.year,) * 2 if is_one_year else embedding.years or (0, 9999)
    kept = [file for file in files if (first or 0) <= (file.year or 0) <= (last or 0)]
    if not kept:
        raise InputError(
            f"{where}: has no year from {first} to {last}; its years run from {files[0].year} to "
            f"{files[-1].year}. Correct `{'year' if is_one_year else 'years'}`."
        )
    return [replace(file, is_series=not is_one_year) for file in kept]


def _with_training_record(file: VectorFile, embedding: Embedding) -> list[VectorFile]:
    """The file with the window and the replicates that `wordhouse train` recorded beside it."""
    path = file.sources[0].path
    record = read_record(path.parent)
    if record is None or file.year is None:
        return [replace(file, window_years=embedding.window)]
    if not record["is_finished"]:
        raise InputError(f"{path.parent}: training has not finished. Run `wordhouse train` again.")
    file = replace(file, window_years=embedding.window or record["window"])
    return [file] + [
        replace(
            file,
            sources=(Source(require_file(replicate_folder(path.parent, number) / path.name)),),
            replicate=number,
        )
        for number in range(1, record["replicates"] + 1)
    ]
