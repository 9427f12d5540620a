import pickle
import sys
from datetime import datetime

import pytest
import spacy
from spacy.tokens import Doc, Span

from spacy_domainless import parse, train
from spacy_domainless import resolvers as registry
from spacy_domainless.resolvers import find_spans, get_resolver, name_resolvers, resolvers

NOW = datetime(2026, 3, 11, 10)  # A Wednesday.


def test_users_register_their_own():
    resolvers.register("shout", func=lambda text, *, lang, now: text.upper())
    assert get_resolver("shout")("hi", lang="en", now=NOW) == "HI"
    with pytest.raises(ValueError, match="Unknown resolver 'mony'.*money"):
        get_resolver("mony")


def test_a_missing_extra_names_its_command(monkeypatch):
    registry._load.cache_clear()
    monkeypatch.delitem(sys.modules, "spacy_domainless.quantities.contacts", raising=False)
    monkeypatch.setitem(sys.modules, "phonenumbers", None)
    with pytest.raises(ImportError, match=r'phonenumbers.*pip install ".\[resolve\]"'):
        get_resolver("phone")


def test_options_become_names():
    names = name_resolvers({"money": ["amount"], "url": None}, past=["day"], region="gb")
    assert names == {"amount": "money:GB", "day": "datetime:past:GB"}
    with pytest.raises(ValueError, match="both money and datetime"):
        name_resolvers({"money": ["x"]}, past=["x"])
    with pytest.raises(ValueError, match="Unknown region 'UK'"):
        name_resolvers({}, region="UK")
    with pytest.raises(ValueError, match="Unknown option.*'money:past'"):
        get_resolver("money:past")


def test_spans_are_whole_tokens():
    doc = spacy.blank("en")("at 5pm, or $40")
    assert [doc[start:end].text for start, end in find_spans("datetime", doc)] == ["5pm"]


@pytest.fixture(scope="module")
def ruled():
    nlp = spacy.blank("en")
    slots = {"count": "number", "amount": "money", "start": "datetime", "end": "datetime"}
    nlp.add_pipe("quantity_ruler", config={"slots": slots})
    return nlp


def pins(doc):
    return sorted((span.text, span.label_) for span in doc.spans.get("pinned_slots", ()))


def test_pins_do_not_overlap_and_survive_saving(ruled, tmp_path):
    ruled.to_disk(tmp_path)
    for nlp in (ruled, spacy.load(tmp_path), pickle.loads(pickle.dumps(ruled))):
        doc = nlp("3 seats for $40 at 5 pm")
        assert pins(doc) == [("$40", "amount"), ("3", "count"), ("5 pm", "start")]
    assert "pinned_slots" not in ruled("hello there").spans and not pins(ruled(""))


def test_the_callers_pins_win_and_a_rerun_replaces_only_ours(ruled):
    doc = ruled.make_doc("room 101 tomorrow")
    doc.spans["pinned_slots"] = [Span(doc, 0, 2, "room")]
    first = pins(ruled(doc))
    assert first == pins(ruled(doc)) == [("room 101", "room"), ("tomorrow", "start")]
    doc = Doc(ruled.vocab).from_bytes(doc.to_bytes())
    doc._.expected_slots = ["end"]
    assert pins(ruled(doc)) == [("room 101", "room"), ("tomorrow", "end")]


@pytest.mark.parametrize(("text", "expected"), [("40.", [("40", "amount")]), ("cancel", [])])
def test_a_bare_answer_fills_the_expected_slot(ruled, text, expected):
    doc = ruled.make_doc(text)
    doc._.expected_slots = ["amount"]
    assert pins(ruled(doc)) == expected


def test_the_ruler_refuses_what_it_cannot_find():
    with pytest.raises(ValueError, match="No rule finds"):
        spacy.blank("en").add_pipe("quantity_ruler", config={"slots": {"x": "colour"}})


@pytest.mark.slow
def test_a_bank_bot_finds_the_payee_and_the_unannotated_amount(shared):
    data = shared / "formats" / "rasa-yaml" / "financial-demo.yml"
    nlp = train(data, resolvers={"amount-of-money": "money"}, preset="fast", quiet=True)
    result = parse(nlp, "pay Maria Lopez $40")
    assert result.intent == "transfer_money"
    assert [(slot.slot, slot.value) for slot in result.slots] == [
        ("PERSON", "Maria Lopez"),
        ("amount-of-money", {"amount": 40, "currency": "USD"}),
    ]
