"""Embeddings of word attributes. A row is added when training first meets its attribute.

A batch touches few rows, so they take their own AdaGrad steps and bypass the optimizer.
"""

from typing import NamedTuple

import numpy as np

from ...crf.linear import draw
from ...features.words import CASE, LOWER, PATTERN, PREFIX3, SHAPE, SUFFIX2, SUFFIX3
from ...kernels.index import empty_index, home, locate, mix, with_room
from ...kernels.jit import inner_loop, kernel, prefetch
from ...kernels.lanes import LANES, load, store
from ...kernels.table import resized

COLUMNS = (LOWER, PREFIX3, SUFFIX3, SUFFIX2, SHAPE, CASE, PATTERN)


class Embeddings(NamedTuple):
    rows: np.ndarray  # an index from key to row. Row 0 stays zero, and stands for the unknown.
    vectors: np.ndarray  # float32 (at least n_rows, width)
    squares: np.ndarray  # float32 (len(vectors), 1): AdaGrad's sums
    n_rows: int


def empty_embeddings(width: int) -> Embeddings:
    return Embeddings(empty_index(), np.zeros((1, width), "f"), np.zeros((1, 1), "f"), 1)


@kernel
def find_rows(rows: np.ndarray, attributes: np.ndarray) -> np.ndarray:
    """The row of each word's attributes, in an array of shape (n_words, len(COLUMNS))."""
    found = np.zeros((len(attributes), len(COLUMNS)), np.int64)
    for word in range(len(attributes)):
        for i in range(len(COLUMNS)):
            if attributes[word, COLUMNS[i]]:
                found[word, i] = mix(i << 1, attributes[word, COLUMNS[i]])
                prefetch(rows, home(rows, found[word, i]))
    for word in range(len(attributes)):
        for i in range(len(COLUMNS)):
            if found[word, i]:
                found[word, i] = rows[locate(rows, found[word, i]), 1]
    return found


@kernel
def with_rows_for(table: Embeddings, attributes: np.ndarray, generator: np.ndarray) -> Embeddings:
    """Add a small random row for each new attribute."""
    rows, vectors, squares, n_rows = table
    room = n_rows + len(attributes) * len(COLUMNS)
    rows = with_room(rows, room)
    if room > len(vectors):
        vectors, squares = resized(vectors, room * 3 // 2), resized(squares, room * 3 // 2)
    for word in range(len(attributes)):
        for i in range(len(COLUMNS)):
            key = mix(i << 1, attributes[word, COLUMNS[i]])
            at = locate(rows, key)
            if attributes[word, COLUMNS[i]] and rows[at, 0] == 0:
                rows[at, 0], rows[at, 1] = key, n_rows
                for j in range(vectors.shape[1]):
                    vectors[n_rows, j] = (draw(generator) - 0.5) * 0.2
                n_rows += 1
    return Embeddings(rows, vectors, squares, n_rows)


@inner_loop
def add_rows(X: np.ndarray, start: np.ndarray, vectors: np.ndarray, found: np.ndarray) -> None:
    """Set each row of `X` to the sum of its embeddings, and of its row of `start` if it has one."""
    for row in found.flat:
        prefetch(vectors, row)
    width = X.shape[1]
    for word in range(len(found)):
        for j in range(0, width, LANES):
            total = load(start, word * width + j, width - j if len(start) else 0)
            for i in range(len(COLUMNS)):
                total = total + load(vectors, found[word, i] * width + j, width - j)
            store(X[word], j, width - j, total)


@inner_loop
def step_rows(table: Embeddings, found: np.ndarray, dX: np.ndarray, rate: float) -> None:
    _, vectors, squares, _ = table
    for word in range(len(found)):
        square = np.float32(0)
        for j in range(dX.shape[1]):
            square += dX[word, j] * dX[word, j]
        for i in range(found.shape[1]):
            row = found[word, i]
            if row:
                squares[row, 0] += square / dX.shape[1]
                step = np.float32(rate / np.sqrt(squares[row, 0] + 1e-4))
                for j in range(dX.shape[1]):
                    vectors[row, j] -= step * dX[word, j]
