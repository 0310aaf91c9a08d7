"""The US Census Bureau's table of surnames, with the share of each name's bearers by group."""

from dataclasses import replace
from pathlib import Path

import pyarrow as pa

from wordhouse.files.numbers import read_numbers
from wordhouse.files.tables import read_table
from wordhouse.study.built_ins import built_ins

SCHEMA = pa.schema(
    {
        "word": pa.string(),
        "ethnicity": pa.string(),
        "bearer_count": pa.float64(),
        "share": pa.float64(),
        "is_listed": pa.bool_(),
    }
)
_COLUMNS = {"white": "pctwhite", "hispanic": "pcthispanic", "asian": "pctapi"}
# Appendix A.2 draws on the 5,000 commonest names.
_COMMON_NAMES = 5000
_SUPPRESSED = "(S)"


def read_surnames(path: Path) -> pa.Table:
    table = read_table(path, ["name", "rank", "count", *_COLUMNS.values()])
    # Rank 0 is the 2010 file's line for all other names.
    ranks = zip(table.rows, read_numbers(table, "rank"), strict=True)
    common = [
        (number, ["" if cell == _SUPPRESSED else cell for cell in cells])
        for (number, cells), rank in ranks
        if rank and rank <= _COMMON_NAMES
    ]
    table = replace(table, rows=common)
    names, counts = table.column("name"), read_numbers(table, "count")
    # A surname that is also on a built-in list of ordinary words, such as `mason`, is no name here.
    listed = {
        row["word"]
        for name, rows in built_ins().entries.items()
        if not (name.endswith("_surnames") or name.startswith("weat_"))
        for row in rows
    }
    return pa.Table.from_pylist(
        [
            {
                "word": name.lower(),
                "ethnicity": group,
                "bearer_count": count,
                "share": pct / 100,
                "is_listed": name.lower() in listed,
            }
            for group, column in _COLUMNS.items()
            for name, count, pct in zip(names, counts, read_numbers(table, column), strict=True)
            if pct is not None
        ],
        SCHEMA,
    )
