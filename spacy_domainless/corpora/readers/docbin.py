"""spaCy's `.spacy` files."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from spacy.tokens import DocBin
from spacy.vocab import Vocab
from srsly.msgpack import msgpack_decoders

from ..gold import make_record
from ..record import Record
from ..source import Source


@contextmanager
def _decoders_looked_up_once() -> Iterator[None]:
    """For each span group, srsly scans all entry points anew: nine tenths of the reading time."""
    msgpack_decoders.get_all = cache(msgpack_decoders.get_all)
    try:
        yield
    finally:
        vars(msgpack_decoders).pop("get_all", None)


def read(source: Source) -> Iterator[Record]:
    data = source.path.read_bytes()
    try:
        with _decoders_looked_up_once():
            for number, doc in enumerate(DocBin().from_bytes(data).get_docs(Vocab()), 1):
                yield make_record(doc, f"{source.path}, doc {number}")
    except Exception as error:  # spaCy trusts the file, so damage can raise anything.
        cause = str(error).partition("\n")[0][:120]
        raise ValueError(f"not a .spacy file (a DocBin), or a damaged one: {cause}") from None
