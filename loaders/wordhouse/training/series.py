"""Trains every window and replicate that is not done yet, and records each as it finishes."""

import json
import os
import sys
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass
from multiprocessing.pool import ThreadPool
from pathlib import Path

import numpy as np
from tqdm import tqdm

from wordhouse.errors import InputError
from wordhouse.files.output import write_text, written_whole
from wordhouse.paths import TRAINING_RECORD
from wordhouse.training.settings import Settings
from wordhouse.training.sgns import train_sgns
from wordhouse.training.svd import train_svd
from wordhouse.training.tokens import YearText, count_tokens
from wordhouse.vectors.trained import RECORD_FORMAT, read_record, replicate_folder


@dataclass(frozen=True)
class Job:
    series: Path
    settings: Settings
    label: int
    replicate: int
    years: Mapping[int, YearText]

    def path(self, suffix: str) -> Path:
        return replicate_folder(self.series, self.replicate) / f"{self.label}{suffix}"

    @property
    def output(self) -> Path:
        return self.path(".corpus" if self.settings.algorithm == "glove" else ".bin")

    @property
    def record(self) -> str:
        record = {
            **_fixed_settings(self.settings),
            "year": self.label,
            "replicate": self.replicate,
            "documents": sum(text.document_count for text in self.years.values()),
            "tokens": sum(text.token_count for text in self.years.values()),
            "text_sha256_by_year": {year: text.sha256 for year, text in self.years.items()},
        }
        return json.dumps(record, indent=2) + "\n"

    def is_done(self) -> bool:
        record = self.path(".json")
        is_whole = all(path.exists() for path in (record, self.output, self.path(".counts")))
        return is_whole and record.read_text(encoding="utf-8") == self.record


def window_counts(years: Mapping[int, YearText]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for text in years.values():
        counts.update(text.counts())
    return counts


def check_folder(series: Path, settings: Settings) -> None:
    """Raises if training here would overwrite other vectors, or mix two kinds in one series."""
    record = read_record(series)
    if record is None and any(series.glob("[0-9]*.*")):
        raise InputError(f"{series}: already holds files named by year. Choose another --out.")
    for name, value in _fixed_settings(settings).items():
        if record and record.get(name) != value:
            raise InputError(
                f"{series}: was trained with {name} {record.get(name)}, not {value}. Choose "
                "another --out, or delete that folder."
            )


def check_windows(series: Path, labels: Collection[int]) -> None:
    """Raises if the folder has a window of some other corpus."""
    if stale := {path.stem for path in series.glob("[0-9]*.json")} - set(map(str, labels)):
        raise InputError(
            f"{series}: has a window for {min(stale)}, which this corpus does not give. Choose "
            "another --out, or delete that folder."
        )


def remove_windows(series: Path, labels: Collection[int]) -> list[int]:
    """Deletes what training wrote for these windows, and gives those that were there."""
    if not (record := read_record(series)):
        return []
    folders = [replicate_folder(series, number) for number in range(record["replicates"] + 1)]
    stems = [folder / str(label) for folder in folders for label in sorted(labels)]
    for stem in stems:
        # GloVe's vectors are the user's, and the study would go on reading them.
        if record.get("algorithm") == "glove" and stem.with_suffix(".txt").exists():
            raise InputError(
                f"{stem}.txt: this window has the same text as another. Delete the vectors of "
                f"{', '.join(map(str, sorted(labels)))}, or choose another --out."
            )
    written = [stem for stem in stems if stem.with_suffix(".counts").exists()]
    for stem in written:
        for suffix in (".json", ".bin", ".corpus", ".counts"):
            stem.with_suffix(suffix).unlink(missing_ok=True)
    return sorted({int(stem.name) for stem in written})


def train_series(
    series: Path, windows: Mapping[int, Mapping[int, YearText]], settings: Settings, scratch: Path
) -> tuple[int, int]:
    """Gives the number of embeddings that were done already, and of those that were replaced."""
    jobs = [
        Job(series, settings, label, replicate, years)
        for replicate in range(settings.replicates + 1)
        for label, years in windows.items()
    ]
    waiting = [job for job in jobs if not job.is_done()]
    replaced = sum(job.path(".json").exists() for job in waiting)
    _write_record(series, settings, is_finished=False)
    _run(waiting, scratch)
    _write_record(series, settings, is_finished=True)
    return len(jobs) - len(waiting), replaced


def _fixed_settings(settings: Settings) -> dict[str, object]:
    """All but the number of replicates, which a later run may raise, and the patterns, whose whole
    effect shows in the hash of each year's text."""
    free = ("replicates", "year_patterns")
    return {name: value for name, value in asdict(settings).items() if name not in free}


def _write_record(series: Path, settings: Settings, is_finished: bool) -> None:
    record = {"format": RECORD_FORMAT, **asdict(settings), "is_finished": is_finished}
    write_text(series / TRAINING_RECORD, json.dumps(record, indent=2) + "\n")


def _run(jobs: Sequence[Job], scratch: Path) -> None:
    """One window on each core, which is faster than all cores on each window because they share
    no weights. The windows left over at the end share the cores between them."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    spare = len(jobs) % cores
    threads = [1] * (len(jobs) - spare) + [cores // max(spare, 1)] * spare
    interval = 0.2 if sys.stderr.isatty() else 5
    with ThreadPool(cores) as pool:
        done = pool.imap_unordered(
            lambda task: _train(*task, scratch), zip(jobs, threads, strict=True)
        )
        for _ in tqdm(done, "Training", len(jobs), unit=" windows", mininterval=interval):
            pass


def _train(job: Job, threads: int, scratch: Path) -> None:
    settings = job.settings
    job.path(".json").unlink(missing_ok=True)
    text = scratch / f"window-{job.label}-{job.replicate}.txt"
    with text.open("wb") as file:
        for year, year_text in job.years.items():
            # A year is drawn alike in every window that holds it, as the original text is.
            random = np.random.default_rng([settings.seed, job.replicate, year])
            file.writelines(year_text.pieces(random if job.replicate else None))
    counts = count_tokens(text) if job.replicate else window_counts(job.years)
    ranked = sorted(counts.items(), key=lambda entry: (-entry[1], entry[0]))
    write_text(job.path(".counts"), "".join(f"{word} {count}\n" for word, count in ranked))
    kept = {word: count for word, count in ranked if count >= settings.min_count}
    if len(kept) < 2:
        raise InputError(
            f"The window of {job.label} has too few words seen {settings.min_count} times. Widen "
            "--window or lower --min-count."
        )
    seed = int(
        np.random.SeedSequence([settings.seed, job.replicate, job.label]).generate_state(1)[0]
    )
    if settings.algorithm == "glove":
        text.replace(job.output)
    elif settings.algorithm == "svd":
        _write_binary(job.output, list(kept), train_svd(text, kept, settings, seed))
    else:
        vectors = train_sgns(text, kept, counts.total(), settings, seed, threads)
        _write_binary(job.output, list(kept), vectors)
    text.unlink(missing_ok=True)
    write_text(job.path(".json"), job.record)


def _write_binary(path: Path, words: list[str], vectors: np.ndarray) -> None:
    with written_whole(path) as draft, draft.open("wb") as file:
        file.write(f"{len(words)} {vectors.shape[1]}\n".encode())
        rows = zip(words, vectors.astype("<f4"), strict=True)
        file.writelines(f"{word} ".encode() + row.tobytes() + b"\n" for word, row in rows)
