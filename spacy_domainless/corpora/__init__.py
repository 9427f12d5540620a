"""Annotated queries in many formats, read as one record type and as gold Docs."""

from .checks import Corpus, load_checked
from .reading import iter_corpus, read_corpus
from .record import LabelledSpan, Record
from .writing import write_corpus

__all__ = [
    "Corpus",
    "Record",
    "LabelledSpan",
    "iter_corpus",
    "load_checked",
    "read_corpus",
    "write_corpus",
]
