"""Gold and predicted annotation as plain values, in characters, so tokenizations need not agree."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any, NamedTuple

from spacy.tokens import Doc

from ..learning.annotation import gold_attrs, gold_intent, gold_spans, missing_tokens

NO_INTENT = "out_of_scope"  # the intent of a query that fits none, in gold and in predictions


class SlotSpan(NamedTuple):
    start: int
    end: int
    label: str

    def overlaps(self, other: "SlotSpan") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True, slots=True)
class GoldQuery:
    """A text with its gold annotation.

    intent: None if the data does not say.
    schema: The slots that the data declares for the query's domain, if it does.
    unknown: The character ranges of tokens whose label is missing.
    """

    text: str
    slots: tuple[SlotSpan, ...] = ()
    roles: tuple[str | None, ...] = ()
    intent: str | None = None
    domain: str | None = None
    schema: tuple[str, ...] | None = None
    unknown: tuple[tuple[int, int], ...] = ()
    response_key: str | None = None

    @classmethod
    def from_doc(cls, doc: Doc) -> "GoldQuery":
        attrs = gold_attrs(doc)
        slots, roles = _read_slots(doc)
        schema = attrs.get("schema")
        unknown = (doc[i] for i in missing_tokens(doc, gold_spans(doc)) if not doc[i].is_space)
        return cls(
            text=doc.text,
            slots=slots,
            roles=roles,
            intent=gold_intent(doc),
            domain=attrs.get("domain"),
            schema=None if schema is None else tuple(schema),
            unknown=tuple((token.idx, token.idx + len(token)) for token in unknown),
        )

    @property
    def labels(self) -> set[str]:
        return {slot.label for slot in self.slots}

    def can_judge(self, slot: SlotSpan) -> bool:
        """Whether the annotation says if this slot is right or wrong."""
        return slot in self.slots or not any(
            start < slot.end and slot.start < end for start, end in self.unknown
        )


@dataclass(frozen=True, slots=True)
class Prediction:
    """What a model said of a query. `scores` and `roles` are parallel to `slots`, or empty.

    permitted: The slots that decoding was limited to, or None if it was not.
    intent: The accepted intent, or `NO_INTENT` if none is. None if the model has no intents.
    best_intent: The most probable intent, accepted or not. `intent_score` is its score.
    by_rule: Those of `slots` that are pinned or resolved, or whose slot had no training example.
    """

    slots: tuple[SlotSpan, ...] = ()
    scores: tuple[float, ...] = ()
    roles: tuple[str | None, ...] = ()
    permitted: tuple[str, ...] | None = None
    intent: str | None = None
    intent_score: float = 0.0
    best_intent: str | None = None
    response_key: str | None = None
    by_rule: frozenset[SlotSpan] = frozenset()

    @classmethod
    def from_doc(cls, doc: Doc) -> "Prediction":
        """Read the slots of a processed Doc."""
        slots, roles = _read_slots(doc)
        permitted = doc._.permitted_slots
        return cls(
            slots=slots,
            scores=tuple(map(float, doc.spans["slots"].attrs["scores"])),
            roles=roles,
            permitted=None if permitted is None else tuple(permitted),
        )

    def filtered(self, permitted: Iterable[str] | None) -> "Prediction":
        """The paper's Post: drop the slots outside a schema, without decoding again."""
        if permitted is None:
            return self
        permitted = tuple(permitted)
        outside = [slot for slot in self.slots if slot.label not in permitted]
        return replace(self.without(outside), permitted=permitted)

    def without(self, dropped: Collection[SlotSpan]) -> "Prediction":
        def kept(items: tuple[Any, ...]) -> tuple[Any, ...]:
            pairs = zip(items, self.slots, strict=False)
            return tuple(item for item, slot in pairs if slot not in dropped)

        return replace(
            self, slots=kept(self.slots), scores=kept(self.scores), roles=kept(self.roles)
        )


Pair = tuple[GoldQuery, Prediction]


def inline(text: str, annotation: GoldQuery | Prediction) -> str:
    """Write a reading on one line: `set_alarm: wake me at [six](time)`."""
    pieces, done = [], 0
    for slot, name in full_names(annotation).items():
        pieces += [text[done : slot.start], f"[{text[slot.start : slot.end]}]({name})"]
        done = slot.end
    prefix = f"{full_intent(annotation)}: " if annotation.intent else ""
    return printable(prefix + "".join(pieces) + text[done:])


def printable(text: str) -> str:
    """Spell out the characters that would break a line or steer a terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def full_names(annotation: GoldQuery | Prediction) -> dict[SlotSpan, str]:
    """Each span's slot, with its role if it has one: `city:from`."""
    pairs = zip_longest(annotation.slots, annotation.roles)
    return {slot: f"{slot.label}:{role}" if role else slot.label for slot, role in pairs}


def full_intent(annotation: GoldQuery | Prediction) -> str | None:
    """The intent, with its response if it has one: `faq/hours`."""
    return annotation.response_key or annotation.intent


def _read_slots(doc: Doc) -> tuple[tuple[SlotSpan, ...], tuple[str | None, ...]]:
    spans = sorted(gold_spans(doc), key=lambda pair: pair[0].start)
    slots = tuple(SlotSpan(span.start_char, span.end_char, span.label_) for span, _ in spans)
    return slots, tuple(role for _, (_, role) in spans)


def wording(doc: Doc) -> str:
    """What two queries share if one repeats the other: the text without case or white space."""
    return "".join(doc.text.casefold().split())
