import asyncio
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from spacy_domainless.intents import Intents
from spacy_domainless.results import Result, Slot
from spacy_domainless.server.duckling import value_fields
from spacy_domainless.server.rasa import RasaReplies

DOCS = Path(__file__).parents[2] / "docs" / "serving.md"


def ask(client, text, **more):
    body = {"text": text, "token": None, "message_id": "user-1", **more}
    return client.post("/model/parse", json=body).json()


def test_a_reply_has_rasas_fields(client):
    reply = ask(client, "😀  will it rain in Oslo")
    city = reply["entities"][-1]
    assert 0.5 < city.pop("confidence_entity") <= 1
    assert city == {
        "entity": "city",
        "start": 19,
        "end": 23,
        "value": "Oslo",
        "extractor": "constrained_slot_tagger",
    }
    assert reply["text_tokens"][:2] == [[0, 1], [3, 7]]
    confidences = [intent["confidence"] for intent in reply["intent_ranking"]]
    assert len(confidences) == 10 and confidences == sorted(confidences, reverse=True)
    assert reply["intent"] == reply["intent_ranking"][0]
    assert reply["intent"]["name"] == "check_condition"


def test_roles_and_replaced_values_are_marked(nlp):
    result = Result("nyc", None, None, [Slot("city", "to", "nyc", "New York", 0, 3, 0.9)], [], [])
    [entity] = RasaReplies((), 0.3).parsed(nlp.make_doc("nyc"), result)["entities"]
    assert (entity["role"], entity["confidence_role"]) == ("to", 0.9)
    assert (entity["value"], entity["processors"]) == ("New York", ["EntitySynonymMapper"])


def test_an_empty_text_has_no_intent(client):
    reply = ask(client, " ")
    assert reply["intent"] == {"name": None, "confidence": 0.0} and reply["entities"] == []


def test_the_first_of_a_list_of_texts_is_used(client):
    assert ask(client, ["hello", "there"])["text"] == "hello"


def test_below_the_threshold_the_intent_falls_back_and_entities_stay(guarded):
    reply = ask(guarded, "to Oslo", token="open-sesame")
    assert reply["intent"] == reply["intent_ranking"][0]
    assert reply["intent"] == {"name": "nlu_fallback", "confidence": 1.0}
    assert len(reply["intent_ranking"]) == 11 and reply["entities"][0]["value"] == "Oslo"


def test_errors_have_rasas_keys(guarded):
    reply = ask(guarded, "hi", token="sésame")
    assert (reply["status"], reply["code"], reply["reason"]) == ("failure", 401, "NotAuthenticated")
    assert reply.keys() >= {"version", "message", "details", "help"}
    assert "4096" in ask(guarded, "a" * 4097, token="open-sesame")["message"]


@pytest.mark.parametrize(
    "text, name, confidence, entities",
    [
        (" /restart ", "restart", 1.0, []),
        ("/greet@0.25", "greet", 0.25, []),
        ("/greet@7", "greet", 1.0, []),
        ("/greet@1.2.3", "greet", 0.0, []),
        ('/inform {"city": ["Oslo", "Åre"], "n": 2}', "inform", 1.0, ["Oslo", "Åre", 2]),
        ('/inform{"city": Oslo}', "inform", 1.0, []),
        ('/inform{"n": 1e999}', "inform", 1.0, [None]),
    ],
)
def test_a_button_sets_intent_and_entities(client, text, name, confidence, entities):
    reply = ask(client, text)
    assert reply["intent"] == {"name": name, "confidence": confidence}
    assert [entity["value"] for entity in reply["entities"]] == entities


@pytest.mark.parametrize("text", ["/", "/ ", "/ wake me at six", "either/or"])
def test_other_text_with_a_slash_is_parsed(client, text):
    assert len(ask(client, text)["intent_ranking"]) >= 10


@pytest.fixture
def action(guarded, monkeypatch):
    """The documented form action, with stand-ins for the two libraries that it imports."""

    class FormValidationAction:
        def domain_slots(self, domain):
            return domain["forms"][self.name().removeprefix("validate_")]["required_slots"]

    @asynccontextmanager
    async def request(method, url, **options):
        response = guarded.request(method, url, **options)
        yield SimpleNamespace(
            ok=response.is_success,
            json=AsyncMock(return_value=response.json()),
            text=AsyncMock(return_value=response.text),
        )

    for name, contents in {
        "aiohttp": {"request": request},
        "rasa_sdk": {"FormValidationAction": FormValidationAction},
        "rasa_sdk.events": {"SlotSet": lambda *pair: pair},
    }.items():
        monkeypatch.setitem(sys.modules, name, SimpleNamespace(**contents))
    monkeypatch.setenv("DOMAINLESS_URL", str(guarded.base_url))
    monkeypatch.setenv("DOMAINLESS_TOKEN", "open-sesame")
    exec(re.search(r"```python\n(.*?)```", DOCS.read_text("utf8"), re.S)[1], module := {})
    return module["ValidateVisitForm"]()


