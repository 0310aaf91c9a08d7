"""The installed code: its dbt project's files, and one hash of all of it."""

import hashlib
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path

from wordhouse.paths import DBT_PROJECT, PYTHON_PACKAGE

_PARTS = ("dbt_project.yml", "analysis", "macros", "models", "seeds", "tests/dbt")
_LIBRARIES = ("duckdb", "numpy", "scipy", "pyarrow", "dbt-core", "dbt-duckdb")


@cache
def release() -> str:
    """Changes with any code that could change a result, in a checkout too."""
    digest = hashlib.sha256(" ".join(map(version, _LIBRARIES)).encode())
    for root, files in ((PYTHON_PACKAGE, PYTHON_PACKAGE.rglob("*.py")), (DBT_PROJECT, dbt_files())):
        for path in sorted(files):
            digest.update(path.relative_to(root).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()


def dbt_files() -> Iterator[Path]:
    for part in _PARTS:
        for path in [DBT_PROJECT / part, *(DBT_PROJECT / part).rglob("*")]:
            if path.is_file() and "__pycache__" not in path.parts:
                yield path
