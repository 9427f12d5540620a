"""spaCy's `.spacy` files."""

from collections.abc import Iterator

from spacy.tokens import DocBin
from spacy.vocab import Vocab

from ..gold import make_record
from ..record import Record
from ..source import Source


def read(source: Source) -> Iterator[Record]:
    data = source.path.read_bytes()
    try:
        for number, doc in enumerate(DocBin().from_bytes(data).get_docs(Vocab()), 1):
            yield make_record(doc, f"{source.path}, doc {number}")
    except Exception as error:  # spaCy trusts the file, so damage can raise anything.
        cause = str(error).partition("\n")[0][:120]
        raise ValueError(f"not a .spacy file (a DocBin), or a damaged one: {cause}") from None
