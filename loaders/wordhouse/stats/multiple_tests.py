"""Holm and Benjamini-Hochberg adjustment within stated families."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy import stats

from wordhouse.stats.types import Floats, Row


def holm(p_values: Floats) -> Floats:
    # statsmodels' own runs a full garbage collection on every call, which is slow.
    order = np.argsort(p_values)
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1)


def adjust(rows: list[Row], family: Sequence[str], column: str = "p_value") -> list[Row]:
    """Adds holm_p_value, bh_p_value and family. Rows that agree on `family` are one family."""
    families = defaultdict(list)
    for row in rows:
        if row.get(column) is not None and np.isfinite(row[column]):
            families[tuple(row[name] for name in family)].append(row)
    for key, members in families.items():
        p_values = np.array([row[column] for row in members])
        label = f"the {len(members)} tests of {', '.join(key)} in this table"
        for row, strict, lenient in zip(
            members, holm(p_values), stats.false_discovery_control(p_values), strict=True
        ):
            row.update(holm_p_value=strict, bh_p_value=lenient, family=label)
    return rows
