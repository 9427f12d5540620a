"""Setting queries aside when there is no dev data."""

from collections.abc import Sequence
from zlib import crc32

from spacy.tokens import Doc
from spacy.training import Example

from ..conventions import normal_form
from ..learning.annotation import gold_attrs, gold_spans
from ..learning.sizes import held_out_share


def text_hash(text: str) -> int:
    return crc32(normal_form(text).encode())


def is_set_aside(hashed: int, n_queries: int) -> bool:
    """Decided by the hash of the text alone, so that repeats of a query stay together."""
    return hashed < held_out_share(n_queries) * 2**32


def set_aside(docs: Sequence[Doc]) -> tuple[list[Doc], list[Doc]]:
    parts: tuple[list[Doc], list[Doc]] = ([], [])
    for doc in docs:
        wording = gold_attrs(doc).get("template") or doc.text
        parts[is_set_aside(text_hash(wording), len(docs))].append(doc)
    return parts if len(parts[0]) > len(parts[1]) else (list(docs), [])


def hold_out_fold(examples: Sequence[Example], share: float) -> tuple[list[Example], list[Example]]:
    """Split off about that share of the examples, and give them and the rest.

    Queries that differ only in their values stay together, as those of one template must. The
    first part is empty if nothing would be left to train on.
    """
    fold: list[Example] = []
    rest: list[Example] = []
    for example in examples:
        text = example.reference.text
        for span, (slot, _) in reversed(gold_spans(example.reference)):
            text = text[: span.start_char] + slot + text[span.end_char :]
        (fold if text_hash(text) < share * 2**32 else rest).append(example)
    return (fold, rest) if len(rest) > len(fold) else ([], list(examples))
