"""`dbt build` in this process, on the current folder. As a module it serves `Study.build`, which
must leave its own process as it found it."""

import errno
import gc
import json
import logging
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wordhouse.errors import InputError
from wordhouse.paths import WAREHOUSE, WORK

_INPUT_ERROR = "Invalid Input Error: "
_DEFAULTS = {
    "DBT_LOG_LEVEL": "none",
    "DBT_LOG_LEVEL_FILE": "warn",
    "DBT_LOG_PATH": str(WORK / "logs"),
    "DBT_TARGET_PATH": str(WORK / "target"),
    "DBT_POPULATE_CACHE": "false",
    "DBT_WRITE_JSON": "false",
}
# These check our formulas, and not the study. A bare `dbt build` runs them.
_OUR_UNIT_TESTS = ("--exclude", "package:wordhouse,resource_type:unit_test")
# In a small study, dbt's own work on one model can overlap DuckDB's on another. In a large one, two
# queries at once would only compete for memory.
_SMALL_BYTES = 400_000_000


def run_dbt(options: Sequence[str]) -> int:
    """Gives the number of steps."""
    # dbt makes millions of objects that live to the end, and looking among them for cycles takes a
    # fifth of a small build.
    gc.set_threshold(200_000, 20, 1_000)
    from dbt.cli.main import dbtRunner

    for name, value in _DEFAULTS.items():
        os.environ.setdefault(name, value)
    # On a full disk, each line that the log file cannot take would print a traceback.
    logging.raiseExceptions = False
    places = [
        "--project-dir",
        ".",
        *(["--profiles-dir", "."] if Path("profiles.yml").exists() else []),
    ]
    is_small = WAREHOUSE.is_file() and WAREHOUSE.stat().st_size < _SMALL_BYTES
    threads = ["--threads", "2"] if is_small else []
    outcome: Any = dbtRunner().invoke(["build", *places, *threads, *_OUR_UNIT_TESTS, *options])
    gc.freeze()
    if isinstance(outcome.exception, KeyboardInterrupt):
        raise outcome.exception
    results = list(outcome.result or [])
    if not outcome.success:
        raise InputError(_explain(outcome.exception, results))
    return len(results)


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


if __name__ == "__main__":
    answer: dict[str, object]
    try:
        answer = {"steps": run_dbt(sys.argv[2:])}
    except InputError as error:
        answer = {"error": str(error)}
    Path(sys.argv[1]).write_text(json.dumps(answer))
