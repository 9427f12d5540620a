"""The tagger's model: a sparse CRF, plus the tag scores of an optional encoder.

The two scorers learn apart and are summed to decode. Trained as one, the quicker learner would
leave the other nothing to learn.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from thinc.api import Model

from ..crf.decoding import NO_DENSE, Dense, Readings, decode_batch
from ..crf.training import train_batch
from ..crf.weights import Weights, empty_weights, model_tags, widened
from ..features.lexicon import record_queries
from ..features.words import PATTERN, Spelling, describe
from ..kernels.jit import kernel
from ..kernels.table import Table, writable
from .batch import Batch
from .dropout import dropout_mask, new_generator
from .encoder import CPU, Output, encoder_width, widen_output, word_encoder
from .encoding import encode, ready

_NO_INPUTS = (ready(NO_DENSE.states), *NO_DENSE[1:])


class Lesson(NamedTuple):
    """A batch with its gold tags, and the labels of each query's lattice: see `train_batch`."""

    batch: Batch
    tags: np.ndarray
    ranges: np.ndarray
    labels: np.ndarray


def SlotCRF(
    tok2vec: Model | None,
    *,
    sparse: bool,
    dense_share: float,
    learn_rate: float,
    margin: float,
    dropout: float,
) -> Model[Batch, Dense]:
    """A model whose output is the dense part of the scores. The sparse part is in `attrs`."""
    if tok2vec is None and not sparse:
        raise ValueError("The tagger's model needs `sparse = true`, a `tok2vec`, or both.")
    attrs = {
        "weights": empty_weights(),
        "sparse": sparse,
        "dense_share": float(dense_share),
        "learn_rate": float(learn_rate),
        "margin": float(margin),
        "feature_dropout": float(dropout),
    }
    layers = [] if tok2vec is None else [word_encoder(tok2vec), Output()]
    return Model("slot_crf", _forward, init=_init, layers=layers, attrs=attrs, ops=CPU)


def _init(model: Model, X: Batch, Y: None = None) -> None:
    model.attrs["weights"] = empty_weights()
    if model.layers:
        model.layers[0].initialize(X=X)
        model.layers[1] = Output(1, encoder_width(model.layers[0]))


def _forward(model: Model, batch: Batch, is_train: bool) -> tuple[Dense, Callable]:
    return dense_scores(dense_inputs(model, batch, 1.0), batch), lambda d_scores: None


def dense_trust(model: Model, n_queries: int) -> float:
    """An LSTM that starts from nothing needs thousands of queries to earn its full share."""
    if not (model.layers and model.attrs["sparse"]):
        return 1.0
    is_pretrained = model.layers[0].attrs.get("static_vectors", True)
    return 1.0 if is_pretrained else min(1.0, (n_queries / 10_000) ** 0.15)


def dense_inputs(model: Model, batch: Batch, trust: float) -> tuple:
    """The parts of `Dense`, with an `Encoding` for its states."""
    if not model.layers:
        return _NO_INPUTS
    encoder, output = model.layers
    encoding, share = encoder.attrs["encoding"](encoder, batch), model.attrs["dense_share"]
    return encoding, output.get_param("W"), output.get_param("b"), trust * share


def dense_scores(inputs: tuple, batch: Batch) -> Dense:
    return Dense(encode(inputs[0], *batch.words[:2]), *inputs[1:])


def tag_batch(
    weights: Weights,
    batch: Batch,
    inputs: tuple,
    ranges: list[int],
    labels: list[int],
    biases: list[float],
    temperatures: tuple[float, float],
) -> Readings:
    """`decode_batch` and all the steps before it, in one call of a kernel."""
    features, transitions, lexicon, *others = weights
    return _tag_batch(
        ((*features,), transitions, (*lexicon,), *others),
        batch.spelling,
        batch.pattern_marks(),
        inputs,
        np.array(ranges, np.int64),
        np.array(labels, np.int64),
        np.array(biases, np.float32),
        temperatures,
    )


