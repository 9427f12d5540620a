"""A matrix product on one thread, which kernels can call.

At these sizes it is three times as quick as thinc's. NumPy's would start threads, and in a kernel
would need SciPy.
"""

import numpy as np

from .jit import inlined, inner_loop
from .lanes import LANES, load, store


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
    whole = W.shape[1] // LANES * LANES
    for column in range(0, whole, LANES):
        _add_strip(out, out_rows, X, rows, W, column, LANES)
    if whole < W.shape[1]:
        _add_strip(out, out_rows, X, rows, W, whole, W.shape[1] - whole)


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
    """Some columns of the product. Four sums at a time keep the multipliers busy."""
    i = 0
    while i + 1 < len(rows):  # past the last row, a sum repeats it
        i1, i2, i3 = i + 1, min(i + 2, len(rows) - 1), min(i + 3, len(rows) - 1)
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
        i += 4
    if i < len(rows):
        x, y = X[rows[i]], out[out_rows[i]]
        a = load(y, column, width)
        b = c = d = load(y, column, 0)
        for k in range(len(W) & 3):
            a = a + x[k] * load(W[k], column, width)
        for k in range(len(W) & 3, len(W), 4):
            k0, k1, k2, k3 = np.uint64(k), np.uint64(k + 1), np.uint64(k + 2), np.uint64(k + 3)
            a, b = a + x[k0] * load(W[k0], column, width), b + x[k1] * load(W[k1], column, width)
            c, d = c + x[k2] * load(W[k2], column, width), d + x[k3] * load(W[k3], column, width)
        store(y, column, width, (a + b) + (c + d))
