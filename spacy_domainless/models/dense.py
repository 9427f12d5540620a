"""The dense part of a component's model: its two layers, an encoder and a head."""

from collections.abc import Callable, Sequence

import numpy as np
from spacy.tokens import Doc
from thinc.api import Model

from .batch import as_batch
from .encoders.interface import encoded_sample


def initialize_dense(model: Model, docs: Sequence[Doc], n_outputs: int) -> None:
    """Reset the encoder, and give the head that many outputs."""
    (encoder, head), batch = model.layers, as_batch(docs)
    encoder.initialize(X=batch)
    is_foreign = "per_token" in head.attrs
    head.initialize(X=batch if is_foreign else encoded_sample(encoder), Y=np.zeros((0, n_outputs)))


def resize_dense(model: Model, n_outputs: int) -> None:
    head = model.layers[1]
    head.attrs["resize_output"](head, n_outputs)


def run_dense(model: Model, docs: Sequence[Doc], is_train: bool) -> tuple[np.ndarray, Callable]:
    """Compute the head's scores, with a callback that backpropagates through both layers."""
    encoder, head = model.layers
    encoded, backprop_encoder = encoder(as_batch(docs), is_train)
    scores, backprop_head = head(encoded, is_train)
    return scores, lambda d_scores: backprop_encoder(backprop_head(d_scores))
