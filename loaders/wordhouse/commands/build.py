"""`wordhouse build`: `dbt build` of the installed project, on the study in the current folder."""

import atexit
import errno
import gc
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
    if isinstance(outcome.exception, KeyboardInterrupt):
        raise outcome.exception
    results = list(outcome.result or [])
    if not outcome.success:
        raise InputError(_explain(outcome.exception, results))
    print(f"Ran {len(results)} steps in {time.monotonic() - started:.0f} s.", file=sys.stderr)
    if any(r.node.name == "published_marts" and "skipped" not in r.message for r in results):
        summary.run(options)
    else:
        print(f"That was part of a build, so {WAREHOUSE} changed and published/ did not.")
    return 0


def _dbt_build(dbt_options: list[str]) -> Any:
    # Python would spend a second at exit looking for cycles among dbt's objects.
    atexit.register(gc.freeze)
    from dbt.cli.main import dbtRunner

    os.environ.setdefault("DBT_LOG_LEVEL", "none")
    os.environ.setdefault("DBT_LOG_LEVEL_FILE", "info")
    # On a full disk, each line that the log file cannot take would print a traceback.
    logging.raiseExceptions = False
    places = {
        "--project-dir": DBT_PROJECT,
        "--profiles-dir": DBT_PROJECT / "profiles",
        "--target-path": WORK.resolve() / "target",
        "--log-path": WORK.resolve() / "logs",
    }
    arguments = [str(part) for place in places.items() for part in place]
    return dbtRunner().invoke(["build", *arguments, *dbt_options])


def _explain(exception: BaseException | None, results: list[Any]) -> str:
    messages = [str(getattr(exception, "msg", exception))] if exception else map(_failure, results)
    text = "\n".join(dict.fromkeys(filter(None, messages))).removeprefix("Runtime Error\n").strip()
    # A full disk fails every later step too, each in its own way.
    if os.strerror(errno.ENOSPC) in text or "database has been invalidated" in text:
        cause = "the disk is full" if os.strerror(errno.ENOSPC) in text else "a write failed"
        return f"{WAREHOUSE} could not be written: {cause}. Free some space and build again."
    return text


def _failure(result: Any) -> str | None:
    if result.status == "fail":
        return f"the check {result.node.name} failed, so nothing was published. {result.message}"
    if result.status != "error":
        return None
    _, is_input_error, message = str(result.message).partition(_INPUT_ERROR)
    return message.strip() if is_input_error else str(result.message)
