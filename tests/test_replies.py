"""Expected slots: which replies fill them, and how surely."""

import json

import numpy as np
import pytest
import spacy

from spacy_domainless import parse, train
from spacy_domainless.models.reply_judge import NAME, REFUSED, TALK, TIME, load_judge

TAGGER = "constrained_slot_tagger"


def answers(nlp, text, slot, **keywords):
    slots = parse(nlp, text, expected=[slot], **keywords).slots
    return [found.text for found in slots if found.slot == slot]


@pytest.mark.parametrize(
    "text",
    [
        *("hold on", "no idea mate", "get me a real person", "Cancel!", "no thanks", "help", "👍"),
        *("I don't know", "why do you ask?", "one moment", "hlod on", "this is useless", "sdfjk"),
    ],
)
def test_a_non_answer_fills_nothing(nlp, text):
    for slot in ("city", "contact", "date"):
        assert parse(nlp, text, expected=[slot]).slots == []


@pytest.mark.parametrize(
    ("slot", "text", "wanted"),
    [
        ("city", "Nice", ["Nice"]),
        ("city", "zorblax", ["zorblax"]),
        ("city", "Stratford-upon-Avon", ["Stratford-upon-Avon"]),
        ("city", "um, Hirtshals I think.", ["Hirtshals"]),
        ("contact", "Florence", ["Florence"]),
        ("contact", "Will", ["Will"]),
        ("contact", "my name is Quill Vantongeren", ["Quill Vantongeren"]),
        ("message", "the keys are under the mat", ["the keys are under the mat"]),
        ("message", "cancel", []),
        ("party_size", "we are six", ["six"]),
    ],
)
def test_an_answer_fills_the_slot(nlp, slot, text, wanted):
    assert answers(nlp, text, slot) == wanted


@pytest.mark.parametrize(
    ("slot", "text", "wanted"),
    [
        ("city", "not Paris", []),
        ("city", "anywhere but Rome", []),
        ("date", "not today", []),
        ("date", "no, Tuesday", ["Tuesday"]),
        ("city", "no, Xanthe", ["Xanthe"]),
        ("city", "not Paris, Rome", ["Rome"]),
        ("date", "Monday, no wait, Tuesday", ["Tuesday"]),
    ],
)
def test_refusals_and_corrections(nlp, slot, text, wanted):
    assert [found.text for found in parse(nlp, text, expected=[slot]).slots] == wanted


def test_an_answer_must_fit_the_slot(nlp):
    assert answers(nlp, "Hirtshals", "date") == answers(nlp, "42", "city") == []
    slots = parse(nlp, "Zagreb tomorrow", expected=["city"], permitted=["city", "date"]).slots
    assert [(s.slot, s.text) for s in slots] == [("city", "Zagreb"), ("date", "tomorrow")]
    assert [s.slot for s in parse(nlp, "tomorrow", expected=["city"]).slots] == ["date"]


def test_a_score_includes_the_doubt(nlp):
    known, guessed = (parse(nlp, t, expected=["city"]).slots[0] for t in ("to Lisbon", "zorblax"))
    assert 0.5 < guessed.score < min(known.score, 0.98)
    either = parse(nlp, "Zorblax", expected=["city", "contact"], n_best=2).readings
    assert {reading.slots[0].slot for reading in either} == {"city", "contact"}
    assert sum(reading.score for reading in either) < 1


def test_a_listed_value_is_an_answer_whatever_its_words(nlp):
    assert answers(nlp, "never mind", "song", values={"song": ["Never Mind"]}) == ["never mind"]
    assert answers(nlp, "not Xanthe", "contact", values={"contact": ["Xanthe"]}) == []
    assert answers(nlp, "Bergen", "city", values={"city": ["Oslo"]}, closed=["city"]) == []


def test_control_words_are_never_an_answer(nlp, model_dir):
    config = {"components": {TAGGER: {"control_words": ["Zorblax", "Quill Vantongeren"]}}}
    guarded = spacy.load(model_dir, config=config)
    for text in ("zorblax", "to Quill Vantongeren please"):
        assert answers(nlp, text, "city") != [] == answers(guarded, text, "city")
    assert answers(guarded, "Hirtshals", "city") == ["Hirtshals"]


def test_turns_with_expected_are_learnt_and_saved(tmp_path):
    def row(before, value, **more):
        spans = [{"start": len(before), "end": len(before + value), "label": "city"}]
        return json.dumps({"text": before + value, "spans": spans if value else [], **more})

    rows = [row("fly to ", city) for city in ("Oslo", "Rome", "Lima", "Cairo")]
    rows += [row("Roamex", "", expected=["city"]), row("", "Whatever", expected=["city"])]
    (tmp_path / "a.jsonl").write_text("\n".join(rows))
    few_steps = {"training.max_steps": 20}
    train(tmp_path / "a.jsonl", preset="fast", overrides=few_steps, quiet=True).to_disk(
        tmp_path / "m"
    )
    nlp = spacy.load(tmp_path / "m")
    found = [answers(nlp, text, "city") for text in ("Roamex", "Whatever", "Tartu")]
    assert found == [[], ["Whatever"], ["Tartu"]]


@pytest.mark.parametrize(
    ("lang", "talk", "name", "time", "refusal"),
    [
        ("de", "warte kurz", "Bamberg", "morgen", "nicht Bamberg"),
        ("es", "ni idea", "Cuenca", "mañana", "no quiero Cuenca"),
        ("fr", "aucune idée", "Amiens", "demain", "pas Amiens"),
        ("it", "un attimo", "Lecce", "domani", "non Lecce"),
        ("nl", "geen idee", "Tilburg", "morgen", "niet Tilburg"),
        ("pt", "sei lá", "Évora", "amanhã", "menos Évora"),
        ("ru", "не знаю", "Пермь", "завтра", "не Пермь"),
        ("zh", "等 一 下", "合 肥", "明 天", "不 是 合 肥"),
        ("pl", "nie wiem", "Radomsko", "jutro", "not Radomsko"),
    ],
)
def test_the_judge_reads_other_languages(lang, talk, name, time, refusal):
    verdicts = [load_judge(lang)(text.split()) for text in (talk, name, time, refusal)]
    assert [verdict.roles[-1].argmax() for verdict in verdicts] == [TALK, NAME, TIME, REFUSED]
    assert all(np.allclose(verdict.roles.sum(axis=1), 1) for verdict in verdicts)


@pytest.mark.parametrize("text", ["?", "a" * 5000, "Oslo " * 59, "Oslo " * 500, "a\0b", "\n", "İ"])
def test_odd_replies_get_probabilities(nlp, text):
    result = parse(nlp, text, expected=["city", "message"], n_best=2)
    assert all(0 <= one.score <= 1 for one in (*result.slots, *result.readings))