@kernel
def _tag_batch(
    parts: tuple,
    spelling: Spelling,
    marks: np.ndarray,
    inputs: tuple,
    ranges: np.ndarray,
    labels: np.ndarray,
    biases: np.ndarray,
    temperatures: tuple[float, float],
) -> Readings:
    weights = Weights(Table(*parts[0]), parts[1], Table(*parts[2]), *parts[3:])
    words = describe(spelling)
    for word in range(len(marks)):
        words.attributes[word, PATTERN] = marks[word]
    dense = Dense(encode(inputs[0], words.attributes, words.offsets), *inputs[1:])
    return decode_batch(weights, words, dense, ranges, labels, biases, temperatures)


def set_labels(model: Model, slots: list[int]) -> None:
    """Make room for more labels, given the slot of each."""
    weights = model.attrs["weights"]
    transitions = widened(weights.transitions, len(slots))
    model.attrs["weights"] = weights._replace(transitions=transitions, slots=np.array(slots, int))
    if model.layers and len(model.layers[1].get_param("b")):
        widen_output(model, 2 * len(slots) + 1)


def learn_values(model: Model, lesson: Lesson) -> np.ndarray:
    """Add the lesson's queries to the lexicon. RETURNS: Whether each was new to it."""
    weights, words = model.attrs["weights"], lesson.batch.words
    lexicon, is_new = record_queries(
        writable(weights.lexicon), words.attributes, words.offsets, lesson.tags, weights.slots
    )
    model.attrs["weights"] = weights._replace(lexicon=lexicon)
    return is_new


def learn_sparse(model: Model, lesson: Lesson) -> float:
    """Update the CRF in place, and return its loss."""
    attrs = model.attrs
    if not attrs["sparse"]:
        return 0.0
    weights = attrs["weights"]._replace(features=writable(attrs["weights"].features))
    if weights.transition_squares.shape != weights.transitions.shape:
        weights = weights._replace(transition_squares=10 * np.abs(weights.transitions))
    features, loss = train_batch(
        weights,
        lesson.batch.words,
        *lesson[1:],
        attrs["learn_rate"],
        attrs["margin"],
        attrs["feature_dropout"],
        new_generator(),
    )
    attrs["weights"] = weights._replace(features=features)
    return loss


def learn_dense(model: Model, lesson: Lesson) -> float:
    """Backpropagate the encoder's loss at each word, and return it."""
    encoder, output = model.layers
    states, backprop_encoder = encoder.begin_update(lesson.batch)
    mask = dropout_mask(states.shape, 0.25)
    scores, backprop_output = output.begin_update(states * mask)
    loss, d_scores = tag_loss(scores, lesson.batch.words.offsets, *lesson[1:])
    backprop_encoder(backprop_output(d_scores) * mask)
    return loss


def tag_loss(
    scores: np.ndarray,
    offsets: np.ndarray,
    tags: np.ndarray,
    ranges: np.ndarray,
    labels: np.ndarray,
) -> tuple[float, np.ndarray]:
    """Cross-entropy among the tags of each query's lattice, over words whose tag is known."""
    weights = np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), -60))
    return _tag_gradient(weights, offsets, tags, ranges, labels)


@kernel
def _tag_gradient(
    weights: np.ndarray,
    offsets: np.ndarray,
    tags: np.ndarray,
    ranges: np.ndarray,
    labels: np.ndarray,
) -> tuple[float, np.ndarray]:
    loss, gradient = 0.0, np.zeros_like(weights)
    for query in range(len(ranges)):
        permitted = model_tags(labels[ranges[query, 0] : ranges[query, 1]])
        for word in range(offsets[query], offsets[query + 1]):
            if tags[word] >= 0:
                total = 0.0
                for tag in permitted:
                    total += weights[word, tag]
                scale = 1 / total
                for tag in permitted:
                    # Flushed to zero: denormal numbers would slow every product that follows.
                    share = weights[word, tag] * scale
                    gradient[word, tag] = share if share > 1e-9 else 0.0
                loss -= np.log(weights[word, tags[word]] * scale)
                gradient[word, tags[word]] -= 1
    return loss, gradient
