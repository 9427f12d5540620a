"""Any `tok2vec` as a layer from a batch to one state for each word, and the layer on top of it."""

from collections.abc import Callable
from typing import Any

import numpy as np
from spacy.pipeline.tok2vec import Tok2VecListener
from thinc.api import Model, NumpyOps, to_numpy

from ..kernels.matmul import product
from .batch import Batch, token_rows
from .encoding import Encoding, ready

CPU = NumpyOps()  # the kernels' side of a model, wherever its encoder runs
# The bias of a new output. From 0, the first steps would saturate the encoder to say "no" to all.
_UNLIKELY = -4.0
_TRANSFORMER_DATA: Any = ("._.", "trf_data", None, None)  # the key of `doc._.trf_data`


def word_encoder(tok2vec: Model) -> Model[Batch, np.ndarray]:
    """`attrs["encoding"](model, batch)` is its quickest way to predict."""
    if tok2vec.name != "word_lstm":
        return Model(
            "doc_encoder", _forward, init=_init, layers=[tok2vec], attrs={"encoding": _encoding}
        )
    for layer in tok2vec.walk():
        layer.ops = CPU
    return tok2vec.layers[0]


def reads_docs(encoder: Model) -> bool:
    """Whether an encoder reads the Docs themselves, so that it cannot learn from varied copies."""
    return encoder.name == "doc_encoder"


def encoder_width(encoder: Model) -> int:
    return encoder.attrs["width"] if reads_docs(encoder) else encoder.get_dim("nO")


def _init(model: Model, X: Batch, Y: None = None) -> None:
    tok2vec = model.layers[0]
    tok2vec.initialize(X=X.docs)
    widths = (layer.get_dim("nO") for layer in (tok2vec, *tok2vec.layers) if layer.has_dim("nO"))
    model.attrs["width"] = next(widths, None) or tok2vec.predict(X.docs)[0].shape[1]


def _encoding(model: Model, batch: Batch) -> Encoding:
    width = encoder_width(model)
    if not len(batch.words.attributes):
        return ready(np.zeros((0, width), np.float32))
    states = None if _lacks_upstream(model, batch) else model.predict(batch)
    if states is None or states.shape[1] != width:
        raise ValueError(
            "This component listens to a `tok2vec` or `transformer` component, which has not run. "
            "Put the one that it was trained with earlier in the pipeline, and do not disable it."
        )
    return ready(states)


def _lacks_upstream(model: Model, batch: Batch) -> bool:
    """With nothing upstream, listeners would give zeros."""
    docs = [doc for doc in batch.docs if len(doc)]
    for layer in model.walk():
        if isinstance(layer, Tok2VecListener):
            return not all(doc.tensor.size for doc in docs)
        if layer.name == "transformer-listener":
            return not all(doc.user_data.get(_TRANSFORMER_DATA) for doc in docs)
    return False


def _forward(model: Model, batch: Batch, is_train: bool) -> tuple[np.ndarray, Callable]:
    tok2vec = model.layers[0]
    Ys, backprop_docs = tok2vec(list(batch.docs), is_train)
    rows, ends = token_rows(batch), np.cumsum([len(doc) for doc in batch.docs])
    Y = np.concatenate([to_numpy(Y) for Y, doc in zip(Ys, batch.docs, strict=True) if len(doc)])

    def backprop(d_states: np.ndarray) -> None:
        dY = np.zeros(Y.shape, np.float32)
        dY[rows] = d_states
        backprop_docs([tok2vec.ops.asarray2f(part) for part in np.split(dY, ends[:-1])])

    return Y[rows].astype(np.float32, copy=False), backprop


def Output(n_out: int = 0, width: int = 0) -> Model[np.ndarray, np.ndarray]:
    """A linear layer without fixed dimensions, since labels can be added at any time."""
    params = {"W": np.zeros((n_out, width), np.float32), "b": np.zeros(n_out, np.float32)}
    return Model("output", _forward_output, params=params, ops=CPU)


def widen_output(model: Model, n_out: int) -> None:
    """Give a model's last layer more outputs. A new layer starts the optimizer's state afresh."""
    W, b = model.layers[-1].get_param("W"), model.layers[-1].get_param("b")
    wider = model.layers[-1] = Output(n_out, W.shape[1])
    wider.get_param("W")[: len(W)] = W
    wider.get_param("b")[:] = _UNLIKELY
    wider.get_param("b")[: len(b)] = b


def _forward_output(model: Model, X: np.ndarray, is_train: bool) -> tuple[np.ndarray, Callable]:
    W = model.get_param("W")

    def backprop(dY: np.ndarray) -> np.ndarray:
        model.inc_grad("W", product(dY.T, X))
        model.inc_grad("b", dY.sum(axis=0))
        return product(dY, W)

    return product(X, W.T) + model.get_param("b"), backprop
