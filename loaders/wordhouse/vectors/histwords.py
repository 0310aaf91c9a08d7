"""HistWords: a NumPy matrix `YEAR-w.npy` (SGNS) or `YEAR-u.npy` (SVD) with `YEAR-vocab.pkl`."""

import re
import tokenize
import warnings

import numpy as np
from numpy.lib import format as npy

from wordhouse.errors import InputError
from wordhouse.files.source import Source, Stream
from wordhouse.vectors.batch import (
    BATCH_BYTES,
    Batches,
    check_complete,
    check_shape,
    make_batch,
    place,
)
from wordhouse.vectors.plain_pickle import as_bytes, load_plain

MATRIX_NAME = re.compile(r"(?P<stem>.+)-(?P<factor>[wu])\.npy")


def vocabulary_of(matrix: Source) -> Source:
    vocabulary = matrix.sibling(MATRIX_NAME.sub(r"\g<stem>-vocab.pkl", matrix.name))
    if not vocabulary.exists():
        raise InputError(f"{matrix}: its words are missing. Put {vocabulary.name} beside it.")
    return vocabulary


def read_histwords(matrix: Source, vocabulary: Source) -> Batches:
    words = load_plain(vocabulary)
    if not isinstance(words, list | tuple):
        raise InputError(f"{vocabulary}: expected a list of words. Download it again.")
    tokens = [as_bytes(word, vocabulary) for word in words]
    with matrix.open() as stream:
        (word_count, dimensions), is_by_column, dtype = _read_header(stream)
        check_shape(matrix, word_count, dimensions)
        if word_count != len(tokens):
            raise InputError(
                f"{matrix}: has {word_count:,} rows, but {vocabulary.name} has {len(tokens):,} "
                "words. Take both files from the same download."
            )
        width = dimensions * dtype.itemsize
        # A matrix stored column by column has no whole row until all of it is read.
        step = max(1, word_count if is_by_column else BATCH_BYTES // width)
        for start in range(0, word_count, step):
            rows = tokens[start : start + step]
            data = stream.read(len(rows) * width)
            if len(data) < len(rows) * width:
                check_complete(matrix, start + len(data) // width, word_count, is_cut_off=True)
            vectors = np.frombuffer(data, dtype).reshape(
                (len(rows), dimensions), order="F" if is_by_column else "C"
            )
            yield make_batch(rows, vectors, place(matrix, start))
        if stream.read(1):
            raise InputError(f"{matrix}: has more data than its header says. Download it again.")


def _read_header(stream: Stream) -> tuple[tuple[int, ...], bool, np.dtype]:
    try:
        major, _ = npy.read_magic(stream)
        read = npy.read_array_header_1_0 if major == 1 else npy.read_array_header_2_0
        # NumPy warns about headers from Python 2, which is what HistWords was made with.
        with warnings.catch_warnings(action="ignore"):
            shape, is_by_column, dtype = read(stream)
        if len(shape) == 2 and dtype.kind == "f":
            return shape, is_by_column, dtype
    except (ValueError, SyntaxError, TypeError, tokenize.TokenError):
        pass
    raise InputError(
        f"{stream.source}: truncated, or not a NumPy matrix of floats. Download it again."
    )
