"""What spaCy and thinc promise of any component, and what our two promise each other."""

import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
import spacy
from locations import ROOT, STARTER
from spacy.tokens import DocBin
from test_components import PREDICTOR, QUERIES, TAGGER, blank, examples_for, fit, outcome, slots
from thinc.api import Linear, chain, list2ragged, noop, reduce_mean, with_array
from typer.testing import CliRunner

from spacy_domainless import parse, parse_docs, prepare
from spacy_domainless.api import parse_batch
from spacy_domainless.components.shared_states import ENCODED
from spacy_domainless.factories import build_schema_lstm, build_slot_crf, build_word_lstm
from spacy_domainless.models.encoders.lstm_cache import CachedLSTM

TEXT = "fly to New York tomorrow"


@pytest.fixture(scope="module")
def small():
    nlp = blank(PREDICTOR, TAGGER)
    return fit(nlp, examples_for(nlp))


def test_the_encoder_runs_once_and_each_component_works_alone(nlp, model_dir, monkeypatch):
    calls, take = [], CachedLSTM.take_cache
    monkeypatch.setattr(CachedLSTM, "take_cache", lambda lstm: calls.append(1) or take(lstm))
    doc = nlp(TEXT)
    assert len(calls) == 1 and ENCODED not in doc.user_data
    half_way = nlp(TEXT, disable=[TAGGER])
    del half_way.user_data[ENCODED]
    assert outcome(nlp.get_pipe(TAGGER)(half_way)) == outcome(doc) and len(calls) == 3
    assert slots(spacy.load(model_dir, exclude=[PREDICTOR])(TEXT)) == slots(doc) != []


def test_what_the_predictor_leaves_survives_saving(nlp):
    saved = DocBin(store_user_data=True, docs=[nlp(TEXT, disable=[TAGGER])]).to_bytes()
    (doc,) = DocBin().from_bytes(saved).get_docs(nlp.vocab)
    assert ENCODED in doc.user_data
    assert outcome(nlp.get_pipe(TAGGER)(doc)) == outcome(nlp(TEXT))


def test_the_states_of_another_encoder_are_not_taken(nlp, small):
    doc, foreign = (nlp(TEXT, disable=[TAGGER]) for _ in range(2))
    foreign.user_data[ENCODED] = small(TEXT, disable=[TAGGER]).user_data[ENCODED]
    assert outcome(nlp.get_pipe(TAGGER)(foreign)) == outcome(nlp.get_pipe(TAGGER)(doc))


def test_predictions_follow_an_update_and_the_optimizers_averages(small):
    nlp = pickle.loads(pickle.dumps(small))
    before = nlp(TEXT).spans["slots"].attrs["scores"]
    encoder = nlp.get_pipe(TAGGER).encoder.layers[0]
    with nlp.use_params({(encoder.id, "Wx"): encoder.get_param("Wx") * 0}):
        assert nlp(TEXT).spans["slots"].attrs["scores"] != before
    assert nlp(TEXT).spans["slots"].attrs["scores"] == before
    nlp.update(examples_for(nlp), sgd=nlp.resume_training())
    assert outcome(nlp(TEXT)) == outcome(pickle.loads(pickle.dumps(nlp))(TEXT))


def test_cats_that_a_doc_had_already_do_not_change_the_intent(nlp):
    docs = [nlp.make_doc(text) for text in (TEXT, "call Ana")]
    for doc in docs:
        doc.cats = dict.fromkeys(reversed(nlp.get_pipe(PREDICTOR).intents), 1.0)
    assert list(parse_docs(nlp, docs)) == [parse(nlp, doc.text) for doc in docs]


def test_results_are_the_same_without_writing_the_doc(nlp):
    queries = [(TEXT, {}), ("", {}), (TEXT, {"n_best": 3}), ("Bo", {"values": {"city": ["bo"]}})]
    docs = [prepare(nlp, text, **keywords) for text, keywords in queries]
    results = parse_batch(nlp, docs, [text for text, _ in queries])
    for result, (text, keywords) in zip(results, queries, strict=True):
        wanted = parse(nlp, text, **keywords)
        assert result.intent == wanted.intent and len(result.readings) == len(wanted.readings)
        assert result.slots == [
            replace(slot, score=pytest.approx(slot.score, abs=1e-5)) for slot in wanted.slots
        ]


@pytest.mark.parametrize(("name", "share"), [(TAGGER, "dense_share"), (PREDICTOR, "ngram_share")])
def test_a_share_can_be_set_when_loading(nlp, model_dir, name, share):
    other = spacy.load(model_dir, config={f"components.{name}.model.{share}": 0.05})
    ours, theirs = (one.get_pipe(name).model.predict([one.make_doc(TEXT)]) for one in (nlp, other))
    assert ours != pytest.approx(theirs, abs=0.01)


def test_labels_can_be_added_while_threads_parse(small):
    nlp = pickle.loads(pickle.dumps(small))
    optimizer = nlp.resume_training()
    with ThreadPoolExecutor(3) as pool:
        parsed = [pool.submit(lambda: [slots(doc) for doc in nlp.pipe([TEXT] * 200)]) for _ in "ab"]
        for i in range(15):
            new = [(f"play song{i}", [(5, len(f"play song{i}"), f"slot{i}")], f"intent{i}")]
            nlp.update(examples_for(nlp, [*new, *QUERIES]), sgd=optimizer)
            parsed.append(pool.submit(lambda: [slots(doc) for doc in nlp.pipe([TEXT] * 50)]))
    assert all(("New York", "city") in found for job in parsed for found in job.result())


