"""What `parse` returns."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from spacy.tokens import Doc

from .components.slot_group import character_spans
from .conventions import SLOTS
from .intents import Intents


@dataclass(slots=True)
class Slot:
    """`start` and `end` count characters. `value` is `text` unless a list or resolver says more.

    resolved: Whether a resolver made `value`.
    alternatives: Other values that the text allows, such as the other half of the day.
    """

    slot: str
    role: str | None
    text: str
    value: Any
    start: int
    end: int
    score: float
    resolved: bool = False
    alternatives: list[Any] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        """A slot without a role has no `role` key."""
        role = {} if self.role is None else {"role": self.role}
        return {
            "slot": self.slot,
            **role,
            "text": self.text,
            "value": self.value,
            "start": self.start,
            "end": self.end,
            "score": self.score,
            "resolved": self.resolved,
            "alternatives": self.alternatives,
        }


@dataclass(slots=True)
class Reading:
    """`score` is the probability of all these slots and no others."""

    slots: list[Slot]
    score: float

    def to_dict(self) -> dict[str, Any]:
        return {"slots": [slot.to_dict() for slot in self.slots], "score": self.score}


@dataclass(slots=True)
class Result:
    """`slots` are those of the first reading. `unmet` names the slots whose rule it breaks."""

    text: str
    intent: str | None
    intent_score: float | None
    slots: list[Slot]
    readings: list[Reading]
    unmet: list[str]
    intents: list[tuple[str, float]] = field(default_factory=list)  # the ten best, with scores
    response_key: str | None = None  # such as "faq/hours", where `intent` is "faq"

    def to_dict(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "intent": self.intent,
            "intent_score": self.intent_score,
            "intents": [{"name": name, "score": score} for name, score in self.intents],
            "response_key": self.response_key,
            "slots": [slot.to_dict() for slot in self.slots],
            "readings": [reading.to_dict() for reading in self.readings],
            "unmet": self.unmet,
        }


def read_result(doc: Doc, intents: Intents, text: str | None = None) -> Result:
    """Read the result from a processed Doc.

    intents: The predictor's, since `doc.cats` may hold another component's too.
    text: The Doc's text, if it is at hand. A Doc has to rebuild it from the tokens.
    """
    group = doc.spans[SLOTS]
    spans = [group[i] for i in range(len(group))]
    offsets = [(span.start_char, span.end_char, span.label_) for span in spans]
    return make_result(doc, group.attrs | {"offsets": offsets}, intents, text)


def make_result(
    doc: Doc, attrs: Mapping[str, Any], intents: Intents, text: str | None = None
) -> Result:
    """Build a result from the attrs of the slots' span group, whether or not the Doc has it."""
    text, cats = doc.text if text is None else text, doc.cats
    best = _reading(text, attrs["offsets"], attrs)
    readings = [best]
    for other in attrs.get("other_readings", ()):
        edges = other.get("offsets") or character_spans(doc, other["spans"])
        readings.append(_reading(text, edges, other))
    intent, score, ranking, key = intents.read(cats if text.strip() else {})
    return Result(text, intent, score, best.slots, readings, list(attrs["unmet"]), ranking, key)


def _reading(text: str, spans: Iterable[tuple[int, int, str]], attrs: Mapping[str, Any]) -> Reading:
    roles, values, scores = attrs.get("roles"), attrs.get("values"), attrs["scores"]
    slots = []
    for i, (start, end, slot) in enumerate(spans):
        said = text[start:end]
        role, value = roles[i] if roles else None, values[i] if values else said
        slots.append(Slot(slot, role, said, value, start, end, scores[i]))
    for i, alternatives in attrs.get("resolved", ()):
        slots[i].resolved, slots[i].alternatives = True, list(alternatives)
    return Reading(slots, attrs["reading_score"])
