import functools
import hashlib
import http.server
import socket
import threading

import pytest

from spacy_domainless.corpora.benchmarks import BENCHMARKS
from spacy_domainless.corpora.fetch import Asset, fetch, pinned_assets, verify

FILES = {"owner/repo/abc/train.tsv": b"wake me at six\n", "owner/repo/abc/test.tsv": b"call Bo\n"}
ASSETS = [Asset(path, len(data), hashlib.sha256(data).hexdigest()) for path, data in FILES.items()]
FIRST, SECOND = FILES


@pytest.fixture
def mirror(tmp_path):
    folder = tmp_path / "my mirror"
    for path, data in FILES.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    return folder


@pytest.fixture
def url(mirror, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=mirror)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture
def root(tmp_path):
    return tmp_path / "downloads"


@pytest.mark.parametrize("kind", ["http", "folder", "file"])
def test_fetches_each_file_once(kind, mirror, url, root):
    base = {"http": url, "folder": str(mirror), "file": mirror.as_uri()}[kind]
    assert fetch(ASSETS, root, base) == 2
    assert {path: (root / path).read_bytes() for path in FILES} == FILES
    assert fetch(ASSETS, root, base) == 0


def test_missing_file_says_what_to_do_and_keeps_the_others(mirror, url, root):
    (mirror / SECOND).unlink()
    with pytest.raises(OSError, match=r"test\.tsv.*404.*--vars\.mirror"):
        fetch(ASSETS, root, url)
    assert (root / FIRST).exists()
    assert not (root / SECOND).exists()


@pytest.mark.parametrize("served", [b"wake me at ten\n", b"wake me", FILES[FIRST] + b"more"])
def test_wrong_content_is_not_saved(served, mirror, url, root):
    (mirror / FIRST).write_bytes(served)
    with pytest.raises(ValueError, match=r"train\.tsv fails its checksum.*--vars\.mirror"):
        fetch(ASSETS, root, url)
    assert not (root / FIRST).exists()


def test_server_that_is_down(root, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(OSError, match="could not download.*Run the step again"):
            fetch(ASSETS, root, f"http://127.0.0.1:{deaf.getsockname()[1]}")


def test_altered_copy_is_named_then_replaced(url, root):
    fetch(ASSETS, root, url)
    (root / SECOND).write_bytes(b"call Al\n")
    with pytest.raises(ValueError, match=r"test\.tsv is missing or altered"):
        verify(ASSETS, root)
    assert fetch(ASSETS, root, url) == 1
    assert (root / SECOND).read_bytes() == FILES[SECOND]


def test_every_public_corpus_is_pinned():
    assert pinned_assets().keys() == BENCHMARKS.keys()


def test_pins_match_the_real_files(shared, root):
    for assets in pinned_assets().values():
        assert fetch(assets, root, str(shared / "corpora")) == len(assets)
