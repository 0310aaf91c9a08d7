"""Writing to disk during a long insert."""

import errno
import os
import subprocess
import sys
from threading import Event

import duckdb
import pytest

from wordhouse.store.flush import flushing


@pytest.fixture
def session(tmp_path):
    with duckdb.connect(tmp_path / "w.duckdb") as connection:
        yield connection


def flush_once(session, monkeypatch, fsync):
    called = Event()

    def spy(descriptor):
        called.set()
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", spy)
    with flushing(session):
        assert called.wait(60)


def test_the_warehouse_is_flushed_and_stays_locked(session, tmp_path, monkeypatch):
    flushed = set()
    flush_once(session, monkeypatch, lambda descriptor: flushed.add(os.fstat(descriptor).st_ino))
    assert flushed == {(tmp_path / "w.duckdb").stat().st_ino}
    other = [sys.executable, "-c", "import duckdb; duckdb.connect('w.duckdb')"]
    done = subprocess.run(other, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert "Could not set lock" in done.stderr


def test_a_failed_write_is_not_swallowed(session, monkeypatch):
    def fail(_):
        raise OSError(errno.EIO, "Input/output error")

    with pytest.raises(OSError, match="Input/output"):
        flush_once(session, monkeypatch, fail)
