"""No stale answer passes for a current one, and no one else's file is deleted."""

import duckdb
import pytest

from made_up import SECTIONS
from support import write

_REPORT = ("report", "--embedding", "by_hand", "--comparison", "compass")


def test_every_command_says_when_an_input_has_changed(copy):
    assert not copy.wordhouse("sql", "from settings").stderr
    write(copy.folder / "things.txt", "thing01")
    assert "things.txt has changed" in copy.wordhouse("sql", "from settings").stderr
    assert "things.txt has changed" in copy.wordhouse("summary").stdout
    copy.wordhouse(*_REPORT)
    assert "things.txt has changed" in (copy.folder / "published/report.html").read_text("utf-8")


def test_every_command_says_when_a_build_has_failed(copy):
    copy.write(**SECTIONS | {"embeddings": [{"name": "x", "path": "absent.bin"}]})
    copy.wordhouse("build", check=False)
    assert "The last build failed" in copy.wordhouse("sql", "from settings").stderr
    assert "The last build failed" in copy.wordhouse("summary").stdout


def test_a_partial_build_publishes_nothing_and_the_functions_refuse(copy):
    published = (copy.folder / "published" / "marts.duckdb").stat()
    with (copy.folder / "by hand.txt").open("a") as file:
        file.write("more 1 1\n")
    assert "published/ did not" in copy.wordhouse("build", "--select", "raw_study").stdout
    assert (copy.folder / "published" / "marts.duckdb").stat().st_ino == published.st_ino
    with pytest.raises(duckdb.InvalidInputException, match="vectors have changed"):
        copy.rows("from bias('by_hand', 'compass', ['nurse'])")


def test_a_selector_that_matches_nothing_is_an_error(copy):
    done = copy.wordhouse("build", "--select", "wrod_bias", check=False)
    assert done.returncode == 1
    assert "wrod_bias" in done.stderr


def test_a_build_removes_its_own_report_and_nothing_else(copy):
    published = copy.folder / "published"
    mine = [write(published / name, "mine") for name in ("figures/a.svg", "parquet/a.parquet")]
    copy.wordhouse(*_REPORT)
    [edited] = (published / "figures").glob("by_hand*top-words.svg")
    mine.append(write(edited, "mine"))
    copy.wordhouse(*_REPORT)
    write(copy.folder / "things.txt", "thing01\nthing02")
    copy.wordhouse("build")
    assert [path.read_text() for path in mine] == ["mine"] * 3
    assert sorted((published / "figures").glob("*.svg")) == sorted([mine[0], edited])
    assert not (published / "report.html").exists()
