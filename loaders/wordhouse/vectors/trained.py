"""The folder that `wordhouse train` writes and that a study reads."""

import json
from pathlib import Path
from typing import Any

from wordhouse.errors import InputError
from wordhouse.paths import TRAINING_RECORD

RECORD_FORMAT = 1


def replicate_folder(series: Path, number: int) -> Path:
    """Replicate 0 is the series itself."""
    return series / "replicates" / str(number) if number else series


def read_record(series: Path) -> dict[str, Any] | None:
    """The settings of a trained series, or None if the folder is not one."""
    path = series / TRAINING_RECORD
    if not path.is_file():
        return None
    try:
        record = json.loads(path.read_bytes())
        numbers = {key: int(record[key]) for key in ("format", "window", "replicates")}
        return dict(record, **numbers, is_finished=bool(record["is_finished"]))
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{path}: damaged. Train into a new folder.") from None
