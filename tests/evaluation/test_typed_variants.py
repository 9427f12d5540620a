from random import Random

import pytest

from spacy_domainless.evaluation.variants import VARIANTS

TEXT = "wake Jürgen Groß at six thirty"
SPANS = [(5, 16, "person"), (20, 30, "time")]


def vary(kind, text=TEXT, spans=SPANS, seed=0, lang="en"):
    varied, moved = VARIANTS[kind](text, spans, Random(seed), lang)
    return varied, [varied[span.start : span.end] for span in moved]


@pytest.mark.parametrize("kind", ["mark", "tail", "greeting"])
def test_added_text_stays_outside_the_values(kind):
    for seed in range(30):
        assert vary(kind, "Oslo", [(0, 4, "city")], seed)[1] == ["Oslo"]
        text, values = vary(kind, seed=seed)
        assert TEXT in text and text != TEXT
        assert values == ["Jürgen Groß", "six thirty"]


def test_a_tail_goes_before_a_closing_mark_unless_a_value_has_it():
    assert vary("tail", "is it Oslo?", [(6, 10, "city")])[0].endswith("?")
    assert vary("tail", "play Help!", [(5, 10, "album")])[1] == ["Help!"]


def test_spans_follow_capitals_that_change_the_length():
    varied = [vary("capitals", seed=seed) for seed in range(30)]
    assert ("WAKE JÜRGEN GROSS AT SIX THIRTY", ["JÜRGEN GROSS", "SIX THIRTY"]) in varied
    assert all(text != TEXT and text.casefold() == TEXT.casefold() for text, _ in varied)


@pytest.mark.parametrize(
    "text, spans, expected",
    [
        (TEXT, SPANS, ("wake Jürgen Groß at 6:30", ["Jürgen Groß", "6:30"])),
        ("Twenty-five of this one", [(0, 11, "n")], ("25 of this one", ["25"])),
        ("for two six pm", [(4, 7, "n"), (8, 14, "time")], ("for 2 6 pm", ["2", "6 pm"])),
        ("the twenty second", [], ("the twenty second", [])),
        ("two hundred and someone", [], ("two hundred and someone", [])),
    ],
)
def test_number_words_become_digits(text, spans, expected):
    assert vary("digits", text, spans) == expected


def test_a_typo_changes_one_word_and_spans_keep_whole_words():
    for seed in range(100):
        text, values = vary("typo", seed=seed)
        words = text.split()
        assert sum(a != b for a, b in zip(words, TEXT.split(), strict=True)) == 1
        assert values == [" ".join(words[1:3]), " ".join(words[4:])]


@pytest.mark.parametrize("kind", VARIANTS)
def test_a_variant_depends_on_its_seed_alone(kind):
    assert vary(kind, seed=3) == vary(kind, seed=3)
    assert vary(kind, "", [], lang="xx") == ("", [])
