"""The paper's methods that are options of the components."""

import sys

import numpy as np
import pytest
import spacy
from locations import STARTER
from sklearn.svm import SVR
from spacy.training import Example

from spacy_domainless import parse, read_corpus, train
from spacy_domainless.evaluation.evaluate import Evaluation
from spacy_domainless.paper import crfsuite
from spacy_domainless.paper.crfs import CrfData, cluster_words, encode_docs
from spacy_domainless.paper.last_state import squared_error
from spacy_domainless.paper.thresholds import QueryThreshold, fit_minimum, fit_quantile


def taxi_and_weather(name):
    docs = read_corpus(STARTER / f"{name}.jsonl")
    return [doc for doc in docs if doc.spans["slots"].attrs["domain"] in ("taxi", "weather")]


@pytest.fixture(scope="module")
def printed():
    return train(taxi_and_weather("train"), preset="paper", quiet=True)


def test_our_decoder_gives_the_tags_of_crfsuite_wherever_they_are_legal():
    docs, unseen = taxi_and_weather("train"), read_corpus(STARTER / "test.jsonl")
    data, words = CrfData(docs, cluster_words(docs)), encode_docs(unseen)
    crf = crfsuite.fit(data.sequences, data.words.offsets, data.tags)
    ours = data.load(crfsuite.export(crf, len(data.slots))).decode(unseen)
    sequences = crfsuite.item_sequences(data.base, words, data.tags[:0])
    compared = 0
    for doc, sequence, prediction in zip(unseen, sequences, ours, strict=True):
        theirs = [int(tag) for tag in crf.predict_single(sequence)]
        pairs = zip([0, *theirs], theirs, strict=False)
        if any(tag and tag % 2 == 0 and prev not in (tag - 1, tag) for prev, tag in pairs):
            continue
        tags = [0] * len(doc)
        for slot in prediction.slots:
            span, begin = doc.char_span(slot.start, slot.end), 1 + 2 * data.slots.index(slot.label)
            tags[span.start : span.end] = [begin] + [begin + 1] * (len(span) - 1)
        assert tags == theirs
        compared += any(tags)
    assert compared > 50


def test_the_preset_trains_the_same_crf_as_the_tables(printed):
    docs, unseen = taxi_and_weather("train"), taxi_and_weather("test")
    data = CrfData(docs, cluster_words(docs))
    expected = data.load(data.train()).decode(unseen)
    with printed.select_pipes(disable="schema_predictor"):
        found = Evaluation(printed, unseen).predictions
    assert [p.slots for p in found] == [p.slots for p in expected]
    assert sum(len(p.slots) for p in found) > 20


def test_the_printed_system_survives_saving_without_scikit_learn(printed, tmp_path, monkeypatch):
    printed.to_disk(tmp_path)
    monkeypatch.setitem(sys.modules, "sklearn.svm", None)
    loaded, docs = spacy.load(tmp_path), taxi_and_weather("train")
    before, after = Evaluation(printed, docs), Evaluation(loaded, docs)
    assert before.predictions == after.predictions
    assert after.scores["schema_p"] > 0.7
    assert 0.2 < after.scores["schema_r"] < 1
    assert parse(loaded, "").slots == []
    with pytest.raises(ImportError, match=r"\[paper\]"):
        train(docs, preset="paper", quiet=True)


def test_a_softmax_lets_at_most_one_slot_past_a_half(printed, monkeypatch):
    monkeypatch.setattr(printed.get_pipe("schema_predictor"), "threshold", 0.5)
    predictions = Evaluation(printed, taxi_and_weather("train")).predictions
    assert max(len(prediction.permitted) for prediction in predictions) == 1


def test_the_gradient_of_the_squared_error_matches_finite_differences():
    scores = np.random.default_rng(0).normal(size=(2, 5)).astype(np.float32)
    truths = np.array([[1, 1, 0, 0, 1], [1, -1, -1, -1, -1]], np.float32)
    is_intent = np.array([False, False, False, True, True])
    _, gradient = squared_error(scores, truths, is_intent)
    for cell in np.ndindex(scores.shape):
        step = np.zeros_like(scores)
        step[cell] = 0.01
        up, down = (squared_error(scores + d, truths, is_intent)[0] for d in (step, -step))
        assert gradient[cell] == pytest.approx((up - down) / 0.02, abs=1e-3)


def noisy_logits(seed, n):
    rng = np.random.default_rng(seed)
    is_gold = rng.random((n, 10)) < 0.15
    return rng.normal(size=(n, 10)) * 1.5 + np.where(is_gold, 1, -4), is_gold


def test_the_stored_regressor_predicts_as_scikit_learns_does():
    logits, is_gold = noisy_logits(0, 200)
    probabilities, rows = 1 / (1 + np.exp(-logits)), is_gold.any(axis=1)
    X = np.sort(probabilities)[:, :1:-1]
    svr = SVR().fit(X[rows], np.where(is_gold, probabilities, 1).min(axis=1)[rows])
    lowest = QueryThreshold("minimum", fit_minimum(logits, is_gold)).lowest_logits(logits)
    assert 1 / (1 + np.exp(-lowest)) == pytest.approx(svr.predict(X).clip(0, 1), abs=1e-3)


@pytest.mark.parametrize("recall", [0.8, 0.97])
def test_the_quantile_threshold_has_the_chosen_recall_on_new_queries(recall):
    threshold = QueryThreshold("quantile", fit_quantile(*noisy_logits(0, 3000), recall))
    logits, is_gold = noisy_logits(1, 3000)
    lowest = threshold.lowest_logits(logits)
    is_whole = ((logits >= lowest[:, None]) | ~is_gold).all(axis=1)
    assert is_whole[is_gold.any(axis=1)].mean() == pytest.approx(recall, abs=0.025)
    assert lowest.std() > 0.1


def test_the_quantile_threshold_is_safe_until_enough_queries_have_fitted_it(model_dir, nlp):
    config = {"components.schema_predictor": {"threshold": "quantile", "recall": 0.6}}
    other, docs = spacy.load(model_dir, config=config), read_corpus(STARTER / "train.jsonl")
    examples = [Example(other.make_doc(doc.text), doc) for doc in docs]
    predictor = other.get_pipe("schema_predictor")
    predictor.calibrate(examples[:50])
    assert Evaluation(other, docs).scores["schema_r"] == Evaluation(nlp, docs).scores["schema_r"]
    predictor.calibrate(examples)
    assert 0.6 < Evaluation(other, docs).scores["schema_r"] < 0.9


@pytest.mark.parametrize(
    "name, config",
    [
        ("schema_predictor", {"threshold": "least"}),
        ("schema_predictor", {"recall": 1.0}),
        ("constrained_slot_tagger", {"trainer": "lbfgs"}),
    ],
)
def test_an_unknown_setting_is_refused(name, config):
    with pytest.raises(ValueError, match=f"{next(iter(config))} must be"):
        spacy.blank("en").add_pipe(name, config=config)
