"""What a caller may set, on the pipeline trained on the starter corpus."""

import json

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Span

from spacy_domainless import parse, prepare

TAGGER = "constrained_slot_tagger"
SLOTS = ["city", "date", "time", "place", "contact", "message"]


def found(nlp, text, **keywords):
    return [(slot.slot, slot.text) for slot in parse(nlp, text, **keywords).slots]


def pinned(nlp, text, pins, **keywords):
    doc = nlp.make_doc(text)
    for keyword, value in keywords.items():
        doc._.set(f"{keyword}_slots", value)
    doc.spans["pinned_slots"] = [Span(doc, *pin) for pin in pins]
    return nlp(doc)


def labelled(doc):
    return [(span.label_, span.text) for span in doc.spans["slots"]]


def test_pruning_relabels_where_a_filter_would_delete(nlp):
    assert ("contact", "Florence") in found(nlp, "call Florence")
    assert found(nlp, "go to Florence", permitted=["city"]) == [("city", "Florence")]
    assert found(nlp, "Florence", permitted=["contact"]) == [("contact", "Florence")]
    assert found(nlp, "go to Florence", permitted=[]) == []


@pytest.mark.parametrize("text", ["FLY TO LISBON", "fly to lisbon", "fly  to \t Lisbon\n"])
def test_case_and_spacing_do_not_matter(nlp, text):
    assert found(nlp, text) == [("city", text.split()[-1])]


@pytest.mark.parametrize("slot", ["city", "contact"])
@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Florence", "Florence"),
        ("zorblax", "zorblax"),
        ("to Quill Vantongeren please", "Quill Vantongeren"),
        ("no, Xanthe", "Xanthe"),
        ("Will", "Will"),
    ],
)
def test_a_bare_answer_fills_the_expected_slot(nlp, slot, text, answer):
    assert found(nlp, text, expected=[slot]) == [(slot, answer)]


@pytest.mark.parametrize(
    "text", ["cancel", "Cancel!", "no", "help", "no thanks", "never mind", "I don't know", "stop"]
)
def test_a_refusal_fills_nothing(nlp, text):
    assert found(nlp, text, expected=["contact"]) == []
    assert found(nlp, text, expected=["city"], permitted=["city", "date"]) == []


def test_required_and_unique(nlp):
    result = parse(nlp, "tell Ana call Bo later", unique=["contact"], required=["message"])
    names = [slot.slot for slot in result.slots]
    assert names.count("contact") == 1 and "message" in names and not result.unmet


def test_a_forced_slot_has_a_low_score(nlp):
    (slot,) = parse(nlp, "cancel", required=["city"], expected=["city"]).slots
    assert slot.slot == "city" and slot.score < 0.05


def test_rules_that_cannot_be_met_are_listed(nlp):
    assert parse(nlp, "", required=["city"]).unmet == ["city"]
    assert parse(nlp, "Oslo", required=["city", "time"]).unmet == ["time"]
    doc = pinned(nlp, "Oslo or Rome", [(0, 1, "city"), (2, 3, "city")], unique=["city"])
    assert len(doc.ents) == 2 and doc.spans["slots"].attrs["unmet"] == ["city"]


def test_listed_values_are_found_set_the_value_and_do_not_leak(nlp):
    before = parse(nlp, "open banana")
    (slot,) = parse(nlp, "open banana", values={"place": {"Banana Club": ["BANANA"]}}).slots
    assert (slot.slot, slot.text, slot.value) == ("place", "banana", "Banana Club")
    assert parse(nlp, "open banana") == before


def test_a_closed_slot_takes_only_whole_listed_values(nlp):
    only = {"permitted": ["city"], "closed": ["city"]}
    assert found(nlp, "fly to Oslo", values={"city": ["Rome"]}, **only) == []
    overlapping = {"city": ["new york", "york city"]}
    result = parse(nlp, "fly to New York City", values=overlapping, n_best=9, **only)
    texts = sorted(tuple(slot.text for slot in reading.slots) for reading in result.readings)
    assert texts == [(), ("New York",), ("York City",)]
    assert sum(reading.score for reading in result.readings) == pytest.approx(1)


def test_a_pin_is_kept_and_may_bring_its_own_slot(nlp):
    doc = pinned(nlp, "ship AB1234 to Oslo", [(1, 2, "order_id")], permitted=["order_id", "city"])
    assert labelled(doc) == [("order_id", "AB1234"), ("city", "Oslo")]
    assert doc.spans["slots"].attrs["scores"][0] == pytest.approx(1)
    forbidden = pinned(nlp, "fly to Oslo", [(2, 3, "contact")], permitted=["city"])
    assert labelled(forbidden) == [("city", "Oslo")]
    with pytest.raises(ValueError, match="Did you mean 'city'"):
        pinned(nlp, "fly to Oslo", [(2, 3, "citty")])


@pytest.mark.parametrize(
    ("keywords", "error", "message"),
    [
        ({"permitted": "city"}, TypeError, "collection of strings"),
        ({"values": {"city": "Oslo"}}, TypeError, "collection of strings"),
        ({"permitted": ["citty"]}, ValueError, "unknown slot 'citty'.*Did you mean 'city'"),
        ({"values": {"contacts": []}}, ValueError, "Did you mean 'contact'"),
        ({"domain": "wether"}, ValueError, "unknown domain 'wether'.*Did you mean"),
        ({"permitted": ["date"], "required": ["city"]}, ValueError, "forbids it"),
        ({"n_best": 0}, ValueError, "from 1 to"),
        ({"values": {"city": ["a " * n for n in range(99)]}}, ValueError, "List fewer"),
    ],
)
def test_mistakes_are_named(nlp, keywords, error, message):
    with pytest.raises(error, match=message):
        parse(nlp, "a " * 99, **keywords)


