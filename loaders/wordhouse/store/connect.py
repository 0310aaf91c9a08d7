"""Opens a DuckDB file, or says in one sentence why it cannot be opened."""

import re
from pathlib import Path
from typing import Any

import duckdb

from wordhouse.errors import InputError


def connect(
    path: Path, *, read_only: bool, config: dict[str, Any] | None = None
) -> duckdb.DuckDBPyConnection:
    if read_only and not path.is_file():
        raise InputError(f"There is no {path.absolute()}. Run `wordhouse build` first.")
    try:
        return duckdb.connect(path, read_only=read_only, config=config or {})
    except duckdb.IOException as error:
        holder = re.search(r"(?:held|open) in\s+(.+?) \(PID (\d+)\)", str(error))
        if not holder and "lock" not in str(error):
            raise InputError(f"{path} cannot be opened: {error}") from None
        who = f"{Path(holder[1]).name} (process {holder[2]})" if holder else "another program"
        raise InputError(
            f"{path} is open in {who}; close it or let it finish, and point dashboards at "
            "published/marts.duckdb instead."
        ) from None
