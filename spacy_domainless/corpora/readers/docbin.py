"""spaCy's `.spacy` files."""

from collections.abc import Iterator

from spacy.tokens import DocBin
from spacy.vocab import Vocab

from ..fields import located
from ..gold import make_record
from ..record import Record
from ..source import Source


def read(source: Source) -> Iterator[Record]:
    docs = DocBin().from_disk(source.path).get_docs(Vocab())
    for number, doc in enumerate(docs, 1):
        with located(f"{source.path}, doc {number}") as where:
            record = make_record(doc, where)
        yield record
