"""MASSIVE: JSON Lines with slots inline, as in `wake me at [time : five am]`."""

import re
from collections.abc import Iterator

from ..fields import get, located
from ..problems import Kind
from ..record import LabelledSpan, Piece, Record, join_pieces
from ..source import Source

_SLOT = re.compile(r"\[([^\[\]:]+?) : ([^\[\]]*)\]")


def parse(annotated: str) -> tuple[str, list[LabelledSpan]]:
    parts = _SLOT.split(annotated)
    pieces = [Piece(parts[0])]
    for label, text, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        pieces += [Piece(text, label), Piece(after)]
    return join_pieces(pieces)


def locale(source: Source) -> str | None:
    return next((get(row, "locale", str, None) for _, row in source.rows()), None)


def read(source: Source, split: str | None = None) -> Iterator[Record]:
    partitions = set()
    for where, row in source.rows():
        with located(where):
            partition = get(row, "partition", str, None)
            if split not in (None, partition):
                continue
            text, spans = parse(get(row, "annot_utt", str))
            intent, domain = get(row, "intent", str, None), get(row, "scenario", str, None)
        partitions.add(partition)
        yield Record(where, text, spans, intent, domain)
    if len(partitions) > 1:
        message = "'partition' is ignored: training, dev and test queries are read together"
        source.problems.add(Kind.UNSUPPORTED, str(source.path), message)
