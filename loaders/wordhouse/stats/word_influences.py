"""A list's mean bias and excess with one word, of the list or of a group, left out."""

from collections.abc import Iterator, Sequence

import numpy as np

from wordhouse.stats.scores import Scores, means_of
from wordhouse.stats.types import Floats, Row


def word_influences(scores: Scores) -> Iterator[Row]:
    """One row of arrays for each role that has a word to spare."""
    key = {"embedding_key": scores.targets.embedding_key}
    excess = scores.excess.values if scores.baseline else None
    if len(scores.values) > 1:
        yield key | {
            "role": "target",
            "words": scores.targets.words,
            "means": _without_each(scores.values),
            "excesses": None if excess is None else _without_each(excess),
        }
    for role, side in zip(("focal", "reference"), scores.sides, strict=True):
        if len(side.words) > 1:
            row = key | {"role": role, "words": side.words}
            row["means"] = scores.values.mean() + side.changes
            if excess is not None and side.baseline_changes is not None:
                row["excesses"] = excess.mean() + side.changes - side.baseline_changes
            yield row


def left_out_means(series: Sequence[Scores]) -> Floats:
    """Words by years: each year's mean bias when a word is left out of every year."""
    means = means_of(series)
    left_out: dict[tuple[str, str], Floats] = {}
    for column, year in enumerate(series):
        for row in word_influences(year):
            for word, mean in zip(row["words"], row["means"], strict=True):
                if (key := (row["role"], word)) not in left_out:
                    left_out[key] = means.copy()
                left_out[key][column] = mean
    return np.reshape(list(left_out.values()), (-1, len(series)))


def _without_each(values: Floats) -> Floats:
    return (values.sum() - values) / (len(values) - 1)
