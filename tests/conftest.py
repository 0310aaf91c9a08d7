"""Warehouses that are built once and shared, also between parallel workers."""

import os
import shutil

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

import made_up
from support import BIN, ROOT, Study, run, shared_data, write

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=int(os.environ.get("WORDHOUSE_EXAMPLES", 60)),
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    base = tmp_path_factory.getbasetemp()
    base = base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base

    def built(name, build):
        with FileLock(base / f"{name}.lock"):
            if not (base / f"{name}.done").exists():
                assert not (base / name).exists(), f"building {name} failed in an earlier test"
                build(base / name)
                (base / f"{name}.done").touch()
        return Study(base / name)

    return built


@pytest.fixture(scope="session")
def data():
    return shared_data()


@pytest.fixture(scope="session")
def study(once):
    return once("made up 研究 it's", lambda folder: made_up.create(folder).wordhouse("build"))


@pytest.fixture
def copy(study, tmp_path):
    return Study(shutil.copytree(study.folder, tmp_path / "copy"))


@pytest.fixture(scope="session")
def quick_start(once):
    """A copy of the checkout after a bare `dbt build`, whose output is in build.log."""

    def build(folder):
        for name in ("analysis", "macros", "models", "seeds", "tests/dbt"):
            shutil.copytree(ROOT / name, folder / name)
        for name in ("dbt_project.yml", "profiles.yml", "wordhouse.yml"):
            shutil.copy(ROOT / name, folder)
        done = run(BIN / "dbt", "build", cwd=folder)
        write(folder / "build.log", done.stdout + done.stderr)

    return once("quick-start", build)


@pytest.fixture(scope="session")
def papers(once, data):
    """Both papers on the real data, with the extra lists that their reference values need."""
    vectors = data / "vectors"
    pairs = {
        "last_masculine": "他 男 男人 男子 男士 先生 男孩 男性",
        "last_feminine": "她 女 女人 女子 女士 小姐 女孩 女性",
    }
    sections = {
        "embeddings": [
            {
                "name": "google_news",
                "path": vectors / "google_news_subset.bin",
                "year": 2015,
                "stands_for": "garg2018_google_news",
            },
            {
                "name": "books",
                "path": vectors / "constructed_series",
                "counts": data / "garg2018/counts/vocab_sgns{year}.txt",
                "stands_for": "garg2018_sgns",
            },
            {
                "name": "baidu",
                "path": vectors / "zh_baidu_pca75.bin",
                "language": "zh",
                "stands_for": "li2022_baidu",
            },
            {"name": "wiki", "path": vectors / "zh_wiki100.bin", "language": "zh"},
        ],
        "word_lists": [
            {"name": name, "words": words.split(), "language": "zh"}
            for name, words in pairs.items()
        ],
        "comparisons": [
            {
                "name": "terms",
                "focal": "weat_female_terms",
                "reference": "weat_male_terms",
                "word_lists": ["weat_family"],
                "paired": True,
            },
            {"name": "last_pairs", "focal": "last_masculine", "reference": "last_feminine"},
        ],
        "weat_tests": [
            {
                "name": "terms",
                "targets": ["weat_female_terms", "weat_male_terms"],
                "attributes": ["weat_family", "weat_career"],
            }
        ],
        "datasets": [
            {"source": "garg2018", "path": data / "garg2018"},
            {"source": "dutir", "path": data / "lexicons/dutir.xlsx"},
            {"source": "cilin", "path": data / "lexicons/cilin_gbk.txt"},
            {
                "source": "census_surnames",
                "path": data / "census/surnames_2000.csv.gz",
                "embedding": "books",
            },
        ],
    }
    return once("papers", lambda folder: Study(folder).write(**sections).wordhouse("build"))
