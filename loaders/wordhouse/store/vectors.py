"""Streams vector files, and their word counts, into the store."""

import unicodedata
from collections import Counter, deque
from collections.abc import Iterator, Mapping

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyConnection

from wordhouse.errors import InputError
from wordhouse.store.flush import flushing
from wordhouse.store.loads import Summary
from wordhouse.vectors.supply import Supply

_SCHEMA = pa.schema(
    {
        "load_id": pa.int32(),
        "position": pa.int32(),
        "token": pa.string(),
        "is_zero": pa.bool_(),
        "vector": pa.list_(pa.float32()),
    }
)

# While vectors stream in: both cores write, and at once, and no time goes into compressing.
_BULK_SETTINGS = {
    "preserve_insertion_order": "false",
    "write_buffer_row_group_count": "1",
    "force_compression": "uncompressed",
}
# DuckDB copies an insert of less than a row group (122,880 rows) several times over. So small files
# share one insert, until it has this many rows. A stopped build reads that run of files again.
_RUN_ROWS = 1_000_000

# A Latin letter with a combining accent, composed or not. Letters such as ø and ß have none.
_COMPOSED = "".join(
    letter
    for letter in map(chr, [*range(0xC0, 0x250), *range(0x1E00, 0x1F00)])
    if unicodedata.normalize("NFD", letter) != letter
)
_ACCENTED_LETTER = rf"[{_COMPOSED}]|\p{{Latin}}[\x{{300}}-\x{{36f}}]"


def write_vectors(
    session: DuckDBPyConnection,
    files: Mapping[int, Supply],
    max_words: int | None,
    listed_tokens: pa.Array | None,
) -> Iterator[Summary]:
    """Stores each file's first `max_words` rows and every listed token under its load id, and says
    what was left out."""
    waiting = deque(files.items())
    while waiting:
        run = _Run(waiting, max_words, listed_tokens)
        _insert(session, run)
        for load_id, counts in run.counts.items():
            yield {**counts, **_describe(session, load_id, files[load_id])}


class _Run:
    """The rows of as many waiting files as one insert takes."""

    def __init__(
        self, waiting: deque[tuple[int, Supply]], max_words: int | None, listed: pa.Array | None
    ) -> None:
        self._waiting, self._max_words, self._listed = waiting, max_words, listed
        self.counts: dict[int, Counter[str]] = {}
        self.failure: Exception | None = None

    def __iter__(self) -> Iterator[pa.RecordBatch]:
        read_count = 0
        try:
            while self._waiting and read_count < _RUN_ROWS:
                load_id, file = self._waiting.popleft()
                yield from self._batches(load_id, file)
                read_count += self.counts[load_id]["file_row_count"]
        except Exception as error:
            self.failure = error
            raise

    def _batches(self, load_id: int, file: Supply) -> Iterator[pa.RecordBatch]:
        counts = self.counts[load_id] = Counter()
        done = 0
        for batch in file.read():
            size, dimensions = batch.vectors.shape
            offsets = np.arange(size + 1, dtype=np.int32) * dimensions
            vectors = pa.ListArray.from_arrays(offsets, batch.vectors.reshape(-1))
            ids = np.full(size, load_id, dtype=np.int32)
            positions = np.arange(done + 1, done + size + 1, dtype=np.int32)
            rows = pa.record_batch([ids, positions, batch.tokens, batch.is_zero, vectors], _SCHEMA)
            done += size
            if self._max_words and done > self._max_words:
                is_listed = pc.is_in(batch.tokens, self._listed)
                rows = rows.filter(pc.or_(positions <= self._max_words, is_listed))
            counts["dimensions"] = dimensions
            counts.update(
                file_row_count=size + batch.non_word_count,
                invalid_token_count=batch.invalid_token_count,
                non_word_count=batch.non_word_count,
                beyond_max_words_count=size - len(rows),
            )
            if len(rows):
                yield rows


