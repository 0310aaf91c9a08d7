"""Downloads, against a server on loopback."""

import gzip
import hashlib
import io
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support import Study
from wordhouse.catalog import transfer
from wordhouse.catalog.download import fetch
from wordhouse.catalog.entries import Entry, embedding_entry, entries
from wordhouse.errors import InputError

BODY = b"".join(b"w%d 1 2\n" % number for number in range(1000))


class Files(BaseHTTPRequestHandler):
    """Each answer takes the next of `faults`: a status, or how many bytes to send."""

    def do_GET(self):
        server, body = self.server, self.server.body
        fault = server.faults.pop(0) if server.faults else {}
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        server.starts.append(start)
        if not server.has_ranges or self.headers.get("If-Range", server.tag) != server.tag:
            start = 0
        status = fault.get("status", 416 if start >= len(body) else 206 if start else 200)
        rest = body[start:] if status < 400 else b""
        time.sleep(fault.get("delay", 0))
        self.send_response(status)
        self.send_header("ETag", server.tag)
        if start:
            span = "*" if status == 416 else f"{start}-{len(body) - 1}"
            self.send_header("Content-Range", f"bytes {span}/{len(body)}")
        sent = rest[: fault.get("size")]
        if server.framing == "length":
            self.send_header("Content-Length", str(len(rest)))
        elif server.framing == "chunks":
            self.send_header("Transfer-Encoding", "chunked")
            sent = b"%x\r\n%s\r\n" % (len(sent), sent) + b"0\r\n\r\n" * (sent == rest)
        self.end_headers()
        self.wfile.write(sent)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDHOUSE_CACHE", str(tmp_path))
    monkeypatch.setattr(transfer, "RETRY", transfer.RETRY.new(backoff_factor=0))
    with ThreadingHTTPServer(("127.0.0.1", 0), Files) as server:
        server.body, server.tag, server.framing, server.has_ranges = BODY, '"1"', "length", True
        server.faults, server.starts = [], []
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
    ("body", "faults", "checksum", "message"),
    [
        (BODY, [{"status": 404}], None, "HTTP 404"),
        (b"<!DOCTYPE html><p>Sign in", [], None, "web page"),
        (BODY, [], "md5:" + "0" * 32, "does not match its checksum"),
    ],
    ids=["absent", "page", "checksum"],
)
def test_a_wrong_download_leaves_nothing(server, tmp_path, body, faults, checksum, message):
    server.body, server.faults = body, faults
    with pytest.raises(InputError, match=message):
        fetch(entry(server, "v", checksum))
    assert not [path for path in tmp_path.glob("test/*") if path.suffix != ".lock"]
    assert server.starts == [0]


@pytest.mark.parametrize("framing", ["length", "chunks", None])
def test_a_cut_download_is_resumed_as_long_as_it_advances(server, framing):
    server.framing, server.faults = framing, [{"status": 503}, *[{"size": 100}] * 9]
    assert fetch(entry(server, "v")).read_bytes() == BODY
    assert server.starts == [0, *range(0, 1000, 100)]


@pytest.mark.parametrize("is_replaced", [False, True])
def test_the_next_build_resumes_the_same_file_only(server, is_replaced):
    server.faults = [{"size": 100}, *[{"status": 503}] * 5]
    with pytest.raises(InputError, match="HTTP 503"):
        fetch(entry(server, "v"))
    if is_replaced:
        server.body, server.tag = BODY.upper(), '"2"'
    assert fetch(entry(server, "v")).read_bytes() == server.body
    assert server.starts[-1] == 100


def zipped(content):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("v.txt", content)
    return buffer.getvalue()


@pytest.mark.parametrize("pack", [gzip.compress, zipped, bytes])
@pytest.mark.parametrize("framing", ["length", "chunks", None])
def test_a_cut_download_is_never_cached_as_whole(server, tmp_path, framing, pack):
    server.body, server.framing, server.has_ranges = pack(BODY), framing, False
    server.faults = [{"size": 100}] * 6
    with pytest.raises(InputError, match="Could not download"):
        fetch(entry(server, "v"))
    assert not (tmp_path / "test/v").exists()
    # Plain text of no stated length can show its end only through a request for more.
    server.has_ranges = pack is bytes and not framing
    assert fetch(entry(server, "v")).read_bytes() == server.body


def test_a_whole_file_of_no_stated_length_is_confirmed(server):
    server.framing = None
    assert fetch(entry(server, "v")).read_bytes() == BODY
    assert server.starts == [0, len(BODY)]


def test_two_builds_share_one_download(server):
    server.faults = [{"delay": 0.2, "size": 100}]
    with ThreadPoolExecutor(2) as pool:
        paths = list(pool.map(fetch, [entry(server, "v")] * 2))
    assert [path.read_bytes() for path in paths] == [BODY, BODY]
    assert server.starts == [0, 100]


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
