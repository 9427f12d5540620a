import pickle

import numpy as np
import pytest
import spacy
import srsly
from bots import CLINIC, PARCEL, SHOP, examples
from locations import STARTER

from spacy_domainless import parse

WINE = ["a bottle of red", "get me some wine", "two bottles of merlot"]


def best(nlp, text):
    cats = nlp(text).cats
    return max(cats, key=cats.get)


def blank():
    nlp = spacy.blank("en")
    nlp.add_pipe("schema_predictor")
    return nlp


def test_one_update_is_enough_and_survives_saving():
    nlp = blank()
    batch = examples(nlp, CLINIC)
    nlp.update(batch, sgd=nlp.initialize(lambda: batch))
    copies = blank().from_bytes(nlp.to_bytes()), pickle.loads(pickle.dumps(nlp))
    assert best(nlp, "renew my tablets") == "refill_prescription"
    for copy in copies:
        assert copy("renew my tablets").cats == nlp("renew my tablets").cats


def test_a_name_counts_as_an_example():
    nlp = blank()
    labels = {"intents": ["ResetPassword", "talk-to-agent"]}
    nlp.get_pipe("schema_predictor").initialize(lambda: examples(nlp, PARCEL), labels=labels)
    assert best(nlp, "please reset my password") == "ResetPassword"
    assert best(nlp, "can i talk to an agent") == "talk-to-agent"


def test_a_loaded_pipeline_learns_new_intents_and_corrections(shop_dir):
    nlp = spacy.load(shop_dir)
    batch = examples(nlp, {"order_wine": WINE, "return_item": ["i ordered by mistake"]})
    nlp.update(batch, sgd=nlp.resume_training())
    assert parse(nlp, "a bottle of wine").intent == "order_wine"
    assert parse(nlp, "i ordered by mistake").intent == "return_item"
    assert parse(nlp, "where is my package").intent == "track_order"


def test_an_added_intent_leaves_the_others_and_is_saved(model_dir, tmp_path):
    nlp = spacy.load(model_dir)
    predictor = nlp.get_pipe("schema_predictor")
    texts = [row["text"] for row in srsly.read_jsonl(STARTER / "dev.jsonl")]
    before = [best(nlp, text) for text in texts]
    assert predictor.add_intent("order_wine", examples=WINE, domain="dining") == 1
    assert predictor.add_intent("order_wine", examples=["a nice chardonnay"]) == 0
    assert predictor.intent_counts["order_wine"] == 4
    nlp.to_disk(tmp_path)
    for one in (nlp, spacy.load(tmp_path)):
        assert parse(one, "i'd like a bottle of wine", domain="dining").intent == "order_wine"
        assert parse(one, "i'd like a bottle of wine", domain="alarm").intent is None
    assert np.mean([best(nlp, text) == old for text, old in zip(texts, before, strict=True)]) > 0.97


def test_intents_can_be_added_to_a_blank_pipeline():
    nlp = blank()
    for name, texts in SHOP.items():
        nlp.get_pipe("schema_predictor").add_intent(name, examples=texts)
    assert best(nlp, "has my package shipped") == "track_order"


def test_add_intent_names_what_is_wrong():
    predictor = blank().get_pipe("schema_predictor")
    with pytest.raises(TypeError, match="examples must be a collection"):
        predictor.add_intent("greet", examples="hello")
    with pytest.raises(ValueError, match="name must be some text"):
        predictor.add_intent(" ")
    released = spacy.load(STARTER.parents[1] / "tests" / "released" / "format-1" / "pipeline")
    with pytest.raises(ValueError, match="saved in format 1"):
        released.get_pipe("schema_predictor").add_intent("greet")


def test_scores_do_not_depend_on_the_batch(nlp):
    texts = ["", "wake me at 7", "plya some jazz " * 200, "?!", "call mum"]
    assert [doc.cats for doc in nlp.pipe(texts)] == [nlp(text).cats for text in texts]
