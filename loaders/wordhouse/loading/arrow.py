"""Arrow tables from the study's entries, with types that follow from the schema of its keys."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal, get_args, get_origin

import pyarrow as pa
from pydantic import BaseModel

_SCALARS = {str: pa.string(), int: pa.int64(), float: pa.float64(), bool: pa.bool_()}


def entry_table(section: type[BaseModel], entries: Sequence[BaseModel], **renames: str) -> pa.Table:
    """A column for every key that is a value or a list of values, so that a new key reaches SQL."""
    types = {key: _arrow_type(field.annotation) for key, field in section.model_fields.items()}
    return pa.table(
        {
            renames.get(key, key): pa.array([getattr(entry, key) for entry in entries], kind)
            for key, kind in types.items()
            if kind
        }
    )


def _arrow_type(annotation: Any) -> pa.DataType | None:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is None:
        return _SCALARS.get(annotation)
    if origin is Literal:
        return _SCALARS[type(arguments[0])]
    if origin in (list, tuple):
        return pa.list_(_arrow_type(arguments[0]))
    if origin is dict:
        return None
    if origin is Annotated:
        return _arrow_type(arguments[0])
    first, *others = (choice for choice in arguments if choice is not type(None))
    return None if others else _arrow_type(first)


def texts(names: str, rows: Iterable[Iterable[object]], **others: pa.DataType) -> pa.Table:
    """A table whose columns are text, apart from the `others`."""
    schema = pa.schema({name: others.get(name, pa.string()) for name in names.split()})
    return pa.Table.from_pylist([dict(zip(schema.names, row, strict=True)) for row in rows], schema)


def tagged(table: pa.Table, **tags: str | None) -> pa.Table:
    for name, value in tags.items():
        table = table.append_column(name, pa.repeat(pa.scalar(value, pa.string()), len(table)))
    return table


def nested(tables: Mapping[str, pa.Table]) -> pa.Table:
    """One row, with each table as a list of structs."""
    columns = {}
    for name, table in tables.items():
        arrays = [column.combine_chunks() for column in table.columns]
        rows = pa.StructArray.from_arrays(arrays, table.column_names)
        columns[name] = pa.ListArray.from_arrays([0, len(rows)], rows)
    return pa.table(columns)
