"""Small bots on what people really type."""

import random

import pytest

from spacy_domainless import parse, train
from spacy_domainless.features.marks import EMOJI, PUNCTUATION, kind_of_mark
from spacy_domainless.learning import typed_text
from spacy_domainless.learning.annotation import Gold
from spacy_domainless.learning.variation import Variation

CITIES = ["Oslo", "Rome", "Lima", "Bern", "Paris", "Cairo", "Quito", "Delhi", "Riga", "Doha"]
TRIPS = ["fly from {} to {}", "book a flight from {} to {}", "I want to go from {} to {}"]
LINES = [
    *(
        (TRIPS[i % 3].format(f"[{city}](origin)", f"[{CITIES[i - 3]}](goal)"), "fly")
        for i, city in enumerate(CITIES)
    ),
    *(
        (f"turn {way} the [{device}](device)", "switch")
        for way in ("on", "off")
        for device in ("fan", "lamp", "heater")
    ),
    *((f"where is order [{code}](order)", "track") for code in ("AB1234", "CD7731", "XY9002")),
    *((f"play [{song}](song)", "play") for song in ("Help!", "Yesterday", "St. Elsewhere")),
    *(
        (f"wake me at [{time}](time)", "wake")
        for time in ("six", "seven thirty", "nine am", "ten pm")
    ),
]


def train_on(lines, folder):
    path = folder / "bot.csv"
    path.write_text(
        "text,intent\n" + "".join(f"{text},{intent}\n" for text, intent in lines), "utf-8"
    )
    return train(path, preset="fast", quiet=True)


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    return train_on(LINES, tmp_path_factory.mktemp("bot"))


def found(nlp, text, **keywords):
    return [(slot.slot, slot.text) for slot in parse(nlp, text, **keywords).slots]


@pytest.mark.parametrize("mark", [".", "?", " ?!", "...", "…", " 🙂", "❤️", " 👍🏽", " :)", "!! 🙏"])
def test_a_closing_mark_changes_nothing(bot, mark):
    for text in ("where is order GH5555", "turn off the fan", "fly from Riga to Zagreb"):
        assert parse(bot, text + mark).slots == parse(bot, text).slots != []


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("turn off the fan please", [("device", "fan")]),
        ("hi, turn on the lamp, thanks a lot!", [("device", "lamp")]),
        ("trun off the heater", [("device", "heater")]),
        ("fly from Rome to New York", [("origin", "Rome"), ("goal", "New York")]),
        ("fly to Oslo from Rome", [("goal", "Oslo"), ("origin", "Rome")]),
        ("wake me at 7:15", [("time", "7:15")]),
        ("wake me at 7pm", [("time", "7pm")]),
        ("play Help!", [("song", "Help!")]),
        ("play Yesterday!", [("song", "Yesterday")]),
        ("play St. Elsewhere.", [("song", "St. Elsewhere")]),
    ],
)
def test_a_small_bot_reads_past_the_shape_of_its_examples(bot, text, wanted):
    assert found(bot, text) == wanted


def test_a_listed_value_keeps_its_mark(bot):
    assert found(bot, "play Wham!", values={"song": ["Wham!"]}) == [("song", "Wham!")]


def test_an_emoji_can_be_a_value(tmp_path):
    lines = [(f"react with [{emoji}](emoji)", "react") for emoji in "👍🎉🔥😂"]
    assert found(train_on(lines, tmp_path), "react with 🎉!") == [("emoji", "🎉")]


def test_the_kinds_of_mark():
    kinds = {"?!": PUNCTUATION, "。": PUNCTUATION, "👍🏽": EMOJI, ":-D": EMOJI, "<3": EMOJI}
    kinds |= dict.fromkeys(["%", "$", "+", ")", "°", ":30", "a.", ""], 0)
    assert {token: kind_of_mark(token) for token in kinds} == kinds


@pytest.mark.parametrize(
    ("said", "typed"),
    [("twenty five", "25"), ("six thirty five", "6:35"), ("twenty first", "21st"), ("ten", "10")],
)
def test_number_words_become_digits(said, typed):
    parts = [said.split()]
    typed_text.respell_numbers(parts, typed_text.typed_words("en"))
    assert parts == [[typed]]


@pytest.mark.parametrize("lang", ["en", "xx"])
def test_a_varied_copy_keeps_each_label_on_its_value(lang):
    random.seed(0)
    gold = Gold(["from", "AAA", "to", "BB", "?"], [(1, 2, ("a", None)), (3, 4, ("b", None))], [])
    variation = Variation(1.0, 0.0, 1.0, lang)
    variation.reset(2)
    variation.remember(gold), variation.remember(gold)
    copies = [variation.vary(gold, may_move=True) for _ in range(200)]
    for copy in copies:
        values = {label[0]: copy.tokens[start:end] for start, end, label in copy.spans}
        assert values == {"a": ["AAA"], "b": ["BB"]}
    assert gold.tokens == ["from", "AAA", "to", "BB", "?"]
    assert len({tuple(copy.tokens) for copy in copies}) > 30
