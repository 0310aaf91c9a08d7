"""Makes a study's folder a dbt project, with this release's models as a package in it."""

import shutil
from collections.abc import Iterable
from pathlib import Path

import yaml

from wordhouse.errors import InputError
from wordhouse.files.output import write_text
from wordhouse.paths import DBT_PROJECT, WORK
from wordhouse.release import dbt_files, release

PACKAGE = WORK / "package"
_INSTALLED = Path("dbt_packages") / "wordhouse"
_RELEASE = ".release"
_TEMPLATE = Path(__file__).with_name("template")


def prepare_project(folder: Path, data_paths: Iterable[Path] = ()) -> None:
    """Never changes a project file that is there already. `data_paths` are the study's inputs."""
    if not (folder / "dbt_project.yml").exists():
        _write_project(folder, data_paths)
    if _read_yaml(folder / "dbt_project.yml").get("name") == "wordhouse":
        return
    _copy_package(folder / PACKAGE)
    # This is what `dbt deps` would do, without a second start of dbt.
    if is_declared(folder) and not (folder / _INSTALLED).is_symlink():
        _copy_package(folder / _INSTALLED)


def is_declared(folder: Path) -> bool:
    packages = _read_yaml(folder / "packages.yml").get("packages") or ()
    return any(Path(str(entry.get("local"))) == PACKAGE for entry in packages)


def _write_project(folder: Path, data_paths: Iterable[Path]) -> None:
    # A language model saved under models/ holds Markdown and Python that are not dbt's.
    inside = [path for path in data_paths if path.parts[:1] == ("models",) and path.parts[1:]]
    texts = {
        ".dbtignore": "".join(
            f"/{path.as_posix()}\n" for path in inside if (folder / path).is_dir()
        ),
        ".gitignore": (_TEMPLATE / "gitignore").read_text(),
        "packages.yml": (_TEMPLATE / "packages.yml").read_text(),
        "profiles.yml": (DBT_PROJECT / "profiles" / "profiles.yml").read_text(),
        "dbt_project.yml": (_TEMPLATE / "dbt_project.yml").read_text(),
    }
    for name, text in texts.items():
        if text and not (folder / name).exists():
            write_text(folder / name, text)


def _read_yaml(path: Path) -> dict:
    """dbt explains a broken file better than we could."""
    try:
        content = yaml.safe_load(path.read_bytes())
    except (OSError, yaml.YAMLError):
        return {}
    return content if isinstance(content, dict) else {}


def _release_in(copy: Path) -> str | None:
    return (copy / _RELEASE).read_text() if (copy / _RELEASE).is_file() else None


def _copy_package(copy: Path) -> None:
    if _release_in(copy) == release():
        return
    shutil.rmtree(copy, ignore_errors=True)
    for path in dbt_files():
        target = copy / path.relative_to(DBT_PROJECT)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target)
    write_text(copy / _RELEASE, release())


def check_package() -> None:
    """A bare `dbt build` after an upgrade would run one release's SQL with another's Python."""
    if _release_in(_INSTALLED) not in (None, release()):
        raise InputError(
            f"{_INSTALLED} is from another release of Wordhouse. Run `wordhouse init .` to bring "
            "it up to date, and then build again."
        )
