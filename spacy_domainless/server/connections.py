"""Closing connections that stall. uvicorn itself times out only the pause after a reply."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from .scheduler import MAX_SECONDS

SENDING_SECONDS = 10.0  # for a request's head to arrive, and again for its body
REPLY_SECONDS = 4.0 * MAX_SECONDS  # for the reply to be made, and taken by the client
_CHECKS = 10  # within SENDING_SECONDS


class TimedProtocol(HttpToolsProtocol):
    """Looks at its connection now and then, which costs a request nothing."""

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._stage: tuple[Any, bool] = (None, False)
        self._since = self.loop.time()
        self._timer: asyncio.TimerHandle = self._check_later()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def _check_later(self) -> asyncio.TimerHandle:
        return self.loop.call_later(SENDING_SECONDS / _CHECKS, self._check)

    def _check(self) -> None:
        request, now = self.cycle, self.loop.time()
        is_replying = bool(self.transport.get_write_buffer_size()) or bool(
            request and not (request.more_body or request.response_complete)
        )
        if self._stage != (request, is_replying):
            self._stage, self._since = (request, is_replying), now
        if now - self._since > (REPLY_SECONDS if is_replying else SENDING_SECONDS):
            self.transport.abort()
        else:
            self._timer = self._check_later()
