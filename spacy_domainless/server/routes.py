"""What every request goes through: the token, the size limit, validation and error replies."""

import logging
from codecs import BOM_UTF8
from collections.abc import Callable, Coroutine, Iterable
from hmac import compare_digest
from traceback import format_tb
from typing import Any, get_type_hints

from fastapi import HTTPException, Request, Response
from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from .messages import MAX_BODY, MAX_UNCHECKED_BODY, first_mistake
from .rasa_messages import RasaMessage, failure
from .scheduler import encode

logger = logging.getLogger("uvicorn.error")

_NO_TOKEN = "The token is missing or wrong: send `Authorization: Bearer ...`."


class GuardedRoute(APIRoute):
    """A route whose endpoint takes at most a `body`, and returns encoded JSON.

    FastAPI describes the endpoint from its annotations, and the same annotation checks the body
    here. FastAPI's own handler would read a body of any size.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        shape = get_type_hints(self.endpoint, include_extras=True).get("body")
        adapter, is_rasa = shape and TypeAdapter(shape), shape is RasaMessage

        async def reply_to(request: Request) -> bytes:
            is_admitted = _has_token(request)
            if not is_admitted and not is_rasa:
                raise HTTPException(401, _NO_TOKEN)
            if adapter is None:
                return await self.endpoint()
            limit = MAX_BODY if is_admitted else MAX_UNCHECKED_BODY
            body = adapter.validate_json(await _read_body(request, limit))
            if not is_admitted and not _has_token(request, body.get("token")):
                raise HTTPException(401, _NO_TOKEN)
            return await self.endpoint(body)

        async def handle(request: Request) -> Response:
            try:
                return Response(await reply_to(request), media_type="application/json")
            except Exception as error:
                status, message = _explain(error)
            problem = failure(status, message) if is_rasa else {"detail": message}
            headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
            return Response(encode(problem), status, headers, "application/json")

        return handle


class Shortcut:
    """Middleware that hands a request straight to its GuardedRoute. The layers between, for
    dependencies and exception handlers that those routes lack, take a fifth of a request's time.
    """

    def __init__(self, app: ASGIApp, routes: Iterable[GuardedRoute]) -> None:
        self.app = app
        self.handlers = {
            (method, route.path): route.get_route_handler()
            for route in routes
            for method in route.methods or ()
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        handle = self.handlers.get((scope.get("method", ""), scope.get("path", "")))
        respond = await handle(Request(scope, receive)) if handle else self.app
        await respond(scope, receive, send)


def _has_token(request: Request, in_body: str | None = None) -> bool:
    token = request.app.state.token
    if token is None:
        return True
    scheme, _, in_header = request.headers.get("authorization", "").partition(" ")
    offers = (in_header.strip() if scheme.lower() == "bearer" else "", in_body or "")
    return any(compare_digest(offer.encode(), token.encode()) for offer in offers)


async def _read_body(request: Request, limit: int) -> bytearray:
    body = bytearray()
    if int(request.headers.get("content-length", 0)) <= limit:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                break
        else:
            return body.removeprefix(BOM_UTF8)
    raise HTTPException(413, f"The body is over the limit of {limit:,} bytes.")


def _explain(error: Exception) -> tuple[int, str]:
    match error:
        case HTTPException():
            return error.status_code, error.detail
        case ValidationError():
            return 422, first_mistake(error)
        case ValueError():
            return 422, str(error)
        case ClientDisconnect():
            return 422, "The body ended early."
    # An exception's message may quote the query, so only its kind and place are logged.
    logger.error("%s at\n%s", type(error).__name__, "".join(format_tb(error.__traceback__)))
    return 500, "The pipeline failed. The server's log says where."
