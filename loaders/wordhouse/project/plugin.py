"""The dbt-duckdb plugin: it sets DuckDB up for vectors, reports a locked warehouse in one line, and
publishes the marts."""

from pathlib import Path
from typing import Any

from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt.adapters.duckdb.utils import TargetConfig
from dbt_common.exceptions import DbtRuntimeError
from duckdb import DuckDBPyConnection

from wordhouse.errors import InputError
from wordhouse.project.errors import as_input_errors
from wordhouse.project.publish import publish
from wordhouse.store.connect import connect
from wordhouse.store.memory import build_config


class Plugin(BasePlugin):
    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        config.update(build_config() | config)
        try:
            # Held until dbt has its own connection, so that no other process can come between.
            self._first = connect(Path(creds.path), read_only=False, config=config)
        except InputError as error:
            raise DbtRuntimeError(str(error)) from None

    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        self._first.close()
        self._connection = conn

    def store(self, target_config: TargetConfig) -> None:
        """The `publish` macro passes the marts as the configuration."""
        marts: Any = target_config.config
        try:
            with as_input_errors(), self._connection.cursor() as session:
                publish(session, [(mart["schema"], mart["name"]) for mart in marts])
        except InputError as error:
            raise DbtRuntimeError(f"Invalid Input Error: {error}") from None
