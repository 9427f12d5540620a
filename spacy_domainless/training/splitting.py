"""Setting queries aside when there is no dev data."""

from collections.abc import Sequence
from zlib import crc32

from spacy.tokens import Doc

from ..conventions import normal_form
from ..learning.annotation import gold_attrs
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
