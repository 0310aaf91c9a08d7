"""The resolved study as flat tables: its lists, what is compared, and which words that needs."""

from collections.abc import Iterator, Mapping, Sequence

import pyarrow as pa
import pyarrow.compute as pc

from wordhouse.datasets.word_lists import Entries
from wordhouse.files.tables import heading
from wordhouse.loading.arrow import entry_table, tagged, texts
from wordhouse.stats.types import ALPHA, Row
from wordhouse.study.built_ins import built_ins
from wordhouse.study.references import SURNAME_GROUPS, word_sets
from wordhouse.study.schema import Comparison, Dataset, Settings, StudyFile, TrendWindow, WeatTest

OWN = "the study"


def definitions(
    study: StudyFile, own_lists: Mapping[str, Entries], data: Mapping[str, pa.Table]
) -> dict[str, pa.Table]:
    lists = _word_lists(study, own_lists)
    entries = texts(
        "word_list position word stand_in",
        _entries(lists, own_lists, data["benchmark_values"]),
        position=pa.int32(),
    )
    comparisons = entry_table(Comparison, study.comparisons, name="comparison", paired="is_paired")
    settings = entry_table(Settings, [study.settings])
    return {
        "word_lists": texts(
            "word_list label language role source reading", (row.values() for row in lists.values())
        ),
        "list_entries": entries,
        "needed_words": _needed_words(study, lists, entries, data),
        "comparisons": _with_sources(comparisons, study.comparisons),
        "comparison_lists": texts("comparison word_list", _comparison_lists(study, lists)),
        "group_sets": texts(
            "group_set group_list word_lists",
            _group_sets(study, lists),
            word_lists=pa.list_(pa.string()),
        ),
        "weat_tests": _with_sources(
            entry_table(WeatTest, study.weat_tests, name="test"), study.weat_tests
        ),
        "trend_windows": entry_table(TrendWindow, list(dict.fromkeys(study.trend_windows))),
        "datasets": entry_table(Dataset, study.datasets, name="dataset"),
        "chosen_categories": texts(
            "lexicon feature categories", _categories(study), categories=pa.list_(pa.string())
        ),
        "settings": settings.append_column("significance_level", [[ALPHA]]),
    }


def _with_sources(table: pa.Table, entries: Sequence[Comparison | WeatTest]) -> pa.Table:
    known = built_ins().sources.items()
    sources = [next((s for other, s in known if other is entry), OWN) for entry in entries]
    return table.append_column("source", pa.array(sources, pa.string()))


def _word_lists(study: StudyFile, own_lists: Mapping[str, Entries]) -> dict[str, Row]:
    """Only a list whose role is `target` is scored where no lists are named."""
    lists: dict[str, Row] = {}
    groups = {name for entry in study.comparisons for name in (entry.focal, entry.reference)}
    groups |= {name for entry in study.group_sets for name in entry.groups}
    baselines = {entry.baseline for entry in study.comparisons}
    named = {name for names in word_sets(study) for name in names} | baselines
    for measure in [*study.comparisons, *study.group_sets]:
        named.update(measure.word_lists or ())  # type: ignore[attr-defined]

    def add(name: str, label: str | None, language: str | None, role: str, source: str) -> None:
        row = {
            "word_list": name,
            "label": label or name.replace("_", " "),
            "language": language,
            "role": "group" if name in groups else role,
            "source": source,
            "reading": own_lists[name].reading if name in own_lists else None,
        }
        lists.setdefault(name, row)

    for name, row in built_ins().word_lists.items():
        if study.settings.built_ins or name in named:
            role = "weat" if row["is_weat_set"] == "true" else "target"
            add(name, row["label"], row["language"], role, row["source"])
    for entry in study.word_lists:
        role = "baseline" if entry.name in baselines else "target"
        add(entry.name, entry.label, entry.language, role, OWN)
    for dataset in study.datasets_of("census_surnames"):
        for group in SURNAME_GROUPS:
            add(f"{dataset.title}_{group}", None, "en", "group", "US Census Bureau surnames")
    # A benchmark's words are a list of the same name, unless there is one already.
    for dataset in study.datasets_of("benchmark"):
        add(dataset.title, None, dataset.language, "benchmark", OWN)
    return lists


