"""Requests and replies in the form of Rasa 3.6's `POST /model/parse`."""

import re
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from importlib.metadata import version
from typing import Annotated, Any, NotRequired

from pydantic import Field
from pydantic_core import from_json
from spacy.tokens import Doc
from typing_extensions import TypedDict

from ..results import Result, Slot
from .messages import Text, exact

VERSION = version("spacy-domainless")
_RANKED = 10
_BUTTON = re.compile(r"/(?P<intent>[^{@]+)(@(?P<confidence>[0-9.]+))?(?P<entities>{.+})?")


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


@exact
class RasaParse(TypedDict):
    text: str
    intent: RasaIntent
    entities: list[RasaEntity]
    text_tokens: NotRequired[list[tuple[int, int]]]
    intent_ranking: NotRequired[list[RasaIntent]]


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


@dataclass
class RasaReplies:
    intents: tuple[str, ...]
    fallback_threshold: float

    def parsed(self, doc: Doc, result: Result) -> RasaParse:
        reply = RasaParse(
            text=result.text,
            intent={"name": None, "confidence": 0.0},
            entities=[_entity(slot) for slot in result.slots],
            text_tokens=[(t.idx, t.idx + len(t)) for t in doc if not t.is_space],
        )
        if result.intent_score is not None:
            best = sorted(self.intents, key=doc.cats.__getitem__, reverse=True)[:_RANKED]
            ranking = [RasaIntent(name=name, confidence=doc.cats[name]) for name in best]
            if result.intent_score < self.fallback_threshold:
                ranking.insert(0, {"name": "nlu_fallback", "confidence": self.fallback_threshold})
            reply["intent"], reply["intent_ranking"] = ranking[0], ranking
        return reply

    def button(self, text: str) -> RasaParse | None:
        """The meaning of `/intent@0.9{"entity": "value"}`, or None for any other text.

        The bot's domain is not known here, and buttons often name intents that have no examples.
        So any single word counts as an intent.
        """
        text = text.strip()
        match = _BUTTON.match(text)
        if match is None:
            return None
        name = match["intent"].strip()
        if len(name.split()) != 1 and name not in self.intents:
            return None
        intent, given = RasaIntent(name=name, confidence=0.0), {}
        with suppress(ValueError):  # As in Rasa, a part that cannot be read counts for nothing.
            intent["confidence"] = min(float(match["confidence"] or 1), 1.0)
        with suppress(ValueError):
            given = from_json(match["entities"] or "{}")
        start, end = match.span("entities")
        entities = [
            RasaEntity(entity=key, value=one, start=start, end=end, extractor="RegexMessageHandler")
            for key, value in given.items()
            for one in (value if isinstance(value, list) else [value])
        ]
        return RasaParse(text=text, intent=intent, entities=entities, intent_ranking=[intent])


def _entity(slot: Slot) -> RasaEntity:
    entity = RasaEntity(
        entity=slot.slot,
        start=slot.start,
        end=slot.end,
        value=slot.value,
        extractor="constrained_slot_tagger",
        confidence_entity=slot.score,
    )
    if slot.role is not None:
        entity["role"], entity["confidence_role"] = slot.role, slot.score
    if slot.value != slot.text:
        entity["processors"] = ["EntitySynonymMapper"]
    return entity
