"""Without a token, only this machine's own programs and the server's own pages are served.

A web page elsewhere can make a browser send requests to loopback. Those carry its `Origin`, or
its name as `Host` if it has pointed that name here.
"""

from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host.lower().removesuffix(".") == "localhost"


class LocalOnly:
    """Middleware that refuses a foreign `Host` or `Origin` with status 403."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope.get("headers", ()))
        own_name = (scope.get("server") or ("",))[0]
        respond = self.app
        if foreign := _foreign_header(headers.get(b"host"), headers.get(b"origin"), own_name):
            detail = (
                f"The {foreign} header names another site. To be reached through a proxy or by "
                "another name, the server needs a token: set DOMAINLESS_TOKEN."
            )
            respond = JSONResponse({"detail": detail}, 403)
        await respond(scope, receive, send)


@lru_cache(maxsize=16)
def _foreign_header(host: bytes | None, origin: bytes | None, own_name: str) -> str | None:
    if host is not None:  # A browser always sends one.
        try:
            name = urlsplit(f"//{host.decode()}").hostname or ""
        except ValueError:
            return "Host"
        if b"@" in host or not (is_loopback(name) or name == own_name):
            return "Host"
    if origin is not None and origin.partition(b"://")[2].lower() != (host or b"?").lower():
        return "Origin"
    return None
