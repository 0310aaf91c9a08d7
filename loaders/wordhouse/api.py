"""A study as a Python object. The commands are thin wrappers over it.

Each method opens what it needs and closes it again, so no lock outlives a call.
"""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from wordhouse.errors import InputError
from wordhouse.freshness import stale_warning
from wordhouse.paths import PUBLISHED_MARTS, WAREHOUSE

if TYPE_CHECKING:
    import pandas as pd
    from duckdb import DuckDBPyConnection


@dataclass(frozen=True, init=False)
class Study:
    """The study in a folder, whatever the current one is. Bad input raises `InputError`."""

    folder: Path

    def __init__(self, folder: str | os.PathLike[str] = ".") -> None:
        object.__setattr__(self, "folder", Path(folder).expanduser().resolve())

    def init(self, preset: str | None = None) -> Study:
        """Writes a commented study file and a dbt project around it, where they are missing."""
        from wordhouse.project.scaffold import write_study

        write_study(self.folder, preset)
        return self

    def build(self, *dbt_options: str) -> Study:
        """Builds and publishes, unless nothing has changed. dbt runs in a process of its own."""
        from wordhouse.project.building import build, in_subprocess

        build(self.folder, dbt_options, partial(in_subprocess, self.folder))
        return self

    def sql(self, query: str, parameters: Sequence[object] = ()) -> pd.DataFrame:
        """The answer to a query, in which each ? stands for one of the `parameters`."""
        self._warn_if_stale()
        with self.warehouse() as warehouse:
            return warehouse.execute(query, parameters).df()

    def measure(
        self,
        embedding: str,
        *,
        focal: Iterable[str],
        reference: Iterable[str],
        words: Iterable[str],
        paired: bool = False,
    ) -> pd.DataFrame:
        """For each year, the row that `list_bias` would have for these words, with its verdict."""
        from wordhouse.adapters.measure import measure

        self._warn_if_stale()
        with self.warehouse() as warehouse:
            lists = {"focal": focal, "reference": reference, "target": words}
            return measure(warehouse, embedding, lists, paired)

    def summary(self) -> str:
        from wordhouse.report.summary import summary
        from wordhouse.store.connect import connect

        with connect(self.folder / PUBLISHED_MARTS, read_only=True) as marts:
            return summary(marts, self.folder)

    def report(
        self,
        *,
        embedding: str | None = None,
        comparison: str | None = None,
        word_list: str | None = None,
        year: int | None = None,
    ) -> Path:
        """Writes the page and gives its path. The keywords choose which figures are also saved."""
        from wordhouse.report.write import write_report

        self._warn_if_stale()
        asked = {
            "embedding": embedding,
            "comparison": comparison,
            "word_list": word_list,
            "year": year,
        }
        return write_report(self.folder, {k: v for k, v in asked.items() if v is not None})

    @contextmanager
    def warehouse(self) -> Iterator[DuckDBPyConnection]:
        """A read-only connection, in which `marts.` is optional."""
        import duckdb

        from wordhouse.store.connect import connect

        config = {"autoinstall_known_extensions": False}
        with connect(self.folder / WAREHOUSE, read_only=True, config=config) as warehouse:
            try:
                warehouse.execute("set search_path = 'main,marts'; set enable_progress_bar = false")
                # A parameter would make DuckDB import pandas, which takes longer than most queries.
                folder = duckdb.ConstantExpression(str(self.folder))
                warehouse.execute(f"set file_search_path = {folder}")
                yield warehouse
            except duckdb.Error as error:
                raise InputError(str(error).removeprefix("Invalid Input Error: ")) from None

    def _warn_if_stale(self) -> None:
        if warning := stale_warning(self.folder):
            warnings.warn(warning, stacklevel=3)
