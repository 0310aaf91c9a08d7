"""From a generated corpus, through the printed study lines, to trends."""

import subprocess
import time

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
    topics = {name: [f"{name}ish{n}" for n in range(30)] for name in ("sun", "moon", "sea", "sky")}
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
