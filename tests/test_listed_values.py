"""Listed values and patterns: what they match, and what a match counts for."""

import json
import warnings

import pytest
import spacy

from spacy_domainless import parse, train
from spacy_domainless.schema import patterns
from spacy_domainless.schema.values import ValueList, find_values

STATES = ["Nevada", "Ohio", "New Mexico", "Maine", "Washington", "Texas", "Utah", "Georgia"]


def found(nlp, text, **keywords):
    return [(slot.slot, slot.value) for slot in parse(nlp, text, **keywords).slots]


@pytest.mark.parametrize(
    ("listed", "text", "wanted"),
    [
        (["Wi-Fi plug"], "the wifi plug", "Wi-Fi plug"),
        (["WiFi plug"], "the wi fi plug", "WiFi plug"),
        (["Cook's heater"], "cooks heater", "Cook's heater"),
        (["Büro Lampe"], "buro lampe", "Büro Lampe"),
        (["Büro Lampe"], "Buerolampe", "Büro Lampe"),
        (["Mueller"], "Müller", "Mueller"),
        (["IŞIK"], "ışık", "IŞIK"),
        (["İzmir"], "izmir", "İzmir"),
        (["Marks & Spencer"], "marks and spencer", "Marks & Spencer"),
        (["Lamp 2"], "lamp two", "Lamp 2"),
        (["St. Louis"], "saint louis", "St. Louis"),
        (["Help!"], "play Help!", "Help!"),
        (["C", "C++", "C#"], "C++", "C++"),
        (["Resume", "Résumé"], "résumé", "Résumé"),
        ({"NYC": ["big apple"]}, "the Big-Apple", "NYC"),
        (["humidifier"], "the humidifer", "humidifier"),
        (["kitchen ceiling"], "kitchen cieling", "kitchen ceiling"),
        (["Marlena", "Marlene"], "Marleni", None),  # two are as near
        (["Iceland"], "Ireland", None),  # a real word is no typo
        (["conference room A"], "conference room B", None),
        (["ABC12345"], "ABC12346", None),
        (["Oslo"], "Oslp", None),
        (["Isa"], "this is a test", None),
        (["1.5 litres"], "15 litres", None),
        ([], "anything", None),
    ],
)
def test_what_spells_a_listed_value(nlp, listed, text, wanted):
    doc, values = nlp.make_doc(text), ValueList(listed)
    spans = find_values(doc, {"slot": values}).get("slot", [])
    assert [values.value_of(doc[start:end]) for start, end in spans] == [wanted] * bool(wanted)


def test_a_spoken_spelling_gives_the_listed_value(nlp):
    values = {"device": ["B&B light", "Wi-Fi plug"]}
    assert found(nlp, "the b and b light", values=values) == [("device", "B&B light")]
    assert found(nlp, "turn on the wifi plug.", values=values) == [("device", "Wi-Fi plug")]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [("call will", True), ("text will I'm late", True), ("call mark", True)]
    + [("will it rain", False), ("Will it rain", False), ("mark it as done", False)],
)
def test_context_decides_on_an_everyday_word(nlp, text, wanted):
    slots = found(nlp, text, values={"contact": ["Will", "Mark"]})
    assert (("contact", "Will") in slots or ("contact", "Mark") in slots) == wanted


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    def row(before, value="", slot=None):
        spans = [{"start": len(before), "end": len(before + value), "label": slot}]
        return {"text": before + value, "spans": spans if slot else []}

    rows = [row("my zip is ", code, "zip") for code in ("10115", "94110", "60614", "30301")]
    rows += [row("fly to ", code, "airport") for code in ("JFK", "LHR", "CDG")]
    rows += [row("i live in ", state, "state") for state in STATES[-3:]]
    rows += map(row, ["i crashed my car yesterday", "my car broke down in the rain", "call me"])
    rows[0]["declared"] = {
        "lookups": {"state": STATES, "products": ["gizmo"]},
        "patterns": {
            "zip": [r"\d{5}"],
            "airport": [r"\b[A-Z]{3}\b"],
            "order": [r"ZX\d+"],
            "email": [r"([a-z0-9]+[._-]?)+@[a-z]+\.com"],
            "greeting": ["hey+"],
        },
        "features": ["products", "greeting"],
    }
    folder = tmp_path_factory.mktemp("bot")
    (folder / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
    train(folder / "a.jsonl", preset="fast", quiet=True).to_disk(folder / "model")
    return spacy.load(folder / "model")


@pytest.mark.parametrize("sentence", ["i crashed my car in {} yesterday", "{} is where it broke"])
def test_a_distinctive_value_is_found_in_any_sentence(bot, sentence):
    for state in STATES:
        assert ("state", state) in found(bot, sentence.format(state))


def test_a_patterns_letter_case_counts(bot):
    assert found(bot, "call mum") == []
    assert found(bot, "a seat to SFO") == [("airport", "SFO")]
    assert found(bot, "fly to sfo") == [("airport", "sfo")]  # by its context alone


def test_a_pattern_that_all_examples_obey_counts_against_other_spans(bot):
    assert found(bot, "my zip is 02139") == [("zip", "02139")]
    assert "zip" not in dict(found(bot, "my zip is unknown"))
    assert "zip" not in dict(found(bot, "123", expected=["zip"]))
    assert found(bot, "it is 02139 I think", expected=["zip"]) == [("zip", "02139")]


def test_a_pattern_with_no_example_is_a_slot_unless_it_is_a_feature(bot):
    assert ("order", "ZX81") in found(bot, "where is ZX81?")
    assert not {"greeting", "products"} & {*bot.get_pipe("constrained_slot_tagger").labels}
    assert found(bot, "heyy gizmo") == []


def test_matching_takes_bounded_time(bot, monkeypatch):
    with warnings.catch_warnings(action="error"):
        assert ("email", "bo@x.com") in found(bot, "a" * 30 + " bo@x.com")
    monkeypatch.setattr(patterns, "TIME_LIMIT", 0.01)
    with pytest.warns(UserWarning, match="took too long"):
        assert patterns.Patterns({"x": ["(a|aa)+$"]}).find(bot.make_doc("a" * 80 + "b")) == {}


def test_a_pattern_that_is_not_valid_is_named():
    with pytest.raises(ValueError, match="Pattern '\\(' of 'x' is not valid"):
        patterns.Patterns({"x": ["("]})
