"""The paper's predictor as printed: an LSTM's last state, a softmax over slots, squared error."""

from collections.abc import Callable

import numpy as np
from thinc.api import Model

from ..kernels.table import empty_table
from ..models.batch import Batch
from ..models.encoder import CPU, Output, encoder_width, word_encoder
from ..models.encoders.word_lstm import WordLSTM
from ..models.schema_lstm import batch_loss

NAME = "last_state_lstm"
_SURE = 1e-12  # how near a probability may come to 0 or 1


def LastStateLSTM(width: int, dropout: float) -> Model[Batch, np.ndarray]:
    """A model from a batch to scores of shape (n_queries, n_outputs).

    Our LSTM reads both ways. Only its left-to-right half is used, so the other never learns.
    """
    lstm = WordLSTM(
        width=2 * width, embed_width=width, dropout=dropout, word_dropout=0.1, static_vectors=False
    )
    return Model(
        NAME,
        _forward,
        init=_init,
        layers=[word_encoder(lstm), Output()],
        attrs={"ngrams": empty_table()},
        ops=CPU,
    )


def _init(model: Model, X: Batch, Y: None = None) -> None:
    model.layers[0].initialize(X=X)
    model.layers[1] = Output(0, encoder_width(model.layers[0]))


def _forward(model: Model, batch: Batch, is_train: bool) -> tuple[np.ndarray, Callable]:
    encoder, output = model.layers
    states, backprop_encoder = encoder(batch, is_train)
    width, offsets = states.shape[1] // 2, batch.words.offsets
    has_words = np.diff(offsets) > 0
    last = offsets[1:][has_words] - 1
    summaries = np.zeros((len(has_words), 2 * width), np.float32)
    summaries[has_words, :width] = states[last, :width]
    scores, backprop_output = output(summaries, is_train)

    def backprop(d_scores: np.ndarray) -> None:
        d_states = np.zeros_like(states)
        d_states[last, :width] = backprop_output(d_scores)[has_words, :width]
        backprop_encoder(d_states)

    return scores, backprop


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


def learn(model: Model, batch: Batch, truths: np.ndarray, is_intent: np.ndarray) -> float:
    scores, backprop = model.begin_update(batch)
    loss, d_scores = squared_error(scores, truths, is_intent)
    backprop(d_scores)
    return loss
