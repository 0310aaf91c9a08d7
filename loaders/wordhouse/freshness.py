"""Whether the last whole build still answers for the study, told without opening the warehouse.

Every Python step of a build deletes the record, and the last step of a whole build writes it.
"""

import json
from collections.abc import Iterable
from pathlib import Path

from wordhouse.files.output import write_text
from wordhouse.paths import WORK

_RECORD = WORK / "built.json"


def mark_unfinished() -> None:
    _RECORD.unlink(missing_ok=True)


def mark_finished(inputs: Iterable[tuple[str, int, int]]) -> None:
    """`inputs` has the path of each file that was read, with its size and time then."""
    write_text(_RECORD, json.dumps(sorted(inputs)))


def why_stale(folder: Path) -> str | None:
    try:
        inputs = json.loads((folder / _RECORD).read_bytes())
    except (OSError, ValueError):
        return "The last build failed, was partial or left no record"
    for name, *stamp in inputs:
        if list(stamp_of(folder / name)[1:]) != stamp:
            return f"{name} has changed since the last build"
    return None


def stale_warning(folder: Path) -> str | None:
    why = why_stale(folder)
    return why and f"{why}, so these results may be out of date. Run `wordhouse build`."


def stamp_of(path: Path) -> tuple[str, int, int]:
    status = path.stat() if path.exists() else None
    return (str(path), status.st_size, status.st_mtime_ns) if status else (str(path), -1, -1)
