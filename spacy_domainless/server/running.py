"""Running the app under uvicorn, in one process or several."""

import gc
import json
import os
import signal
import sys
from dataclasses import asdict, dataclass
from pathlib import Path

import uvicorn
from fastapi import FastAPI

from ..api import load_pipeline
from ..processes import end_with_parent
from .app import create_app
from .connections import TimedProtocol
from .local_only import is_loopback
from .scheduler import MAX_SECONDS

_SETTINGS = "_DOMAINLESS_WORKER_SETTINGS"


@dataclass(frozen=True)
class Settings:
    model: str
    host: str
    port: int
    workers: int
    token: str | None
    fallback_threshold: float | None = None
    ambiguity_threshold: float | None = None

    def __post_init__(self) -> None:
        token = self.token
        if token is not None and not (token and all("!" <= char <= "~" for char in token)):
            raise ValueError("The token must be ASCII letters, digits or signs, and not empty.")
        if token is None and not is_loopback(self.host):
            raise ValueError(
                f"Other machines may reach {self.host!r}, so serving there needs a token. "
                "Set DOMAINLESS_TOKEN, or pass --token."
            )


def serve(settings: Settings) -> None:
    """Serve until SIGTERM or Ctrl+C, and then finish the requests under way."""
    # Loaded here even for workers, so that a bad model is one message and kernels compile once.
    app: FastAPI | str = _load_app(settings)
    if settings.workers > 1:
        os.environ[_SETTINGS] = json.dumps(asdict(settings))
        app = f"{__name__}:{worker_app.__name__}"
        gc.unfreeze()
        gc.collect()
    # uvicorn raises the signal again once it has finished, and a clean stop is no failure.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    uvicorn.run(
        app,
        factory=settings.workers > 1,
        host=settings.host,
        port=settings.port,
        workers=settings.workers,
        access_log=False,  # a URL may hold a query
        proxy_headers=False,
        http=TimedProtocol,
        ws="none",
        timeout_graceful_shutdown=2 * MAX_SECONDS,
        timeout_worker_healthcheck=2 * MAX_SECONDS,
    )


def worker_app() -> FastAPI:
    """uvicorn passes its workers no arguments, only the environment."""
    end_with_parent()
    return _load_app(Settings(**json.loads(os.environ[_SETTINGS])))


def _load_app(settings: Settings) -> FastAPI:
    app = create_app(
        load_pipeline(settings.model),
        name=Path(settings.model).absolute().name,
        token=settings.token,
        fallback_threshold=settings.fallback_threshold,
        ambiguity_threshold=settings.ambiguity_threshold,
    )
    gc.collect()
    gc.freeze()  # A full collection would otherwise walk spaCy and numba in mid-request.
    # The event loop waits this long for a busy thread's GIL after each system call and kernel.
    sys.setswitchinterval(0.0002)
    return app
