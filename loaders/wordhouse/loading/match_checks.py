"""One check after matching, whatever the formats: inputs that meet nothing were misread."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from wordhouse.errors import InputError
from wordhouse.study.schema import Dataset, StudyFile

Rows = Sequence[Mapping[str, Any]]

_LEAST_COUNTED_SHARE = 0.1
_SHOWN = 5
_FOUND = """
    select distinct stored.load_id, listed.language, listed.kind, listed.word_set
    from store.vectors as stored
    inner join listed on nfc_normalize(stored.token) = listed.token
    where not stored.is_zero
"""


def check_counts(name: object, summary: Mapping[str, Any], word_count: int) -> None:
    if summary["matched"] < _LEAST_COUNTED_SHARE * min(word_count, summary["size"]):
        raise InputError(
            f"{name}: next to no counted word is in the vectors ({summary['matched']:,} of "
            f"{summary['size']:,}). Its words were read as {_shown(summary['examples'])}. "
            "Check that it belongs to these vectors, and has a word and its count on each line."
        )


class MatchChecks:
    """`listed` has each spelling of each word of the lists, surveys and lexicons. `measures` has
    the language and the word lists of each comparison, set of groups and WEAT."""

    def __init__(
        self, study: StudyFile, listed: DuckDBPyRelation, measures: Rows, benchmark_years: Rows
    ) -> None:
        self._study, self._listed, self._measures = study, listed, measures
        self._years = {row["dataset"]: row["years"] for row in benchmark_years}

    def run(self, session: DuckDBPyConnection, embeddings: Rows) -> None:
        found = defaultdict(set)
        session.register("listed", self._listed)
        for load_id, language, *word_set in session.execute(_FOUND).fetchall():
            found[load_id, language].add(tuple(word_set))
        session.unregister("listed")
        years = [
            {**row, "found": found[row["load_id"], row["language"]]}
            for row in embeddings
            if not row["replicate"]
        ]
        problems = [*self._of_embeddings(session, years)]
        # Whatever is wrong with an embedding is the reason that nothing else meets it.
        if problems := problems or [
            *self._of_lists(session, years),
            *self._of_datasets(session, years),
        ]:
            raise InputError("\n".join(problems))

    def _of_embeddings(self, session: DuckDBPyConnection, years: Rows) -> Iterator[str]:
        for embedding in self._study.embeddings:
            own = [year for year in years if year["embedding"] == embedding.name]
            needs = [
                {("list", name) for name in measure["word_lists"]}
                for measure in self._measures
                if measure["language"] == embedding.language
            ]
            if needs and not any(need <= year["found"] for need in needs for year in own):
                yield (
                    f"{embedding.path or embedding.source}: no comparison in the language "
                    f"{embedding.language!r} has words of both its groups here. The first tokens "
                    f"were read as {_tokens(session, own)}. Set `language` if it is another, or "
                    'strip tags with `token_format`, as in "{word}_*" or "/c/en/{word}".'
                )

    def _of_lists(self, session: DuckDBPyConnection, years: Rows) -> Iterator[str]:
        # A group with no word gives null results, each with that reason.
        groups = {name for measure in self._measures for name in measure["word_lists"]}
        for entry in self._study.word_lists:
            where = f"{entry.path or 'wordhouse.yml'}: the list {entry.name!r}"
            if not (met := _in_language(years, entry.language)):
                yield _no_language(where, entry.language, years)
            elif entry.name not in groups:
                yield from self._unless_found(session, where, ("list", entry.name), met)

    def _of_datasets(self, session: DuckDBPyConnection, years: Rows) -> Iterator[str]:
        for dataset in self._study.datasets:
            where = f"{dataset.path or 'wordhouse.yml'}: the dataset {dataset.title!r}"
            language = dataset.language or "en"
            if not (met := _in_language(years, language)):
                yield _no_language(where, language, years)
            elif not any(self._meets(dataset, year) for year in met):
                dates = self._years[dataset.title]
                yield (
                    f"{where} is of {', '.join(map(str, dates))}, and meets no embedding. A series "
                    "meets the same years, and a single embedding those up to its own. Correct the "
                    "embedding's `year`, or remove the dataset's years."
                )
            elif dataset.lexicon and not any(m["language"] == language for m in self._measures):
                yield f"{where} has no comparison in its language {language!r}. Add one."
            elif dataset.lexicon or dataset.sort == "benchmark":
                yield from self._unless_found(session, where, ("dataset", dataset.title), met)

    def _meets(self, dataset: Dataset, embedding: Mapping[str, Any]) -> bool:
        dates, year = self._years.get(dataset.title), embedding["year"]
        if not dates or year is None:
            return True
        return bool(year in dates if embedding["is_series"] else min(dates) <= year)

    def _unless_found(
        self, session: DuckDBPyConnection, where: str, word_set: tuple[str, str], met: Rows
    ) -> Iterator[str]:
        if not any(word_set in year["found"] for year in met):
            sets = self._listed.aggregate(
                f"kind, word_set, list_sort(list(distinct word))[:{_SHOWN}]"
            )
            words = {row[:2]: row[2] for row in sets.fetchall()}.get(word_set, [])
            yield (
                f"{where} meets no embedding: none of its words has a vector. They were read as "
                f"{_shown(words)}, and the tokens as {_tokens(session, met)}. Check both, and the "
                "`language`."
            )


def _in_language(years: Rows, language: str) -> Rows:
    return [year for year in years if year["language"] == language]


def _no_language(where: str, language: str, years: Rows) -> str:
    others = ", ".join(sorted({repr(year["language"]) for year in years}))
    return (
        f"{where} is in {language!r}, and no embedding has that language (they have {others}). "
        "Correct the `language` of one or the other."
    )


def _tokens(session: DuckDBPyConnection, years: Rows) -> str:
    query = "select token from store.vectors where load_id = ? order by position limit ?"
    rows = session.execute(query, [years[0]["load_id"], _SHOWN]).fetchall()
    return _shown([token for (token,) in rows])


def _shown(words: Sequence[str]) -> str:
    return ", ".join(repr(word[:40]) for word in words)
