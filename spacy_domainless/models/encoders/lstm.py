"""A bidirectional LSTM over flat batches. Thinc's own LSTM has wrong gradients."""

from collections.abc import Callable
from typing import Any

import numpy as np
from thinc.api import Model

from ...kernels.jit import inlined, inner_loop, kernel, vectorized
from ...kernels.lanes import LANES, load, store
from ...kernels.matmul import add_products, product

Sequences = tuple[np.ndarray, np.ndarray]  # rows (n_words, width), offsets (n_queries + 1,)
_F: Any = np.float32  # constants of this type keep float32 loops from widening


def BiLSTM(nI: int, nH: int) -> Model[Sequences, np.ndarray]:
    """A layer whose output joins `nH` forward states to `nH` backward ones."""
    if nI % 4 or nH % 4 or min(nI, nH) < 4:
        raise ValueError(f"LSTM widths must be multiples of 4, but are {nI} (input) and {nH}.")
    return Model(
        "bilstm",
        _forward,
        init=_init,
        dims={"nI": nI, "nO": 2 * nH},
        params={"Wx": None, "Wh": None, "b": None},
        attrs={"parameter_shapes": parameter_shapes},
    )


def parameter_shapes(model: Model) -> dict[str, tuple[int, ...]]:
    """Axis 0 is the direction. The last holds the input, forget, output and candidate gates."""
    nI, nH = model.get_dim("nI"), model.get_dim("nO") // 2
    return {"Wx": (2, nI, 4 * nH), "Wh": (2, nH, 4 * nH), "b": (2, 4 * nH)}


def _init(model: Model, X: Sequences | None = None, Y: np.ndarray | None = None) -> None:
    nH = model.get_dim("nO") // 2
    for name, shape in parameter_shapes(model).items():
        bound = 0.0 if name == "b" else shape[1] ** -0.5
        model.set_param(name, np.random.uniform(-bound, bound, shape).astype(np.float32))
    model.get_param("b")[:, nH : 2 * nH] = 1


def _forward(model: Model, sequences: Sequences, is_train: bool) -> tuple[np.ndarray, Callable]:
    X, offsets = sequences
    Wx, Wh = model.get_param("Wx"), model.get_param("Wh")
    Y = np.empty((len(X), model.get_dim("nO")), X.dtype)
    gates, cells = lstm_forward(X, offsets, Wx, Wh, model.get_param("b"), Y)

    def backprop(dY: np.ndarray) -> np.ndarray:
        d_gates, previous = _backward(dY, Y, offsets, Wh.transpose(0, 2, 1).copy(), gates, cells)
        model.inc_grad("b", d_gates.sum(axis=1))
        for name, inputs in (("Wx", (X, X)), ("Wh", previous)):
            model.inc_grad(name, np.stack([product(inputs[d].T, d_gates[d]) for d in (0, 1)]))
        return product(d_gates[0], Wx[0].T) + product(d_gates[1], Wx[1].T)

    return Y, backprop


@inlined
def _tanh(x: Any) -> Any:
    """A Padé approximation, within 1e-4, of a number or of lanes."""
    x = min(max(x, _F(-4.97)), _F(4.97))
    s = x * x
    above = _F(135135) + s * (_F(17325) + s * (_F(378) + s))
    return x * above / (_F(135135) + s * (_F(62370) + s * (_F(3150) + s * _F(28))))


@inlined
def _sigmoid(x: Any) -> Any:
    return _tanh(x * _F(0.5)) * _F(0.5) + _F(0.5)


@inlined
def _rows_at(offsets: np.ndarray, step: int, direction: int, rows: np.ndarray) -> int:
    """List each query's row at this step, and in `rows[1]` the one before. Returns their number."""
    count = 0
    for query in range(len(offsets) - 1):
        if step < offsets[query + 1] - offsets[query]:
            row = offsets[query + 1] - 1 - step if direction else offsets[query] + step
            rows[0, count], rows[1, count] = row, row + 2 * direction - 1
            count += 1
    return count


@inner_loop
def _advance(
    gates: np.ndarray,
    cells: np.ndarray,
    states: np.ndarray,
    rows: np.ndarray,
    count: int,
    step: int,
) -> None:
    """Activate the gates of some rows, and set their cells and states."""
    nH = cells.shape[1]
    for i in range(count):
        gate, cell = gates[rows[0, i]], cells[rows[0, i]]
        for j in range(0, nH, LANES):
            n = nH - j
            entry, forget = _sigmoid(load(gate, j, n)), _sigmoid(load(gate, nH + j, n))
            output = _sigmoid(load(gate, 2 * nH + j, n))
            candidate = _tanh(load(gate, 3 * nH + j, n))
            new = entry * candidate
            store(cell, j, n, new + forget * load(cells[rows[1, i]], j, n) if step else new)
            store(gate, j, n, entry)
            store(gate, nH + j, n, forget)
            store(gate, 2 * nH + j, n, output)
            store(gate, 3 * nH + j, n, candidate)
    for i in range(count):
        gate, cell, state = gates[rows[0, i]], cells[rows[0, i]], states[rows[0, i]]
        for j in range(0, nH, LANES):
            n = nH - j
            store(state, j, n, load(gate, 2 * nH + j, n) * _tanh(load(cell, j, n)))


