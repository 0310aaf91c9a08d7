"""Loads the study's word lists and datasets. Each function fills one raw table."""

from functools import partial
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyConnection

from wordhouse.datasets import benchmarks, cilin, dutir, garg2018, ipums, lexicons, surnames
from wordhouse.datasets.word_lists import entries_of
from wordhouse.errors import InputError
from wordhouse.paths import STUDY_FILE
from wordhouse.store.loads import Store
from wordhouse.study.schema import StudyFile, WordList, as_path

Rows = list[dict[str, Any]]


def load_word_lists(session: DuckDBPyConnection, study: StudyFile, built_in: Rows) -> pa.Table:
    store = Store(session, "word_lists")
    lists = {}
    for entry in study.word_lists:
        read = partial(_word_table, entry)
        recipe = (entry.language, entry.column, entry.sheet, Path(entry.path or "").suffix)
        lists[entry.name] = (
            store.table([as_path(entry.path)], recipe, read) if entry.path else read()
        )
    sizes = {name: len(words) for name, words in lists.items()}
    _check_pairs(study, {row["word_list"]: len(row["words"]) for row in built_in} | sizes)
    parts = [_tagged(words, word_list=name) for name, words in lists.items()]
    return _finished(store, [part.filter(pc.not_equal(part["word"], "")) for part in parts])


def _word_table(entry: WordList) -> pa.Table:
    entries = entries_of(entry)
    positions = range(1, len(entries.words) + 1)
    return _tagged(
        pa.table({"position": positions, "word": entries.words}), reading=entries.reading
    )


def _check_pairs(study: StudyFile, sizes: dict[str, int]) -> None:
    for comparison in study.comparisons:
        focal, reference = (sizes.get(name, 0) for name in (comparison.focal, comparison.reference))
        if comparison.paired and not focal == reference > 0:
            raise InputError(
                f"{STUDY_FILE}: comparisons, {comparison.name}: paired groups need the same number "
                f"of words, and these have {focal} and {reference}. Even them up, or remove "
                "`paired`."
            )


def load_benchmark_values(session: DuckDBPyConnection, study: StudyFile) -> pa.Table:
    store = Store(session, "benchmark_values")
    parts = []
    for dataset in study.datasets_of("benchmark"):
        for comparison, column in dataset.value_columns.items():
            read = partial(benchmarks.read_benchmark, dataset, column)
            values = store.table([dataset.file], (dataset, column), read)
            parts.append(_tagged(values, benchmark=dataset.title, comparison=comparison))
    for dataset in study.datasets_of("garg2018"):
        for name, survey in garg2018.SURVEYS.items():
            path = garg2018.file_of(dataset, survey.file)
            values = store.table([path], name, partial(garg2018.read_survey, path, survey))
            parts.append(_tagged(values, benchmark=name, comparison=survey.comparison))
    return _finished(store, parts)


def load_occupation_shares(
    session: DuckDBPyConnection, study: StudyFile, crosswalk: Rows
) -> pa.Table:
    store = Store(session, "occupation_shares")
    parts = []
    for dataset in study.datasets_of("garg2018"):
        paths = [garg2018.file_of(dataset, n) for n in (garg2018.GENDER_FILE, garg2018.RACE_FILE)]
        shares = store.table(paths, "garg2018", partial(garg2018.read_census, *paths))
        parts.append(_tagged(shares, census="census"))
    for dataset in study.datasets_of("ipums"):
        codebook = ipums.codebook_of(dataset)
        codes = ipums.read_crosswalk(as_path(dataset.crosswalk)) if dataset.crosswalk else crosswalk
        read = partial(ipums.read_extract, dataset.file, codebook, codes, dataset.samples)
        shares = store.table(
            [dataset.file, *filter(None, [codebook])], (codes, dataset.samples), read
        )
        parts.append(_tagged(shares, census=dataset.title))
    return _finished(store, parts)


def load_lexicon_labels(session: DuckDBPyConnection, study: StudyFile) -> pa.Table:
    store = Store(session, "lexicon_labels")
    parts = []
    owners: dict[tuple[str | None, str], str] = {}
    for dataset in study.datasets_of("lexicon", "dutir", "cilin"):
        read = {
            "lexicon": partial(lexicons.read_lexicon, dataset),
            "dutir": partial(dutir.read_dutir, dataset.file),
            "cilin": partial(cilin.read_cilin, dataset.file),
        }[dataset.sort]
        labels = store.table([dataset.file], dataset, read)
        lexicons.check_categories(dataset, labels)
        for feature in labels["feature"].unique().drop_null().to_pylist():
            owner = owners.setdefault((dataset.lexicon, feature), dataset.title)
            if owner != dataset.title:
                raise InputError(
                    f"{dataset.file}: {owner} already gives the lexicon {dataset.lexicon!r} its "
                    f"{feature}. Rename the column, or give one of them another `lexicon`."
                )
        tags = {"dataset": dataset.title, "lexicon": dataset.lexicon, "language": dataset.language}
        parts.append(_tagged(labels, **tags))
    return _finished(store, parts)


def load_surnames(session: DuckDBPyConnection, study: StudyFile) -> pa.Table:
    store = Store(session, "surnames")
    parts = []
    for dataset in study.datasets_of("census_surnames"):
        if not any(e.counts for e in study.embeddings if e.name == dataset.embedding):
            raise InputError(
                f"{STUDY_FILE}: datasets, {dataset.title}: surnames are chosen by word counts. "
                f"Give the embedding {dataset.embedding!r} its `counts`."
            )
        names = store.table([dataset.file], None, partial(surnames.read_surnames, dataset.file))
        parts.append(_tagged(names, dataset=dataset.title))
    return _finished(store, parts)


def _tagged(table: pa.Table, **tags: str | None) -> pa.Table:
    for name, value in tags.items():
        table = table.append_column(name, pa.repeat(pa.scalar(value, pa.string()), len(table)))
    return table


def _finished(store: Store, parts: list[pa.Table]) -> pa.Table:
    store.finish()
    return pa.concat_tables(parts, promote_options="permissive") if parts else pa.table({})