def _insert(session: DuckDBPyConnection, run: _Run) -> None:
    for name, value in _BULK_SETTINGS.items():
        session.execute(f"set {name} = '{value}'")
    session.register("incoming", pa.RecordBatchReader.from_batches(_SCHEMA, iter(run)))
    try:
        with flushing(session):
            session.execute("insert into store.vectors from incoming")
    except Exception:
        # DuckDB reports a failure inside the stream as its own, so the original is kept aside.
        if run.failure:
            raise run.failure from None
        raise
    finally:
        session.unregister("incoming")
        for name in _BULK_SETTINGS:
            session.execute(f"reset {name}")


def _describe(session: DuckDBPyConnection, load_id: int, file: Supply) -> Summary:
    duplicate_count = _drop_repeats(session, load_id)
    [(word_count, zero_count, has_accents)] = session.execute(
        f"""
        select count(*), count(*) filter (is_zero), bool_or(regexp_matches(token, ?))
        from store.vectors where load_id = {load_id}
        """,
        [_ACCENTED_LETTER],
    ).fetchall()
    if not word_count:
        raise InputError(f"{file.sources[0]}: holds no vectors. Check that it is the right file.")
    return {
        "word_count": word_count,
        "zero_vector_count": zero_count,
        "duplicate_count": duplicate_count,
        "has_accents": has_accents,
        "looks_frequency_ordered": _looks_frequency_ordered(session, load_id),
    }


def _drop_repeats(session: DuckDBPyConnection, load_id: int) -> int:
    """The first row of a token wins. DuckDB can spill this to disk, unlike a set of tokens."""
    [(count,)] = session.execute(
        f"""
        delete from store.vectors as later
        using (
            select token, min(position) as position from store.vectors
            where load_id = {load_id} group by token having count(*) > 1
        ) as first
        where later.load_id = {load_id}
            and later.token = first.token and later.position > first.position
        """
    ).fetchall()
    return int(count)


def _looks_frequency_ordered(session: DuckDBPyConnection, load_id: int) -> bool:
    """Frequent words are short in every language (Zipf's law of abbreviation). So in a file that
    is in frequency order the first tokens are far shorter than the next, and are not sorted."""
    [(is_ordered,)] = session.execute(
        f"""
        with head as (
            select position <= 200 as is_top, length(token) as size,
                token > lag(token) over (order by position) as is_ascending
            from store.vectors where load_id = {load_id} and position <= 20000
        )
        select avg(size) filter (is_top)
                < avg(size) filter (not is_top) - 5 * stddev_samp(size) / sqrt(200)
            and avg(is_ascending::integer) between 0.25 and 0.75
        from head
        """
    ).fetchall()
    return bool(is_ordered)


def write_counts(
    session: DuckDBPyConnection,
    load_id: int,
    counts: pa.Table,
    vectors_load_id: int,
    max_words: int | None,
) -> Summary:
    """Stores each vector's count, and its rank among the vectors that `max_words` always keeps.
    A token that the counts do not mention was seen no times."""
    session.register("incoming", counts)
    try:
        session.execute(
            f"""
            insert into store.word_counts
            select {load_id}, position, token, coalesce(count, 0),
                count(*) filter (position <= coalesce(?::integer, position))
                    over (order by count desc nulls last, token)
            from store.vectors left join incoming using (token)
            where load_id = {vectors_load_id} and not is_zero
            """,
            [max_words],
        )
    finally:
        session.unregister("incoming")
    matched = f"select count(*) from store.word_counts where load_id = {load_id} and word_count > 0"
    counted = counts.filter(pc.greater(counts["count"], 0))
    return {
        "total": pc.sum(counts["count"]).as_py(),
        "largest": pc.max(counts["count"]).as_py(),
        "size": len(counted),
        "matched": session.execute(matched).fetchall()[0][0],
        "examples": counted["token"][:5].to_pylist(),
    }
