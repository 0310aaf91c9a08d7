"""Whether one line fits all years: each year's error under three models (Table B.18)."""

from collections.abc import Iterator, Sequence

import numpy as np

from wordhouse.stats.ols import design_of, fit, why_no_fit
from wordhouse.stats.pairs import Pairs
from wordhouse.stats.types import Row


def consistency(series: Sequence[Pairs]) -> Iterator[Row]:
    for year in series:
        row = year.key | {"observation_count": len(year.words), "reason": year.reason}
        others = [other for other in series if other is not year]
        for name, training in (("own", [year]), ("left_out", others), ("pooled", series)):
            biases = np.concatenate([[], *(pairs.biases for pairs in training)])
            values = np.concatenate([[], *(pairs.values for pairs in training)])
            if reason := year.reason or why_no_fit(biases, [values]):
                row["reason"] = row["reason"] or f"{name.replace('_', '-')} model: {reason}"
                continue
            line = fit(biases, [values]).estimates
            errors = year.biases - design_of([year.values]) @ line
            row[f"{name}_mean_squared_error"] = np.mean(errors**2)
        yield row
