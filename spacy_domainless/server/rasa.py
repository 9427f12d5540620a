"""Results as Rasa's NLU would give them: with its fallback, response selector and buttons."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, cast

from pydantic_core import from_json
from spacy.tokens import Doc

from ..intents import RANKED, Intents
from ..resolvers import get_quantity
from ..results import Result, Slot
from . import duckling
from .model import ServedModel
from .rasa_messages import RasaEntity, RasaIntent, RasaParse, RasaResponseKey, RasaSelection

# The defaults of Rasa's FallbackClassifier.
FALLBACK_THRESHOLD = 0.3
AMBIGUITY_THRESHOLD = 0.1
_BUTTON = re.compile(r"/(?P<intent>[^{@]+)(@(?P<confidence>[0-9.]+))?(?P<entities>{.+})?")


class RasaReplies:
    def __init__(
        self,
        intents: Iterable[str],
        fallback_threshold: float,
        ambiguity_threshold: float = 0.0,
        duckling_resolvers: Mapping[str, str] | None = None,
    ) -> None:
        """duckling_resolvers: For each dimension that the bot got from Duckling, its resolver."""
        self.intents = intents if isinstance(intents, Intents) else Intents(intents)
        self.fallback_threshold, self.ambiguity_threshold = fallback_threshold, ambiguity_threshold
        self._dimensions = {
            slot: get_quantity(name) for slot, name in (duckling_resolvers or {}).items()
        }
        self._response_keys: dict[str, list[str]] = {}  # of each retrieval intent
        accepted = dict.fromkeys(filter(None, map(self.intents.accepted, self.intents)))
        self._some_intents = list(accepted)[:RANKED]
        for name in self.intents:
            if (intent := self.intents.accepted(name)) and intent != name:
                self._response_keys.setdefault(intent, []).append(name)

    @classmethod
    def for_model(
        cls, model: ServedModel, fallback_threshold: float | None, ambiguity_threshold: float | None
    ) -> "RasaReplies":
        """Settings that are None come from the bot's config.yml, or else are Rasa's defaults.

        The threshold is then also at least the pipeline's own, below which a query is out of
        scope. A `fallback_threshold` of 0 turns off both kinds of fallback.
        """
        recorded = model.nlp.meta.get("domainless", {}).get("rasa", {})
        configured = recorded.get("fallback", {})
        if ambiguity_threshold is None:
            default = configured.get("ambiguity_threshold", AMBIGUITY_THRESHOLD)
            ambiguity_threshold = 0.0 if fallback_threshold == 0 else default
        if fallback_threshold is None:
            own = model.intents.threshold
            fallback_threshold = max(own, configured.get("threshold", FALLBACK_THRESHOLD))
        resolvers = model.tagger.resolvers
        dimensions = {
            name: resolvers[name] for name in recorded.get("duckling", ()) if name in resolvers
        }
        return cls(model.intents, fallback_threshold, ambiguity_threshold, dimensions)

    def parsed(self, doc: Doc, result: Result) -> RasaParse:
        reply = RasaParse(
            text=result.text,
            intent={"name": None, "confidence": 0.0},
            entities=self._entities(doc, result),
            text_tokens=[(t.idx, t.idx + len(t)) for t in doc if not t.is_space],
        )
        if self.intents and result.text.strip():
            scores = self.intents.read(doc.cats).ranking
            ranked = dict(scores)  # Rasa's ranking is always full, and actions index into it.
            scores += [(name, 0.0) for name in self._some_intents if name not in ranked]
            del scores[RANKED:]
            ranking = [RasaIntent(name=name, confidence=score) for name, score in scores]
            if self._falls_back([score for _, score in scores]):
                ranking.insert(0, {"name": "nlu_fallback", "confidence": self.fallback_threshold})
            reply["intent"], reply["intent_ranking"] = ranking[0], ranking
        if self._response_keys:
            reply["response_selector"] = self._select_responses(doc.cats)
        return reply

    def _falls_back(self, scores: list[float]) -> bool:
        is_ambiguous = len(scores) > 1 and scores[0] - scores[1] < self.ambiguity_threshold
        return not scores or scores[0] < self.fallback_threshold or is_ambiguous

    def _select_responses(self, cats: Mapping[str, float]) -> dict[str, RasaSelection | list[str]]:
        """Like Rasa's, every selector answers, whatever the intent: a story may call any."""
        every_key = [key for keys in self._response_keys.values() for key in keys]
        selectors = {"default": every_key, **self._response_keys}
        selections = {name: _select(keys, cats) for name, keys in selectors.items()}
        return {"all_retrieval_intents": list(self._response_keys), **selections}

    def _entities(self, doc: Doc, result: Result) -> list[RasaEntity]:
        if not self._dimensions:
            return [_entity(slot) for slot in result.slots]
        found = list(duckling.find_entities(result.text, doc.lang_, self._dimensions))
        entities: list[Any] = []
        for slot in result.slots:
            if slot.slot not in self._dimensions:
                entities.append(_entity(slot))
            elif not any(one["start"] < slot.end and slot.start < one["end"] for one in found):
                entities.append(_as_duckling_would(slot, self._dimensions[slot.slot].kind))
        entities += [{**one, "confidence": 1.0, "extractor": duckling.EXTRACTOR} for one in found]
        return sorted(entities, key=lambda entity: entity["start"])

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
        reply = RasaParse(text=text, intent=intent, entities=entities, intent_ranking=[intent])
        if self._response_keys:
            reply["response_selector"] = self._select_responses({name: 1.0})
            if name in self.intents:
                intent["name"] = self.intents.accepted(name) or name
        return reply


def _select(keys: list[str], cats: Mapping[str, float]) -> RasaSelection:
    """Rank response keys by their probability, given that one of them is right."""
    total = sum(cats.get(key, 0.0) for key in keys) or 1.0
    ranking = [
        RasaResponseKey(intent_response_key=key, confidence=cats.get(key, 0.0) / total)
        for key in sorted(keys, key=lambda key: -cats.get(key, 0.0))[:RANKED]
    ]
    action = f"utter_{ranking[0]['intent_response_key']}"
    return {"response": {**ranking[0], "utter_action": action}, "ranking": ranking}


def _as_duckling_would(slot: Slot, resolver: str) -> RasaEntity:
    """A slot of a Duckling dimension that only the tagger found, such as a bare `40` for money."""
    entity = _entity(slot)
    if not slot.resolved:
        return entity
    entity.pop("processors", None)
    return cast(
        RasaEntity, {**entity, "text": slot.text, **duckling.value_fields(resolver, slot.value)}
    )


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
