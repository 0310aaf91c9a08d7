"""Streams a vector file, and its word counts, into the store."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyConnection

from wordhouse.errors import InputError
from wordhouse.vectors.counts import CountsFile, read_counts
from wordhouse.vectors.locate import VectorFile

_SCHEMA = pa.schema(
    {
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


def write_vectors(
    session: DuckDBPyConnection,
    load_id: int,
    file: VectorFile,
    max_words: int | None,
    listed_tokens: pa.Array | None,
) -> dict[str, Any]:
    """Stores the first `max_words` rows and every listed token, and says what was left out."""
    rows = _Rows(file, max_words, listed_tokens)
    for name, value in _BULK_SETTINGS.items():
        session.execute(f"set {name} = '{value}'")
    session.register("incoming", pa.RecordBatchReader.from_batches(_SCHEMA, iter(rows)))
    try:
        session.execute(f"insert into store.vectors select {load_id}, * from incoming")
    except Exception:
        # DuckDB reports a failure inside the stream as its own, so the original is kept aside.
        if rows.failure:
            raise rows.failure from None
        raise
    finally:
        session.unregister("incoming")
        for name in _BULK_SETTINGS:
            session.execute(f"reset {name}")
    duplicate_count = _drop_repeats(session, load_id)
    [(word_count, zero_count)] = session.execute(
        f"select count(*), count(*) filter (is_zero) from store.vectors where load_id = {load_id}"
    ).fetchall()
    if not word_count:
        raise InputError(f"{file.sources[0]}: holds no vectors. Check that it is the right file.")
    return {
        **rows.counts,
        "word_count": word_count,
        "zero_vector_count": zero_count,
        "duplicate_count": duplicate_count,
        "looks_frequency_ordered": _looks_frequency_ordered(session, load_id),
    }


class _Rows:
    def __init__(self, file: VectorFile, max_words: int | None, listed: pa.Array | None) -> None:
        self._file, self._max_words, self._listed = file, max_words, listed
        self.counts: Counter[str] = Counter()
        self.failure: Exception | None = None

    def __iter__(self) -> Iterator[pa.RecordBatch]:
        try:
            yield from self._batches()
        except Exception as error:
            self.failure = error
            raise

    def _batches(self) -> Iterator[pa.RecordBatch]:
        done = 0
        for batch in self._file.read():
            size, dimensions = batch.vectors.shape
            offsets = np.arange(size + 1, dtype=np.int32) * dimensions
            vectors = pa.ListArray.from_arrays(offsets, batch.vectors.reshape(-1))
            positions = np.arange(done + 1, done + size + 1, dtype=np.int32)
            rows = pa.record_batch([positions, batch.tokens, batch.is_zero, vectors], _SCHEMA)
            done += size
            if self._max_words and done > self._max_words:
                is_listed = pc.is_in(batch.tokens, self._listed)
                rows = rows.filter(pc.or_(positions <= self._max_words, is_listed))
            self.counts["dimensions"] = dimensions
            self.counts.update(
                file_row_count=size + batch.non_word_count,
                invalid_token_count=batch.invalid_token_count,
                non_word_count=batch.non_word_count,
                beyond_max_words_count=size - len(rows),
            )
            if len(rows):
                yield rows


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
    file: CountsFile,
    vectors_load_id: int,
    max_words: int | None,
) -> dict[str, Any]:
    """Stores each vector's count, and its rank among the vectors that `max_words` always keeps.
    A token that the counts do not mention was seen no times."""
    counts = read_counts(file)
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
    return {"total": pc.sum(counts["count"]).as_py(), "largest": pc.max(counts["count"]).as_py()}
