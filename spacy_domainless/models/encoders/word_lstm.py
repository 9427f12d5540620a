"""Our own encoder: embeddings of word attributes, read by a bidirectional LSTM."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from spacy.tokens import Doc
from thinc.api import Model

from ...kernels.matmul import product
from ..batch import Batch, token_rows
from ..dropout import dropout_mask, new_generator
from .embeddings import Embeddings, add_rows, empty_embeddings, find_rows, step_rows, with_rows_for
from .interface import Encoded, with_pooled_vectors
from .lstm import BiLSTM
from .lstm_cache import CachedLSTM
from .vectors import projection, word_vectors

_NO_ROWS = np.zeros((0, 0), np.float32)


@dataclass(frozen=True)
class LSTMSettings:
    """Thinc does not save an attribute of this type, so the config always decides."""

    dropout: float
    word_dropout: float
    embedding_rate: float = 0.04


def WordLSTM(
    width: int, embed_width: int, dropout: float, word_dropout: float, static_vectors: bool
) -> Model[list[Doc], list[np.ndarray]]:
    """Build a `tok2vec` like any other. Our components run the encoder inside it directly."""
    encoder: Model = Model(
        "flat_word_lstm",
        _forward,
        init=_init,
        layers=[BiLSTM(embed_width, width // 2)],
        dims={"nO": width},
        params={"P": None},
        attrs={
            "embeddings": empty_embeddings(embed_width),
            "settings": LSTMSettings(dropout, word_dropout),
            "static_vectors": static_vectors,
            "is_pretrained": static_vectors,
            "reads_patterns": True,
            "with_vectors": with_pooled_vectors,
            "make_predict": _make_predict,
            "parameter_shapes": _parameter_shapes,
        },
    )
    return Model(
        "word_lstm",
        _forward_docs,
        init=_init_docs,
        layers=[encoder],
        dims={"nO": width},
        refs={"encoder": encoder},
    )


def _init_docs(model: Model, X: Sequence[Doc] | None = None, Y: None = None) -> None:
    model.layers[0].initialize(X=Batch(X) if X else None)


def _forward_docs(model: Model, docs: list[Doc], is_train: bool) -> tuple[list, Callable]:
    batch = Batch(docs)
    (states, vectors), backprop_encoder = model.layers[0](batch, is_train)
    rows, ends = token_rows(batch), np.cumsum([len(doc) for doc in docs])
    Y = np.zeros((ends[-1], states.shape[1]), np.float32)
    Y[rows] = states

    def backprop(dYs: list[np.ndarray]) -> list[Doc]:
        backprop_encoder(Encoded(np.concatenate(dYs)[rows], np.zeros_like(vectors)))
        return []

    return np.split(Y, ends[:-1]), backprop


def _init(model: Model, X: Batch | None = None, Y: None = None) -> None:
    lstm = model.layers[0]
    lstm.initialize()
    model.attrs["embeddings"] = empty_embeddings(lstm.get_dim("nI"))
    if model.attrs["static_vectors"] and X is not None:
        model.set_param("P", projection(word_vectors(X).shape[1], lstm.get_dim("nI")))


def _parameter_shapes(model: Model) -> dict[str, tuple[int, ...]]:
    width = model.layers[0].get_dim("nI")
    if model.attrs["embeddings"].vectors.shape[1] != width:
        raise ValueError("its embeddings do not fit the rest of it")
    return {"P": (len(model.get_param("P")), width)} if model.attrs["static_vectors"] else {}


def _forward(model: Model, batch: Batch, is_train: bool) -> tuple[Encoded, Callable]:
    settings: LSTMSettings = model.attrs["settings"]
    dropout = settings.dropout if is_train else 0.0
    table = _learn_words(model, batch) if is_train else model.attrs["embeddings"]
    found = find_rows(table.rows, batch.words.attributes)
    if is_train and settings.word_dropout:
        # Forgetting a word, and at times its affixes, teaches the LSTM to read unknown words.
        chance = np.random.random(len(found)) / settings.word_dropout
        found[chance < 1, 0] = 0
        found[chance < 0.4, 1:4] = 0
    X, static = np.empty((len(found), table.vectors.shape[1]), np.float32), _NO_ROWS
    if model.attrs["static_vectors"]:
        vectors = word_vectors(batch, len(model.get_param("P")))
        vectors *= dropout_mask(vectors.shape, dropout / 2)
        static = product(vectors, model.get_param("P"))
    add_rows(X, static, table.vectors, found)
    mask = dropout_mask(X.shape, dropout)
    states, backprop_lstm = model.layers[0]((X * mask, batch.words.offsets), is_train)
    encoded, backprop_pooling = model.attrs["with_vectors"](states, batch.words.offsets)

    def backprop(gradient: Encoded) -> None:
        dX = backprop_lstm(backprop_pooling(gradient)) * mask
        step_rows(table, found, dX, settings.embedding_rate)
        if model.attrs["static_vectors"]:
            model.inc_grad("P", product(vectors.T, dX))

    return encoded, backprop


def _learn_words(model: Model, batch: Batch) -> Embeddings:
    """Give new words a row, which starts from the pipeline's vector if there is one."""
    old = model.attrs["embeddings"]
    table = model.attrs["embeddings"] = with_rows_for(old, batch.words.attributes, new_generator())
    has_vectors = batch[0].vocab.vectors.size and not model.attrs["static_vectors"]
    if table.n_rows > old.n_rows and has_vectors:
        rows = find_rows(table.rows, batch.words.attributes)[:, 0]
        is_new = rows >= old.n_rows
        vectors = word_vectors(batch)[is_new]
        width = table.vectors.shape[1]
        table.vectors[rows[is_new]] += vectors @ projection(vectors.shape[1], width)
    return table


def _make_predict(model: Model) -> Callable[[Batch], Encoded]:
    if model.attrs["static_vectors"]:  # a vector may depend on more of a spelling than the key has
        return model.predict
    lstm = model.layers[0]
    return CachedLSTM(model.attrs["embeddings"], *map(lstm.get_param, ("Wx", "Wh", "b")))
