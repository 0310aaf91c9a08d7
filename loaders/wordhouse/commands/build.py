"""`wordhouse build`: `dbt build` on the study in the current folder, and then its summary."""

import sys
import time
from argparse import Namespace
from collections.abc import Sequence

from wordhouse.api import Study
from wordhouse.freshness import why_stale
from wordhouse.paths import WAREHOUSE
from wordhouse.project.building import build
from wordhouse.project.run_dbt import run_dbt


def run(options: Namespace) -> None:
    started, study = time.monotonic(), Study()

    # This process ends with the command, so unlike `Study.build` it can hold dbt itself.
    def announced(dbt_options: Sequence[str]) -> int:
        print(f"Building {study.folder} ...", file=sys.stderr)
        return run_dbt(dbt_options)

    if steps := build(study.folder, options.dbt_options, announced):
        print(f"Ran {steps} steps in {time.monotonic() - started:.0f} s.", file=sys.stderr)
    else:
        print("Nothing has changed since the last build.", file=sys.stderr)
    if why_stale(study.folder):
        print(f"That was part of a build, so {WAREHOUSE} changed and published/ did not.")
    else:
        print(study.summary())
