import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPResponse

import httpx
import pytest
from typer.testing import CliRunner

from spacy_domainless.cli import app
from spacy_domainless.server.running import Settings


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "localhost.example"])
def test_only_loopback_may_go_without_a_token(host):
    with pytest.raises(ValueError, match="needs a token"):
        Settings("model", host, 5005, 1, None, 0.3)
    assert Settings("model", host, 5005, 1, "secret", 0.3).host == host


@pytest.mark.parametrize("host", ["127.0.0.1", "::1", "LOCALHOST"])
@pytest.mark.parametrize("token", ["", "two words", "sésame"])
def test_a_token_must_fit_in_a_header(host, token):
    assert Settings("model", host, 5005, 1, None, 0.3).token is None
    with pytest.raises(ValueError, match="The token must be"):
        Settings("model", host, 5005, 1, token, 0.3)


def test_a_missing_model_is_one_message(tmp_path):
    result = CliRunner().invoke(app, ["serve", str(tmp_path / "absent"), "--workers", "2"])
    assert result.exit_code == 1 and "Can't find model" in result.output


@contextmanager
def serving(model_dir, *options, n_ready=1, **environment):
    """Yields the process, once that many workers are ready, and its port."""
    command = [sys.executable, "-um", "spacy", "domainless", "serve", model_dir, "--port", "0"]
    with subprocess.Popen(
        [*command, *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        env={**os.environ, **environment},
    ) as process:
        try:
            log = ""
            while log.count("startup complete") < n_ready or "running on" not in log:
                log += (line := process.stdout.readline())
                assert line, log
            yield process, log, int(re.search(r"127\.0\.0\.1:(\d+)", log)[1])
        finally:
            process.terminate()


def finish_a_request_after_sigterm(process, port):
    body = b'{"text": "my secret query"}'
    with socket.create_connection(("127.0.0.1", port), timeout=60) as connection:
        connection.sendall(
            b"POST /parse?secret HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer sesame\r\n"
            b"Expect: 100-continue\r\nContent-Length: %d\r\n\r\n" % len(body)
        )
        assert b"100 Continue" in connection.recv(100)
        process.terminate()
        log = ""
        while "Waiting for connections to close" not in log:
            log += (line := process.stdout.readline())
            assert line, log
        connection.sendall(body)
        with HTTPResponse(connection) as response:
            response.begin()
            assert response.status == 200 and b"my secret query" in response.read()
    log += process.stdout.read()
    assert process.wait() == 0
    return log


def test_the_server_starts_warm_logs_no_query_and_stops_gracefully(model_dir):
    queries = [
        {"text": "wake me at six " * 30, "n_best": 5},
        {"text": "Florence", "permitted": ["city"], "expected": ["city"]},
        {"text": "call Ana and Bo", "unique": ["contact"], "required": ["date", "time"]},
        {"text": "to new york", "values": {"city": ["new york", "york"]}, "closed": ["city"]},
        {"text": "", "domain": "weather"},
        {"text": "hello", "permitted": [], "n_best": 2},
        {"text": "hello"},
    ]
    # Numba then prints a line for each kernel that it loads or compiles.
    with serving(model_dir, NUMBA_DEBUG_CACHE="1") as (process, startup, port):
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as client:
            assert client.get("/health").json()["model"] == model_dir.name
            client.post("/parse", json=queries).raise_for_status()
            for query in queries:
                client.post("/explain", json=query).raise_for_status()
        log = finish_a_request_after_sigterm(process, port)
    assert "[cache]" in startup and "[cache]" not in log
    assert "secret" not in log


@pytest.mark.slow
def test_workers_share_the_port_and_the_token_and_stop_gracefully(model_dir):
    options = ("--workers", "2")
    with serving(model_dir, *options, n_ready=2, DOMAINLESS_TOKEN="sesame") as (process, _, port):
        assert httpx.get(f"http://127.0.0.1:{port}/schema", trust_env=False).status_code == 401
        log = finish_a_request_after_sigterm(process, port)
    assert log.count("Finished server process") == 2
