import pytest

from spacy_domainless.intents import OUT_OF_SCOPE, Intents

NAMES = ["greet", "faq/hours", "faq/prices", "Billing / refunds"]


def test_an_intent_below_the_threshold_keeps_its_score_and_ranking():
    cats = {"greet": 0.3, "Billing / refunds": 0.1, "faq/hours": 0.0, "POSITIVE": 0.9}
    ranking = [("greet", 0.3), ("Billing / refunds", 0.1)]
    assert Intents(NAMES, 0.3).read(cats) == ("greet", 0.3, ranking, None)
    assert Intents(NAMES, 0.31).read(cats) == (None, 0.3, ranking, None)


def test_the_responses_of_a_retrieval_intent_add_up():
    cats = {"greet": 0.375, "faq/hours": 0.25, "faq/prices": 0.3125}
    ranking = [("faq", 0.5625), ("greet", 0.375)]
    assert Intents(NAMES, 0.5).read(cats) == ("faq", 0.5625, ranking, "faq/prices")
    assert Intents(NAMES, retrieval=False).read(cats).name == "greet"


def test_no_probabilities_give_no_intent():
    assert Intents(NAMES).read(dict.fromkeys(NAMES, 0.0)) == (None, None, [], None)
    assert Intents().read({"POSITIVE": 1.0}) == (None, None, [], None)


@pytest.mark.parametrize(
    "name, accepted",
    [
        ("faq/hours", "faq"),
        ("Billing / refunds", "Billing / refunds"),
        ("Out of scope", None),
        ("out_of_scope/other", None),
        ("default_fallback_intent", None),
    ],
)
def test_annotated_names_map_to_results(name, accepted):
    assert Intents(NAMES, out_of_scope=OUT_OF_SCOPE).accepted(name) == accepted
