"""Progress bars that stay silent for quick work and sparse in a log file."""

import sys

from tqdm import tqdm


def progress_bar(label: str, total: int | None, unit: str = "B") -> tqdm:
    return tqdm(
        desc=label,
        total=total,
        unit=unit,
        unit_scale=True,
        delay=2,
        miniters=1,
        mininterval=0.2 if sys.stderr.isatty() else 5,
        file=sys.stderr,
    )
