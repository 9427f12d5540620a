"""spaCy's `.spacy` files."""

from collections.abc import Iterator

from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from ..fields import located
from ..gold import make_record
from ..record import Record
from ..source import Source


def read(source: Source) -> Iterator[Record]:
    for number, doc in enumerate(_load(source.path.read_bytes()), 1):
        with located(f"{source.path}, doc {number}") as where:
            record = make_record(doc, where)
        yield record


def _load(data: bytes) -> Iterator[Doc]:
    try:
        yield from DocBin().from_bytes(data).get_docs(Vocab())
    except (ValueError, LookupError, TypeError, AssertionError):
        raise ValueError("not a .spacy file (a DocBin), or a damaged one") from None
