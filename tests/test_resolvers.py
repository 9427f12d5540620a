import pickle
import sys
from datetime import UTC, datetime

import pytest
import spacy
from spacy.tokens import Doc, Span

from spacy_domainless import parse, train
from spacy_domainless.components.quantity_ruler import slots_to_pin
from spacy_domainless.corpora import read_corpus
from spacy_domainless.resolvers import find_spans, get_resolver, resolvers

pytest.importorskip("dateparser")

NOW = datetime(2026, 3, 11, 14, 30)  # A Wednesday.
ENGLISH = spacy.blank("en")


def money(amount, currency):
    return {"amount": amount, "currency": currency}


@pytest.mark.parametrize(
    ("name", "lang", "text", "value"),
    [
        ("number", "en", "1,200.5", 1200.5),
        ("number", "de", "1.200,5", 1200.5),
        ("number", "en", "1,5", None),
        ("number", "en", "One hundred and twenty-one", 121),
        ("number", "en", "minus two point five", -2.5),
        ("number", "en", "2.5 million", 2_500_000),
        ("number", "de", "einundzwanzig", 21),
        ("number", "xx", "12", 12),
        ("number", "en", "one two", None),
        ("number", "en", "hundreds", None),
        ("number", "en", "nan", None),
        ("number", "en", "", None),
        ("money", "en", "$40", money(40, "USD")),
        ("money", "en", "40 Canadian dollars", money(40, "CAD")),
        ("money", "en", "five euros and ten cents", money(5.1, "EUR")),
        ("money", "de", "1.200,50 €", money(1200.5, "EUR")),
        ("money", "zh", "40元", money(40, "CNY")),
        ("money", "en", "100", money(100, None)),
        ("money", "en", "current balance", None),
        ("money", "en", "3 apples", None),
        ("datetime", "en", "tomorrow at five thirty pm", "2026-03-12T17:30:00"),
        ("datetime", "en", "at six", "2026-03-11T18:00:00"),
        ("datetime", "en", "tomorrow evening at 7", "2026-03-12T19:00:00"),
        ("datetime", "en", "quarter to six", "2026-03-11T17:45:00"),
        ("datetime", "en", "in half an hour", "2026-03-11T15:00:00"),
        ("datetime", "en", "Friday", "2026-03-13"),
        ("datetime", "en", "last Friday", "2026-03-06"),
        ("datetime", "en", "March 11", "2026-03-11"),
        ("datetime", "en", "March 11, 2027", "2027-03-11"),
        ("datetime", "en", "last month", "2026-02"),
        ("datetime", "en", "next week", "2026-W12"),
        ("datetime", "de", "übermorgen", "2026-03-13"),
        ("datetime", "de", "1.4.2026", "2026-04-01"),
        ("datetime", "de", "morgen um 17 Uhr", "2026-03-12T17:00:00"),
        ("datetime", "en", "in 1 day", "2026-03-12"),
        ("datetime", "en", "one week ago", "2026-W10"),
        ("datetime", "fr", "demain à 17", None),
        ("datetime", "en", "the 3rd", None),
        ("datetime", "en", "tomorrow 6", None),
        ("datetime", "en", "February 30", None),
        ("datetime", "en", "soon", None),
    ],
)
def test_values(name, lang, text, value):
    assert get_resolver(name)(text, lang=lang, now=NOW) == value


def test_a_time_takes_the_zone_of_the_reference_time():
    resolved = get_resolver("datetime")("5pm", lang="en", now=NOW.replace(tzinfo=UTC))
    assert resolved == "2026-03-11T17:00:00+00:00"


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("number", "one ticket for twenty-one people at 7 pm", ["one", "twenty-one"]),
        ("number", "a table for one", ["one"]),
        ("number", "two and three, or a hundred and five", ["two", "three", "a hundred and five"]),
        ("number", "the blue one", []),
        ("number", "the big red one arrived, so one of them is here", []),
        ("number", "order AB-1234, or call 555-1234 on 2026-04-01", []),
        ("money", "pay Maria Lopez $40.", ["$40"]),
        ("money", "2 $40 tickets and 40usd", ["$40", "40usd"]),
        ("money", "forty dollars and fifty cents", ["forty dollars and fifty cents"]),
        ("money", "send 5 all 2 pounds of flour", []),
        ("datetime", "wake me tomorrow at 5:30pm please", ["tomorrow at 5:30pm"]),
        ("datetime", "on Friday, March 3rd at three p. m.", ["Friday, March 3rd at three p. m."]),
        ("datetime", "meet at six or on sat or in may", ["six", "sat", "may"]),
        ("datetime", "may I see who sat in the sun", []),
        ("datetime", "good morning, these 5 may work", []),
        ("datetime", "look at 5 stores, or look at one", []),
    ],
)
def test_what_the_rules_find(name, text, expected):
    doc = ENGLISH(text)
    assert [doc[start:end].text for start, end in find_spans(name, doc)] == expected


def test_users_register_their_own():
    resolvers.register("shout", func=lambda text, *, lang, now: text.upper())
    assert get_resolver("shout")("hi", lang="en", now=NOW) == "HI"
    with pytest.raises(ValueError, match="Unknown resolver 'mony'.*money"):
        get_resolver("mony")


def test_a_missing_extra_names_its_command(monkeypatch):
    monkeypatch.delitem(sys.modules, "spacy_domainless.quantities.times", raising=False)
    monkeypatch.setitem(sys.modules, "dateparser.date", None)
    with pytest.raises(ImportError, match=r'pip install ".\[resolve\]"'):
        get_resolver("datetime")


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
    for lang, kind, message in (("en", "colour", "No rule finds"), ("de", "datetime", "English")):
        with pytest.raises(ValueError, match=message):
            spacy.blank(lang).add_pipe("quantity_ruler", config={"slots": {"x": kind}})


def test_only_slots_that_examples_cannot_teach_are_pinned(tmp_path):
    (tmp_path / "a.csv").write_text("text\npay my [balance](amount)\npay $5\nfor [two](seats)\n")
    wanted = {"amount": "money", "seats": "number", "day": "datetime", "name": "shout"}
    chosen = slots_to_pin(wanted, read_corpus(tmp_path / "a.csv"))
    assert chosen == {"amount": "money", "day": "datetime"}


def test_a_bank_bot_finds_the_payee_and_the_unannotated_amount(shared):
    data = shared / "formats" / "rasa-yaml" / "financial-demo.yml"
    nlp = train(data, resolvers={"amount-of-money": "money"}, quiet=True)
    result = parse(nlp, "pay Maria Lopez $40")
    assert result.intent == "transfer_money"
    assert [(slot.slot, slot.value) for slot in result.slots] == [
        ("PERSON", "Maria Lopez"),
        ("amount-of-money", {"amount": 40, "currency": "USD"}),
    ]
