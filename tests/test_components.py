"""The two components as spaCy pipes."""

import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import spacy
import srsly
from spacy.tokens import Doc, DocBin, Span
from spacy.training import Example
from spacy.util import fix_random_seed

from spacy_domainless import parse

TAGGER, PREDICTOR = "constrained_slot_tagger", "schema_predictor"
QUERIES = [
    ("fly to New York tomorrow", [(7, 15, "city"), (16, 24, "date")], "fly"),
    ("call Ana", [(5, 8, "contact")], "call"),
    ("weather in Oslo today", [(11, 15, "city"), (16, 21, "date")], "weather"),
    ("thanks a lot", [], "thank"),
]
TEXTS = ["fly to New York tomorrow", "", "call Ana at six", "   ", "weather in  Oslo", "x"]


def slots(doc):
    return [(span.text, span.label_) for span in doc.spans["slots"]]


def outcome(doc):
    scores = np.round(doc.spans["slots"].attrs["scores"], 4).tolist()
    return slots(doc), scores, {intent: round(p, 4) for intent, p in doc.cats.items()}


def examples_for(nlp, queries=QUERIES):
    return [
        Example.from_dict(nlp.make_doc(text), {"entities": spans, "cats": {intent: 1.0}})
        for text, spans, intent in queries
    ]


def fit(nlp, examples, initialize=True):
    fix_random_seed(0)
    optimizer = nlp.initialize(lambda: examples) if initialize else nlp.resume_training()
    for _ in range(40):
        nlp.update(examples, sgd=optimizer)
    return nlp


def blank(*names, **config):
    nlp = spacy.blank("en")
    for name in names:
        nlp.add_pipe(name, config=config if name == TAGGER else {})
    return nlp


@pytest.fixture(scope="module")
def small():
    nlp = blank(PREDICTOR, TAGGER)
    return fit(nlp, examples_for(nlp))


def test_overfitting(small):
    for text, spans, intent in QUERIES:
        doc = small(text)
        assert [(e.start_char, e.end_char, e.label_) for e in doc.ents] == spans
        assert max(doc.cats, key=doc.cats.get) == intent
        assert {label for *_, label in spans} <= set(doc._.permitted_slots)
    scores = small.evaluate(examples_for(small))
    assert scores["slots_f"] == scores["intent_acc"] == scores["schema_r"] == 1


def test_every_way_of_saving_keeps_the_predictions(small, tmp_path):
    small.to_disk(tmp_path)
    sourced = spacy.blank("en")
    for name in (PREDICTOR, TAGGER):
        sourced.add_pipe(name, source=spacy.load(tmp_path))
    from_bytes = blank(PREDICTOR, TAGGER).from_bytes(small.to_bytes())
    for copy in (spacy.load(tmp_path), sourced, from_bytes, pickle.loads(pickle.dumps(small))):
        assert [outcome(copy(text)) for text in TEXTS] == [outcome(small(text)) for text in TEXTS]


@pytest.mark.parametrize("name", [PREDICTOR, TAGGER])
def test_each_works_alone_and_says_how_to_train_it(name):
    nlp = blank(name)
    with pytest.raises(ValueError, match="is not trained. Train a pipeline with"):
        nlp("hi")
    doc = fit(nlp, examples_for(nlp))("call Ana")
    assert slots(doc) == [("Ana", "contact")] if name == TAGGER else doc.cats["call"] > 0.5


def test_batches_processes_and_threads_give_the_serial_result(nlp):
    sets = [None, ["city"], [], ["date", "contact"], None, ["time"]]

    def docs():
        for text, permitted in zip(TEXTS * 5, sets * 5, strict=True):
            doc = nlp.make_doc(text)
            doc._.permitted_slots = permitted
            yield doc

    serial = [outcome(nlp(doc)) for doc in docs()]
    assert [outcome(doc) for doc in nlp.pipe(docs())] == serial
    assert [outcome(doc) for doc in nlp.pipe(docs(), n_process=2, batch_size=4)] == serial
    with ThreadPoolExecutor(4) as pool:
        assert [outcome(doc) for doc in pool.map(nlp, docs())] == serial


