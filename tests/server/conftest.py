import socket
import threading
from contextlib import ExitStack

import httpx
import pytest
import spacy
import uvicorn

from spacy_domainless.server.app import create_app


@pytest.fixture(scope="session")
def served_nlp(model_dir):
    """A pipeline with a virtual domain. Each app takes it over, so use one app at a time."""
    nlp = spacy.load(model_dir)
    nlp.get_pipe("constrained_slot_tagger").add_domain(
        "ferry", ["date"], required=["date"], aliases={"ferry_port": ["city", "place"]}
    )
    return nlp


@pytest.fixture(scope="session")
def start_server():
    """A function that serves a pipeline on a free loopback port, and returns a client for it."""

    def start(nlp, **settings):
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        app = create_app(nlp, name="starter", **settings)
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False, ws="none"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, server, "should_exit", True)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        return stack.enter_context(httpx.Client(base_url=url, timeout=60, trust_env=False))

    with ExitStack() as stack:
        yield start


@pytest.fixture(scope="session")
def client(start_server, served_nlp):
    return start_server(served_nlp)


@pytest.fixture(scope="session")
def guarded(start_server, served_nlp):
    """A client that does not send the server's token, which is `open-sesame`."""
    return start_server(served_nlp, token="open-sesame", fallback_threshold=1.0)
