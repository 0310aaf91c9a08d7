"""`wordhouse build`: `dbt build` of the installed project, on the study in the current folder."""

import logging
import os
import sys
import time
from argparse import Namespace
from typing import Any

from wordhouse.commands import summary
from wordhouse.errors import InputError
from wordhouse.paths import DBT_PROJECT, STUDY_FILE, WAREHOUSE, WORK
from wordhouse.study.read import read_study

_INPUT_ERROR = "Invalid Input Error: "


def run(options: Namespace) -> int:
    started = time.monotonic()
    # A slip in the study file is reported before dbt's slow start.
    read_study(STUDY_FILE)
    print(f"Building {STUDY_FILE.resolve().parent} ...", file=sys.stderr)
    outcome = _dbt_build(options.dbt_options)
    if outcome.exception:
        message = str(getattr(outcome.exception, "msg", outcome.exception))
        raise InputError(message.removeprefix("Runtime Error").strip())
    results = list(outcome.result or [])
    if not outcome.success:
        raise InputError("\n".join(dict.fromkeys(filter(None, map(_failure, results)))))
    print(f"Ran {len(results)} steps in {time.monotonic() - started:.0f} s.", file=sys.stderr)
    if any(r.node.name == "published_marts" and "skipped" not in r.message for r in results):
        summary.run(options)
    else:
        print(f"That was part of a build, so {WAREHOUSE} changed and published/ did not.")
    return 0


def _dbt_build(dbt_options: list[str]) -> Any:
    from dbt.cli.main import dbtRunner

    os.environ.setdefault("DBT_LOG_LEVEL", "none")
    os.environ.setdefault("DBT_LOG_LEVEL_FILE", "info")
    logging.getLogger().addHandler(logging.NullHandler())
    places = {
        "--project-dir": DBT_PROJECT,
        "--profiles-dir": DBT_PROJECT / "profiles",
        "--target-path": WORK.resolve() / "target",
        "--log-path": WORK.resolve() / "logs",
    }
    arguments = [str(part) for place in places.items() for part in place]
    return dbtRunner().invoke(["build", *arguments, *dbt_options])


def _failure(result: Any) -> str | None:
    if result.status == "fail":
        return f"the check {result.node.name} failed, so nothing was published. {result.message}"
    if result.status != "error":
        return None
    _, is_input_error, message = str(result.message).partition(_INPUT_ERROR)
    return message.strip() if is_input_error else str(result.message)
