"""Checks that every name in a study is defined once, and fills in what follows from the names."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from wordhouse.catalog.entries import embedding_entry
from wordhouse.errors import InputError, suggest
from wordhouse.paths import STUDY_FILE
from wordhouse.study.built_ins import BuiltIns, built_ins
from wordhouse.study.schema import Comparison, Dataset, Embedding, StudyFile

SURNAME_GROUPS = ("white", "hispanic", "asian")
# The two Chinese lexicons label one set of words between them.
_PAPER_LEXICON = {"language": "zh", "lexicon": "li2022"}


def resolve(study: StudyFile) -> StudyFile:
    """The study with the built-in measures added, and with languages, pairing and dataset names
    made explicit."""
    built_in = built_ins()
    included = {
        section: getattr(built_in, section) if study.settings.built_ins else []
        for section in ("comparisons", "group_sets", "weat_tests", "trend_windows")
    }
    _check_definitions(study, built_in, included)
    languages = {name: row["language"] for name, row in built_in.word_lists.items()}
    languages |= {entry.name: entry.language for entry in study.word_lists}
    for dataset in study.datasets_of("census_surnames"):
        _known(dataset.embedding, [e.name for e in study.embeddings], "datasets", "embedding")
        derived = [f"{dataset.title}_{group}" for group in SURNAME_GROUPS]
        _unique("word_lists", [*languages, *derived], ())
        languages |= dict.fromkeys(derived, "en")

    comparisons = [_comparison(entry, languages, built_in) for entry in study.comparisons]
    comparison_languages = {e.name: e.language for e in [*included["comparisons"], *comparisons]}
    datasets = [_dataset(entry, comparison_languages) for entry in study.datasets]
    benchmarks = [*built_in.benchmarks, *_benchmark_names(study)]
    for dataset in datasets:
        if dataset.sort == "benchmark":
            # A benchmark's words are a word list too, unless a list already has its name.
            languages.setdefault(dataset.title, str(dataset.language))
            if dataset.control:
                _known(dataset.control, benchmarks, f"datasets, {dataset.title}", "benchmark")

    for entry in comparisons:
        baseline = [entry.baseline] if entry.baseline else []
        lists = [entry.focal, *baseline, *(entry.word_lists or [])]
        _unique(f"comparisons, {entry.name}", [entry.focal, entry.reference, *baseline], ())
        _one_language(f"comparisons, {entry.name}", lists, languages)
    for group_set in study.group_sets:
        lists = [*group_set.groups, *(group_set.word_lists or [])]
        _unique(f"group_sets, {group_set.name}", group_set.groups, ())
        _one_language(f"group_sets, {group_set.name}", lists, languages)
    for test in study.weat_tests:
        _unique(f"weat_tests, {test.name}", test.targets, ())
        _unique(f"weat_tests, {test.name}", test.attributes, ())
        _one_language(f"weat_tests, {test.name}", [*test.targets, *test.attributes], languages)
    embeddings = [_embedding(entry, built_in) for entry in study.embeddings]
    _unique("embeddings, stands_for", [e.stands_for for e in embeddings if e.stands_for], ())
    own = {"comparisons": comparisons}
    sections = {
        name: [*first, *own.get(name, getattr(study, name))] for name, first in included.items()
    }
    return study.model_copy(update={"embeddings": embeddings, "datasets": datasets, **sections})


def word_sets(study: StudyFile) -> list[Sequence[str]]:
    """For each comparison, set of groups and WEAT, the lists without which it has no result."""
    return [
        *((entry.focal, entry.reference) for entry in study.comparisons),
        *(entry.groups for entry in study.group_sets),
        *((*entry.targets, *entry.attributes) for entry in study.weat_tests),
    ]


def _check_definitions(study: StudyFile, built_in: BuiltIns, included: Mapping[str, list]) -> None:
    _unique("embeddings", [e.name for e in study.embeddings], ())
    _unique("word_lists", [e.name for e in study.word_lists], built_in.word_lists)
    for section in ("comparisons", "group_sets", "weat_tests"):
        names = [entry.name for entry in getattr(study, section)]
        _unique(section, names, [entry.name for entry in included[section]])
    _unique("datasets", [e.title for e in study.datasets], ())
    _unique("datasets", [e.sort for e in study.datasets_of("garg2018")], ())
    _unique("datasets", _benchmark_names(study), built_in.benchmarks)


def _benchmark_names(study: StudyFile) -> list[str]:
    names = [dataset.title for dataset in study.datasets_of("benchmark", "ipums")]
    return names + [f"{dataset.title}_logit" for dataset in study.datasets_of("ipums")]


def _embedding(entry: Embedding, built_in: BuiltIns) -> Embedding:
    if entry.stands_for:
        _known(entry.stands_for, built_in.paper_embeddings, f"embeddings, {entry.name}", "role")
    language = embedding_entry(entry.source).language if entry.source else "en"
    return entry.model_copy(update={"language": entry.language or language})


def _comparison(entry: Comparison, languages: Mapping[str, str], built_in: BuiltIns) -> Comparison:
    where, groups = f"comparisons, {entry.name}", [entry.focal, entry.reference]
    _unique(where, groups, ())
    language = _one_language(where, groups, languages)
    if entry.language not in (None, language):
        raise _error(
            where,
            f"its language is {entry.language!r}, but its groups are {language!r}. "
            "Give the word lists a `language` too.",
        )
    is_built_in_pair = any(
        other.paired and {other.focal, other.reference} == set(groups)
        for other in built_in.comparisons
    )
    paired = is_built_in_pair if entry.paired is None else entry.paired
    return entry.model_copy(update={"language": language, "paired": paired})


def _dataset(entry: Dataset, comparison_languages: Mapping[str, str | None]) -> Dataset:
    defaults: dict[str, str | None] = {"name": entry.sort}
    if entry.sort == "benchmark":
        where = f"datasets, {entry.title}"
        for name in entry.value_columns:
            _known(name, comparison_languages, where, "comparison")
        language, *others = {comparison_languages[name] for name in entry.value_columns}
        if others:
            raise _error(where, "its comparisons differ in language. Make a dataset of each.")
        return entry.model_copy(update={"language": language})
    if entry.sort == "lexicon":
        defaults |= {"language": "en", "lexicon": entry.title}
    elif entry.sort in ("dutir", "cilin"):
        defaults |= _PAPER_LEXICON
    unset = {key: value for key, value in defaults.items() if getattr(entry, key) is None}
    return entry.model_copy(update=unset)


def _one_language(where: str, lists: Sequence[str], languages: Mapping[str, str]) -> str:
    for name in lists:
        _known(name, languages, where, "word list")
        if languages[name] != languages[lists[0]]:
            raise _error(
                where,
                f"{lists[0]!r} is in {languages[lists[0]]!r} and {name!r} is in "
                f"{languages[name]!r}. Give both lists the same `language`.",
            )
    return languages[lists[0]]


def _known(name: str | None, valid: Collection[str], where: str, what: str) -> None:
    if name not in valid:
        raise _error(where, f"there is no {what} {name!r}. {suggest(str(name), valid)}")


def _unique(where: str, names: Iterable[str], built_in: Collection[str]) -> None:
    seen = set()
    for name in names:
        if name in built_in:
            raise _error(where, f"{name!r} is a built-in name. Choose another.")
        if name in seen:
            raise _error(where, f"{name!r} is used twice. Each must be different.")
        seen.add(name)


def _error(where: str, problem: str) -> InputError:
    return InputError(f"{STUDY_FILE}: {where}: {problem}")