def test_the_callers_attributes_and_the_output_survive_docbin(nlp):
    doc = nlp.make_doc("call Zorblax")
    doc._.permitted_slots = {"contact", "city"}
    doc._.slot_values = {"contact": {"Z": ("zorblax",)}}
    data = DocBin(store_user_data=True, docs=[nlp(doc)]).to_bytes()
    (copy,) = DocBin(store_user_data=True).from_bytes(data).get_docs(nlp.vocab)
    assert copy._.permitted_slots == ["city", "contact"]
    assert list(copy.spans["slots"].attrs["values"]) == ["Z"]
    assert outcome(nlp(copy)) == outcome(doc)


def test_a_doc_can_be_run_again_under_new_constraints(small):
    doc = small("fly to New York tomorrow")
    doc._.permitted_slots = ["date"]
    assert "city" not in [e.label_ for e in small(doc).ents]
    doc._.permitted_slots = None
    assert [e.text for e in small(doc).ents] == ["New York", "tomorrow"]
    assert len(doc) == 5


@pytest.mark.parametrize(
    ("settings", "wanted"),
    [
        ({}, [("York", "GPE"), ("tomorrow", "date")]),
        ({"overwrite": True}, [("New York", "city"), ("tomorrow", "date")]),
        ({"annotate_ents": False}, [("York", "GPE")]),
    ],
)
def test_policy_for_other_components_entities(small, settings, wanted):
    nlp = blank(PREDICTOR, TAGGER, **settings).from_bytes(small.to_bytes())
    nlp.add_pipe("entity_ruler", first=True).add_patterns([{"label": "GPE", "pattern": "York"}])
    doc = nlp("fly to New York tomorrow")
    for _ in range(2):
        assert [(e.text, e.label_) for e in doc.ents] == wanted
        assert slots(doc) == [("New York", "city"), ("tomorrow", "date")]
        doc = nlp.get_pipe(TAGGER)(doc)


def test_anothers_identical_entity_is_not_taken_for_ours(small):
    doc = small.make_doc("call Ana")
    doc.ents = [Span(doc, 1, 2, "contact")]
    doc = small(doc)
    doc._.permitted_slots = []
    assert [e.text for e in small(doc).ents] == ["Ana"]


def test_tokens_may_be_merged_between_the_components(small):
    doc = small.get_pipe(PREDICTOR)(small.make_doc("fly to New York tomorrow"))
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[:2])
    assert slots(small.get_pipe(TAGGER)(doc)) == [("New York", "city"), ("tomorrow", "date")]


def test_it_trains_beside_ner_and_textcat():
    nlp = blank("ner", "textcat", PREDICTOR, TAGGER)
    scores = fit(nlp, examples_for(nlp)).evaluate(examples_for(nlp))
    assert scores["slots_f"] == 1 and {"ents_f", "cats_score", "intent_acc"} <= scores.keys()


def test_others_cats_stay_and_are_not_taken_for_the_intent(small):
    nlp = pickle.loads(pickle.dumps(small))

    @spacy.Language.component("mood")
    def mood(doc):
        doc.cats["happy"] = 2.0
        return doc

    nlp.add_pipe("mood", first=True)
    assert nlp("call Ana").cats["happy"] == 2.0
    assert parse(nlp, "call Ana").intent == "call"


def test_a_loaded_pipeline_learns_a_new_slot_and_keeps_the_old(small):
    nlp = blank(PREDICTOR, TAGGER).from_bytes(small.to_bytes())
    assert nlp.get_pipe(TAGGER).add_label("song") == 1
    assert nlp.get_pipe(TAGGER).add_label("song") == 0
    assert outcome(nlp("call Ana")) == outcome(small("call Ana"))
    more = [("play Yesterday", [(5, 14, "song")], "play"), QUERIES[0]]
    fit(nlp, examples_for(nlp, more), initialize=False)
    assert slots(nlp("play Yesterday")) == [("Yesterday", "song")]
    assert parse(nlp, "play Yesterday").intent == "play"
    assert slots(nlp("call Ana")) == [("Ana", "contact")]


def test_missing_tokens_are_not_trained_as_outside_nor_scored():
    nlp = blank(TAGGER)
    partial = []
    for text in ("please call Ana", "now call Ana", "do call Ana", "and call Ana"):
        reference = nlp.make_doc(text)
        reference.set_ents([], outside=[reference[:2]], default="missing")
        partial.append(Example(nlp.make_doc(text), reference))
    examples = examples_for(nlp) + partial
    assert slots(fit(nlp, examples)("please call Ana")) == [("Ana", "contact")]
    assert nlp.evaluate(examples)["slots_p"] == 1


