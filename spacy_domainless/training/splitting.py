"""Setting queries aside when there is no dev data."""

from collections.abc import Sequence
from zlib import crc32

from spacy.tokens import Doc

from ..conventions import normal_form

FEWEST_QUERIES = 1000  # with fewer, holding some out costs more accuracy than calibration gains
_SHARE = 0.15
_MOST = 1500


def text_hash(text: str) -> int:
    return crc32(normal_form(text).encode())


def is_set_aside(hashed: int, n_queries: int) -> bool:
    """Decided by the hash of the text alone, so that repeats of a query stay together."""
    share = min(_SHARE, _MOST / n_queries) if n_queries >= FEWEST_QUERIES else 0
    return hashed < share * 2**32


def set_aside(docs: Sequence[Doc]) -> tuple[list[Doc], list[Doc]]:
    parts: tuple[list[Doc], list[Doc]] = ([], [])
    for doc in docs:
        parts[is_set_aside(text_hash(doc.text), len(docs))].append(doc)
    return parts if len(parts[0]) > len(parts[1]) else (list(docs), [])
