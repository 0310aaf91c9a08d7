"""Loads the study's word lists and datasets, each kind of dataset into one table."""

from collections.abc import Iterator
from functools import partial

import pyarrow as pa

from wordhouse.datasets import benchmarks, cilin, dutir, garg2018, ipums, lexicons, surnames
from wordhouse.datasets.word_lists import Entries, entries_of
from wordhouse.errors import InputError
from wordhouse.loading.arrow import tagged
from wordhouse.paths import DBT_PROJECT, STUDY_FILE
from wordhouse.store.loads import Store
from wordhouse.study.built_ins import built_ins
from wordhouse.study.schema import StudyFile, WordList, as_path

_SHARES = ("women", "white", "hispanic", "asian", "black")
_CROSSWALK = DBT_PROJECT / "seeds" / "census" / "occupation_crosswalk.csv"


def load_word_lists(store: Store, study: StudyFile) -> dict[str, Entries]:
    store.owner = "word_lists"
    lists = {e.name: _stored_list(store, e) if e.path else entries_of(e) for e in study.word_lists}
    sizes = {name: len(rows) for name, rows in built_ins().entries.items()}
    _check_pairs(study, sizes | {name: len(entries.words) for name, entries in lists.items()})
    return lists


def _stored_list(store: Store, entry: WordList) -> Entries:
    path = as_path(str(entry.path))
    recipe = (entry.language, entry.column, entry.sheet, path.suffix)
    [row] = store.table(
        [path], recipe, lambda: pa.Table.from_pylist([vars(entries_of(entry))])
    ).to_pylist()
    return Entries(**row)


def _check_pairs(study: StudyFile, sizes: dict[str, int]) -> None:
    for comparison in study.comparisons:
        focal, reference = (sizes.get(name, 0) for name in (comparison.focal, comparison.reference))
        if comparison.paired and not focal == reference > 0:
            raise InputError(
                f"{STUDY_FILE}: comparisons, {comparison.name}: paired groups need the same number "
                f"of words, and these have {focal} and {reference}. Even them up, or remove "
                "`paired`."
            )


def load_datasets(store: Store, study: StudyFile) -> dict[str, pa.Table]:
    shares = {"word": pa.string(), "year": pa.int32(), "worker_count": pa.float64()}
    shares |= {f"{group}_share": pa.float64() for group in _SHARES}
    tables = {}
    for name, load, empty in (
        (
            "benchmark_values",
            _benchmark_values,
            tagged(benchmarks.SCHEMA.empty_table(), benchmark=None, comparison=None),
        ),
        (
            "occupation_shares",
            _occupation_shares,
            tagged(pa.schema(shares).empty_table(), census=None),
        ),
        (
            "lexicon_labels",
            _lexicon_labels,
            tagged(lexicons.SCHEMA.empty_table(), dataset=None, lexicon=None, language=None),
        ),
        ("surnames", _surnames, tagged(surnames.SCHEMA.empty_table(), dataset=None)),
    ):
        store.owner = name
        tables[name] = pa.concat_tables([empty, *load(store, study)], promote_options="permissive")
    return tables


def _benchmark_values(store: Store, study: StudyFile) -> Iterator[pa.Table]:
    for dataset in study.datasets_of("benchmark"):
        for comparison, column in dataset.value_columns.items():
            read = partial(benchmarks.read_benchmark, dataset, column)
            values = store.table([dataset.file], (dataset, column), read)
            yield tagged(values, benchmark=dataset.title, comparison=comparison)
    for dataset in study.datasets_of("garg2018"):
        for name, survey in garg2018.SURVEYS.items() if study.settings.built_ins else ():
            path = garg2018.file_of(dataset, survey.file)
            values = store.table([path], name, partial(garg2018.read_survey, path, survey))
            yield tagged(values, benchmark=name, comparison=survey.comparison)


def _occupation_shares(store: Store, study: StudyFile) -> Iterator[pa.Table]:
    for dataset in study.datasets_of("garg2018"):
        paths = [garg2018.file_of(dataset, n) for n in (garg2018.GENDER_FILE, garg2018.RACE_FILE)]
        shares = store.table(paths, "garg2018", partial(garg2018.read_census, *paths))
        yield tagged(shares, census="census")
    for dataset in study.datasets_of("ipums"):
        codebook = ipums.codebook_of(dataset)
        codes = ipums.read_crosswalk(
            as_path(dataset.crosswalk) if dataset.crosswalk else _CROSSWALK
        )
        read = partial(ipums.read_extract, dataset.file, codebook, codes, dataset.samples)
        shares = store.table(
            [dataset.file, *filter(None, [codebook])], (codes, dataset.samples), read
        )
        yield tagged(shares, census=dataset.title)


def _lexicon_labels(store: Store, study: StudyFile) -> Iterator[pa.Table]:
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
        yield tagged(labels, **tags)


def _surnames(store: Store, study: StudyFile) -> Iterator[pa.Table]:
    for dataset in study.datasets_of("census_surnames"):
        if not any(e.counts for e in study.embeddings if e.name == dataset.embedding):
            raise InputError(
                f"{STUDY_FILE}: datasets, {dataset.title}: surnames are chosen by word counts. "
                f"Give the embedding {dataset.embedding!r} its `counts`."
            )
        names = store.table([dataset.file], None, partial(surnames.read_surnames, dataset.file))
        yield tagged(names, dataset=dataset.title)
