"""What keeps a server to its own clients, and free of those that stall."""

import asyncio
import socket
import threading
from contextlib import ExitStack

import pytest
import uvicorn

from spacy_domainless.server import connections
from spacy_domainless.server.messages import MAX_TEXT, MAX_UNCHECKED_BODY

QUERY = {"text": "hello"}


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "evil.example"},
        {"Host": "localhost.evil.example:5005"},
        {"Host": "evil.example@localhost"},
        {"Host": "[::1"},
        {"Origin": "https://evil.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_without_a_token_a_foreign_host_or_origin_is_refused(client, guarded, headers):
    assert client.post("/parse", json=QUERY, headers=headers).status_code == 403
    assert "needs a token" in client.get("/", headers=headers).json()["detail"]
    behind_a_proxy = {"Authorization": "Bearer open-sesame", **headers}
    assert guarded.post("/parse", json=QUERY, headers=behind_a_proxy).status_code == 200


@pytest.mark.parametrize("host", ["localhost:8080", "LOCALHOST", "127.0.0.1:5005", "[::1]:5005"])
def test_the_servers_own_page_is_served_under_any_loopback_name(client, host):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert client.post("/parse", json=QUERY, headers=headers).status_code == 200


def test_little_is_read_of_a_body_that_may_lack_the_token(guarded):
    chunks = iter([b" " * MAX_UNCHECKED_BODY, b"{}"])
    assert guarded.post("/model/parse", content=chunks).status_code == 413
    longest = '{"token": "open-sesame", "text": "%s"}' % ("\\ud83d\\ude00 " * (MAX_TEXT // 2))
    assert guarded.post("/model/parse", content=longest).status_code == 200


def test_stalled_connections_are_closed_and_a_slow_reply_is_not(monkeypatch):
    async def app(scope, receive, send):
        await receive()
        await asyncio.sleep(0.6)
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body", "body": b"done"})

    monkeypatch.setattr(connections, "SENDING_SECONDS", 0.2)
    config = uvicorn.Config(app, http=connections.TimedProtocol, lifespan="off", log_config=None)
    server, head = uvicorn.Server(config), b"POST / HTTP/1.1\r\nHost: localhost\r\n"
    with ExitStack() as stack:
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, server, "should_exit", True)
        clients = []
        for sent in (head + b"\r\n", b"", head, head + b"Content-Length: 9\r\n\r\n{"):
            clients.append(
                stack.enter_context(socket.create_connection(listener.getsockname(), 30))
            )
            clients[-1].sendall(sent)
        assert b"200 OK" in clients[0].recv(100)
        assert [client.recv(100) for client in clients[1:]] == [b""] * 3
