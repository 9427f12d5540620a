"""The shapes of requests and replies on Rasa 3.6's `POST /model/parse`."""

from http import HTTPStatus
from importlib.metadata import version
from typing import Annotated, Any, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from .messages import Text, exact

VERSION = version("spacy-domainless")


class RasaMessage(TypedDict):
    """Other keys, such as `message_id`, are ignored."""

    text: Text | Annotated[list[Text], Field(min_length=1, fail_fast=True)]
    token: NotRequired[str | None]


@exact
class RasaIntent(TypedDict):
    name: str | None
    confidence: float


@exact
class RasaEntity(TypedDict):
    entity: str
    start: int
    end: int
    value: Any
    extractor: str
    confidence_entity: NotRequired[float]
    role: NotRequired[str]
    confidence_role: NotRequired[float]
    processors: NotRequired[list[str]]
    text: NotRequired[str]
    confidence: NotRequired[float]
    additional_info: NotRequired[dict[str, Any]]
    """This and the two above are Duckling's, for the dimensions that the bot's config named."""


@exact
class RasaResponseKey(TypedDict):
    intent_response_key: str
    confidence: float


@exact
class RasaResponse(RasaResponseKey):
    utter_action: str


@exact
class RasaSelection(TypedDict):
    response: RasaResponse
    ranking: list[RasaResponseKey]


@exact
class RasaParse(TypedDict):
    text: str
    intent: RasaIntent
    entities: list[RasaEntity]
    text_tokens: NotRequired[list[tuple[int, int]]]
    intent_ranking: NotRequired[list[RasaIntent]]
    response_selector: NotRequired[dict[str, RasaSelection | list[str]]]
    """`all_retrieval_intents`, and the selection of each of them and of `default`."""


@exact
class RasaFailure(TypedDict):
    version: str
    status: str
    message: str
    reason: str
    details: dict[str, Any]
    help: str | None
    code: int


def failure(code: int, message: str) -> RasaFailure:
    reason = "NotAuthenticated" if code == 401 else HTTPStatus(code).phrase.replace(" ", "")
    return RasaFailure(
        version=VERSION,
        status="failure",
        message=message,
        reason=reason,
        details={},
        help=None,
        code=code,
    )
