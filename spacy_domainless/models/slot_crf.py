"""The tagger's model: a sparse CRF, plus the tag scores of an optional head on an encoder.

The two scorers learn apart and are summed to decode. Trained as one, the quicker learner would
leave the other nothing to learn.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc
from thinc.api import Model

from ..crf.decoding import NO_DENSE, Dense, tag_scores
from ..crf.training import train_batch
from ..crf.weights import empty_weights, widened
from ..features.lexicon import record_queries
from ..kernels.table import writable
from .batch import Batch, as_batch
from .dense import initialize_dense, resize_dense, run_dense
from .dropout import new_generator
from .encoders.any_tok2vec import as_encoder
from .encoders.interface import CPU, Encoded
from .heads.affine import Affine, affine_parameters
from .heads.foreign import foreign_layers
from .heads.tags import tag_loss


@dataclass(frozen=True)
class CRFSettings:
    """Thinc does not save an attribute of this type, so the config always decides."""

    sparse: bool = True
    dense_share: float = 0.35
    learn_rate: float = 0.15
    margin: float = 3.0
    dropout: float = 0.4


class Targets(NamedTuple):
    """A batch with its gold tags, and the labels of each query's lattice: see `train_batch`."""

    batch: Batch
    tags: np.ndarray
    ranges: np.ndarray
    labels: np.ndarray


def SlotCRF(tok2vec: Model | None, settings: CRFSettings) -> Model[Sequence[Doc], np.ndarray]:
    """Build a model from Docs to tag scores of shape (n_words, n_tags)."""
    if tok2vec is None and not settings.sparse:
        raise ValueError("The tagger's model needs `sparse = true`, a `tok2vec`, or both.")
    layers = [] if tok2vec is None else [as_encoder(tok2vec), Affine("states", 0.25)]
    return slot_model(layers, settings)


def as_slot_model(model: Model) -> Model:
    """Give a model of ours as it is, and any other as the dense part of one."""
    if isinstance(model.attrs.get("settings"), CRFSettings):
        return model
    return slot_model(foreign_layers(model, per_token=True), CRFSettings(dense_share=1.0))


def slot_model(layers: list[Model], settings: CRFSettings) -> Model:
    """Build the model around an encoder and a head, or around no layers."""
    attrs = {"weights": empty_weights(), "settings": settings}
    return Model("slot_crf", _forward, init=_init, layers=layers, attrs=attrs, ops=CPU)


def _init(model: Model, X: Sequence[Doc], Y: Sequence[np.ndarray] | None = None) -> None:
    model.attrs["weights"] = empty_weights()
    if model.layers:
        n_tags = Y[0].shape[1] if Y else 1
        is_affine = "reads" in model.layers[1].attrs  # added tags start as less likely than O
        initialize_dense(model, X, 1 if is_affine else n_tags)
        resize_dense(model, n_tags)


def _forward(model: Model, docs: Sequence[Doc], is_train: bool) -> tuple[np.ndarray, Callable]:
    batch, share = as_batch(docs), np.float32(model.attrs["settings"].dense_share)
    sparse = tag_scores(model.attrs["weights"], batch.words)
    if not model.layers:
        return sparse, lambda d_scores: None
    dense, backprop = run_dense(model, batch, is_train)
    return sparse + share * dense, lambda d_scores: backprop(share * d_scores)


def dense_function(model: Model, trust: float) -> Callable[[Encoded], Dense]:
    """Give the way from what the encoder gave to the dense scores, until the weights change.

    trust: A factor on the share that the settings give those scores.
    """
    if not model.layers:
        return lambda _: NO_DENSE
    head, share = model.layers[1], trust * model.attrs["settings"].dense_share
    if affine := affine_parameters(head, "states"):  # a kernel scores only the permitted tags
        return lambda encoded: Dense(encoded.states, *affine, share)
    return lambda encoded: Dense(head.predict(encoded), NO_DENSE.W, NO_DENSE.b, share)


def set_labels(model: Model, slots: list[int]) -> None:
    """Make room for more labels, given the slot of each."""
    if model.layers:
        resize_dense(model, 2 * len(slots) + 1)
    weights = model.attrs["weights"]
    transitions = widened(weights.transitions, len(slots))
    model.attrs["weights"] = weights._replace(transitions=transitions, slots=np.array(slots, int))


def learn_values(model: Model, targets: Targets) -> np.ndarray:
    """Add the queries to the lexicon. RETURNS: Whether each was new to it."""
    weights = model.attrs["weights"]
    lexicon, is_new = record_queries(
        writable(weights.lexicon), *targets.batch.words, targets.tags, weights.slots
    )
    model.attrs["weights"] = weights._replace(lexicon=lexicon)
    return is_new


def learn_sparse(model: Model, targets: Targets) -> float:
    """Update the CRF in place, and return its loss."""
    settings, weights = model.attrs["settings"], model.attrs["weights"]
    if not settings.sparse:
        return 0.0
    weights = weights._replace(features=writable(weights.features))
    if weights.transition_squares.shape != weights.transitions.shape:
        weights = weights._replace(transition_squares=10 * np.abs(weights.transitions))
    features, loss = train_batch(
        weights,
        targets.batch.words,
        targets.tags,
        targets.ranges,
        targets.labels,
        float(settings.learn_rate),
        float(settings.margin),
        float(settings.dropout),
        new_generator(),
    )
    model.attrs["weights"] = weights._replace(features=features)
    return loss


def learn_dense(model: Model, targets: Targets) -> float:
    """Backpropagate the loss of the dense scores alone, and return it."""
    scores, backprop = run_dense(model, targets.batch, is_train=True)
    loss, d_scores = target_loss(scores, targets)
    backprop(d_scores)
    return loss


def target_loss(scores: np.ndarray, targets: Targets) -> tuple[float, np.ndarray]:
    """Compute the loss of tag scores, and its gradient."""
    batch, tags, ranges, labels = targets
    if scores.shape[0] != len(tags) or scores.shape[1] <= 2 * (labels.max(initial=-1) + 1):
        raise ValueError(f"Scores of shape {scores.shape} do not fit the examples' words and tags.")
    return tag_loss(scores, batch.words.offsets, tags, ranges, labels)