def test_slots_keep_their_words_when_entities_are_merged(small):
    nlp = pickle.loads(pickle.dumps(small))
    nlp.add_pipe("merge_entities")
    doc = nlp(TEXT)
    assert len(doc) == 4 and slots(doc) == [("New York", "city"), ("tomorrow", "date")]
    assert slots(nlp.make_doc("").from_bytes(nlp(TEXT).to_bytes())) == slots(doc)
    assert parse(nlp, TEXT, n_best=3) == parse(small, TEXT, n_best=3)


@pytest.mark.parametrize("name", [PREDICTOR, TAGGER])
def test_the_gradient_of_get_loss_reaches_every_parameter(name):
    nlp = blank(name)
    examples = examples_for(nlp)
    optimizer = nlp.initialize(lambda: examples)
    for _ in range(3):
        nlp.update(examples, sgd=optimizer)
    pipe, docs = nlp.get_pipe(name), [example.predicted for example in examples]
    model = pipe.model
    loss, gradient = pipe.get_loss(examples, pipe.predict(docs))
    scores, backprop = model(docs, is_train=False)
    assert loss == pytest.approx(pipe.get_loss(examples, scores)[0], rel=1e-4) and loss > 0
    embeddings = model.layers[0].attrs["embeddings"].vectors
    before = embeddings.copy()
    backprop(gradient)  # the embeddings take their own step
    embeddings[:] = before
    for layer in model.walk():
        for key in layer.grad_names:
            param, grad = layer.get_param(key), layer.get_grad(key)
            step = grad * (0.003 / np.linalg.norm(grad))
            losses = []
            for sign in (1, -1):
                layer.set_param(key, param + sign * step)
                losses.append(pipe.get_loss(examples, model.predict(docs))[0])
            layer.set_param(key, param)
            assert (losses[0] - losses[1]) / 2 == pytest.approx((grad * step).sum(), rel=0.05)


def renamed(model):
    for layer in model.walk():
        layer.name = "mine"
    return model


ARCHITECTURES = {
    "renamed": lambda: (
        renamed(build_schema_lstm(renamed(build_word_lstm()))),
        renamed(build_slot_crf(renamed(build_word_lstm()))),
    ),
    "wrapped": lambda: (
        chain(build_schema_lstm(build_word_lstm(), 0.0), noop()),
        chain(build_slot_crf(build_word_lstm(), dense_share=1.0), noop()),
    ),
    "own": lambda: (
        chain(build_word_lstm(), list2ragged(), reduce_mean(), Linear()),
        chain(build_word_lstm(), with_array(Linear())),
    ),
}


@spacy.registry.architectures("tests.Mine.v1")
def build_mine(kind: str, is_tagger: bool):
    return ARCHITECTURES[kind]()[is_tagger]


@pytest.mark.parametrize("kind", ARCHITECTURES)
def test_a_users_own_architecture_learns_and_is_saved(kind, tmp_path):
    nlp = spacy.blank("en")
    for name in (PREDICTOR, TAGGER):
        model = {"@architectures": "tests.Mine.v1", "kind": kind, "is_tagger": name == TAGGER}
        nlp.add_pipe(name, config={"model": model})
    examples = examples_for(nlp)
    head = fit(nlp, examples).get_pipe(TAGGER).model
    first = nlp.get_pipe(TAGGER).get_loss(examples, head.predict([eg.x for eg in examples]))[0]
    fit(nlp, examples, initialize=False).to_disk(tmp_path)
    second = nlp.get_pipe(TAGGER).get_loss(examples, head.predict([eg.x for eg in examples]))[0]
    assert second < first and slots(nlp(TEXT)) == [("New York", "city"), ("tomorrow", "date")]
    assert outcome(spacy.load(tmp_path)(TEXT)) == outcome(nlp(TEXT))


@pytest.mark.parametrize(
    "command", [["config"], ["data", "--ignore-warnings"], ["model", PREDICTOR], ["model", TAGGER]]
)
def test_spacy_debug_reads_the_preset(command):
    from spacy.cli import app

    paths = [f"--paths.train={STARTER / 'dev.jsonl'}", f"--paths.dev={STARTER / 'test.jsonl'}"]
    config = str(ROOT / "configs" / "fast.cfg")
    result = CliRunner().invoke(app, ["debug", command[0], config, *command[1:], *paths])
    assert result.exit_code == 0, result.output


@pytest.mark.slow
def test_a_read_only_install_uses_its_warm_cache():
    code = (
        "import sys, tempfile\n"
        "def refuse(*_, **__): raise PermissionError\n"
        "if sys.argv[1] == 'read-only': tempfile.TemporaryFile = refuse\n"
        "from spacy_domainless.kernels.index import empty_index, with_room\n"
        "with_room(empty_index(), 50); print(len(with_room.stats.cache_misses))"
    )
    for mode in ("writable", "read-only"):  # root may write anywhere, so the refusal is imitated
        printed = subprocess.check_output([sys.executable, "-c", code, mode], env=os.environ)
    assert printed.split() == [b"0"]
