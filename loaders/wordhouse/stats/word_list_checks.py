"""How far a list's mean bias moves when one word, of the list or of a group, is left out."""

from collections.abc import Iterator, Sequence

import numpy as np

from wordhouse.stats.scores import Scores, balanced
from wordhouse.stats.types import Floats, Row


def left_out_means(panel: Sequence[Scores]) -> dict[tuple[str, str], Floats]:
    """For each word and its role, every year's mean without it."""
    scores = np.column_stack([year.values for year in panel])
    means = scores.mean(axis=0)
    left_out = {}
    if len(scores) > 1:
        without = (scores.sum(axis=0) - scores) / (len(scores) - 1)
        left_out = {
            (word, "target"): row for word, row in zip(panel[0].words, without, strict=True)
        }
    for column, year in enumerate(panel):
        for role, group in zip(("focal", "reference"), year.groups, strict=True):
            for word, change in zip(group.words, group.changes.mean(axis=1), strict=False):
                left_out.setdefault((word, role), means.copy())[column] += change
    return left_out


def leave_one_out(series: Sequence[Scores]) -> Iterator[Row]:
    for year in balanced(series):
        left_out = left_out_means([year])
        if not left_out:
            continue
        means, whole = np.concatenate(list(left_out.values())), year.values.mean()
        strongest = int(np.argmax(np.abs(means - whole)))
        word, role = list(left_out)[strongest]
        yield {
            "embedding_key": year.embedding_key,
            "year": year.year,
            "left_out_count": len(means),
            "lowest_mean_bias": means.min(),
            "highest_mean_bias": means.max(),
            "sign_flip_count": int((means * whole < 0).sum()),
            "most_influential_word": word,
            "most_influential_role": role,
            "mean_bias_without_it": means[strongest],
        }
