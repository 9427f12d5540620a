"""Our own encoder: embeddings of word attributes, read by a bidirectional LSTM."""

from collections.abc import Callable, Sequence

import numpy as np
from spacy.tokens import Doc
from thinc.api import Model

from ...kernels.matmul import product
from ..batch import Batch, token_rows
from ..dropout import dropout_mask, new_generator
from ..encoding import NO_ROWS, Encoding, encode
from .embeddings import Embeddings, add_rows, empty_embeddings, find_rows, step_rows, with_rows_for
from .lstm import BiLSTM
from .vectors import projection, word_vectors

_EMBEDDING_RATE = 0.04


def WordLSTM(
    width: int, embed_width: int, dropout: float, word_dropout: float, static_vectors: bool
) -> Model[list[Doc], list[np.ndarray]]:
    """A `tok2vec` like any other. Our components run its one layer directly, on flat arrays."""
    flat: Model = Model(
        "flat_word_lstm",
        _forward,
        init=_init,
        layers=[BiLSTM(embed_width, width // 2)],
        dims={"nO": width},
        params={"P": None},
        attrs={
            "embeddings": empty_embeddings(embed_width),
            "input_dropout": dropout,
            "word_dropout": word_dropout,
            "static_vectors": static_vectors,
            "encoding": encoding,
        },
    )
    return Model("word_lstm", _forward_docs, init=_init_docs, layers=[flat], dims={"nO": width})


def _init_docs(model: Model, X: Sequence[Doc] | None = None, Y: None = None) -> None:
    model.layers[0].initialize(X=Batch(X) if X else None)


def _forward_docs(model: Model, docs: list[Doc], is_train: bool) -> tuple[list, Callable]:
    batch = Batch(docs)
    states, backprop_states = model.layers[0](batch, is_train)
    rows, ends = token_rows(batch), np.cumsum([len(doc) for doc in docs])
    Y = np.zeros((ends[-1], states.shape[1]), np.float32)
    Y[rows] = states

    def backprop(dYs: list[np.ndarray]) -> list[Doc]:
        backprop_states(np.concatenate(dYs)[rows])
        return []

    return np.split(Y, ends[:-1]), backprop


def _init(model: Model, X: Batch | None = None, Y: None = None) -> None:
    lstm = model.layers[0]
    lstm.initialize()
    model.attrs["embeddings"] = empty_embeddings(lstm.get_dim("nI"))
    if model.attrs["static_vectors"] and X is not None:
        model.set_param("P", projection(word_vectors(X).shape[1], lstm.get_dim("nI")))


def _forward(model: Model, batch: Batch, is_train: bool) -> tuple[np.ndarray, Callable]:
    if not is_train:
        return encode(encoding(model, batch), *batch.words[:2]), lambda dY: None
    table, found = _learn_words(model, batch)
    # Forgetting a word, and at times its affixes, teaches the LSTM to read unknown words.
    chance = np.random.random(len(found)) / max(model.attrs["word_dropout"], 1e-9)
    found[chance < 1, 0] = 0
    found[chance < 0.4, 1:4] = 0
    X, static = np.empty((len(found), table.vectors.shape[1]), np.float32), NO_ROWS
    if model.attrs["static_vectors"]:
        vectors = word_vectors(batch)
        vectors = vectors * dropout_mask(vectors.shape, model.attrs["input_dropout"] / 2)
        static = product(vectors, model.get_param("P"))
    add_rows(X, static, table.vectors, found)
    mask = dropout_mask(X.shape, model.attrs["input_dropout"])
    Y, backprop_lstm = model.layers[0]((X * mask, batch.words.offsets), True)

    def backprop(dY: np.ndarray) -> None:
        dX = backprop_lstm(dY) * mask
        step_rows(table, found, dX, _EMBEDDING_RATE)
        if model.attrs["static_vectors"]:
            model.inc_grad("P", product(vectors.T, dX))

    return Y, backprop


def _learn_words(model: Model, batch: Batch) -> tuple[Embeddings, np.ndarray]:
    """Give new words a row, which starts from the pipeline's vector if there is one."""
    old = model.attrs["embeddings"]
    table = model.attrs["embeddings"] = with_rows_for(old, batch.words.attributes, new_generator())
    found = find_rows(table.rows, batch.words.attributes)
    new = np.flatnonzero(found[:, 0] >= old.n_rows)
    if len(new) and batch.docs[0].vocab.vectors.size and not model.attrs["static_vectors"]:
        vectors = word_vectors(batch)[new]
        table.vectors[found[new, 0]] += vectors @ projection(
            vectors.shape[1], table.vectors.shape[1]
        )
    return table, found


def encoding(model: Model, batch: Batch) -> Encoding:
    lstm, attrs, static = model.layers[0], model.attrs, NO_ROWS
    if attrs["static_vectors"]:
        P = model.get_param("P")
        static = product(word_vectors(batch, len(P)), P)
    rows, vectors, _, _ = attrs["embeddings"]
    return static, rows, vectors, lstm.get_param("Wx"), lstm.get_param("Wh"), lstm.get_param("b")
