"""Positive pointwise mutual information, reduced by SVD, with the choices of Levy, Goldberg and
Dagan (2015): contexts smoothed by the power 0.75, and the square root of the singular values."""

from itertools import repeat
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import svds

from wordhouse.stats.types import Floats
from wordhouse.training.settings import Settings


def train_svd(text: Path, counts: dict[str, int], settings: Settings, seed: int) -> Floats:
    """One row for each word of `counts`, in its order. A word with no positive PMI is all zero."""
    ppmi = positive_pmi(cooccurrences(text, list(counts), settings.context))
    vectors = np.zeros((len(counts), settings.dimensions), np.float32)
    if ppmi.nnz:
        rank = min(settings.dimensions, len(counts) - 1)
        left, sizes, _ = svds(ppmi, rank, rng=seed, return_singular_vectors="u")
        vectors[:, :rank] = (left * np.sqrt(sizes))[:, np.argsort(-sizes)]
        vectors[ppmi.sum(axis=1) == 0] = 0
    return vectors


def cooccurrences(text: Path, words: list[str], context: int) -> sparse.csr_array:
    """How often each two words stand within `context` words of each other on a line, once the
    words outside the vocabulary are taken out."""
    index = {word: row for row, word in enumerate(words)}
    total = sparse.csr_array((len(words), len(words)), dtype=np.float64)
    with text.open(encoding="utf-8", newline="\n") as file:
        # Each block is at least as large as the sum that it is added to, so adding stays linear.
        while lines := file.readlines(max(1 << 20, total.nnz // 2)):
            split = [line.split() for line in lines]
            line_of = np.repeat(np.arange(len(split)), list(map(len, split)))
            tokens = (token for line in split for token in line)
            ids = np.fromiter(map(index.get, tokens, repeat(-1)), np.int32, len(line_of))
            ids, line_of = ids[ids >= 0], line_of[ids >= 0]
            for gap in range(1, context + 1):
                is_pair = line_of[:-gap] == line_of[gap:]
                places = (ids[:-gap][is_pair], ids[gap:][is_pair])
                total += sparse.csr_array((np.ones(is_pair.sum()), places), total.shape)
    return total + total.T


def positive_pmi(together: sparse.csr_array) -> sparse.csr_array:
    totals = together.sum(axis=1)
    cells = together.tocoo()
    contexts = totals**0.75
    pmi = np.log(cells.data * contexts.sum() / (totals[cells.row] * contexts[cells.col]))
    kept = pmi > 0
    return sparse.csr_array((pmi[kept], (cells.row[kept], cells.col[kept])), together.shape)
