import numpy as np
import pytest
import srsly
from thinc.api import deserialize_attr, serialize_attr

from spacy_domainless.evaluation.calibration import calibration
from spacy_domainless.models.heads.intents import examples as store_module
from spacy_domainless.models.heads.intents import machine as machine_module
from spacy_domainless.models.heads.intents import solver
from spacy_domainless.models.heads.intents.examples import Examples, ExampleStore
from spacy_domainless.models.heads.intents.machine import fit_machine
from spacy_domainless.models.heads.intents.ngrams import make_features
from spacy_domainless.models.heads.intents.probabilities import (
    Caution,
    Scale,
    _probabilities,
    fit_scale,
)
from spacy_domainless.models.heads.intents.vectors import SHARE, likeness, to_bytes, unit_rows


def random_examples(width, n=60):
    generator = np.random.default_rng(0)
    words = ["".join(generator.choice(list("abcdefgh"), 5)) for _ in range(40)]
    intents = np.arange(n) % 4
    texts = [" ".join(generator.choice(words[8 * y : 8 * y + 16], 4)) for y in intents]
    vectors = generator.normal(size=(4, width))[intents] + generator.normal(size=(n, width))
    return Examples(texts, intents, np.arange(n) + 1, to_bytes(vectors))


def describe(places):
    return [1] * len(places), np.zeros((len(places), 0))


@pytest.mark.parametrize("width, block", [(0, 1500), (8, 1500), (8, 25)])
def test_the_machine_is_the_optimum_and_the_table_gives_its_scores(monkeypatch, width, block):
    monkeypatch.setattr(solver, "_BLOCK", block)
    monkeypatch.setattr(solver, "_PASSES", 60)
    monkeypatch.setattr(solver, "_ROUNDS", 20)
    monkeypatch.setattr(machine_module, "_INTENTS_AT_ONCE", 3)
    examples = random_examples(width)
    machine, features = fit_machine(examples, 4), make_features(examples.texts)
    X, duals = np.zeros((60, len(features.keys))), np.zeros((60, 4))
    np.add.at(X, (np.repeat(range(60), np.diff(features.offsets)), features.columns), features[2])
    duals[tuple(machine.pairs.T)] = machine.duals
    vectors = unit_rows(examples.vectors)
    gram = (1 - SHARE) * X @ X.T + likeness(vectors, vectors) if width else X @ X.T
    scores, is_own = gram @ duals, np.eye(4, dtype=bool)[examples.intents]
    # At the optimum of a squared hinge, each dual is in proportion to its example's shortfall.
    shortfalls = np.where(is_own, np.maximum(1 - scores, 0), np.minimum(0.1 - scores, 0))
    np.testing.assert_allclose((0.15 if width else 0.3) * duals, shortfalls, atol=0.01)
    np.testing.assert_allclose(machine.scores(examples.texts, vectors), scores, atol=0.06)


@pytest.mark.parametrize(
    "typed, is_same",
    [
        ("cancel order 98 !!", True),
        ("cancle odrer 12", True),
        ("cacel orderr 12", True),
        ("camcel order 12", True),
        ("cancel older 12", False),  # too short a word for a wrong letter
        ("dancel order 12", False),
    ],
)
def test_a_slip_is_read_as_the_known_word(typed, is_same):
    texts = ["cancel order 12", "track a parcel"]
    machine = fit_machine(Examples(texts, np.arange(2), np.ones(2), np.zeros((2, 0), "b")), 2)
    assert np.array_equal(*machine.scores([texts[0], typed], None)) == is_same


def test_a_large_corpus_is_sampled_and_keeps_its_rare_intents(monkeypatch):
    monkeypatch.setattr(store_module, "_MOST", 100)
    monkeypatch.setattr(store_module, "_TRIMMED", 80)
    store, texts = ExampleStore(), [f"query {i}" for i in range(1000)]
    for _ in range(2):
        changes = [
            store.add([text], [int(i % 200 == 0)], describe, False) for i, text in enumerate(texts)
        ]
    assert not any(changes)
    assert 60 < len(store) <= 100 and np.count_nonzero(store.examples().intents) == 5


def test_a_text_keeps_the_intents_that_it_has_most_often():
    store = ExampleStore()
    store.add(["yes"] * 9, [0, 1, 1, 1, 1, 2, 2, 2, 2], describe, False)
    assert store.examples().intents.tolist() == [1, 2]
    assert store.add(["yes"], [2], describe, True)
    assert store.examples().intents.tolist() == [2]


def test_a_fitted_scale_is_calibrated():
    generator = np.random.default_rng(0)
    scores = generator.beta(1, 6, (4000, 12)).astype(np.float32)
    silent, odds = np.zeros_like(scores), np.exp(12 * np.sqrt(scores.astype(float)))
    intents = generator.multinomial(1, odds / odds.sum(axis=1, keepdims=True)).argmax(axis=1)
    scale, _ = fit_scale(
        scores[:1000], silent[:1000], intents[:1000], Scale(22, 0.43, 0), Caution(0.08, 0, 0.4)
    )
    found = _probabilities(scores, silent, (*scale,))[1000:]
    error, _ = calibration([*zip(found.max(1), found.argmax(1) == intents[1000:], strict=True)])
    assert error < 0.07


@pytest.mark.parametrize("part", ["pairs", "intents"])
def test_a_saved_classifier_cannot_point_outside_its_arrays(shop, part):
    classifier = shop.get_pipe("schema_predictor").model.attrs["intents"]
    saved = srsly.msgpack_loads(serialize_attr(classifier, classifier, "intents", None))
    saved[part] = saved[part] + 1000
    with pytest.raises(ValueError, match="do not fit"):
        deserialize_attr(classifier, srsly.msgpack_dumps(saved), "intents", None)
