"""A matrix product on one thread, which kernels can call.

At these sizes it is three times as quick as thinc's. NumPy's would start threads, and in a kernel
would need SciPy.
"""

import numpy as np

from .jit import inlined, inner_loop
from .lanes import LANES, load, store

_BLOCK = 4 * LANES


def product(X: np.ndarray, W: np.ndarray) -> np.ndarray:
    """`X @ W`, in float32."""
    if X.shape[1] != len(W):
        raise ValueError(f"A layer expects inputs of width {len(W)}, but got {X.shape[1]}.")
    out, rows = np.zeros((len(X), W.shape[1]), np.float32), np.arange(len(X))
    add_products(out, rows, np.ascontiguousarray(X, "f"), rows, np.ascontiguousarray(W, "f"))
    return out


@inner_loop
def add_products(
    out: np.ndarray, out_rows: np.ndarray, X: np.ndarray, rows: np.ndarray, W: np.ndarray
) -> None:
    """`out[out_rows] += X[rows] @ W`."""
    n_columns, paired = W.shape[1], len(rows) - (len(rows) % 4 == 1)
    whole = n_columns // LANES * LANES
    for column in range(0, whole, LANES):
        _add_strip(out, out_rows, X, rows[:paired], W, column, LANES)
    if whole < n_columns:
        _add_strip(out, out_rows, X, rows[:paired], W, whole, n_columns - whole)
    if paired < len(rows):
        y, x, wide = out[out_rows[paired]], X[rows[paired]], n_columns // _BLOCK * _BLOCK
        for column in range(0, wide, _BLOCK):
            _add_block(y, x, W, column, _BLOCK)
        if wide < n_columns:
            _add_block(y, x, W, wide, n_columns - wide)


@inlined
def _add_strip(
    out: np.ndarray,
    out_rows: np.ndarray,
    X: np.ndarray,
    rows: np.ndarray,
    W: np.ndarray,
    column: int,
    width: int,
) -> None:
    """Add some columns of the product. Four rows at a time keep the multipliers busy."""
    last = len(rows) - 1
    for i in range(0, len(rows), 4):  # past the last row, a sum repeats it
        i1, i2, i3 = min(i + 1, last), min(i + 2, last), min(i + 3, last)
        x0, x1, x2, x3 = X[rows[i]], X[rows[i1]], X[rows[i2]], X[rows[i3]]
        y0, y1, y2, y3 = out[out_rows[i]], out[out_rows[i1]], out[out_rows[i2]], out[out_rows[i3]]
        a, b = load(y0, column, width), load(y1, column, width)
        c, d = load(y2, column, width), load(y3, column, width)
        for k in range(len(W)):
            w = load(W[k], column, width)
            a, b, c, d = a + x0[k] * w, b + x1[k] * w, c + x2[k] * w, d + x3[k] * w
        store(y0, column, width, a)
        store(y1, column, width, b)
        store(y2, column, width, c)
        store(y3, column, width, d)


@inlined
def _add_block(y: np.ndarray, x: np.ndarray, W: np.ndarray, column: int, width: int) -> None:
    """Add four strips of one row. Each cell is summed in the order of `_add_strip`, so a row's
    product is the same to the last bit in any batch.
    """
    j0, j1, j2, j3 = column, column + LANES, column + 2 * LANES, column + 3 * LANES
    n0, n1, n2, n3 = width, width - LANES, width - 2 * LANES, width - 3 * LANES
    a, b, c, d = load(y, j0, n0), load(y, j1, n1), load(y, j2, n2), load(y, j3, n3)
    for k in range(len(W)):
        w = W[k]
        a, b = a + x[k] * load(w, j0, n0), b + x[k] * load(w, j1, n1)
        c, d = c + x[k] * load(w, j2, n2), d + x[k] * load(w, j3, n3)
    store(y, j0, n0, a)
    store(y, j1, n1, b)
    store(y, j2, n2, c)
    store(y, j3, n3, d)
