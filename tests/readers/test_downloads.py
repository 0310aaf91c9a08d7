"""Downloads, against a server on loopback."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from support import Study
from wordhouse.catalog.download import fetch
from wordhouse.catalog.entries import Entry, embedding_entry, entries
from wordhouse.errors import InputError

BODY = b"a 1 2\n" * 1000


class Files(BaseHTTPRequestHandler):
    def do_GET(self):
        body = b"<!DOCTYPE html><p>Sign in" if self.path == "/page" else BODY
        self.send_response(404 if self.path == "/absent" else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:100] if self.path == "/cut" else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDHOUSE_CACHE", str(tmp_path))
    with HTTPServer(("127.0.0.1", 0), Files) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def entry(server, name, checksum=None):
    return Entry("test", url=f"http://127.0.0.1:{server.server_port}/{name}", checksum=checksum)


def test_a_download_is_checked_and_then_needs_no_server(server):
    whole = entry(server, "whole", f"sha256:{hashlib.sha256(BODY).hexdigest()}")
    assert fetch(whole).read_bytes() == BODY
    server.shutdown()
    server.server_close()
    assert fetch(whole).read_bytes() == BODY


@pytest.mark.parametrize(
    ("name", "checksum", "message"),
    [
        ("cut", None, "Could not download"),
        ("absent", None, "HTTP 404"),
        ("page", None, "web page"),
        ("whole", "md5:" + "0" * 32, "does not match its checksum"),
    ],
)
def test_a_failed_download_leaves_nothing(server, tmp_path, name, checksum, message):
    with pytest.raises(InputError, match=message):
        fetch(entry(server, name, checksum))
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_offline_the_message_says_what_to_put_where(server, tmp_path):
    wanted = entry(server, "v.txt")
    server.shutdown()
    server.server_close()
    with pytest.raises(InputError) as raised:
        fetch(wanted)
    assert wanted.url in str(raised.value)
    assert str(tmp_path / "test" / "v.txt") in str(raised.value)


def test_the_catalog(tmp_path):
    listing = Study(tmp_path).wordhouse("catalog").stdout
    assert all(
        e.name in listing and e.licence and e.size and e.citation for e in entries().values()
    )
    german = embedding_entry("fasttext-de")
    assert (german.language, german.url[-16:]) == ("de", "cc.de.300.vec.gz")


def test_the_checksums_are_those_of_the_authors_files(data):
    for name, sha256 in entries()["garg2018"].sha256_by_file.items():
        content = (data / "garg2018" / name.replace("vocab_counts", "counts")).read_bytes()
        assert hashlib.sha256(content).hexdigest() == sha256
