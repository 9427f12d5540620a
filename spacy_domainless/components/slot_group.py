"""The span group of the slots, which keeps to its text when tokens are merged or split."""

from collections.abc import Iterable

from spacy.tokens import Doc, Span, SpanGroup


def character_spans(doc: Doc, spans: Iterable[tuple[int, int, str]]) -> list[tuple[int, int, str]]:
    """Turn spans that count tokens into spans that count characters."""
    return [(doc[a].idx, doc[b - 1].idx + len(doc[b - 1]), slot) for a, b, slot in spans]


class SlotGroup(SpanGroup):
    """Retokenizing does not update `doc.spans`, so this finds its spans again by their characters.

    Its attrs have `n_tokens`, the Doc's length when the spans were set, and their `offsets`.
    """

    __slots__ = ()

    def __getitem__(self, index: int) -> Span:
        self._follow_tokens()
        return super().__getitem__(index)

    def to_bytes(self) -> bytes:
        self._follow_tokens()
        return super().to_bytes()

    def copy(self, doc: Doc | None = None) -> SpanGroup:
        self._follow_tokens()
        return super().copy(doc)

    def _follow_tokens(self) -> None:
        doc, attrs = self.doc, self.attrs
        if attrs.get("n_tokens", len(doc)) != len(doc) and len(attrs["offsets"]) == len(self):
            attrs["n_tokens"] = len(doc)
            for i, (start, end, slot) in enumerate(attrs["offsets"]):
                self[i] = doc.char_span(start, end, slot, alignment_mode="expand")  # type: ignore[index]
