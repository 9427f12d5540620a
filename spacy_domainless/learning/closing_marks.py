"""What the training data says about closing marks: which to skip, and which are in values."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from spacy.training import Example

from ..conventions import normal_form
from ..decoding.own_marks import ANY_VALUE
from ..features.marks import ALL_MARKS, kind_of_mark
from .annotation import gold_spans

_NOISE = 0.002  # of the queries: so few values of nothing but marks are taken for slips
# A slot's new values take their marks too if so many of its values have one, and such a share.
_FEWEST_FOR_A_SLOT, _USUAL = 5, 0.2


class ClosingMarks(NamedTuple):
    skipped: int  # the kinds that the models do not read
    own: dict[str, list[str]]  # see `OwnMarks`


def learn_closing_marks(examples: Iterable[Example]) -> ClosingMarks:
    """Skip every kind of mark that is not itself a value, as an emoji may be."""
    n_queries = 0
    whole_values: Counter[int] = Counter()
    counts: Counter[tuple[str, str]] = Counter()  # by slot and value
    bare_forms: dict[tuple[str, str], str] = {}  # of the values that end in a mark
    n_left_out: Counter[str] = Counter()  # by slot, the values that stop before a closing mark
    for example in examples:
        n_queries += 1
        doc = example.reference
        for span, (slot, _) in gold_spans(doc):
            value, end = normal_form(span.text), span.end
            counts[slot, value] += 1
            while end > span.start and kind_of_mark(doc[end - 1].text):
                end -= 1
            if end == span.start < span.end:
                whole_values[kind_of_mark(span[-1].text)] += 1
            elif end < span.end:
                bare_forms[slot, value] = normal_form(doc[span.start : end].text)
            elif end == len(doc) - 1 and kind_of_mark(doc[end].text):
                n_left_out[slot] += 1

    own: dict[str, list[str]] = {}
    n_marked: Counter[str] = Counter()
    for (slot, value), bare in bare_forms.items():
        n_marked[slot] += 1
        if counts[slot, value] > counts[slot, bare]:
            own.setdefault(slot, []).append(value)
    n_values = Counter(slot for slot, _ in counts)
    for slot, count in n_marked.items():
        if count >= max(_FEWEST_FOR_A_SLOT, n_left_out[slot], _USUAL * n_values[slot]):
            own.setdefault(slot, []).append(ANY_VALUE)
    kept = sum(kind for kind, count in whole_values.items() if count > _NOISE * n_queries)
    return ClosingMarks(ALL_MARKS - kept, own)
