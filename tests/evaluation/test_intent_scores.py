from dataclasses import replace

import pytest

from spacy_domainless.evaluation.advice import next_steps
from spacy_domainless.evaluation.changes import find_changes
from spacy_domainless.evaluation.evaluate import score
from spacy_domainless.evaluation.gate import Limit
from spacy_domainless.evaluation.records import NO_INTENT, GoldQuery, Prediction, SlotSpan
from spacy_domainless.evaluation.robustness import vary
from spacy_domainless.evaluation.scores import drop_unannotated
from spacy_domainless.evaluation.summary import format_scores, worst_first


def pair(gold, best, probability, text="hello"):
    accepted = best if probability >= 0.45 else NO_INTENT
    found = Prediction(intent=accepted, best_intent=best, intent_score=probability)
    return GoldQuery(text, intent=gold), found


PAIRS = [
    pair("pay", "pay", 0.9),
    pair("pay", "pay", 0.35),
    pair("pay", "refund", 0.6, "send it back"),
    pair("pay", "refund", 0.6, "pay him back"),
    pair("refund", "refund", 0.8),
    pair(NO_INTENT, "pay", 0.2),
    pair(NO_INTENT, "pay", 0.7),
    pair(None, "pay", 0.9),
]
SCORES = {"given": "none", **score(PAIRS, [], threshold=0.45)}


def test_intents_are_scored_in_and_out_of_scope():
    assert (SCORES["intent_acc"], SCORES["in_scope_r"]) == (3 / 5, 2 / 5)
    assert (SCORES["out_of_scope_r"], SCORES["query_acc"]) == (1 / 2, 4 / 8)
    assert SCORES["intents_per_type"] == {
        "pay": {"p": 1 / 2, "r": 1 / 4, "f": 1 / 3, "gold": 4},
        "refund": {"p": 1 / 3, "r": 1, "f": 1 / 2, "gold": 1},
    }
    rows = worst_first(SCORES | {"training_counts": {"intents": {"refund": 7}}}, "intents")
    assert [(row["name"], row["trained"]) for row in rows] == [("pay", 0), ("refund", 7)]


def test_confused_intents_come_with_examples():
    first, *rest = SCORES["intent_confusions"]
    assert (first["gold"], first["predicted"], first["count"]) == ("pay", "refund", 2)
    assert first["examples"] == ["send it back", "pay him back"]
    assert [row["kind"] for row in rest] == ["turned away", "let through"]


def test_each_threshold_shows_its_trade():
    rows = {row.pop("threshold"): row for row in score(PAIRS, [], 0.45)["intent_thresholds"]}
    assert rows[0] == {"right": 0.6, "wrong": 0.4, "rejected": 0, "out_of_scope_r": 0}
    assert rows[0.45] == {"right": 0.4, "wrong": 0.4, "rejected": 0.2, "out_of_scope_r": 0.5}
    assert rows[0.8] == {"right": 0.4, "wrong": 0, "rejected": 0.6, "out_of_scope_r": 1}


def test_a_wrong_response_spoils_the_query_but_not_the_intent():
    query, found = pair("faq", "faq", 0.9)
    pairs = [(replace(query, response_key="faq/hours"), replace(found, response_key="faq/price"))]
    scores = score(pairs, [])
    assert (scores["intent_acc"], scores["response_acc"], scores["query_acc"]) == (1, 0, 0)
    assert scores["intent_confusions"][0]["predicted"] == "faq/price"


def test_a_model_that_lost_all_its_intents_breaks_queries():
    query, found = PAIRS[0]
    assert find_changes([query], [found], [Prediction()])[0]["kind"] == "broken"


def test_the_advice_starts_with_what_is_untrained_and_then_the_most_errors():
    assert "the intent pay: it is missed in 3 of its 4" in next_steps(SCORES)[0]
    assert "tell pay from refund" in next_steps(SCORES)[1]
    assert next_steps(SCORES | {"untrained_intents": ["pay"]})[0].startswith("Train on examples")
    assert next_steps(score(PAIRS[:1], [])) == []


def test_a_list_that_is_cut_says_so():
    pairs = [pair(f"intent_{i}", "pay", 0.9) for i in range(13)]
    assert "... and 3 more." in format_scores({"given": "none", **score(pairs, [])})


@pytest.mark.parametrize(
    "text, failure",
    [
        ("intent_acc=60", None),
        ("intent_acc=0.6", None),
        ("intent_acc = 60.1%", "intent_acc is 60, below the required 60.1."),
        ("queries=9", "queries is 8, below the required 9."),
        ("intents_per_type.refund.r=100", None),
        ("intents_per_type.*.r=50", "intents_per_type.pay.r is 25, below"),
        ("intents_per_type.pai.r=50", "Did you mean intents_per_type.pay.r?"),
        ("80", "There is no slots_f to check"),
    ],
)
def test_a_limit_takes_any_score(text, failure):
    failures = Limit.parse(text).failures(SCORES)
    assert [failure in line for line in failures] == ([] if failure is None else [True])


def test_a_ceiling_serves_for_an_error():
    assert Limit.parse("intent_ece=0.01", is_floor=False).failures(SCORES)
    assert not Limit.parse("intent_ece=0.9", is_floor=False).failures(SCORES)


@pytest.mark.parametrize(
    "text, message",
    [
        ("intent_accuracy=90", "Did you mean intent_acc"),
        ("intent_acc", "KEY=VALUE"),
        ("intent_acc=nan", "between 0 and 100"),
        ("101", "between 0 and 100"),
        ("slots_ece=0.1", "--fail-over"),
    ],
)
def test_a_limit_that_makes_no_sense_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        Limit.parse(text)


def test_a_rules_span_counts_only_where_the_data_annotates_such_spans():
    amount, balance = SlotSpan(4, 7, "amount"), SlotSpan(4, 14, "amount")
    ruled = Prediction((amount,), (1.0,), (None,), by_rule=frozenset([amount]))
    bare = (GoldQuery("pay $40"), ruled)
    worded = (GoldQuery("pay my balance", (balance,)), Prediction((balance,), (0.9,), (None,)))
    pairs, dropped = drop_unannotated([bare, worded])
    assert (score(pairs, [])["slots_f"], dropped) == (1, {"amount": 1})
    annotated = (GoldQuery("pay $40", (amount,)), ruled)
    assert drop_unannotated([bare, annotated]) == ([bare, annotated], {})
    stolen = (GoldQuery("buy 501 jeans", (SlotSpan(4, 13, "product"),)), ruled)
    assert drop_unannotated([stolen]) == ([stolen], {})


def test_a_variant_moves_the_words_whose_label_is_unknown():
    query = GoldQuery("to Oslo now", (SlotSpan(3, 7, "city"),), unknown=((8, 11),))
    varied = vary(query, "greeting", "en")
    assert [varied.text[a:b] for a, b, *_ in (*varied.slots, *varied.unknown)] == ["Oslo", "now"]
