"""The paper's predictor as printed: an LSTM's last state, a softmax over slots, squared error."""

from collections.abc import Callable

import numpy as np
from thinc.api import Model

from ..models.encoders.any_tok2vec import as_encoder
from ..models.encoders.interface import Encoded
from ..models.encoders.word_lstm import WordLSTM
from ..models.heads.affine import Affine
from ..models.heads.schema import batch_loss
from ..models.schema_lstm import schema_model

_SURE = 1e-12  # how near a probability may come to 0 or 1


def LastStateLSTM(width: int, dropout: float) -> Model:
    """Build a model from Docs to scores of shape (n_queries, n_outputs).

    Our LSTM reads both ways. Only its left-to-right half is used, so the other never learns.
    """
    encoder = as_encoder(WordLSTM(2 * width, width, dropout, 0.1, static_vectors=False))
    encoder.attrs["with_vectors"] = _with_last_states
    model = schema_model([encoder, Affine("vectors", 0.0)], ngram_share=0.0)
    model.attrs["softmax_over_slots"] = True
    return model


def _with_last_states(states: np.ndarray, offsets: np.ndarray) -> tuple[Encoded, Callable]:
    width, has_words = states.shape[1] // 2, np.diff(offsets) > 0
    last = offsets[1:][has_words] - 1
    vectors = np.zeros((len(has_words), 2 * width), np.float32)
    vectors[has_words, :width] = states[last, :width]

    def backprop(gradient: Encoded) -> np.ndarray:
        d_states = gradient.states.copy()
        d_states[last, :width] += gradient.vectors[has_words, :width]
        return d_states

    return Encoded(states, vectors), backprop


def _softmax(scores: np.ndarray) -> np.ndarray:
    odds = np.exp(scores.astype(np.float64) - scores.max(axis=1, keepdims=True, initial=-np.inf))
    return odds / odds.sum(axis=1, keepdims=True)


def as_logits(scores: np.ndarray, is_intent: np.ndarray) -> np.ndarray:
    """Replace the slots' scores by the log odds of their softmax probabilities."""
    probabilities = _softmax(scores[:, ~is_intent]).clip(_SURE, 1 - _SURE)
    logits = scores.copy()
    logits[:, ~is_intent] = np.log(probabilities) - np.log1p(-probabilities)
    return logits


def squared_error(
    scores: np.ndarray, truths: np.ndarray, is_intent: np.ndarray
) -> tuple[float, np.ndarray]:
    """The loss and its gradient, as `batch_loss` gives them. Intents keep their cross-entropy."""
    loss, gradient = batch_loss(scores, np.where(is_intent, truths, np.float32(-1)), is_intent)
    probabilities, targets = _softmax(scores[:, ~is_intent]), truths[:, ~is_intent]
    errors = np.where(targets >= 0, probabilities - targets, 0)
    mean = (errors * probabilities).sum(axis=1, keepdims=True)
    gradient[:, ~is_intent] = 2 * probabilities * (errors - mean)
    return loss + float(np.square(errors).sum()), gradient
