"""Annotated queries in many formats, read as one record type and as gold Docs."""

from .reading import iter_corpus, read_corpus
from .record import Record, Slot
from .writing import write_corpus

__all__ = ["Record", "Slot", "iter_corpus", "read_corpus", "write_corpus"]
