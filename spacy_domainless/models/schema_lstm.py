"""The predictor's model: a pooled encoder and an n-gram model, each with one output for every slot
and intent. They learn apart, and their logits are averaged.
"""

from collections.abc import Callable

import numpy as np
from thinc.api import Model

from ..crf.linear import drop_features, score_features, update_features
from ..features.templates import query_features
from ..features.words import Words, describe
from ..kernels.jit import kernel, vectorized
from ..kernels.table import Table, empty_table, writable
from .batch import Batch
from .dropout import dropout_mask, new_generator
from .encoder import CPU, Output, encoder_width, word_encoder
from .encoding import encode

_LONG = 24  # words
_WINDOW = 12
_RATE = 0.3
_DROPOUT = 0.3


def SchemaLSTM(tok2vec: Model, *, ngram_share: float) -> Model[Batch, np.ndarray]:
    """A model from a batch to logits of shape (n_queries, n_outputs)."""
    return Model(
        "schema_lstm",
        _forward,
        init=_init,
        layers=[word_encoder(tok2vec), Output()],
        attrs={"ngrams": empty_table(), "ngram_share": float(ngram_share)},
        ops=CPU,
    )


def _init(model: Model, X: Batch, Y: None = None) -> None:
    model.attrs["ngrams"] = empty_table()
    model.layers[0].initialize(X=X)
    model.layers[1] = Output(0, encoder_width(model.layers[0]))


def _forward(model: Model, batch: Batch, is_train: bool) -> tuple[np.ndarray, Callable]:
    return schema_logits(schema_inputs(model, batch), np.zeros(0, bool)), lambda d_logits: None


def schema_inputs(model: Model, batch: Batch) -> tuple:
    """What `schema_logits` reads of a model and a batch."""
    (encoder, output), attrs = model.layers, model.attrs
    head = (*attrs["ngrams"],), attrs["ngram_share"], output.get_param("W"), output.get_param("b")
    return batch.spelling, encoder.attrs["encoding"](encoder, batch), head


