"""Writing readings onto a Doc."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from spacy.tokens import Doc, Span

from ..conventions import SLOTS, normal_form
from ..decoding.readings import Decoded, TokenReading
from ..schema.values import ValueList
from .attributes import KEYS
from .slot_group import SlotGroup, character_spans


@dataclass
class Annotator:
    annotate_ents: bool
    overwrite: bool
    has_roles: bool
    lists: Mapping[str, ValueList]  # the declared ones
    resolvers: Mapping[str, Any]  # slot -> function

    def annotate(self, doc: Doc, decoded: Decoded) -> None:
        spans = [Span(doc, start, end, label[0]) for start, end, label in decoded.spans]
        attrs = {
            "scores": decoded.scores,
            "reading_score": decoded.score,
            "unmet": [*decoded.unmet],
            "n_tokens": len(doc),
            "offsets": [(span.start_char, span.end_char, span.label_) for span in spans],
        }
        lists = {**self.lists, **decoded.lists} if decoded.lists else self.lists
        if spans and (lists or self.resolvers or self.has_roles):
            attrs.update(self._roles_and_values(doc, decoded, lists))
        if decoded.others:
            attrs["other_readings"] = [
                {
                    "spans": [[start, end, slot] for start, end, (slot, _) in reading.spans],
                    "offsets": character_spans(doc, [(a, b, s) for a, b, (s, _) in reading.spans]),
                    "scores": reading.scores,
                    "reading_score": reading.score,
                    **self._roles_and_values(doc, reading, lists),
                }
                for reading in decoded.others
            ]
        if not self.annotate_ents:
            attrs["not_in_ents"] = list(range(len(spans)))
        elif doc.has_annotation("ENT_IOB"):
            attrs["not_in_ents"] = self._merge_ents(doc, spans)
        else:
            doc.set_ents(spans)
        doc.spans.data[SLOTS] = SlotGroup(doc, name=SLOTS, attrs=attrs, spans=spans)

    def _roles_and_values(
        self, doc: Doc, reading: TokenReading, lists: Mapping[str, ValueList]
    ) -> dict[str, Any]:
        found: dict[str, Any] = {}
        roles = [label[1] for _, _, label in reading.spans]
        if any(roles):
            found["roles"] = roles
        if lists or self.resolvers:
            texts = [doc[start:end].text for start, end, _ in reading.spans]
            pairs = zip(texts, reading.spans, strict=True)
            values = [self._value(doc, text, *span[2], lists) for text, span in pairs]
            if any(value is not None for value in values):
                found["values"] = [
                    t if v is None else v for t, v in zip(texts, values, strict=True)
                ]
        return found

    def _value(
        self, doc: Doc, text: str, slot: str, role: str | None, lists: Mapping[str, ValueList]
    ) -> Any:
        """The listed value that a text spells, which a resolver may then turn into data."""
        spelling = normal_form(text)
        listed = (
            lists[name].values.get(spelling) for name in (f"{slot}:{role}", slot) if name in lists
        )
        value = next((value for value in listed if value is not None), None)
        if slot not in self.resolvers:
            return value
        given = doc.user_data.get(KEYS["reference_time"])
        now = datetime.fromisoformat(given) if given else datetime.now()
        resolved = self.resolvers[slot](value or text, lang=doc.lang_, now=now)
        return value if resolved is None else resolved

    def _merge_ents(self, doc: Doc, spans: list[Span]) -> list[int]:
        """Replace our earlier entities, and settle overlaps with others'.

        RETURNS: The indexes of the spans that gave way.
        """
        earlier = doc.spans.get(SLOTS)
        ours = set()
        if earlier is not None and "scores" in earlier.attrs:
            left_out = set(earlier.attrs.get("not_in_ents", ()))
            ours = {(s.start, s.end, s.label) for i, s in enumerate(earlier) if i not in left_out}
        covered = {i for span in spans for i in range(span.start, span.end)}
        taken: set[int] = set()
        cleared = {token.i for token in doc if not token.ent_iob}
        for entity in doc.ents:
            tokens = range(entity.start, entity.end)
            is_beaten = self.overwrite and not covered.isdisjoint(tokens)
            is_ours = (entity.start, entity.end, entity.label) in ours
            (cleared if is_beaten or is_ours else taken).update(tokens)
        gave_way = [i for i, s in enumerate(spans) if not taken.isdisjoint(range(s.start, s.end))]
        doc.set_ents([], outside=[doc[i : i + 1] for i in cleared], default="unmodified")
        skipped = set(gave_way)
        doc.set_ents([s for i, s in enumerate(spans) if i not in skipped], default="unmodified")
        return gave_way
