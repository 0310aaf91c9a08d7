"""One check after matching, whatever the formats: inputs that meet nothing were misread."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyConnection

from wordhouse.errors import InputError
from wordhouse.study.references import word_sets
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
    """`spellings` has each token that each word of the lists and datasets could match."""

    def __init__(
        self,
        session: DuckDBPyConnection,
        study: StudyFile,
        spellings: pa.Table,
        data: Mapping[str, pa.Table],
    ) -> None:
        self._session, self._study, self._spellings = session, study, spellings
        lists = spellings.filter(pc.field("kind") == "list").group_by(["word_set", "language"])
        languages = dict(zip(*lists.aggregate([]).to_pydict().values(), strict=True))
        self._measures = [(languages.get(names[0]), names) for names in word_sets(study)]
        self._years = {
            row[name]: sorted(row["year_distinct"])
            for table, name in (("benchmark_values", "benchmark"), ("occupation_shares", "census"))
            for row in data[table].group_by(name).aggregate([("year", "distinct")]).to_pylist()
        }

    def run(self, embeddings: Rows) -> None:
        found = defaultdict(set)
        self._session.register("listed", self._spellings)
        for load_id, language, *word_set in self._session.execute(_FOUND).fetchall():
            found[load_id, language].add(tuple(word_set))
        self._session.unregister("listed")
        years = [
            {**row, "found": found[row["load_id"], row["language"]]}
            for row in embeddings
            if not row["replicate"]
        ]
        problems = [*self._of_embeddings(years)]
        # Whatever is wrong with an embedding is the reason that nothing else meets it.
        if problems := problems or [
            *self._of_lists(years),
            *self._of_datasets(years),
        ]:
            raise InputError("\n".join(problems))

    def _of_embeddings(self, years: Rows) -> Iterator[str]:
        for embedding in self._study.embeddings:
            own = [year for year in years if year["embedding"] == embedding.name]
            needs = [
                {("list", name) for name in names}
                for language, names in self._measures
                if language == embedding.language
            ]
            if needs and not any(need <= year["found"] for need in needs for year in own):
                yield (
                    f"{embedding.path or embedding.source}: no comparison in the language "
                    f"{embedding.language!r} has words of both its groups here. The first tokens "
                    f"were read as {_tokens(self._session, own)}. Set `language` if it is "
                    'another, or strip tags with `token_format`, as in "{word}_*" or '
                    '"/c/en/{word}".'
                )

    def _of_lists(self, years: Rows) -> Iterator[str]:
        # A group with no word gives null results, each with that reason.
        groups = {name for _, names in self._measures for name in names}
        for entry in self._study.word_lists:
            where = f"{entry.path or 'wordhouse.yml'}: the list {entry.name!r}"
            if not (met := _in_language(years, entry.language)):
                yield _no_language(where, entry.language, years)
            elif entry.name not in groups:
                yield from self._unless_found(where, ("list", entry.name), met)

    def _of_datasets(self, years: Rows) -> Iterator[str]:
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
            elif dataset.lexicon and language not in dict(self._measures):
                yield f"{where} has no comparison in its language {language!r}. Add one."
            elif dataset.lexicon or dataset.sort == "benchmark":
                yield from self._unless_found(where, ("dataset", dataset.title), met)

    def _meets(self, dataset: Dataset, embedding: Mapping[str, Any]) -> bool:
        dates, year = self._years.get(dataset.title), embedding["year"]
        if not dates or year is None:
            return True
        return bool(year in dates if embedding["is_series"] else min(dates) <= year)

    def _unless_found(self, where: str, word_set: tuple[str, str], met: Rows) -> Iterator[str]:
        if not any(word_set in year["found"] for year in met):
            is_own = (pc.field("kind") == word_set[0]) & (pc.field("word_set") == word_set[1])
            words = sorted(self._spellings.filter(is_own)["word"].unique().to_pylist())[:_SHOWN]
            yield (
                f"{where} meets no embedding: none of its words has a vector. They were read as "
                f"{_shown(words)}, and the tokens as {_tokens(self._session, met)}. Check both, "
                "and the `language`."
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
