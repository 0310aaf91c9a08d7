"""Rows out of DuckDB relations."""

from collections.abc import Iterator
from itertools import groupby

from duckdb import ColumnExpression, ConstantExpression, DuckDBPyRelation

from wordhouse.stats.types import Row
from wordhouse.study.schema import Settings


def rows_of(relation: DuckDBPyRelation, order: str = "all") -> list[Row]:
    """Rows in a fixed order, so that results do not depend on how DuckDB stored them."""
    return [
        dict(zip(relation.columns, row, strict=True)) for row in relation.order(order).fetchall()
    ]


def names_in(relation: DuckDBPyRelation, column: str) -> set[str]:
    return {name for (name,) in relation.select(column).fetchall()}


def groups_of(relation: DuckDBPyRelation, *keys: str) -> Iterator[tuple[Row, list[Row]]]:
    """Each distinct key with its rows."""
    rows = rows_of(relation.select(f"{', '.join(keys)}, * exclude ({', '.join(keys)})"))
    for key, group in groupby(rows, lambda row: {name: row[name] for name in keys}):
        yield key, list(group)


def where(relation: DuckDBPyRelation, **values: object) -> DuckDBPyRelation:
    """The rows with these values, which stay values whatever text they hold."""
    for name, value in values.items():
        relation = relation.filter(ColumnExpression(name) == ConstantExpression(value))
    return relation


def settings_of(stg_settings: DuckDBPyRelation) -> Settings:
    [row] = rows_of(stg_settings.select(", ".join(Settings.model_fields)))
    return Settings(**row)
