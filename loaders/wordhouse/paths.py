"""Where things are. Those of a study are relative to its folder."""

from pathlib import Path

STUDY_FILE = Path("wordhouse.yml")
WAREHOUSE = Path("warehouse.duckdb")
PUBLISHED = Path("published")
PUBLISHED_MARTS = PUBLISHED / "marts.duckdb"
WORK = Path(".wordhouse")
TRAINING_RECORD = "wordhouse-training.json"
PRESETS = ("quick-start", "garg2018", "li2022")

PYTHON_PACKAGE = Path(__file__).parent
# A wheel carries the dbt project inside the package; a checkout has it at its root.
DBT_PROJECT = (
    PYTHON_PACKAGE / "dbt_project"
    if (PYTHON_PACKAGE / "dbt_project").is_dir()
    else PYTHON_PACKAGE.parents[1]
)
