"""A dbt-duckdb plugin that caps DuckDB's threads, and reports a locked warehouse in one line."""

import os
from pathlib import Path
from typing import Any

from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt_common.exceptions import DbtRuntimeError
from duckdb import DuckDBPyConnection

from wordhouse.errors import InputError
from wordhouse.store.connect import connect
from wordhouse.store.memory import MOST_THREADS


class Plugin(BasePlugin):
    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        config.setdefault("threads", min(os.cpu_count() or 1, MOST_THREADS))
        try:
            # Held until dbt has its own connection, so that no other process can come between.
            self._first = connect(Path(creds.path), read_only=False, config=config)
        except InputError as error:
            raise DbtRuntimeError(str(error)) from None

    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        self._first.close()