@pytest.mark.parametrize(
    "asked, text, filled",
    [
        ("city", "Florence", [("city", "Florence")]),
        ("contact", "Florence", [("contact", "Florence")]),
        ("city", "cancel", []),
        (None, "book a hotel in Lisbon tomorrow", [("city", "Lisbon")]),
        ("contact", '/inform{"city": "Oslo", "date": "today"}', [("city", "Oslo")]),
    ],
)
def test_the_form_recipe_fills_the_requested_slot(client, action, asked, text, filled):
    tracker = SimpleNamespace(
        latest_message=ask(client, text), get_slot={"requested_slot": asked}.get
    )
    domain = {"forms": {"visit_form": {"required_slots": ["city", "contact"]}}}
    assert asyncio.run(action.get_extraction_events(None, tracker, domain)) == filled


def reply_to(nlp, replies, cats, text="hello", slots=()):
    doc = nlp.make_doc(text)
    doc.cats = cats
    return replies.parsed(doc, SimpleNamespace(text=text, slots=slots))


@pytest.mark.parametrize(
    ("scores", "name"),
    [((0.6, 0.3), "a"), ((0.25, 0.0), "nlu_fallback"), ((0.5, 0.45), "nlu_fallback")],
)
def test_a_low_or_an_ambiguous_intent_falls_back(nlp, scores, name):
    cats = dict(zip("ab", scores, strict=True))
    assert reply_to(nlp, RasaReplies("ab", 0.3, 0.1), cats)["intent"]["name"] == name


@pytest.mark.parametrize(
    ("configured", "given", "used"),
    [
        ({}, (None, None), (0.4, 0.1)),
        ({"threshold": 0.7, "ambiguity_threshold": 0.2}, (None, None), (0.7, 0.2)),
        ({"threshold": 0.7}, (0.1, 0.3), (0.1, 0.3)),
        ({}, (0, None), (0, 0)),
    ],
)
def test_options_beat_the_bots_config_and_the_pipelines_threshold(configured, given, used):
    model = SimpleNamespace(
        nlp=SimpleNamespace(meta={"domainless": {"rasa": {"fallback": configured}}}),
        intents=Intents("ab", threshold=0.4),
        tagger=SimpleNamespace(resolvers={}),
    )
    replies = RasaReplies.for_model(model, *given)
    assert (replies.fallback_threshold, replies.ambiguity_threshold) == used


def test_a_retrieval_intent_gets_its_response_selector(nlp):
    cats = {"faq/hours": 0.3, "faq/price": 0.3 / 3, "chat/name": 0.05, "book": 0.2}
    replies = RasaReplies(cats, 0.3, 0.1)
    reply = reply_to(nlp, replies, cats)
    selector = reply["response_selector"]
    assert reply["intent"] == {"name": "faq", "confidence": pytest.approx(0.4)}
    assert selector["all_retrieval_intents"] == ["faq", "chat"]
    assert selector["faq"]["response"] == {
        "intent_response_key": "faq/hours",
        "confidence": pytest.approx(0.75),
        "utter_action": "utter_faq/hours",
    }
    assert selector["chat"]["response"]["utter_action"] == "utter_chat/name"
    button = replies.button("/faq/price")
    assert button["intent"]["name"] == "faq"
    assert button["response_selector"]["faq"]["response"]["utter_action"] == "utter_faq/price"


def test_ducklings_dimensions_come_in_its_form_and_may_overlap_a_slot(nlp):
    replies = RasaReplies((), 0.3, 0.1, {"number": "number", "amount-of-money": "money"})
    guests = SimpleNamespace(slot="guests", role=None, text="4", value="4", start=8, end=9, score=1)
    entities = reply_to(nlp, replies, {}, "$40 for 4", [guests])["entities"]
    values = [(entity["entity"], entity["value"]) for entity in entities]
    assert values == [("amount-of-money", 40), ("guests", "4"), ("number", 4)]
    assert entities[0]["additional_info"] == {"type": "value", "value": 40, "unit": "$"}


@pytest.mark.parametrize(
    ("value", "start", "grain"),
    [
        ("2026-03-12T17:00:00+01:00", "2026-03-12T17:00:00.000+01:00", "hour"),
        ("2026-03-12", "2026-03-12T00:00:00.000", "day"),
        ("2026-W13", "2026-03-23T00:00:00.000", "week"),
        ("2026-03", "2026-03-01T00:00:00.000", "month"),
    ],
)
def test_a_time_has_ducklings_instant_and_grain(value, start, grain):
    fields = value_fields("datetime", value)
    assert fields["value"].startswith(start) and fields["additional_info"]["grain"] == grain


def test_ranges_and_durations_in_ducklings_form():
    weekend = value_fields("datetime", "2026-03-14/2026-03-15")["value"]
    assert (weekend["from"][:10], weekend["to"][:10]) == ("2026-03-14", "2026-03-16")
    assert value_fields("datetime", "2026-03-14/..")["value"]["to"] is None
    assert value_fields("datetime", "0001-01-01")["value"].startswith("0001-01-01")
    info = value_fields("duration", "PT1H30M")["additional_info"]
    assert (info["value"], info["unit"], info["normalized"]["value"]) == (90, "minute", 5400)