@inner_loop
def _copy_rows(target: np.ndarray, column: int, source: np.ndarray, stride: int) -> None:
    """Copy `source` to `target[:, column:]`. With a stride of 0, every row gets its first."""
    width = source.shape[1]
    for row in range(len(target)):
        for j in range(0, width, LANES):
            store(target[row], column + j, width - j, load(source[row * stride], j, width - j))


def lstm_forward(
    X: np.ndarray, offsets: np.ndarray, Wx: np.ndarray, Wh: np.ndarray, b: np.ndarray, Y: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Fill `Y`, and return the gates and cells that the backward pass needs."""
    gates = project_inputs(X, Wx, b)
    return gates, run_recurrence(gates, offsets, Wh, Y)


@kernel
def project_inputs(X: np.ndarray, Wx: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Compute the part of the gates that depends on a word alone, for each direction."""
    gates, every = np.empty((2, len(X), b.shape[1]), X.dtype), np.arange(len(X))
    for direction in range(2):
        _copy_rows(gates[direction], 0, b[direction:], 0)
        add_products(gates[direction], every, X, every, Wx[direction])
    return gates


@kernel
def run_recurrence(
    all_gates: np.ndarray, offsets: np.ndarray, Wh: np.ndarray, Y: np.ndarray
) -> np.ndarray:
    """Complete and activate the projected inputs in place, fill `Y`, and return the cells."""
    n, nH = len(Y), Wh.shape[1]
    all_cells, states = np.empty((2, n, nH), Y.dtype), np.empty((n, nH), Y.dtype)
    rows = np.empty((2, len(offsets)), np.int64)
    for direction in range(2):
        gates, cells = all_gates[direction], all_cells[direction]
        for step in range(n):
            count = _rows_at(offsets, step, direction, rows)
            if count == 0:
                break
            if step:
                add_products(gates, rows[0, :count], states, rows[1, :count], Wh[direction])
            _advance(gates, cells, states, rows, count, step)
        _copy_rows(Y, direction * nH, states, 1)
    return all_cells


@vectorized
def _backward(
    dY: np.ndarray,
    Y: np.ndarray,
    offsets: np.ndarray,
    Wh_transposed: np.ndarray,
    gates: np.ndarray,
    cells: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """The gradient of the gates before their activation, and the state that each row was fed."""
    _, n, nH = cells.shape
    d_gates, previous = np.empty_like(gates), np.zeros_like(cells)
    rows, no_cell = np.empty((2, len(offsets)), np.int64), np.zeros(nH, Y.dtype)
    longest = 0
    for query in range(len(offsets) - 1):
        longest = max(longest, offsets[query + 1] - offsets[query])
    for direction in range(2):
        d_states, d_cells = np.zeros((n, nH), Y.dtype), np.zeros((n, nH), Y.dtype)
        for step in range(longest - 1, -1, -1):
            count = _rows_at(offsets, step, direction, rows)
            for i in range(count):
                row, before = rows[0, i], rows[1, i]
                gate, d_gate = gates[direction, row], d_gates[direction, row]
                forget, output, candidate = gate[nH:], gate[2 * nH :], gate[3 * nH :]
                d_forget, d_output, d_candidate = d_gate[nH:], d_gate[2 * nH :], d_gate[3 * nH :]
                cell, d_cell, d_state = cells[direction, row], d_cells[row], d_states[row]
                old = cells[direction, before] if step else no_cell
                given = dY[row, direction * nH :]
                for j in range(nH):
                    squashed, d = _tanh(cell[j]), d_state[j] + given[j]
                    d_cell[j] += d * output[j] * (_F(1) - squashed * squashed)
                    d_output[j] = d * squashed * output[j] * (_F(1) - output[j])
                for j in range(nH):
                    d_gate[j] = d_cell[j] * candidate[j] * gate[j] * (_F(1) - gate[j])
                for j in range(nH):
                    d_forget[j] = d_cell[j] * old[j] * forget[j] * (_F(1) - forget[j])
                for j in range(nH):
                    d_candidate[j] = d_cell[j] * gate[j] * (_F(1) - candidate[j] * candidate[j])
                if step:
                    fed, d_old = Y[before, direction * nH :], d_cells[before]
                    for j in range(nH):
                        previous[direction, row, j] = fed[j]
                        d_old[j] = d_cell[j] * forget[j]
            if step:
                now, then = rows[0, :count], rows[1, :count]
                add_products(d_states, then, d_gates[direction], now, Wh_transposed[direction])
    return d_gates, previous
