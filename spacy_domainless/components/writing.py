"""Writing readings onto a Doc."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from spacy.tokens import Doc, Span

from ..conventions import SLOTS, normal_form
from ..decoding.readings import Decoded, TokenReading
from ..resolvers import Quantity, Resolver
from ..schema.values import ValueList
from .attributes import read_reference_time
from .slot_group import SlotGroup, character_spans


@dataclass
class Annotator:
    annotate_ents: bool
    overwrite: bool
    has_roles: bool
    lists: Mapping[str, ValueList]  # the declared ones
    resolvers: Mapping[str, Resolver]

    def describe(self, doc: Doc, decoded: Decoded) -> dict[str, Any]:
        """Give the attrs of the span group, which say all that a `Result` needs of the slots."""
        offsets = []
        for start, end, (slot, _) in decoded.spans:
            last = doc[end - 1]
            offsets.append((doc[start].idx, last.idx + len(last), slot))
        attrs = {
            "scores": decoded.scores,
            "reading_score": decoded.score,
            "unmet": [*decoded.unmet],
            "n_tokens": len(doc),
            "offsets": offsets,
        }
        lists = {**self.lists, **decoded.lists} if decoded.lists else self.lists
        if decoded.spans and (lists or self.resolvers or self.has_roles):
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
        return attrs

    def annotate(self, doc: Doc, decoded: Decoded) -> None:
        spans = [Span(doc, start, end, label[0]) for start, end, label in decoded.spans]
        attrs = self.describe(doc, decoded)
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
        """The `roles` and `values` of a reading's slots, if any has one. `resolved` has the index
        and the alternatives of each slot whose value a resolver made.
        """
        found: dict[str, Any] = {}
        roles = [label[1] for _, _, label in reading.spans]
        if any(roles):
            found["roles"] = roles
        if not (lists or self.resolvers):
            return found
        spans = [doc[start:end] for start, end, _ in reading.spans]
        values, text = [], None
        for i, (span, (_, _, (slot, role))) in enumerate(zip(spans, reading.spans, strict=True)):
            values.append(_listed_value(span, slot, role, lists))
            if slot in self.resolvers:
                text = text or doc.text
                if resolved := _resolve(self.resolvers[slot], span, text, values[i]):
                    values[i] = resolved[0]
                    found.setdefault("resolved", []).append([i, resolved[1:]])
        if any(value is not None for value in values):
            found["values"] = [
                s.text if v is None else v for s, v in zip(spans, values, strict=True)
            ]
        return found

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


def _listed_value(
    span: Span, slot: str, role: str | None, lists: Mapping[str, ValueList]
) -> str | None:
    names = (name for name in (f"{slot}:{role}", slot) if name in lists)
    listed = (lists[name].value_of(span) for name in names)
    return next((value for value in listed if value is not None), None)


def _resolve(resolver: Resolver, span: Span, query: str, listed: str | None) -> list[Any]:
    """The values of a span, or of the listed value that it spells, the likeliest first."""
    lang, now = span.doc.lang_, read_reference_time(span.doc)
    if not isinstance(resolver, Quantity):
        value = resolver(listed or span.text, lang=lang, now=now)
        return [] if value is None else [value]
    if listed and normal_form(listed) != normal_form(span.text):
        return resolver.read(listed, lang=lang, now=now)
    return resolver.read(query, (span.start_char, span.end_char), lang=lang, now=now)
