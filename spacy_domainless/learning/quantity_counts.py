"""How the examples annotate the quantities that the grammar finds in them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import TYPE_CHECKING, Any

from spacy.training import Example

from ..resolvers import Quantity, find_pieces
from .annotation import gold_spans, missing_tokens

if TYPE_CHECKING:
    from ..quantities.pieces import Piece

_MOST_QUERIES = 20_000

Annotation = tuple[int, int, str]  # characters, and the slot


class _Counts:
    """For one kind of quantity."""

    def __init__(self) -> None:
        self.held: dict[str, Counter[str]] = defaultdict(Counter)  # each slot's shapes
        self.cut: Counter[str] = Counter()  # for each slot, how many of those it had only a part of
        self.divided: Counter[str] = Counter()  # the shapes whose pieces were annotated apart
        self.undivided: Counter[str] = Counter()  # and those whose pieces were one span
        self.outside: Counter[str] = Counter()

    def add(self, piece: "Piece", annotations: list[Annotation]) -> None:
        touching = [one for one in annotations if one[0] < piece.end and piece.start < one[1]]
        if not touching:
            self.outside[piece.shape] += 1
            return
        start, end, slot = max(touching, key=lambda one: one[1] - one[0])
        is_whole = start <= piece.start and piece.end <= end
        if piece.parts and not is_whole:
            self.divided[piece.shape] += 1
            for part in piece.parts:
                self.add(part, touching)
            return
        self.held[slot][piece.shape] += 1
        self.cut[slot] += not is_whole
        self.undivided[piece.shape] += bool(piece.parts)


def count_quantities(
    get_examples: Callable[[], Iterable[Example]], quantities: Mapping[str, Quantity]
) -> dict[str, Any]:
    """Count what `QuantityMatcher` takes, as JSON values, for each kind that a slot has."""
    counts = {quantity.kind: _Counts() for quantity in quantities.values()}
    n_examples: Counter[str] = Counter()
    with_roles = set()
    for example in islice(get_examples(), _MOST_QUERIES) if quantities else ():
        doc, spans = example.reference, gold_spans(example.reference)
        annotations = [(span.start_char, span.end_char, slot) for span, (slot, _) in spans]
        n_examples.update(slot for _, (slot, _) in spans)
        with_roles |= {slot for _, (slot, role) in spans if role}
        unknown = [doc[i].idx for i in missing_tokens(doc, spans)]
        for kind, (start, end), piece in find_pieces(doc.text, doc.lang_, quantities.values()):
            if not any(start <= place < end for place in unknown):
                counts[kind].add(piece, annotations)
    return {
        kind: {
            "examples": {slot: n_examples[slot] for slot in quantities},
            "held": {slot: dict(shapes) for slot, shapes in own.held.items()},
            "cut": dict(own.cut),
            "divided": dict(own.divided),
            "undivided": dict(own.undivided),
            "outside": dict(own.outside),
            "has_roles": not with_roles.isdisjoint(own.held),
        }
        for kind, own in counts.items()
    }
