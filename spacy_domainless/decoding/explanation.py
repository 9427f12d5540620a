"""A query's lattice in a form that can be drawn."""

from typing import Any

import numpy as np
from spacy.tokens import Doc

from .decoder import Decoder


def explain(decoder: Decoder, doc: Doc) -> dict[str, Any]:
    """See `ConstrainedSlotTagger.explain`."""
    scored = decoder.score([doc], detailed=True)
    decoded, served, sums = decoder.decode_detailed(scored, 0)
    assert decoded.details is not None
    positions = scored.batch.words.positions.tolist()
    permitted = [column.label for column in decoded.details.columns]
    labels = list(dict.fromkeys([*decoder.resolver.labels.labels, *permitted]))
    rows = {label: row for row, label in enumerate(labels)}
    marginals = np.zeros((0, 1)) if sums is None else sums.forward * sums.backward
    begin, inside = np.zeros((2, len(labels), len(positions)))
    for column, place in enumerate(served):
        begin[rows[permitted[place]]] += marginals[:, 1 + column]
        inside[rows[permitted[place]]] += marginals[:, 1 + len(served) + column]
    spans = decoded.spans
    on_path = {token: rows[label] for start, end, label in spans for token in range(start, end)}
    return {
        "tokens": [doc[position].text for position in positions],
        "rows": [
            {
                "slot": slot,
                "role": role,
                "permitted": (slot, role) in permitted,
                "begin": begin[row].tolist(),
                "inside": inside[row].tolist(),
            }
            for row, (slot, role) in enumerate(labels)
        ],
        "outside": marginals[:, 0].tolist(),
        "path": [on_path.get(position) for position in positions],
    }
