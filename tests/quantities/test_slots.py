"""Values, as `parse` gives them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
import spacy
from spacy.tokens import Doc

from spacy_domainless import parse, parse_docs, train
from spacy_domainless.api import find_components, prepare
from spacy_domainless.resolvers import resolvers
from spacy_domainless.results import read_result

NOW = "2026-03-11T10:00:00"  # A Wednesday.
EXAMPLES = """text
book for [Monday](when)
I will come [tomorrow](when)
a table for [2](guests) on [March 3](when)
is [next Friday](when) free
[4](guests) people on [the 5th](when)
we are [three](guests) and arrive [today](when)
where is order [ab-12](order)
track order [cd-34](order)
pay [Maria](payee)
send money to [Tom Lee](payee)
pay [Anna](payee) please
hello there
what is on the menu
"""


@resolvers.register("order_code")
def order_code(text, *, lang, now):
    return text.upper() if "-" in text else None


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bot")
    (folder / "data.csv").write_text(EXAMPLES)
    names = {"when": "datetime", "order": "order_code", "amount": "money", "count": "number"}
    names["email"] = "email"
    train(folder / "data.csv", preset="fast", resolvers=names, quiet=True).to_disk(folder / "nlp")
    return spacy.load(folder / "nlp")


def slots(bot, text, **keywords):
    return [(s.slot, s.text) for s in parse(bot, text, reference_time=NOW, **keywords).slots]


def test_resolved_tells_a_value_from_text(bot):
    result = parse(bot, "pay Maria tomorrow at 2", reference_time=NOW)
    payee, when = (slot.to_dict() for slot in result.slots)
    assert (payee["value"], payee["resolved"], payee["alternatives"]) == ("Maria", False, [])
    assert (when["value"], when["resolved"]) == ("2026-03-12T14:00:00", True)
    assert when["alternatives"] == ["2026-03-12T02:00:00"]
    (slot,) = parse(bot, "book for February 30", reference_time=NOW).slots
    assert (slot.value, slot.resolved) == ("February 30", False)


def test_a_users_resolver_gets_the_text_alone(bot):
    (slot,) = parse(bot, "where is order ab-12").slots
    assert (slot.value, slot.resolved, slot.alternatives) == ("AB-12", True, [])


def test_the_zone_and_the_values_survive_saving(bot):
    winter = datetime(2026, 1, 10, 9, tzinfo=ZoneInfo("America/New_York"))
    doc = prepare(bot, "book for July 4 at 5", reference_time=winter)
    assert doc._.reference_time == "2026-01-10T09:00:00-05:00[America/New_York]"
    doc = Doc(bot.vocab).from_bytes(doc.to_bytes())
    (result,) = parse_docs(bot, [doc])
    intents = find_components(bot)[1]
    assert result.slots[0].value == "2026-07-04T17:00:00-04:00"
    assert read_result(Doc(bot.vocab).from_bytes(doc.to_bytes()), intents).slots == result.slots


def test_a_zone_can_be_named_in_a_string(bot):
    result = parse(bot, "book for tomorrow", reference_time="2026-03-11T23:30Z[Asia/Tokyo]")
    assert result.slots[0].value == "2026-03-13"
    for zone in ("Mars/Olympus", "../x", ""):
        with pytest.raises(ValueError, match="Unknown time zone"):
            parse(bot, "tomorrow", reference_time=f"{NOW}[{zone}]")


@pytest.mark.parametrize("text", ["day after tomorrow", "two weeks from today", "Friday the 20th"])
def test_six_annotated_dates_are_enough_for_a_whole_phrase(bot, text):
    assert slots(bot, text, expected=["when"]) == [("when", text)]
    assert slots(bot, f"pay Anna {text} please") == [("payee", "Anna"), ("when", text)]


def test_a_slot_without_examples_takes_its_quantity_from_a_name(bot):
    found = slots(bot, "pay Tom Lee half a million dollars, says jo@example.com")
    assert ("amount", "half a million dollars") in found and ("payee", "Tom Lee") in found
    assert ("email", "jo@example.com") in found


def test_a_rule_yields_to_a_slot_that_was_taught_such_values(bot):
    assert slots(bot, "a table for 2 on Monday") == [("guests", "2"), ("when", "Monday")]
    assert slots(bot, "what is on the 7 menu") == [("count", "7")]


def test_the_caller_wins_over_a_rule(bot):
    assert slots(bot, "pay Maria $40", permitted=["amount"]) == [("amount", "$40")]
    assert "amount" not in dict(slots(bot, "pay Maria $40", permitted=["payee"]))
    assert slots(bot, "40", expected=["amount"]) == [("amount", "40")]
    only = {"values": {"when": ["today"]}, "closed": ["when"]}
    assert "when" not in dict(slots(bot, "book for Monday", **only))
