"""A new study: a preset's study file, in a dbt project."""

from importlib.resources import files
from pathlib import Path

from wordhouse.errors import InputError, suggest
from wordhouse.paths import PRESETS, STUDY_FILE
from wordhouse.project.building import named_paths
from wordhouse.project.package import prepare_project
from wordhouse.study.read import read_study


def write_study(folder: Path, preset: str | None) -> None:
    target = folder / STUDY_FILE
    if preset not in (None, *PRESETS):
        raise InputError(f"There is no preset {preset!r}. {suggest(str(preset), PRESETS)}")
    if target.exists() and preset:
        raise InputError(f"{target} already exists. Edit it, or choose another folder.")
    if not target.exists():
        folder.mkdir(parents=True, exist_ok=True)
        name = f"{preset or PRESETS[0]}.yml"
        target.write_bytes((files("wordhouse.study") / "presets" / name).read_bytes())
    prepare_project(folder, named_paths(read_study(target)))
