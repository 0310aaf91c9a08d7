"""From a generated corpus, through the printed study lines, to trends."""

import json
import os
import subprocess
import time
from string import ascii_lowercase

import numpy as np
import pytest
import yaml

from support import BIN, Study, write

GROUPS = {side: [f"{side}{n}" for n in range(8)] for side in ("sun", "moon")}
TARGETS = [f"job{n}" for n in range(12)]
OPTIONS = ("--dimensions", 16, "--epochs", 3)
SERIES = [(algorithm, corpus) for algorithm in ("sgns", "svd") for corpus in ("drift", "still")]


def write_corpus(folder, drift):
    """Each line is about one topic. Jobs come up in the sun's topic more, or as much, each year."""
    random = np.random.default_rng(0)
    # These are the baseline's ordinary words, which have letters only.
    topics = {n: [f"{n}ish{c}" for c in ascii_lowercase] for n in ("sun", "moon", "sea", "sky")}
    for year in range(2000, 2009):
        sunny = 0.5 + drift * (year - 2004)
        for document in range(25):
            lines = []
            for topic in random.choice(list(topics), 80):
                words = [
                    *random.choice(topics[topic], 5),
                    *random.choice(GROUPS.get(topic, ["the"]), 2),
                ]
                if random.random() < {"sun": sunny, "moon": 1 - sunny}.get(topic, 0.2):
                    words.append(random.choice(TARGETS))
                lines.append(" ".join(random.permutation(words)))
            write(folder / f"{year}_{document}.txt", "\n".join(lines))


@pytest.fixture(scope="module")
def trained(once):
    def build(folder):
        study, embeddings = Study(folder), []
        write_corpus(folder / "drift", 0.08)
        write_corpus(folder / "still", 0)
        for algorithm, corpus in SERIES:
            options = ("--out", f"{algorithm}_{corpus}", "--algorithm", algorithm, *OPTIONS)
            replicates = ("--replicates", 3 if algorithm == "svd" else 0)
            printed = study.wordhouse("train", corpus, *options, *replicates).stdout
            embeddings += yaml.safe_load(printed[printed.index("embeddings:") :])["embeddings"]
        study.write(
            embeddings=embeddings,
            word_lists=[{"name": n, "words": w} for n, w in (GROUPS | {"jobs": TARGETS}).items()],
            comparisons=[
                {"name": "c", "focal": "sun", "reference": "moon", "word_lists": ["jobs"]}
            ],
        ).wordhouse("build")

    return once("trained", build)


@pytest.mark.parametrize(("algorithm", "corpus"), SERIES)
def test_a_trend_is_found_only_where_one_is_planted(trained, algorithm, corpus):
    row = trained.one("trends", embedding=f"{algorithm}_{corpus}", comparison="c")
    assert (row["from_year"], row["to_year"], row["has_overlapping_windows"]) == (2001, 2007, True)
    assert (row["p_value"] < 0.05) == (corpus == "drift")
    assert corpus == "still" or row["slope_per_decade"] > 0


def test_replicates_add_a_spread_and_no_rows(trained):
    rows = trained.where("list_bias", embedding="svd_drift", comparison="c")
    assert [row["year"] for row in rows] == list(range(2001, 2008))
    assert all(0 < row["replicate_standard_deviation"] < 0.1 for row in rows)
    trend = trained.one("trends", embedding="svd_drift", comparison="c")
    assert 0 < trend["replicate_standard_deviation"] < trend["slope_per_decade"]
    assert (
        trained.one("trends", embedding="sgns_drift", comparison="c")[
            "replicate_standard_deviation"
        ]
        is None
    )


def test_thin_windows_are_named_before_training(trained, tmp_path):
    printed = trained.wordhouse("train", "drift", "--out", tmp_path / "out", "--check").stdout
    assert "Do not trust 7" in printed
    assert "women 0/20" in printed
    assert "jobs" not in printed
    assert not list(tmp_path.rglob("*.bin"))


def test_an_interrupted_run_resumes(trained, tmp_path):
    arguments = ("train", "drift", "--out", tmp_path, "--epochs", "6")
    with subprocess.Popen([BIN / "wordhouse", *arguments], cwd=trained.folder) as process:
        while not (finished := list(tmp_path.glob("2*.json"))) and process.poll() is None:
            time.sleep(0.01)
        process.kill()
    vectors = finished[0].with_suffix(".bin")
    before = vectors.stat().st_mtime_ns
    assert "already trained" in trained.wordhouse(*arguments).stdout
    assert vectors.stat().st_mtime_ns == before
    assert len(list(tmp_path.glob("*.bin"))) == 7


def test_other_settings_never_overwrite_a_series(trained):
    done = trained.wordhouse("train", "drift", "--out", "sgns_drift", check=False)
    assert "was trained with dimensions 16, not 100" in done.stderr


