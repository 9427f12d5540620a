"""The endpoints."""

from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

from fastapi import APIRouter, FastAPI, Response, Security
from fastapi.security import HTTPBearer
from spacy.language import Language
from spacy.tokens import Doc

from .. import results
from .local_only import LocalOnly
from .messages import BatchBody, Explanation, Health, Problem, QueryBody, ResultReply, Schema
from .model import ServedModel
from .rasa import RasaReplies
from .rasa_messages import VERSION, RasaFailure, RasaMessage, RasaParse
from .routes import GuardedRoute, Shortcut
from .scheduler import Scheduler, encode

_PLAYGROUND = Path(__file__).parent / "playground"
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}
_REFUSALS = {
    401: "The token is missing or wrong.",
    413: "The body is too large.",
    422: "The request is malformed, over a limit, or has constraints that make no sense.",
}


def create_app(
    nlp: Language,
    *,
    name: str,
    token: str | None = None,
    fallback_threshold: float | None = None,
    ambiguity_threshold: float | None = None,
) -> FastAPI:
    """Warm a pipeline and wrap it in an ASGI app. Nothing else may use it while the app runs.

    name: What the health check calls the model.
    token: If given, all but the health check and the playground's files ask for it.
        Without one, requests that name another site as their `Host` or `Origin` are refused.
    fallback_threshold, ambiguity_threshold: See `RasaReplies.for_model`.
    """
    model = ServedModel(nlp)
    model.warm_up()
    scheduler = Scheduler(nlp, model.domains)
    rasa = RasaReplies.for_model(model, fallback_threshold, ambiguity_threshold)
    # Swagger UI and ReDoc would load scripts from other sites.
    app = FastAPI(title="spacy-domainless", version=VERSION, openapi_url=None)
    app.state.token = token
    api = APIRouter(
        route_class=GuardedRoute,
        dependencies=[Security(HTTPBearer())] if token else [],  # describes what the route enforces
    )

    @api.post(
        "/parse", response_model=ResultReply | list[ResultReply], responses=_refusals(Problem)
    )
    async def parse(body: QueryBody | BatchBody) -> bytes:
        """Find the slots and intent of a query, or of each query in a list."""
        if not isinstance(body, list):
            return (await scheduler.answer([body], _as_dict))[0]
        return b"[%b]" % b",".join(await scheduler.answer(body, _as_dict))

    @api.post("/model/parse", response_model=RasaParse, responses=_refusals(RasaFailure))
    async def parse_for_rasa(body: RasaMessage) -> bytes:
        """Parse as Rasa does. Rasa sends no dialogue state, so there are no constraints."""
        text = body["text"][0] if isinstance(body["text"], list) else body["text"]
        if button := rasa.button(text):
            return encode(button)
        return (await scheduler.answer([{"text": text}], rasa.parsed))[0]

    @api.post("/explain", response_model=Explanation, responses=_refusals(Problem))
    async def explain(body: QueryBody) -> bytes:
        """Parse a query, and add its predicted schema and its lattice."""
        return (await scheduler.answer([body], model.explain))[0]

    @api.get("/schema", response_model=Schema, responses={401: _refusals(Problem)[401]})
    async def schema() -> bytes:
        """List the model's slots, roles, intents and domains."""
        return encode(model.schema)

    @api.get("/openapi.json", include_in_schema=False, response_model=None)
    async def openapi() -> bytes:
        return encode(description)

    app.router.routes += api.routes
    app.add_middleware(Shortcut, routes=[r for r in api.routes if isinstance(r, GuardedRoute)])
    if token is None:
        app.add_middleware(LocalOnly)

    @app.get("/health")
    async def health() -> Health:
        """Name the model. The server answers only once the model is warm."""
        return Health(status="ok", model=name, version=nlp.meta["version"], lang=nlp.meta["lang"])

    for file in _PLAYGROUND.iterdir():
        if file.suffix in _MEDIA_TYPES:
            path = "/" if file.name == "index.html" else f"/{file.name}"
            app.get(path, include_in_schema=False)(_page(file))

    description = app.openapi()
    shapes = description["components"]["schemas"]
    for shape, names in (("SlotName", model.slot_names()), ("DomainName", list(model.domains))):
        if names:
            shapes[shape]["enum"] = names
    return app


def _as_dict(_: Doc, result: results.Result) -> dict[str, Any]:
    return result.to_dict()


def _refusals(shape: type) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": shape, "description": why} for status, why in _REFUSALS.items()}


def _page(file: Path) -> Callable[[], Coroutine[Any, Any, Response]]:
    content, media_type = file.read_bytes(), _MEDIA_TYPES[file.suffix]

    async def send() -> Response:
        return Response(content, headers=_PAGE_HEADERS, media_type=media_type)

    return send
