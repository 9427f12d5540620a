import numpy as np
import pytest
import spacy

from spacy_domainless.kernels.matmul import add_products, product
from spacy_domainless.models.batch import Batch
from spacy_domainless.models.encoders import word_lstm
from spacy_domainless.models.encoders.interface import Encoded
from spacy_domainless.models.encoders.lstm import BiLSTM
from spacy_domainless.models.heads.schema import batch_loss
from spacy_domainless.models.heads.tags import tag_loss

OFFSETS = np.array([0, 3, 3, 4, 9])


def slopes(function, array, step):
    found = np.zeros(array.shape)
    for cell in np.ndindex(array.shape):
        old = array[cell]
        array[cell] = old + step
        above = function()
        array[cell] = old - step
        found[cell] = (above - function()) / (2 * step)
        array[cell] = old
    return found


@pytest.fixture
def lstm():
    np.random.seed(0)
    return BiLSTM(4, 4).initialize()


@pytest.mark.parametrize("n_rows", range(8))
@pytest.mark.parametrize("width", [4, 16, 44])
def test_products_match_numpy_and_touch_no_other_row(n_rows, width):
    rng = np.random.default_rng(n_rows)
    out, X, W = (rng.normal(size=s).astype("f") for s in ((9, width), (5, 11), (11, width)))
    out_rows, rows = rng.permutation(9)[:n_rows], rng.integers(5, size=n_rows)
    wanted = out.copy()
    wanted[out_rows] += X[rows] @ W
    add_products(out, out_rows, X, rows, W)
    assert out == pytest.approx(wanted, abs=1e-5)


def test_a_product_of_unfit_shapes_is_refused():
    with pytest.raises(ValueError, match="width 4, but got 3"):
        product(np.zeros((2, 3)), np.zeros((4, 5)))


@pytest.mark.parametrize("nH", [4, 16, 20])
def test_lstm_matches_the_textbook_recurrence(nH):
    np.random.seed(0)
    lstm = BiLSTM(4, nH).initialize()
    X = np.random.normal(size=(9, 4)).astype(np.float32)
    Wx, Wh, b = (lstm.get_param(name) for name in ("Wx", "Wh", "b"))
    wanted = np.zeros((9, 2, nH))
    for start, end in zip(OFFSETS, OFFSETS[1:], strict=False):
        for d, rows in enumerate([range(start, end), reversed(range(start, end))]):
            state = cell = np.zeros(nH)
            for row in rows:
                gates = (X[row] @ Wx[d] + state @ Wh[d] + b[d]).reshape(4, nH)
                entry, forget, output = 1 / (1 + np.exp(-gates[:3]))
                cell = forget * cell + entry * np.tanh(gates[3])
                state = wanted[row, d] = output * np.tanh(cell)
    assert lstm.predict((X, OFFSETS)) == pytest.approx(wanted.reshape(9, -1), abs=1e-5)


def test_lstm_gradients_match_finite_differences(lstm):
    X, dY = (np.random.normal(size=(9, width)).astype(np.float32) for width in (4, 8))
    dX = lstm.begin_update((X, OFFSETS))[1](dY)

    def loss():
        return (lstm.predict((X, OFFSETS)).astype(float) * dY).sum()

    assert dX == pytest.approx(slopes(loss, X, 0.01), abs=5e-4)
    for name in lstm.param_names:
        wanted = slopes(loss, lstm.get_param(name), 0.01)
        assert lstm.get_grad(name) == pytest.approx(wanted, abs=5e-4)


def test_the_gradients_of_embeddings_projection_and_pooling(monkeypatch):
    np.random.seed(0)
    nlp = spacy.blank("en")
    for word in ("to", "Oslo", "now"):
        nlp.vocab.set_vector(word, np.random.normal(size=3).astype("f"))
    batch = Batch(nlp.pipe(["to Oslo now", "", "now"]))
    encoder = word_lstm.WordLSTM(8, 4, 0.0, 0.0, static_vectors=True).get_ref("encoder")
    encoded, backprop = encoder.initialize(X=batch).begin_update(batch)
    vectors = encoder.attrs["embeddings"].vectors[: encoder.attrs["embeddings"].n_rows]
    d_vectors = np.zeros(vectors.shape)

    def record(table, found, dX, rate):  # in place of the step that the embeddings would take
        np.add.at(d_vectors, found, dX[:, None])

    monkeypatch.setattr(word_lstm, "step_rows", record)
    gradient = Encoded(*(np.random.normal(size=part.shape).astype("f") for part in encoded))
    backprop(gradient)

    def loss():
        pairs = zip(encoder.predict(batch), gradient, strict=True)
        return sum((part.astype(float) * weights).sum() for part, weights in pairs)

    assert d_vectors == pytest.approx(slopes(loss, vectors, 0.001), abs=2e-3)
    wanted = slopes(loss, encoder.get_param("P"), 0.001)
    assert encoder.get_grad("P") == pytest.approx(wanted, abs=2e-3) and wanted.any()


def test_tag_loss_gradient_with_missing_tags_and_a_pruned_lattice():
    scores = np.random.default_rng(0).normal(size=(3, 5)).astype(np.float32)
    gold = np.array([0, 2, 3]), np.array([1, -1, 3]), np.array([[0, 2], [1, 2]]), np.arange(2)
    wanted = slopes(lambda: tag_loss(scores, *gold)[0], scores, 0.01)
    assert tag_loss(scores, *gold)[1] == pytest.approx(wanted, abs=1e-3)
    assert not wanted[1].any()


def test_schema_loss_gradient_with_unknown_outputs():
    logits = np.random.default_rng(0).normal(size=(2, 5)).astype(np.float32)
    gold = np.array([[1, 0, -1, 1, 0], [0, -1, 1, -1, -1]], "f"), np.array([0, 1, 0, 1, 1], bool)
    wanted = slopes(lambda: batch_loss(logits, *gold)[0], logits, 0.01)
    assert batch_loss(logits, *gold)[1] == pytest.approx(wanted, abs=1e-3)
