"""Intents in the `base` preset, where the classifier also reads the encoder's vectors."""

import spacy

from spacy_domainless import parse


def test_an_added_intent_is_learnt_with_its_vectors_and_saved(base, tmp_path):
    predictor = base.get_pipe("schema_predictor")
    predictor.add_intent("order_wine", examples=["a bottle of red", "get me some wine"])
    assert predictor.model.attrs["intents"].fitted().machine.examples.vectors.shape[1] > 0
    assert parse(base, "a bottle of wine").intents[0][0] == "order_wine"
    base.to_disk(tmp_path)
    texts = ["a bottle of wine", "", "a botle of wine", "who won the cup"]
    loaded = [doc.cats for doc in spacy.load(tmp_path).pipe(texts)]
    assert loaded == [base(text).cats for text in texts]


def test_a_query_with_a_slip_scores_as_well_as_the_mended_one(base):
    base.get_pipe("schema_predictor").add_intent("order_wine", examples=["a bottle of red"])
    scores = [base(text).cats["order_wine"] for text in ("a bottle of red", "a botlte of red")]
    assert scores[1] >= scores[0] - 0.01
