"""A component that pins quantities, such as amounts and dates, for the tagger to decode around."""

from collections.abc import Iterator, Mapping
from datetime import datetime

from spacy.tokens import Doc, Span, SpanGroup

from ..resolvers import find_quantities, get_quantity
from .attributes import PINS


class QuantityRuler:
    """Pins each quantity, whatever the tagger thinks. All its state is its config."""

    def __init__(
        self, lang: str, name: str = "quantity_ruler", *, slots: Mapping[str, str]
    ) -> None:
        """slots (Mapping[str, str]): For each slot, a shipped resolver, such as "money"."""
        self.lang, self.name = lang, name
        self.slots = dict(slots)
        self._quantities = {slot: get_quantity(resolver) for slot, resolver in slots.items()}

    def __call__(self, doc: Doc) -> Doc:
        """Add pins where the caller has none, in place of those of an earlier run."""
        earlier = doc.spans.get(PINS)
        # Our pins carry the component's name as their id.
        pins = [] if earlier is None else [pin for pin in earlier if pin.id_ != self.name]
        taken = {i for pin in pins for i in range(pin.start, pin.end)}
        for start, end, slot in self._find(doc):
            if taken.isdisjoint(range(start, end)):
                taken.update(range(start, end))
                pins.append(Span(doc, start, end, slot, span_id=self.name))
        if pins or earlier is not None:
            attrs = {} if earlier is None else earlier.attrs
            doc.spans[PINS] = SpanGroup(doc, name=PINS, attrs=attrs, spans=pins)
        return doc

    def _find(self, doc: Doc) -> Iterator[tuple[int, int, str]]:
        expected = doc._.expected_slots or () if doc.user_data else ()
        for slot in expected:
            if slot in self.slots and (answer := self._whole_answer(doc, slot)):
                yield *answer, slot
        for start, end, kind in find_quantities(doc.text, self.lang, self._quantities.values()):
            slots = [slot for slot, quantity in self._quantities.items() if quantity.kind == kind]
            if len(slots) > 1:
                # No rule can tell two slots of one kind apart, but the dialogue may.
                preferred = [*expected, *(doc._.permitted_slots or ()), *slots]
                slots = [slot for slot in preferred if slot in slots]
            if span := doc.char_span(start, end, alignment_mode="expand"):
                yield span.start, span.end, slots[0]

    def _whole_answer(self, doc: Doc, slot: str) -> tuple[int, int] | None:
        """Asked for an amount, a bare `40` is one."""
        words = [token.i for token in doc if not (token.is_punct or token.is_space)]
        if not words:
            return None
        span = doc[words[0] : words[-1] + 1]
        value = self._quantities[slot](span.text, lang=self.lang, now=datetime.now())
        return None if value is None else (span.start, span.end)