def test_text_for_glove(trained, tmp_path):
    trained.wordhouse("train", "drift", "--out", tmp_path, "--algorithm", "glove", "--step", 6)
    window = [
        path for year in (2000, 2001, 2002) for path in trained.folder.glob(f"drift/{year}_*")
    ]
    expected = sorted(word for path in window for word in path.read_text().split())
    assert sorted((tmp_path / "2001.corpus").read_text().split()) == expected


@pytest.fixture
def decades(tmp_path):
    for name in ("fic_1900_1234.txt", "1910/licensed_nurses.txt", "mag_1920_1873.txt", "README"):
        write(tmp_path / "c" / name, "she met the baker\nand he met the sailor\n" * 9)
    return lambda *options, **keys: Study(tmp_path).wordhouse(
        "train", "c", "--year-pattern", "mag_{year}_*", *options, **keys
    )


def test_gaps_and_skipped_files_are_named(decades):
    # The second run reads the first one's tokens.
    for _ in range(2):
        printed = decades("--out", "out", "--check").stdout
        assert "3 documents and 243 tokens from 1900 to 1920 make 3 windows" in printed
        assert "no text from 1901 to 1909, 1911 to 1919." in printed
        assert "windows of 1909, 1911 are left out" in printed
        assert "files: README." in printed


def write_first_format(series, algorithm):
    """A series as the first release left it, with three windows of the text of 1910."""
    settings = {"algorithm": algorithm, "window": 3, "step": 1, "dimensions": 100, "context": 5}
    settings |= {"epochs": 5, "min_count": 5, "seed": 0, "segmented": False, "language": "en"}
    settings |= {"date_column": "date", "text_column": "text"}
    record = {"format": 1, **settings, "replicates": 1, "is_finished": False}
    write(series / "wordhouse-training.json", json.dumps(record))
    for folder in (series, series / "replicates/1"):
        for year in (1909, 1910, 1911):
            write(folder / f"{year}.json", json.dumps(settings | {"year": year}))
            for suffix in ("counts", "corpus" if algorithm == "glove" else "bin"):
                write(folder / f"{year}.{suffix}", "old")


def test_a_series_of_the_first_format_resumes(decades, tmp_path):
    write_first_format(tmp_path / "out", "svd")
    notes = write(tmp_path / "out/1909.txt", "my notes")
    printed = decades("--out", "out", "--algorithm", "svd", "--replicates", 1).stdout
    assert "Removed the windows of 1909, 1911" in printed
    assert "Replaced 2 embeddings" in printed
    vectors = list((tmp_path / "out").rglob("*.bin"))
    assert sorted(path.stem for path in vectors) == sorted(["1901", "1910", "1919"] * 2)
    assert all(path.read_bytes().startswith(b"7 100\n") for path in vectors)
    assert notes.exists()


def test_vectors_from_glove_are_never_deleted(decades, tmp_path):
    write_first_format(tmp_path / "out", "glove")
    vectors = write(tmp_path / "out/1911.txt", "she 1 2")
    done = decades("--out", "out", "--algorithm", "glove", check=False)
    assert "1911.txt: this window has the same text as another" in done.stderr
    assert vectors.exists()


@pytest.mark.parametrize(("seed", "passed"), [(7, 7), (0, 2147483647)])
def test_the_glove_commands_use_the_settings(decades, tmp_path, seed, passed):
    out = "Ann's $series"
    options = ("--min-count", 2, "--context", 9, "--dimensions", 33, "--seed", seed)
    printed = decades("--out", out, "--algorithm", "glove", "--replicates", 1, *options).stdout
    # Stand-ins for Stanford's programs, which note their arguments.
    for name in ("vocab_count", "cooccur", "shuffle", "glove"):
        script = f'#!/bin/sh\nIFS="|"; echo "{name}|$*" >> calls\n'
        write(tmp_path / "bin" / name, script).chmod(0o755)
    commands = printed[printed.index("for text in") : printed.index("\nAdd this")]
    path = {"PATH": f"{tmp_path / 'bin'}:{os.defpath}"}
    subprocess.run(["sh", "-ec", commands], cwd=tmp_path, env=path, check=True)
    stems = [f"{f}/{year}" for f in (out, f"{out}/replicates/1") for year in (1901, 1910, 1919)]
    assert set((tmp_path / "calls").read_text().splitlines()) == {
        "vocab_count|-min-count|2",
        f"shuffle|-seed|{passed}",
        *(f"cooccur|-vocab-file|{stem}.corpus.vocab|-window-size|9" for stem in stems),
        *(
            f"glove|-input-file|{stem}.corpus.pairs|-vocab-file|{stem}.corpus.vocab"
            f"|-vector-size|33|-seed|{passed}|-binary|0|-save-file|{stem}"
            for stem in stems
        ),
    }
