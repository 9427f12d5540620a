"""Closing marks that belong to a value, as in `Help!`, and that the model has skipped."""

from collections.abc import Mapping, Sequence

from spacy.tokens import Doc

from ..conventions import normal_form
from ..features.marks import PUNCTUATION, kind_of_mark
from .readings import TokenReading

ANY_VALUE = ""  # among a slot's values: training mostly gave this slot the marks after it
_MOST_MARKS = 8  # tokens


class OwnMarks:
    def __init__(self, values: Mapping[str, Sequence[str]]) -> None:
        """values: For each slot, in normal form, the training values that end in a mark."""
        self.values = {slot: frozenset(own) for slot, own in values.items()}

    def restore(self, doc: Doc, reading: TokenReading) -> None:
        """Extend a reading's last span over the closing marks that are its own."""
        start, end, label = reading.spans[-1]
        values = self.values.get(label[0])
        if not values or end == len(doc):
            return
        kinds = [kind_of_mark(token.text) for token in doc[end:] if not token.is_space]
        if not all(kinds):
            return
        for last in range(end, min(len(doc), end + _MOST_MARKS)):
            is_known = normal_form(doc[start : last + 1].text) in values
            takes_any = ANY_VALUE in values and reading.spans[-1][1] == last
            if is_known or (takes_any and kind_of_mark(doc[last].text) == PUNCTUATION):
                reading.spans[-1] = start, last + (not doc[last].is_space), label
