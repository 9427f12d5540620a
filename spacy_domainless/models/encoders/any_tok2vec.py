"""Any `tok2vec` as an encoder."""

from collections.abc import Callable
from typing import Any

import numpy as np
from spacy.pipeline.tok2vec import Tok2VecListener
from thinc.api import Model, to_numpy

from ..batch import Batch, token_rows
from .interface import CPU, Encoded, Encoder, encoded_sample, with_pooled_vectors

_TRANSFORMER_DATA: Any = ("._.", "trf_data", None, None)  # the key of `doc._.trf_data`


def as_encoder(tok2vec: Model) -> Encoder:
    """Give the encoder behind a `tok2vec`: the one under its ref `encoder`, or else a wrapper."""
    if tok2vec.has_ref("encoder"):
        for layer in tok2vec.walk():
            layer.ops = CPU
        return tok2vec.get_ref("encoder")
    attrs = {"reads_docs": True, "is_pretrained": True, "make_predict": _make_predict}
    return Model("doc_encoder", _forward, init=_init, layers=[tok2vec], attrs=attrs)


def word_rows(batch: Batch, Ys: list[Any], ops: Any) -> tuple[np.ndarray, Callable]:
    """Turn an array for each Doc, with a row for each token, into one with a row for each word.

    ops: The backend of the layer that gave the arrays.
    RETURNS: That array, and a function that takes its gradient to that of `Ys`.
    """
    rows, ends = token_rows(batch), np.cumsum([len(doc) for doc in batch])
    Y = np.concatenate([to_numpy(Y) for Y, doc in zip(Ys, batch, strict=True) if len(doc)])

    def backprop(d_rows: np.ndarray) -> list[Any]:
        dY = np.zeros(Y.shape, np.float32)
        dY[rows] = d_rows
        return [ops.asarray2f(part) for part in np.split(dY, ends[:-1])]

    return Y[rows].astype(np.float32, copy=False), backprop


def _init(model: Model, X: Batch, Y: None = None) -> None:
    tok2vec, docs = model.layers[0], list(X)
    tok2vec.initialize(X=docs)
    widths = (layer.get_dim("nO") for layer in (tok2vec, *tok2vec.layers) if layer.has_dim("nO"))
    model.attrs["width"] = next(widths, None) or tok2vec.predict(docs)[0].shape[1]


def _forward(model: Model, batch: Batch, is_train: bool) -> tuple[Encoded, Callable]:
    tok2vec, offsets = model.layers[0], batch.words.offsets
    if not offsets[-1]:
        return with_pooled_vectors(encoded_sample(model).states, offsets)[0], lambda _: None
    Ys, backprop_docs = tok2vec(list(batch), is_train)
    states, backprop_rows = word_rows(batch, Ys, tok2vec.ops)
    encoded, backprop_pooling = with_pooled_vectors(states, offsets)

    def backprop(gradient: Encoded) -> None:
        backprop_docs(backprop_rows(backprop_pooling(gradient)))

    return encoded, backprop


def _make_predict(model: Model) -> Callable[[Batch], Encoded]:
    """Predict, but refuse the zeros that a listener gives when nothing upstream has run."""
    listener = next((layer for layer in model.walk() if hasattr(layer, "upstream_name")), None)

    def has_upstream(doc: Any) -> bool:
        if isinstance(listener, Tok2VecListener):
            return bool(doc.tensor.size)
        return listener is None or bool(doc.user_data.get(_TRANSFORMER_DATA))

    def predict(batch: Batch) -> Encoded:
        if all(has_upstream(doc) for doc in batch if len(doc)):
            encoded = model.predict(batch)
            if encoded.states.shape[1] == model.attrs["width"]:
                return encoded
        raise ValueError(
            "This component listens to a `tok2vec` or `transformer` component, which has not run. "
            "Put the one that it was trained with earlier in the pipeline, and do not disable it."
        )

    return predict
