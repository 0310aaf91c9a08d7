"""Parquet with one column of words and one of vectors, as any other tool can write."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from wordhouse.errors import InputError
from wordhouse.progress import progress_bar
from wordhouse.vectors.batch import Batches, check_shape, make_batch, place

_ROWS_PER_BATCH = 4096


def read_parquet(path: Path) -> Batches:
    try:
        with pq.ParquetFile(path, buffer_size=1 << 20, pre_buffer=False) as file:
            yield from _rows(file, path)
    except (pa.ArrowException, OSError, UnicodeError) as error:
        raise InputError(
            f"{path}: truncated or damaged Parquet ({str(error)[:100]}). Export it again."
        ) from None


def _rows(file: pq.ParquetFile, path: Path) -> Batches:
    columns = [
        _column(file.schema_arrow, "word", _is_text, path),
        _column(file.schema_arrow, "vector", _is_vector, path),
    ]
    done, dimensions = 0, 0
    with progress_bar(f"Reading {path.name}", file.metadata.num_rows, " words") as progress:
        for rows in file.iter_batches(_ROWS_PER_BATCH, columns=columns):
            words, vectors = rows[columns[0]].cast(pa.string()), rows[columns[1]]
            lengths = pc.list_value_length(vectors).fill_null(0).to_numpy()
            dimensions = dimensions or int(lengths[0])
            check_shape(path, file.metadata.num_rows, dimensions)
            is_bad = (lengths != dimensions) | words.is_null().to_numpy(zero_copy_only=False)
            if is_bad.any():
                raise InputError(
                    f"{path}, row {done + np.argmax(is_bad) + 1}: expected a word and "
                    f"{dimensions} numbers. Correct or remove the row."
                )
            matrix = vectors.flatten().to_numpy(zero_copy_only=False).reshape(-1, dimensions)
            yield make_batch(words, matrix, place(path, done))
            done += len(rows)
            progress.update(len(rows))


def _column(schema: pa.Schema, name: str, fits: Callable[[pa.DataType], bool], path: Path) -> str:
    """The column of the right type that has this name, or else the only one of that type."""
    fitting: list[str] = [field.name for field in schema if fits(field.type)]
    chosen = [column for column in fitting if column.lower() == name] or fitting
    if len(chosen) != 1:
        raise InputError(
            f"{path}: cannot tell which column holds the {name}s. It needs a text column named "
            "`word` and a column of lists of numbers named `vector`."
        )
    return chosen[0]


def _is_text(kind: pa.DataType) -> bool:
    values = kind.value_type if pa.types.is_dictionary(kind) else kind
    return values in (pa.string(), pa.large_string(), pa.string_view())


def _is_vector(kind: pa.DataType) -> bool:
    return isinstance(kind, pa.ListType | pa.LargeListType | pa.FixedSizeListType) and (
        pa.types.is_floating(kind.value_type) or pa.types.is_integer(kind.value_type)
    )
