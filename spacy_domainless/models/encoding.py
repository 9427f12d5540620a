"""A batch's word states as a job for a kernel, so that one call can also go on to use them."""

import numpy as np

from ..kernels.index import empty_index
from ..kernels.jit import kernel
from .encoders.embeddings import add_rows, find_rows
from .encoders.lstm import lstm_forward

# A row for each word, or none; the index and vectors of embeddings to add to those rows; and the
# `Wx`, `Wh` and `b` of the LSTM that reads the sums. With no LSTM, the rows are the states.
Encoding = tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray, np.ndarray, np.ndarray]

NO_ROWS = np.zeros((0, 0), np.float32)
_NO_LSTM = (empty_index(), NO_ROWS, NO_ROWS[None], NO_ROWS[None], NO_ROWS)
_CHUNK = 16  # queries that are encoded together: their gates stay in the processor's cache


def ready(states: np.ndarray) -> Encoding:
    """The encoding of states that are known already."""
    return (states, *_NO_LSTM)


@kernel
def encode(encoding: Encoding, attributes: np.ndarray, every_offset: np.ndarray) -> np.ndarray:
    """The state of each word."""
    given, rows, vectors, Wx, Wh, b = encoding
    if not len(b):
        return given
    Y = np.empty((len(attributes), 2 * Wh.shape[1]), np.float32)
    for query in range(0, len(every_offset) - 1, _CHUNK):
        offsets = every_offset[query : query + _CHUNK + 1].copy()
        first, last = offsets[0], offsets[-1]
        for i in range(len(offsets)):
            offsets[i] -= first
        X = np.empty((last - first, Wx.shape[1]), np.float32)
        add_rows(X, given[first:last], vectors, find_rows(rows, attributes[first:last]))
        lstm_forward(X, offsets, Wx, Wh, b, Y[first:last])
    return Y