def test_virtual_domain_with_an_alias_is_saved(model_dir, tmp_path):
    nlp = spacy.load(model_dir)
    nlp.get_pipe(TAGGER).add_domain(
        "ferry", slots=["date", "port"], required=["port"], aliases={"port": ["city", "place"]}
    )
    nlp.to_disk(tmp_path)
    nlp = spacy.load(tmp_path)
    wanted = [("port", "Oslo"), ("date", "tomorrow")]
    assert found(nlp, "a ferry to Oslo tomorrow", domain="ferry") == wanted
    assert found(nlp, "Zrk", domain="ferry", expected=["port"]) == [("port", "Zrk")]
    assert found(nlp, "tomorrow", domain="ferry", required=[]) == wanted[1:]
    with pytest.raises(ValueError, match="unknown slot 'port'"):
        parse(nlp, "to Oslo", permitted=["port"])
    with pytest.raises(ValueError, match="unknown slot 'dat'.*'date'"):
        nlp.get_pipe(TAGGER).add_domain("bad", slots=["dat"])


def test_domains_come_from_training_and_from_the_config(model_dir):
    nlp = spacy.blank("en")
    tagger = nlp.add_pipe(TAGGER, config={"domains": {"diary": {"slots": ["date"]}}})
    tagger.from_disk(model_dir / TAGGER, exclude=["vocab"])
    assert found(nlp, "fly to Oslo tomorrow", domain="diary")[-1] == ("date", "tomorrow")
    assert "city" in nlp.get_pipe(TAGGER).domains["weather"]["slots"]


def test_the_prediction_narrows_a_callers_set_only_with_intersect(model_dir):
    def rows(intersect, **keywords):
        components = {TAGGER: {"intersect": intersect}, "schema_predictor": {"threshold": 0.3}}
        nlp = spacy.load(model_dir, config={"components": components})
        doc = nlp(prepare(nlp, "what is the weather in Oslo", **keywords))
        return {
            row["slot"] for row in nlp.get_pipe(TAGGER).explain(doc)["rows"] if row["permitted"]
        }

    both = ["city", "message"]
    assert rows(False, permitted=both) == set(both)
    assert rows(True, permitted=both) == {"city"}
    assert rows(True, permitted=both, expected=["message"]) == set(both)
    assert rows(False, values={"contact": ["weather"]}) == {"city", "contact"}


@settings(deadline=None, derandomize=True, max_examples=60)
@given(
    st.lists(st.sampled_from(["to", "Oslo", "Ana", "six", "cancel", "today"]), max_size=3),
    st.fixed_dictionaries(
        {key: st.sets(st.sampled_from(SLOTS[:3])) for key in ("expected", "closed", "unique")}
    ),
    st.sets(st.sampled_from(SLOTS[:3])),
    st.sets(st.sampled_from(["oslo", "to oslo", "oslo ana", "six"])),
)
def test_scores_are_sums_over_all_readings_and_rules_only_filter(
    nlp, words, given, required, cities
):
    text, unique = " ".join(words), given.pop("unique")
    given |= {"permitted": SLOTS[:3], "values": {"city": cities}}
    free = parse(nlp, text, n_best=1000, **given)
    keys = [[(s.slot, s.start, s.end) for s in reading.slots] for reading in free.readings]
    assert sum(reading.score for reading in free.readings) == pytest.approx(1, abs=1e-4)

    def n_broken(key):
        names = [name for name, *_ in key]
        return sum(name not in names for name in required) + sum(names.count(n) > 1 for n in unique)

    ruled = parse(nlp, text, required=required, unique=unique, **given)
    best = min(keys, key=n_broken)
    assert ruled.readings[0].score == pytest.approx(free.readings[keys.index(best)].score)
    for slot in ruled.slots:
        mass = [
            r.score
            for r, key in zip(free.readings, keys, strict=True)
            if (slot.slot, slot.start, slot.end) in key
        ]
        assert slot.score == pytest.approx(sum(mass), abs=1e-4)
        assert slot.slot not in given["closed"] or slot.text.lower() in cities


@pytest.mark.parametrize("keywords", [{}, {"permitted": SLOTS}, {"domain": "weather"}])
def test_the_first_of_n_best_is_the_plain_result(nlp, keywords):
    text = "is it raining in Paris on monday"
    plain, several = parse(nlp, text, **keywords), parse(nlp, text, n_best=3, **keywords)
    assert [slot.text for slot in several.slots] == [slot.text for slot in plain.slots] != []
    scores = [reading.score for reading in several.readings]
    assert scores[0] == pytest.approx(plain.readings[0].score, abs=1e-4)
    assert len(scores) == 3 and scores == sorted(scores, reverse=True)
    assert json.loads(json.dumps(several.to_dict()))["readings"][2]["score"] == scores[2]


def test_a_pruned_slots_words_do_not_join_the_span_before(nlp):
    assert found(nlp, "book a hotel in Lisbon tomorrow", permitted=["city"]) == [("city", "Lisbon")]


def test_long_text_is_read_whole(nlp):
    assert ("city", "Oslo") in found(
        nlp, "how are you doing , thanks a lot . " * 99 + "fly to Oslo"
    )
    result = parse(nlp, "fly to Oslo tomorrow . " * 2000, permitted=["city"], required=["city"])
    assert result.slots[-1].start > 45_000 and all(0 < slot.score <= 1 for slot in result.slots)
