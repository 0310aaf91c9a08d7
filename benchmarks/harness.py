"""Runs and times whole processes, and lays out the results."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
WORK = HERE.parent / ".bench"
BIN = Path(sys.executable).parent
# WEFE pins an old NumPy, so the peers have an environment of their own.
_PEERS = ("wefe==1.0.1", "gensim", "statsmodels")


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float = 0
    output: str = ""

    @property
    def result(self) -> Any:
        return json.loads(self.output.splitlines()[-1])

    def __str__(self) -> str:
        took = f"{self.seconds:.3g} s" if self.seconds >= 0.1 else f"{self.seconds * 1000:.3g} ms"
        return took + (f", {self.megabytes:,.0f} MB" if self.megabytes else "")


def timed(*command: object, cwd: Path = WORK) -> Run:
    # Written data is flushed first, so that one side does not pay for the other's writes.
    os.sync()
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as errors:
        # A child's peak memory starts from its parent's, so a small process stands between.
        launcher = [sys.executable, "-S", HERE / "launch.py"]
        code = subprocess.call([*launcher, *map(str, command)], cwd=cwd, stdout=out, stderr=errors)
        out.seek(0)
        errors.seek(0)
        output, _, usage = out.read().rstrip().rpartition("\n")
        if code:
            sys.exit(f"{command} failed:\n{output}\n{errors.read()}")
    return Run(*json.loads(usage), output)


def in_turn(*sides: Callable[[], Run], rounds: int = 3) -> list[Run]:
    """Each side's median run. The sides alternate, so that a slow spell of the machine hits all."""
    runs = [[side() for side in sides] for _ in range(rounds)]
    return [
        sorted(own, key=lambda run: run.seconds)[rounds // 2] for own in zip(*runs, strict=True)
    ]


def wordhouse(study: Path, *arguments: object) -> Run:
    return timed(BIN / "wordhouse", *arguments, cwd=study)


def peer(script: str, *arguments: object) -> Run:
    python = WORK / "peers" / "bin" / "python"
    if not (WORK / "peers" / "ready").exists():
        venv.create(WORK / "peers", with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "-q", *_PEERS], check=True)
        (WORK / "peers" / "ready").touch()
    return timed(python, HERE / "peers" / script, *arguments)


def new_study(name: str, **sections: object) -> Path:
    folder = WORK / "studies" / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    write_study(folder, **sections)
    return folder


def write_study(folder: Path, **sections: object) -> None:
    (folder / "wordhouse.yml").write_text(json.dumps(sections, default=str))


def query(study: Path, sql: str) -> list[tuple[Any, ...]]:
    import duckdb

    with duckdb.connect(study / "warehouse.duckdb", read_only=True) as warehouse:
        return warehouse.execute(sql).fetchall()


def agree(what: str, ours: float, theirs: float, tolerance: float = 1e-5) -> None:
    if not abs(ours - theirs) <= tolerance:
        sys.exit(f"The two sides disagree on {what}: {ours} and {theirs}")


def faster(job: str, ours: Run, other: str, theirs: Run, target: float | None) -> str:
    ratio = theirs.seconds / ours.seconds
    goal = (f"{target:,g}× or more", ratio >= target) if target else ("", None)
    return row(
        job, ours, f"{other}: {theirs}", f"{ratio:,.{1 if ratio < 100 else 0}f}× as fast", *goal
    )


def no_slower(job: str, ours: Run, other: str, theirs: Run, limit: float) -> str:
    ratio = ours.seconds / theirs.seconds
    goal = f"{limit:g}× or less"
    return row(job, ours, f"{other}: {theirs}", f"{ratio:.2f}× the time", goal, ratio <= limit)


def within_memory(job: str, ours: Run, megabytes: int) -> str:
    return row(job, ours, "", "", f"under {megabytes:,} MB", ours.megabytes < megabytes)


def row(job: str, ours: object, theirs: str, ratio: str, target: str, is_met: bool | None) -> str:
    verdict = "" if is_met is None else "yes" if is_met else "**no**"
    return f"| {job} | {ours} | {theirs} | {ratio} | {target} | {verdict} |"
