import pytest
import spacy
from bots import CLINIC, DEVICES, INSURANCE, PARCEL, SHOP, gold_docs, trained

from spacy_domainless import parse, parse_docs, prepare

LOW = 0.6


@pytest.mark.parametrize(
    "text, intent",
    [
        ("has my package shipped", "track_order"),
        ("wheres my oder", "track_order"),
        ("hi, where's my package??", "track_order"),
        ("CANCLE the order pls 🙏", "cancel_order"),
        ("i want to return a jacket, thanks", "return_item"),
        ("hiii", "greet"),
    ],
)
def test_careless_queries_get_their_intent(shop, text, intent):
    result = parse(shop, text)
    assert (result.intent, result.response_key) == (intent, None)
    assert result.intents[0] == (intent, result.intent_score)
    assert [score for _, score in result.intents] == sorted(dict(result.intents).values())[::-1]


@pytest.mark.parametrize("text", ["who won the cup", "asdfgh", "?", "ありがとう", "z\0z"])
def test_an_unrelated_query_has_no_intent_but_keeps_its_ranking(shop, text):
    result = parse(shop, text)
    assert result.intent is None and result.intent_score == result.intents[0][1] < 0.2
    assert sum(shop(text).cats.values()) < 0.3


def test_a_blank_query_has_no_ranking(shop):
    result = parse(shop, " \n")
    assert (result.intent, result.intent_score, result.intents) == (None, None, [])


def test_the_scores_of_a_training_query_still_leave_room(shop):
    assert 0.9 < sum(shop("cancel my order").cats.values()) < 1


def test_shared_words_do_not_make_a_sure_intent(shop):
    assert parse(shop, "cancel my gym membership").intent_score < LOW
    assert parse(trained(gold_docs(CLINIC)), "i need a taxi").intent_score < LOW


def test_out_of_scope_examples_turn_their_like_away(shop):
    others = ["cancel my gym plan", "end my gym membership", "i want a pizza"]
    nlp = trained(gold_docs({**SHOP, "Out of scope": others}))
    assert "Out of scope" not in nlp("i want a pizza").cats
    assert parse(nlp, "cancel my gym membership").intent_score < 0.1
    assert parse(nlp, "cancel that order").intent == "cancel_order"


def test_out_of_scope_can_be_an_ordinary_intent():
    nlp = trained(gold_docs({**PARCEL, "out_of_scope": ["i want a pizza"]}), out_of_scope=[])
    assert parse(nlp, "i want a pizza").intent == "out_of_scope"


def test_a_retrieval_intent_names_its_response(shop):
    result = parse(shop, "are you open on saturday")
    assert (result.intent, result.response_key) == ("faq", "faq/hours")
    assert result.to_dict()["intents"][0] == {"name": "faq", "score": result.intent_score}


def test_the_threshold_is_a_setting(shop_dir):
    nlp = spacy.load(shop_dir, config={"components.schema_predictor.intent_threshold": 0})
    predictor = nlp.get_pipe("schema_predictor")
    assert parse(nlp, "who won the cup").intent is not None
    predictor.intent_threshold = 1.0
    assert parse(nlp, "cancel my order").intent is None
    predictor.intent_threshold = None
    assert 0.4 <= predictor.intent_threshold <= 0.7
    with pytest.raises(ValueError, match="intent_threshold must be 0 to 1"):
        predictor.intent_threshold = 40


def test_a_domain_limits_the_intents():
    nlp = trained(gold_docs(PARCEL, "parcel") + gold_docs(INSURANCE, "insurance"))
    nlp.get_pipe("constrained_slot_tagger").add_domain("virtual", slots=[])
    domains = ["parcel", "insurance", "virtual", None]
    results = list(parse_docs(nlp, [prepare(nlp, "file a claim", domain=d) for d in domains]))
    assert [result.intent for result in results] == [None, *["file_claim"] * 3]
    assert set(dict(results[0].intents)) <= set(PARCEL)


def test_off_topic_words_are_not_slots_unless_the_caller_says_so():
    nlp = trained(gold_docs(DEVICES), steps=100)

    def devices(text, **keywords):
        return [slot.text for slot in parse(nlp, text, **keywords).slots]

    assert devices("I love the weather") == devices("I love the weather", n_best=2) == []
    assert devices("switch off the dehumidifier") == ["dehumidifier"]
    assert devices("fan") == ["fan"]
    assert devices("I love the sauna", values={"device": ["sauna"]}) == ["sauna"]
    assert devices("I love the sauna", permitted=["device"]) == ["sauna"]
    assert devices("I mean the sauna", expected=["device"]) == ["sauna"]
