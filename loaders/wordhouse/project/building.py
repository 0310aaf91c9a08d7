"""A build of a study's folder, which does not start dbt if nothing has changed since the last."""

import glob
import hashlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from wordhouse.errors import InputError
from wordhouse.files.output import write_text
from wordhouse.freshness import why_stale
from wordhouse.paths import PUBLISHED, PUBLISHED_MARTS, STUDY_FILE, TRAINING_RECORD, WAREHOUSE, WORK
from wordhouse.project.package import prepare_project
from wordhouse.release import release
from wordhouse.study.read import read_study
from wordhouse.study.references import resolve
from wordhouse.study.schema import StudyFile, as_path

RunDbt = Callable[[Sequence[str]], int]

_LAST_BUILD = WORK / "unchanged.txt"
_PROJECT_FILES = ("dbt_project.yml", "profiles.yml", "packages.yml", ".dbtignore")
_OUTPUTS = {WORK.name, PUBLISHED.name, "target", "logs"}


def build(folder: Path, options: Sequence[str], run_dbt: RunDbt) -> int:
    """Gives the number of steps that dbt ran."""
    # A slip in the study file is reported before dbt's slow start.
    study = resolve(read_study(folder / STUDY_FILE))
    prepare_project(folder, named_paths(study))
    # Taken first, so that an edit during the build shows in the next.
    inputs = release() + _stamps(_inputs(folder, study))
    record = folder / _LAST_BUILD
    is_current = not options and not why_stale(folder) and record.is_file()
    if is_current and record.read_text() == inputs + _stamps(_outputs(folder)):
        return 0
    record.unlink(missing_ok=True)
    steps = run_dbt(options)
    if not options:
        write_text(record, inputs + _stamps(_outputs(folder)))
    return steps


def in_subprocess(folder: Path, options: Sequence[str]) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        answer = Path(scratch) / "answer.json"
        command = [sys.executable, "-P", "-m", "wordhouse.project.run_dbt", str(answer), *options]
        code = subprocess.call(command, cwd=folder)
        if not answer.exists():
            raise InputError(f"The build of {folder} was stopped (exit code {code}). Build again.")
        outcome = json.loads(answer.read_bytes())
    if "error" in outcome:
        raise InputError(outcome["error"])
    return int(outcome["steps"])


def named_paths(study: StudyFile) -> list[Path]:
    entries = [*study.embeddings, *study.word_lists, *study.datasets]
    keys = ("path", "counts", "codebook", "crosswalk")
    return [
        as_path(text) for entry in entries for key in keys if (text := getattr(entry, key, None))
    ]


def _inputs(folder: Path, study: StudyFile) -> Iterator[Path]:
    """Every file that a build could read, new ones too. `why_stale` sees to downloads."""
    yield from (folder / name for name in (STUDY_FILE, *_PROJECT_FILES))
    for path in named_paths(study):
        pattern = glob.escape(str(folder / path)).replace("{year}", "*").replace("[*]", "*")
        for match in map(Path, glob.glob(pattern)):  # noqa: PTH207
            yield from (match.rglob("*") if match.is_dir() else [match])
            yield match.parent / TRAINING_RECORD
            # An extract's codebook is found by its name.
            yield match.with_name(f"{match.name.split('.')[0]}.xml")
    # Someone's own model can read any file, so then the whole folder counts.
    files = list(_other_files(folder))
    if any(path.suffix in (".sql", ".py") or path.parent.name == "seeds" for path in files):
        yield from files


def _other_files(folder: Path) -> Iterator[Path]:
    for place, folders, files in os.walk(folder):
        skipped = {folder: _OUTPUTS, folder / "dbt_packages": {"wordhouse"}}.get(Path(place), ())
        folders[:] = [name for name in folders if not name.startswith(".") and name not in skipped]
        yield from (
            Path(place, name) for name in files if not name.startswith((".", WAREHOUSE.name))
        )


def _outputs(folder: Path) -> list[Path]:
    files = (WAREHOUSE, Path(f"{WAREHOUSE}.wal"), PUBLISHED_MARTS)
    return [*(folder / file for file in files), *(folder / PUBLISHED).glob("parquet/*")]


def _stamps(paths: Iterable[Path]) -> str:
    """The time of the last status change is part of it, because `cp -p` cannot set that back."""
    files = sorted({path for path in paths if path.is_file() and "__pycache__" not in path.parts})
    statuses = [
        (str(path), (s := path.stat()).st_size, s.st_mtime_ns, s.st_ctime_ns) for path in files
    ]
    return hashlib.sha256(repr(statuses).encode()).hexdigest()
