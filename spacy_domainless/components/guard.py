"""Keeping predictions and changes to a model apart, since kernels do not check bounds."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock
from typing import Any


class Guard:
    """Any number of threads may read within `with guard:`. A change waits for them to finish.

    Components that share an encoder share their guard.
    """

    def __init__(self) -> None:
        self.derived: dict[Any, Any] = {}  # what was computed from the model; a change drops it
        self._lock = RLock()
        self._readers: list[None] = []

    def __enter__(self) -> None:
        with self._lock:
            self._readers.append(None)

    def __exit__(self, *_: object) -> None:
        self._readers.pop()

    @contextmanager
    def changing(self) -> Iterator[None]:
        with self._lock:
            while self._readers:
                time.sleep(0.0002)
            try:
                yield
            finally:
                self.derived.clear()

    def __reduce__(self) -> tuple[type, tuple]:
        return Guard, ()
