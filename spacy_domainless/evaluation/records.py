"""Gold and predicted annotation as plain values, in characters, so tokenizations need not agree."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from spacy.tokens import Doc

from ..learning.annotation import gold_attrs, gold_intent, gold_spans, missing_tokens


class SlotSpan(NamedTuple):
    start: int
    end: int
    label: str


@dataclass(frozen=True, slots=True)
class GoldQuery:
    """A text with its gold annotation.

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
    """

    slots: tuple[SlotSpan, ...] = ()
    scores: tuple[float, ...] = ()
    roles: tuple[str | None, ...] = ()
    permitted: tuple[str, ...] | None = None
    intent: str | None = None
    intent_score: float = 0.0

    @classmethod
    def from_doc(cls, doc: Doc, intents: Collection[str]) -> "Prediction":
        """intents (Collection[str]): Which of the doc's categories are intents."""
        slots, roles = _read_slots(doc)
        intent = max(intents, key=lambda name: doc.cats.get(name, 0.0), default=None)
        permitted = doc._.permitted_slots
        return cls(
            slots=slots,
            scores=tuple(map(float, doc.spans["slots"].attrs["scores"])),
            roles=roles,
            permitted=None if permitted is None else tuple(permitted),
            intent=intent,
            intent_score=0.0 if intent is None else float(doc.cats.get(intent, 0.0)),
        )

    def filtered(self, permitted: Iterable[str] | None) -> "Prediction":
        """The paper's Post: drop the slots outside a schema, without decoding again."""
        if permitted is None:
            return self
        permitted = tuple(permitted)
        keep = [slot.label in permitted for slot in self.slots]

        def kept(items: tuple[Any, ...]) -> tuple[Any, ...]:
            return tuple(item for item, wanted in zip(items, keep, strict=False) if wanted)

        return replace(
            self,
            slots=kept(self.slots),
            scores=kept(self.scores),
            roles=kept(self.roles),
            permitted=permitted,
        )


def _read_slots(doc: Doc) -> tuple[tuple[SlotSpan, ...], tuple[str | None, ...]]:
    spans = sorted(gold_spans(doc), key=lambda pair: pair[0].start)
    slots = tuple(SlotSpan(span.start_char, span.end_char, span.label_) for span, _ in spans)
    return slots, tuple(role for _, (_, role) in spans)


def wording(doc: Doc) -> str:
    """What two queries share if one repeats the other: the text without case or white space."""
    return "".join(doc.text.casefold().split())
