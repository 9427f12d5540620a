"""A user's own architecture, which goes from Docs to scores, in place of an encoder and a head."""

from collections.abc import Callable

import numpy as np
from thinc.api import Model, noop, to_numpy

from ..batch import Batch
from ..encoders.any_tok2vec import word_rows


def foreign_layers(model: Model, per_token: bool) -> list[Model]:
    """Give an encoder that passes the batch on, and a head that runs the whole model on it.

    per_token: Whether the model scores each token, with an array for each Doc, or each Doc.
    """
    encoder = noop()
    encoder.attrs.update(reads_docs=True, is_pretrained=True, width=1)
    attrs = {"per_token": per_token, "n_outputs": 0, "resize_output": _resize}
    return [encoder, Model("foreign", _forward, init=_init, layers=[model], attrs=attrs)]


def _init(head: Model, X: Batch, Y: np.ndarray) -> None:
    model, n_outputs = head.layers[0], Y.shape[1]
    sample: object = model.ops.alloc2f(len(X), n_outputs)
    if head.attrs["per_token"]:
        sample = [model.ops.alloc2f(len(doc), n_outputs) for doc in X]
    model.initialize(X=X, Y=sample)
    if layer := _resizable_layer(head):
        layer.attrs["resize_output"](layer, n_outputs)
    head.attrs["n_outputs"] = n_outputs


def _resizable_layer(head: Model) -> Model | None:
    return next((layer for layer in head.layers[0].walk() if "resize_output" in layer.attrs), None)


def _resize(head: Model, n_outputs: int) -> Model:
    if n_outputs != head.attrs["n_outputs"]:
        layer = _resizable_layer(head)
        if layer is None:
            raise ValueError(
                "This model has no layer with the attribute `resize_output`, so it cannot take new "
                "labels. Give `initialize` examples of them all, or name them in its `labels`."
            )
        layer.attrs["resize_output"](layer, n_outputs)
        head.attrs["n_outputs"] = n_outputs
    return head


def _forward(head: Model, batch: Batch, is_train: bool) -> tuple[np.ndarray, Callable]:
    model, n_outputs = head.layers[0], head.attrs["n_outputs"]
    n_rows = len(batch.words.attributes) if head.attrs["per_token"] else len(batch)
    if not len(batch.words.attributes):
        return np.zeros((n_rows, n_outputs), np.float32), lambda _: None
    Y, backprop = model(batch, is_train)
    as_given = model.ops.asarray2f
    if isinstance(Y, list):
        Y, as_given = word_rows(batch, Y, model.ops)
    if Y.shape != (n_rows, n_outputs):
        raise ValueError(f"The model gave scores of shape {Y.shape}, not {(n_rows, n_outputs)}.")
    return np.ascontiguousarray(to_numpy(Y), np.float32), lambda dY: backprop(as_given(dY))
