"""The decoder's shortcut, its shadows and its calibration."""

import numpy as np
import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from locations import STARTER
from spacy.training import Example

from spacy_domainless import parse, prepare, read_corpus
from spacy_domainless.components.attributes import read_request
from spacy_domainless.models.batch import Batch

TAGGER, PREDICTOR = "constrained_slot_tagger", "schema_predictor"
WORDS = [
    "call",
    "fly",
    "to",
    "in",
    "at",
    "Oslo",
    "Ana",
    "six",
    "pm",
    "tomorrow",
    "October",
    "zrk",
    "the",
    "airport",
    ",",
    "?",
    "🙂",
    "\n",
]
SLOTS = ["city", "date", "time", "place", "contact", "message"]
QUERIES = st.tuples(
    st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join),
    st.one_of(
        st.just({}),
        st.fixed_dictionaries({"permitted": st.lists(st.sampled_from(SLOTS), max_size=4)}),
        st.fixed_dictionaries({"domain": st.sampled_from(["weather", "taxi"])}),
    ),
    st.booleans(),  # whether the predictor runs
)


def found(nlp, text, **keywords):
    return [(slot.slot, slot.text) for slot in parse(nlp, text, **keywords).slots]


@settings(deadline=None, derandomize=True, max_examples=150)
@given(st.lists(QUERIES, min_size=1, max_size=4))
def test_the_shortcut_equals_the_plain_path(nlp, queries):
    docs = [prepare(nlp, text, **keywords) for text, keywords, _ in queries]
    for doc, (_, _, is_predicted) in zip(docs, queries, strict=True):
        if is_predicted:
            nlp.get_pipe(PREDICTOR)(doc)
    decoder = nlp.get_pipe(TAGGER).decoder
    batch = Batch(docs, skipped_marks=decoder.scorer.skipped_marks)
    prepared = decoder.prepare(batch, [*map(read_request, docs)])
    for number, quick in enumerate(decoder._shortcut.decode(*prepared)):
        plain = decoder.decode_query(prepared, number)
        assert quick.spans == plain.spans
        assert [*quick.scores, quick.score] == pytest.approx([*plain.scores, plain.score], abs=1e-4)


@settings(deadline=None, derandomize=True, max_examples=50)
@given(
    st.lists(st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join), min_size=1, max_size=20)
)
def test_the_cached_lstm_equals_the_layer(nlp, texts):
    tagger, batch = nlp.get_pipe(TAGGER), Batch(map(nlp.make_doc, texts))
    for quick, plain in zip(
        tagger.decoder.scorer.encode(batch), tagger.encoder.predict(batch), strict=True
    ):
        np.testing.assert_allclose(quick, plain, atol=1e-5)


@settings(deadline=None, derandomize=True, max_examples=100)
@given(
    st.lists(st.lists(st.sampled_from([*WORDS, "İß", "é"]), max_size=6).map(" ".join), max_size=4)
)
def test_the_predictors_shortcut_equals_its_plain_path(nlp, texts):
    predictor, docs = nlp.get_pipe(PREDICTOR), [*map(nlp.make_doc, texts)]
    snapshot = predictor._snapshot()
    quick, plain = snapshot.shortcut.predict(docs), predictor._predict(snapshot, docs)
    assert quick[3] == plain[3]
    np.testing.assert_equal([quick[0].words, *quick[1:3]], [plain[0].words, *plain[1:3]])


def test_an_unlike_pruned_slot_keeps_its_words(model_dir):
    nlp = spacy.load(model_dir)
    assert found(nlp, "in October", permitted=["city"]) == []
    assert found(nlp, "fly to Oslo in October", permitted=["city"]) == [("city", "Oslo")]
    nlp.get_pipe(TAGGER).shadows = False
    assert found(nlp, "in October", permitted=["city"]) == [("city", "October")]


def test_the_callers_bonus_and_the_predictors_doubt_move_scores(model_dir):
    nlp = spacy.load(model_dir)
    tagger, text = nlp.get_pipe(TAGGER), "near the zrk"

    def chance_of_none(**keywords):
        readings = parse(nlp, text, n_best=50, **keywords).readings
        return next(reading.score for reading in readings if not reading.slots)

    before = chance_of_none(permitted=["place"]), chance_of_none()
    tagger.caller_bonus, tagger.schema_weight = 3.0, 10.0
    assert chance_of_none(permitted=["place"]) < before[0] and chance_of_none() > before[1]


def test_calibration_mends_scores_that_are_too_sure(model_dir):
    nlp = spacy.load(model_dir)
    tagger = nlp.get_pipe(TAGGER)

    def surprise():
        total = 0.0
        for gold in read_corpus(STARTER / "test.jsonl"):
            right = {(span.start_char, span.end_char, span.label_) for span in gold.ents}
            for s in parse(nlp, gold.text).slots:
                total -= np.log(
                    1e-9 + (s.score if (s.start, s.end, s.slot) in right else 1 - s.score)
                )
        return total

    with tagger.changing():
        tagger.cfg["temperature"] = [0.8, 0.8]
    before = surprise()
    dev = read_corpus(STARTER / "dev.jsonl")
    tagger.calibrate([Example(nlp(doc.text, disable=[TAGGER]), doc) for doc in dev])
    assert surprise() < 0.9 * before
