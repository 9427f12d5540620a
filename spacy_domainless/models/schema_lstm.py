"""The predictor's model: a head on an encoder, and an n-gram model, each with one output for
every slot and intent. They learn apart, and their logits are averaged.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from spacy.tokens import Doc
from thinc.api import Model

from ..crf.linear import drop_features, score_features, update_features
from ..features.templates import query_features
from ..features.words import Words
from ..kernels.jit import kernel, vectorized
from ..kernels.table import Table, empty_table, writable
from .batch import Batch, as_batch
from .dense import initialize_dense, resize_dense, run_dense
from .dropout import new_generator
from .encoders.any_tok2vec import as_encoder
from .encoders.interface import CPU, Encoded, max_pool
from .heads.affine import Affine, affine_parameters
from .heads.foreign import foreign_layers
from .heads.schema import query_loss

LONGEST_UNWINDOWED = 24  # words
_WINDOW = 12
_RATE = 0.3
_DROPOUT = 0.3
_NO_AFFINE = np.zeros((0, 0), np.float32), np.zeros(0, np.float32)


@dataclass(frozen=True)
class SchemaSettings:
    """Thinc does not save an attribute of this type, so the config always decides."""

    ngram_share: float


def SchemaLSTM(tok2vec: Model, *, ngram_share: float) -> Model[Sequence[Doc], np.ndarray]:
    """Build a model from Docs to logits of shape (n_queries, n_outputs)."""
    return schema_model([as_encoder(tok2vec), Affine("vectors", 0.1)], ngram_share)


def as_schema_model(model: Model) -> Model:
    """Give a model of ours as it is, and any other as the dense part of one with no n-grams."""
    if isinstance(model.attrs.get("settings"), SchemaSettings):
        return model
    return schema_model(foreign_layers(model, per_token=False), 0.0)


def schema_model(layers: list[Model], ngram_share: float) -> Model:
    """Build the model around an encoder and a head."""
    attrs = {"ngrams": empty_table(), "settings": SchemaSettings(float(ngram_share))}
    return Model("schema_lstm", _forward, init=_init, layers=layers, attrs=attrs, ops=CPU)


def _init(model: Model, X: Sequence[Doc], Y: np.ndarray | None = None) -> None:
    model.attrs["ngrams"] = empty_table()
    n_outputs = 0 if Y is None else Y.shape[1]
    is_affine = "reads" in model.layers[1].attrs  # its outputs start as unlikely if they are added
    initialize_dense(model, X, 0 if is_affine else n_outputs)
    resize_dense(model, n_outputs)


def _forward(model: Model, docs: Sequence[Doc], is_train: bool) -> tuple[np.ndarray, Callable]:
    batch, share = as_batch(docs), model.attrs["settings"].ngram_share
    dense, backprop = run_dense(model, batch, is_train)
    logits = mix_logits(*batch.words, dense, *_NO_AFFINE, (*model.attrs["ngrams"],), share)
    return logits, lambda d_logits: backprop(d_logits * np.float32(1 - share))


class SchemaScorer:
    """Gives a model's logits from what its encoder gave, until its weights change."""

    def __init__(self, model: Model, is_intent: np.ndarray) -> None:
        encoder, self._head = model.layers
        self._pool = encoder.attrs.get("pool", max_pool)
        self.affine = affine_parameters(self._head, "vectors")
        self.ngrams = (*model.attrs["ngrams"],), model.attrs["settings"].ngram_share
        self._is_slot = ~is_intent

    def logits(self, words: Words, encoded: Encoded) -> np.ndarray:
        """Score each query. A slot of a long text gets its best logit over short windows too:
        read whole, such a text has so many words against each slot that none would be kept.
        """
        logits = self._score(words, encoded)
        if len(words.attributes) > LONGEST_UNWINDOWED and isinstance(encoded, Encoded):
            for query in np.flatnonzero(np.diff(words.offsets) > LONGEST_UNWINDOWED):
                first, last = words.offsets[query : query + 2]
                for shift in (0, _WINDOW // 2):
                    cuts = np.append(np.arange(first + shift, last, _WINDOW), last)
                    windows = encoded._replace(vectors=self._pool(encoded.states, cuts))
                    best = self._score(words._replace(offsets=cuts), windows).max(axis=0)
                    np.maximum(logits[query], best, out=logits[query], where=self._is_slot)
        return logits

    def _score(self, words: Words, encoded: Encoded) -> np.ndarray:
        if self.affine:
            return mix_logits(*words, encoded.vectors, *self.affine, *self.ngrams)
        return mix_logits(*words, self._head.predict(encoded), *_NO_AFFINE, *self.ngrams)


@vectorized
def mix_logits(
    attributes: np.ndarray,
    offsets: np.ndarray,
    inputs: np.ndarray,
    W: np.ndarray,
    b: np.ndarray,
    ngrams: tuple,
    share: float,
) -> np.ndarray:
    """Average the n-grams' logits with the dense ones, `inputs @ W.T + b` or else `inputs`."""
    n = len(b) or inputs.shape[1]
    logits, outputs = np.empty((len(inputs), n), np.float32), np.arange(n)
    for query in range(len(inputs)):
        features = query_features(attributes[offsets[query] : offsets[query + 1]])
        scores = score_features(Table(*ngrams), features, np.int64(1), outputs, n)
        for output in range(n):
            logit = b[output] if len(b) else inputs[query, output]
            for j in range(W.shape[1]):
                logit += inputs[query, j] * W[output, j]
            logits[query, output] = share * scores[0, 3 * output + 1] + (1 - share) * logit
    return logits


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


def learn_ngrams(model: Model, batch: Batch, truths: np.ndarray, is_intent: np.ndarray) -> float:
    """Update the n-gram model in place, and return its loss."""
    if not model.attrs["settings"].ngram_share:
        return 0.0
    model.attrs["ngrams"], loss = _learn_ngrams(
        writable(model.attrs["ngrams"]), batch.words, truths, is_intent, new_generator()
    )
    return loss