@kernel
def schema_logits(inputs: tuple, is_intent: np.ndarray) -> np.ndarray:
    """Unless `is_intent` is empty, a slot of a long text gets its best logit over short windows
    too. Read whole, such a text has so many words against each slot that none would be kept.
    """
    spelling, encoding, head = inputs
    attributes, offsets, _ = describe(spelling)
    states = encode(encoding, attributes, offsets)
    logits = _logits(head, attributes, offsets, states)
    for query in range(len(logits)):
        first, last = offsets[query], offsets[query + 1]
        for shift in range(0, _WINDOW if last - first > _LONG else 0, _WINDOW // 2):
            cuts = np.arange(first + shift, last + _WINDOW, _WINDOW)
            cuts[-1] = last
            windows = _logits(head, attributes, cuts, states)
            for window in range(len(windows)):
                for output in range(len(is_intent)):
                    if not is_intent[output]:
                        logits[query, output] = max(logits[query, output], windows[window, output])
    return logits


@kernel
def max_pool(states: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    pooled = np.zeros((len(offsets) - 1, states.shape[1]), np.float32)
    for query in range(len(pooled)):
        for word in range(offsets[query], offsets[query + 1]):
            best, state = pooled[query], states[word]
            if word == offsets[query]:
                for j in range(len(best)):
                    best[j] = state[j]
            for j in range(len(best)):
                # Adding zero keeps the compiler from storing only the winners, which is slow.
                best[j] = (state[j] if state[j] > best[j] else best[j]) + np.float32(0)
    return pooled


@vectorized
def _logits(
    head: tuple, attributes: np.ndarray, offsets: np.ndarray, states: np.ndarray
) -> np.ndarray:
    ngrams, share, W, b = head
    pooled, outputs = max_pool(states, offsets), np.arange(len(b))
    logits = np.empty((len(pooled), len(b)), np.float32)
    for query in range(len(pooled)):
        features = query_features(attributes[offsets[query] : offsets[query + 1]])
        scores = score_features(Table(*ngrams), features, np.int64(1), outputs, len(b))
        for output in range(len(b)):
            logit = b[output]
            for j in range(W.shape[1]):
                logit += pooled[query, j] * W[output, j]
            logits[query, output] = share * scores[0, 3 * output + 1] + (1 - share) * logit
    return logits


@kernel
def query_loss(
    logits: np.ndarray, truth: np.ndarray, is_intent: np.ndarray, gradient: np.ndarray
) -> float:
    """A logistic loss for each slot and a softmax loss over the intents. Fills `gradient`.

    truth: The target probability of each output, or -1 if it is unknown.
    """
    top, total, loss = -np.inf, 0.0, 0.0
    for output in range(len(logits)):
        top = max(top, logits[output]) if is_intent[output] else top
    for output in range(len(logits)):
        logit = logits[output] - top if is_intent[output] else logits[output]
        gradient[output] = np.exp(min(max(logit, -20.0), 20.0))
        total += gradient[output] if is_intent[output] else 0.0
    for output in range(len(logits)):
        odds, target = gradient[output], truth[output]
        probability = odds / (total if is_intent[output] else 1 + odds)
        gradient[output] = probability - target if target >= 0 else 0.0
        if target > 0:
            loss -= target * np.log(probability)
        if not is_intent[output] and 0 <= target < 1:
            loss += (1 - target) * np.log1p(odds)
    return loss


@kernel
def _learn_ngrams(
    ngrams: Table, words: Words, truths: np.ndarray, is_intent: np.ndarray, generator: np.ndarray
) -> tuple[Table, float]:
    n = len(is_intent)
    outputs, loss = np.arange(n), 0.0
    logits, gradient = np.empty(n, np.float32), np.empty(n, np.float32)
    pairs = np.zeros((1, n, 2), np.float32)
    for query in range(len(truths)):
        features = query_features(words.attributes[words.offsets[query] : words.offsets[query + 1]])
        features = drop_features(features, _DROPOUT, generator)
        scores = score_features(ngrams, features, np.int64(1), outputs, n)
        for output in range(n):
            logits[output] = scores[0, 3 * output + 1] / (1 - _DROPOUT)
        loss += query_loss(logits, truths[query], is_intent, gradient)
        for output in range(n):
            pairs[0, output, 0] = gradient[output]
        ngrams = update_features(ngrams, features, outputs, pairs, n, _RATE)
    return ngrams, loss


@kernel
def batch_loss(
    logits: np.ndarray, truths: np.ndarray, is_intent: np.ndarray
) -> tuple[float, np.ndarray]:
    loss, gradient = 0.0, np.empty_like(logits)
    for query in range(len(logits)):
        loss += query_loss(logits[query], truths[query], is_intent, gradient[query])
    return loss, gradient


def learn_schemas(model: Model, batch: Batch, truths: np.ndarray, is_intent: np.ndarray) -> float:
    """Update the n-gram model in place, backpropagate the encoder's loss, and return their sum."""
    encoder, output = model.layers
    offsets, sparse_loss = batch.words.offsets, 0.0
    if model.attrs["ngram_share"]:
        model.attrs["ngrams"], sparse_loss = _learn_ngrams(
            writable(model.attrs["ngrams"]), batch.words, truths, is_intent, new_generator()
        )
    states, backprop_encoder = encoder.begin_update(batch)
    pooled = max_pool(states, offsets)
    mask = dropout_mask(pooled.shape, 0.1)
    logits, backprop_output = output.begin_update(pooled * mask)
    loss, d_logits = batch_loss(logits, truths, is_intent)
    lengths = np.diff(offsets)
    d_pooled = np.repeat(backprop_output(d_logits) * mask, lengths, axis=0)
    backprop_encoder(d_pooled * (states == np.repeat(pooled, lengths, axis=0)))
    return sparse_loss + loss
