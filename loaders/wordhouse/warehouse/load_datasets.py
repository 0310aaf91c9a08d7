"""Loads the study's word lists and datasets. Each function fills one raw table."""

from functools import partial
from pathlib import Path
from typing import Any

import pyarrow as pa
from duckdb import DuckDBPyConnection

from wordhouse.datasets import benchmarks, cilin, dutir, garg2018, ipums, lexicons, surnames
from wordhouse.datasets.word_lists import checked_words, read_word_list
from wordhouse.errors import InputError
from wordhouse.paths import STUDY_FILE
from wordhouse.study.schema import Study, as_path
from wordhouse.warehouse.store import Store

Rows = list[dict[str, Any]]


def load_word_lists(session: DuckDBPyConnection, study: Study, built_in: Rows) -> Rows:
    store = Store(session, "word_lists")
    lists = {}
    for entry in study.word_lists:
        if entry.path:
            path = as_path(entry.path)
            read = partial(_word_table, path, entry.language)
            lists[entry.name] = store.table([path], entry.language, read)["word"].to_pylist()
        else:
            where = f"{STUDY_FILE}: word_lists, {entry.name}"
            lists[entry.name] = checked_words(entry.words or [], where)
    _check_pairs(study, {row["word_list"]: row["words"] for row in built_in} | lists)
    store.finish()
    return [
        {"word_list": name, "position": position, "word": word}
        for name, words in lists.items()
        for position, word in enumerate(dict.fromkeys(words), 1)
    ]


def _word_table(path: Path, language: str) -> pa.Table:
    return pa.table({"word": read_word_list(path, language)})


def _check_pairs(study: Study, lists: dict[str, list[str]]) -> None:
    for comparison in study.comparisons:
        groups = [lists.get(comparison.focal, []), lists.get(comparison.reference, [])]
        sizes = {size for words in groups for size in (len(words), len(set(words)))}
        if comparison.paired and (len(sizes) > 1 or sizes == {0}):
            raise InputError(
                f"{STUDY_FILE}: comparisons, {comparison.name}: paired groups need the same number "
                f"of words, none repeated, and these have {len(set(groups[0]))} and "
                f"{len(set(groups[1]))} different words. Even them up, or remove `paired`."
            )


def load_benchmark_values(session: DuckDBPyConnection, study: Study) -> pa.Table:
    store = Store(session, "benchmark_values")
    parts = []
    for dataset in study.datasets_of("benchmark"):
        values = store.table([dataset.file], dataset, partial(benchmarks.read_benchmark, dataset))
        parts.append(_tagged(values, benchmark=dataset.title, comparison=dataset.comparison))
    for dataset in study.datasets_of("garg2018"):
        for name, survey in garg2018.SURVEYS.items():
            path = garg2018.file_of(dataset, survey.file)
            values = store.table([path], name, partial(garg2018.read_survey, path, survey))
            parts.append(_tagged(values, benchmark=name, comparison=survey.comparison))
    return _finished(store, parts)


def load_occupation_shares(session: DuckDBPyConnection, study: Study, crosswalk: Rows) -> pa.Table:
    store = Store(session, "occupation_shares")
    parts = []
    for dataset in study.datasets_of("garg2018"):
        paths = [garg2018.file_of(dataset, n) for n in (garg2018.GENDER_FILE, garg2018.RACE_FILE)]
        shares = store.table(paths, "garg2018", partial(garg2018.read_census, *paths))
        parts.append(_tagged(shares, census="census"))
    for dataset in study.datasets_of("ipums"):
        codebook = ipums.codebook_of(dataset)
        codes = ipums.read_crosswalk(as_path(dataset.crosswalk)) if dataset.crosswalk else crosswalk
        read = partial(ipums.read_extract, dataset.file, codebook, codes)
        shares = store.table([dataset.file, *filter(None, [codebook])], codes, read)
        parts.append(_tagged(shares, census=dataset.title))
    return _finished(store, parts)


def load_lexicon_labels(session: DuckDBPyConnection, study: Study) -> pa.Table:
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


def load_surnames(session: DuckDBPyConnection, study: Study) -> pa.Table:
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
