"""Where a query has a quantity that a slot with a shipped resolver could take."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from datetime import datetime
from math import log
from typing import TYPE_CHECKING, Any

from spacy.tokens import Doc

from ..lattice.edits import Range
from ..resolvers import Quantity, find_pieces
from ..schema.labels import Labels
from .matches import Matches
from .plan import QuantityMatch
from .request import Request

if TYPE_CHECKING:
    from ..quantities.pieces import Piece

_ENOUGH_EXAMPLES = 5  # that are quantities, for the model to learn a slot whatever else it holds


class QuantityMatcher:
    """Matches queries for one state of a tagger.

    quantities: The shipped resolver of each slot that has one.
    seen: What `count_quantities` gave. Where it says nothing of a slot that has examples, as after
        a resolver is added to a trained pipeline, the model alone finds that slot.
    """

    def __init__(
        self, quantities: Mapping[str, Quantity], seen: Mapping[str, Any], labels: Labels
    ) -> None:
        self.seen = seen
        self.quantities = {
            slot: quantity
            for slot, quantity in quantities.items()
            if slot in labels.named and (quantity.kind in seen or not labels.trained_named[slot])
        }
        self.ruled = {slot for slot in self.quantities if self._needs_rule(slot, labels)}

    def _needs_rule(self, slot: str, labels: Labels) -> bool:
        """Whether a slot's examples, if any, are hardly ever quantities.

        A bank's bot may annotate `my balance` as an amount, and leave every `$40` to a rule.
        """
        seen = self.seen.get(self.quantities[slot].kind, {})
        n_held = sum(seen.get("held", {}).get(slot, {}).values())
        n_examples = seen.get("examples", {}).get(slot, 0)
        return n_held < _ENOUGH_EXAMPLES and 2 * n_held <= n_examples

    def add(self, doc: Doc, request: Request, closed: set[str], matches: Matches) -> Matches:
        """Add a query's quantities to its other matches. A closed slot takes none."""
        open_slots = {s: q for s, q in self.quantities.items() if s not in closed}
        found: dict[str, list[QuantityMatch]] = {}
        text, words = doc.text, None
        answers = list(self._whole_answers(doc, request, open_slots))
        for kind, match, whole in find_pieces(text, doc.lang_, self.quantities.values()):
            words = words or _Words(doc)
            slots = [slot for slot in open_slots if open_slots[slot].kind == kind]
            for slot, span, terms in self._offers(kind, match, whole, slots):
                found.setdefault(slot, []).append(QuantityMatch(words.at(*span), *terms))
        for slot, span in answers:
            if slot not in found:
                found[slot] = [QuantityMatch(_Words(doc).at(*span))]
        if not found:
            return matches
        return matches._replace(slots={**{s: [] for s in found}, **matches.slots}, quantities=found)

    def _whole_answers(
        self, doc: Doc, request: Request, slots: Mapping[str, Quantity]
    ) -> Iterator[tuple[str, Range]]:
        """Asked for an amount, a bare `40` is one."""
        for slot in self.ruled.intersection(request.expected, slots):
            words = [token.i for token in doc if not (token.is_punct or token.is_space)]
            span = doc[words[0] : words[-1] + 1] if words else None
            if span and slots[slot](span.text, lang=doc.lang_, now=datetime.now()) is not None:
                yield slot, (span.start_char, span.end_char)

    def _offers(
        self, kind: str, match: Range, whole: "Piece", slots: list[str]
    ) -> Iterator[tuple[str, Range, tuple]]:
        """Each slot that may take a quantity or a piece of it, and on what terms."""
        seen = self.seen.get(kind, {})
        held = seen.get("held", {})
        for slot in self.ruled.intersection(slots):
            yield slot, match, (frozenset(held) - self.ruled,)
        taught = [slot for slot in slots if slot not in self.ruled]
        if not taught:
            return
        for piece in self._as_annotated(whole, seen):
            holders = [slot for slot in held if piece.shape in held[slot]]
            odds = _taken_odds(seen, taught, piece.shape)
            for slot in [slot for slot in taught if slot in holders or not holders]:
                n_held, n_cut = sum(held[slot].values()), seen["cut"][slot]
                whole_odds = log((n_held - n_cut + 0.5) / (n_cut + 0.1))
                yield slot, piece[:2], (frozenset(), n_held, odds, whole_odds)

    def _as_annotated(self, piece: "Piece", seen: Mapping[str, Any]) -> list["Piece"]:
        """Divide a date as the examples do, or as their slots suggest if none has its shape."""
        n_whole, n_divided = (seen[key].get(piece.shape, 0) for key in ("undivided", "divided"))
        if not piece.parts or (n_whole and n_whole >= n_divided):
            return [piece]
        parts = [one for part in piece.parts for one in self._as_annotated(part, seen)]
        holders = [{slot for slot, own in seen["held"].items() if p.shape in own} for p in parts]
        is_shared_out = all(holders) and (len(set.union(*holders)) > 1 or seen["has_roles"])
        return parts if n_divided or is_shared_out else [piece]


def _taken_odds(seen: Mapping[str, Any], slots: list[str], shape: str) -> float:
    """The log odds that these slots take a match of a shape. Other shapes count for a little."""
    counts = [0.5, 0.5]
    for slot, shapes in (*seen["held"].items(), (None, seen["outside"])):
        counts[slot in slots] += sum(n if own == shape else n / 10 for own, n in shapes.items())
    return log(counts[True] / counts[False])


class _Words:
    """From characters to the tokens that are not white space."""

    def __init__(self, doc: Doc) -> None:
        self.starts = [token.idx for token in doc if not token.is_space]

    def at(self, start: int, end: int) -> Range:
        return bisect_right(self.starts, start) - 1, bisect_left(self.starts, end)
