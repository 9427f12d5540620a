"""The plain head: one affine layer, on each word's state or on each query's vector."""

from collections.abc import Callable
from typing import Literal

import numpy as np
from thinc.api import Model

from ...kernels.matmul import product
from ..dropout import dropout_mask
from ..encoders.interface import CPU, Encoded

# The bias of a new output. From 0, the first steps would saturate the encoder to say "no" to all.
_UNLIKELY = -4.0


def Affine(reads: Literal["states", "vectors"], dropout: float) -> Model[Encoded, np.ndarray]:
    """Build a head with no fixed dimensions, since labels can be added at any time.

    reads: The part of `Encoded` that it scores.
    dropout: The share of those cells that training drops.
    """
    return Model(
        "affine",
        _forward,
        init=_init,
        params={"W": np.zeros((0, 0), np.float32), "b": np.zeros(0, np.float32)},
        attrs={"reads": reads, "input_dropout": dropout, "resize_output": _resize},
        ops=CPU,
    )


def affine_parameters(head: Model, reads: str) -> tuple[np.ndarray, np.ndarray] | None:
    """Give `W` and `b` if a head is an `Affine` of that part, so that a kernel can apply it."""
    return (head.get_param("W"), head.get_param("b")) if head.attrs.get("reads") == reads else None


def _init(model: Model, X: Encoded, Y: np.ndarray | None = None) -> None:
    n_outputs, width = 0 if Y is None else Y.shape[1], getattr(X, model.attrs["reads"]).shape[1]
    _replace_parameters(model, np.zeros((n_outputs, width), "f"), np.zeros(n_outputs, "f"))


def _resize(model: Model, n_outputs: int) -> Model:
    W, b = model.get_param("W"), model.get_param("b")
    added = n_outputs - len(b)
    if added > 0:
        wider = np.pad(W, ((0, added), (0, 0))), np.pad(b, (0, added), constant_values=_UNLIKELY)
        _replace_parameters(model, *wider)
    return model


def _replace_parameters(model: Model, W: np.ndarray, b: np.ndarray) -> None:
    """Set parameters of a new shape. Optimizers keep their state by id, so that changes too."""
    for name in model.param_names:
        model.set_param(name, np.zeros(0, np.float32))  # thinc would keep the old arrays
        model.set_grad(name, np.zeros(0, np.float32))
    model.id = Model("new_id", _forward).id
    model.set_param("W", W)
    model.set_param("b", b)


def _forward(model: Model, encoded: Encoded, is_train: bool) -> tuple[np.ndarray, Callable]:
    reads, W = model.attrs["reads"], model.get_param("W")
    X = getattr(encoded, reads)
    mask = dropout_mask(X.shape, model.attrs["input_dropout"] if is_train else 0.0)
    X = X * mask

    def backprop(dY: np.ndarray) -> Encoded:
        model.inc_grad("W", product(dY.T, X))
        model.inc_grad("b", dY.sum(axis=0))
        return Encoded(*map(np.zeros_like, encoded))._replace(**{reads: product(dY, W) * mask})

    return product(X, W.T) + model.get_param("b"), backprop