def test_gold_on_other_tokens_is_aligned_or_reported():
    nlp = blank(TAGGER)
    coarse = Doc(nlp.vocab, ["to", "New York"], [True, False], ents=["O", "B-city"])
    fine = Doc(nlp.vocab, ["to", "Os", "lo"], [True, False, False], ents=["O", "B-city", "O"])
    with pytest.warns(UserWarning, match="cut a token in 'to Oslo'"):
        fit(nlp, [Example(nlp.make_doc(doc.text), doc) for doc in (coarse, fine)])
    assert slots(nlp("to New York")) == [("New York", "city")]


def test_a_listener_trains_and_fails_loudly_without_its_upstream():
    listener = {"@architectures": "spacy.Tok2VecListener.v1", "width": 96, "upstream": "*"}
    nlp = blank("tok2vec", TAGGER, model={"sparse": False, "tok2vec": listener})
    assert slots(fit(nlp, examples_for(nlp))("call Ana")) == [("Ana", "contact")]
    with pytest.raises(ValueError, match="listens to a `tok2vec`"):
        nlp("call Ana", disable=["tok2vec"])


def test_embeddings_start_from_the_pipelines_vectors():
    def first_row(with_vectors):
        nlp = blank(PREDICTOR)
        if with_vectors:
            nlp.vocab.set_vector("call", np.ones(8, "f"))
        fix_random_seed(0)
        examples = examples_for(nlp, QUERIES[1:2])
        nlp.update(examples, sgd=nlp.initialize(lambda: examples))
        return nlp.get_pipe(PREDICTOR).model.layers[0].attrs["embeddings"].vectors[1]

    assert np.linalg.norm(first_row(True)) > 2 * np.linalg.norm(first_row(False))


@pytest.mark.parametrize("name", [PREDICTOR, TAGGER])
@pytest.mark.parametrize("damage", ["truncated", "flipped", "newer", "relabelled", "empty cfg"])
def test_a_damaged_component_is_refused(small, tmp_path, name, damage):
    small.to_disk(tmp_path)
    model, cfg_path = tmp_path / name / "model", tmp_path / name / "cfg"
    data, cfg = bytearray(model.read_bytes()), srsly.read_json(cfg_path)
    data[len(data) // 2] ^= damage == "flipped"
    model.write_bytes(data[:-9] if damage == "truncated" else data)
    cfg["format"] += damage == "newer"
    if damage == "relabelled":
        cfg["labels" if name == TAGGER else "outputs"].pop()
    srsly.write_json(cfg_path, {} if damage == "empty cfg" else cfg)
    cause = {"newer": "upgrade", "relabelled": "corrupt|do not fit"}.get(damage, "corrupt")
    with pytest.raises(ValueError, match=f"Cannot load component '{name}'.*({cause})"):
        spacy.load(tmp_path)


def test_the_unused_plugin_imports_nothing_heavy_and_claims_no_attribute():
    code = (
        "import spacy, sys; nlp = spacy.blank('en'); from spacy.tokens import Doc;"
        "print(nlp.has_factory('schema_predictor'), 'numba' in sys.modules,"
        "Doc.has_extension('domain'))"
    )
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert printed.split() == ["True", "False", "False"]


def test_cached_kernels_load_without_the_compiler(model_dir):
    spacy.load(model_dir)("wake me at six")  # fills the cache
    code = (
        "import spacy, sys; doc = spacy.load(sys.argv[1])('wake me at six');"
        "print(doc.ents[0], 'numba.np.arraymath' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code, model_dir])
    assert printed.split() == [b"six", b"False"]


@pytest.mark.slow
def test_kernels_run_with_nowhere_to_cache_them():
    code = (
        "import spacy_domainless.api, spacy_domainless.training.run;"
        "from spacy_domainless.kernels.index import empty_index, with_room;"
        "print(len(with_room(empty_index(), 50)), with_room.stats.cache_path)"
    )
    nowhere = {"NUMBA_CACHE_LOCATOR_CLASSES": "UserProvidedCacheLocator", "NUMBA_CACHE_DIR": ""}
    printed = subprocess.check_output([sys.executable, "-c", code], env=os.environ | nowhere)
    assert printed.split() == [b"128", b"None"]