def _entries(
    lists: Mapping[str, Row], own_lists: Mapping[str, Entries], ratings: pa.Table
) -> Iterator[tuple[str, int, str, str | None]]:
    """Lists of surnames are not among them, since the embedding's counts choose their words."""
    for name, row in lists.items():
        words: list[tuple[str, str | None]]
        if name in own_lists:
            words = [(word, None) for word in own_lists[name].words]
        elif row["source"] == OWN:
            rated = ratings.filter(pc.equal(ratings["benchmark"], name))["word"]
            words = [(word, None) for word in sorted(rated.unique().to_pylist())]
        else:
            words = [(e["word"], e["stand_in"] or None) for e in built_ins().entries.get(name, ())]
        yield from ((name, place, *word) for place, word in enumerate(words, 1) if word[0])


def _needed_words(
    study: StudyFile, lists: Mapping[str, Row], entries: pa.Table, data: Mapping[str, pa.Table]
) -> pa.Table:
    """Every word that is looked up, with the list or dataset that needs it."""
    names = "language kind word_set word"
    rows = [
        (lists[row["word_list"]]["language"], "list", row["word_list"], word)
        for row in entries.to_pylist()
        for word in filter(None, (row["word"], row["stand_in"]))
    ]
    rows += [
        ("en", "list", f"{row['dataset']}_{row['ethnicity']}", row["word"])
        for row in data["surnames"].to_pylist()
    ]
    parts = [texts(names, rows)]
    for dataset in study.datasets:
        for table, column in (("benchmark_values", "benchmark"), ("lexicon_labels", "dataset")):
            if dataset.language and len(
                own := data[table].filter(pc.field(column) == dataset.title)
            ):
                words = pa.table({"word": own["word"].unique()})
                tags = {"language": dataset.language, "kind": "dataset", "word_set": dataset.title}
                parts.append(tagged(words, **tags).select(names.split()))
    return pa.concat_tables(parts)


def _targets(lists: Mapping[str, Row], like: str) -> list[str]:
    language = lists[like]["language"]
    return [n for n, row in lists.items() if (row["role"], row["language"]) == ("target", language)]


def _comparison_lists(study: StudyFile, lists: Mapping[str, Row]) -> Iterator[tuple[str, str]]:
    surveys = [d for d in study.datasets_of("benchmark") if lists[d.title]["role"] == "benchmark"]
    for entry in study.comparisons:
        names = entry.word_lists or [
            *(name for name in _targets(lists, entry.focal) if name != entry.baseline),
            *(survey.title for survey in surveys if entry.name in survey.value_columns),
        ]
        yield from ((entry.name, name) for name in dict.fromkeys(names))


def _group_sets(study: StudyFile, lists: Mapping[str, Row]) -> Iterator[tuple[str, str, list[str]]]:
    for entry in study.group_sets:
        scored = entry.word_lists or _targets(lists, entry.groups[0])
        yield from ((entry.name, group, scored) for group in entry.groups)


def _categories(study: StudyFile) -> list[tuple[str | None, str, list[str]]]:
    """Those that the study chooses to compare, or else those that the paper does."""
    chosen = {
        (dataset.lexicon, row["feature"]): row["categories"].split(",")
        for row in built_ins().categories
        for dataset in study.datasets_of(row["dataset"])
    }
    for dataset in study.datasets:
        for feature, categories in (dataset.categories or {}).items():
            chosen[dataset.lexicon, heading(feature)] = categories
    return [(*key, categories) for key, categories in chosen.items()]
