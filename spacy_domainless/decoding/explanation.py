"""A query's lattice in a form that can be drawn."""

from typing import Any

import numpy as np

from .decoder import Decoder, PreparedBatch


def explain(decoder: Decoder, prepared: PreparedBatch) -> dict[str, Any]:
    """Describe the lattice of a batch's one query: see `ConstrainedSlotTagger.explain`."""
    plan = decoder.planner.plan(prepared.requests[0], prepared.matches[0])
    tokens = [token for token in prepared.scored.batch[0] if not token.is_space]
    permitted = [column.label for column in plan.columns]
    labels = list(dict.fromkeys([*decoder.planner.labels.labels, *permitted]))
    rows = {label: row for row, label in enumerate(labels)}
    begin, inside = np.zeros((2, len(labels), len(tokens)))
    outside = np.ones(len(tokens))  # closing marks are not in the lattice
    if tokens:
        query = decoder.weigh(prepared, 0, plan)
        sums = query.path_sums()
        marginals, n_columns = sums.forward * sums.backward, len(query.columns)
        outside[: len(marginals)] = marginals[:, 0]
        for i, column in enumerate(query.columns):
            begin[rows[column.label], : len(marginals)] += marginals[:, 1 + i]
            inside[rows[column.label], : len(marginals)] += marginals[:, 1 + n_columns + i]
    spans = decoder.decode_query(prepared, 0).spans
    on_path = {token: rows[label] for start, end, label in spans for token in range(start, end)}
    return {
        "tokens": [token.text for token in tokens],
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
        "outside": outside.tolist(),
        "path": [on_path.get(token.i) for token in tokens],
    }
