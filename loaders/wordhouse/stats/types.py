"""Names for the shapes that the statistics take and give."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Places = NDArray[np.intp]
Row = dict[str, Any]

# Every interval is at 95%, and every yes-or-no column at the 5% level.
ALPHA = 0.05


def prefixed(prefix: str, row: Row) -> Row:
    return {prefix + name: value for name, value in row.items()}
