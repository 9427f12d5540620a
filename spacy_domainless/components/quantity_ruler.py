"""A component that pins quantities, such as amounts and dates, for the tagger to decode around."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime

from spacy.tokens import Doc, Span, SpanGroup

from ..learning.annotation import gold_spans
from ..resolvers import QUANTITIES, find_quantities, get_quantity
from .attributes import PINS

_SAMPLE = 200
_ENOUGH_EXAMPLES = 5


class QuantityRuler:
    """Feeds slots that have no examples. All its state is its config."""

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
            span = doc.char_span(start, end, alignment_mode="expand")
            yield span.start, span.end, slots[0]

    def _whole_answer(self, doc: Doc, slot: str) -> tuple[int, int] | None:
        """Asked for an amount, a bare `40` is one."""
        words = [token.i for token in doc if not (token.is_punct or token.is_space)]
        if not words:
            return None
        span = doc[words[0] : words[-1] + 1]
        value = self._quantities[slot](span.text, lang=self.lang, now=datetime.now())
        return None if value is None else (span.start, span.end)


def slots_to_pin(resolvers: Mapping[str, str], docs: Sequence[Doc]) -> dict[str, str]:
    """The slots whose examples, if any, are hardly ever quantities, so a tagger cannot learn them.

    A Rasa bot may annotate `my balance` as an amount, and leave every `$40` to a rule.
    """
    chosen = {}
    for slot, name in resolvers.items():
        if name.partition(":")[0] not in QUANTITIES:
            continue
        resolve, now = get_quantity(name), datetime.now()
        spans = [span for doc in docs for span, (label, _) in gold_spans(doc) if label == slot]
        sample = spans[:_SAMPLE]
        learnable = sum(
            resolve(span.text, lang=span.doc.lang_, now=now) is not None for span in sample
        )
        if learnable < _ENOUGH_EXAMPLES and 2 * learnable <= len(sample):
            chosen[slot] = name
    return chosen
