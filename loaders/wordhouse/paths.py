"""Where things are. A study is the current folder, so its paths are relative."""

from pathlib import Path

STUDY_FILE = Path("wordhouse.yml")
WAREHOUSE = Path("warehouse.duckdb")
PUBLISHED = Path("published")
PUBLISHED_MARTS = PUBLISHED / "marts.duckdb"
WORK = Path(".wordhouse")

_PACKAGE = Path(__file__).parent
# A wheel carries the dbt project inside the package; a checkout has it at its root.
DBT_PROJECT = (
    _PACKAGE / "dbt_project" if (_PACKAGE / "dbt_project").is_dir() else _PACKAGE.parents[1]
)
