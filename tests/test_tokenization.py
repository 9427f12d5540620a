"""The tokenizer's general rules, and those that it learns from the annotation."""

import re
from types import SimpleNamespace

import pytest
import spacy

from spacy_domainless import parse, train
from spacy_domainless.tokenization import add_general_rules, fit_tokenizer, tokenizer_settings


def blank(lang):
    nlp = spacy.blank(lang, config={"nlp": tokenizer_settings(lang)})
    add_general_rules(nlp)
    return nlp


def annotated(line):
    """A query whose slots are in square brackets."""
    spans = [
        SimpleNamespace(start=match.start() - 2 * i, end=match.end() - 2 * i - 2)
        for i, match in enumerate(re.finditer(r"\[.*?\]", line))
    ]
    return SimpleNamespace(text=re.sub(r"[][]", "", line), spans=spans)


def cut(nlp, text):
    return " ".join(token.text for token in nlp.make_doc(text))


@pytest.fixture(scope="module")
def english():
    nlp = blank("en")
    fit_tokenizer(nlp, [annotated("at [six a. m.]")])
    return nlp


@pytest.mark.parametrize(
    "mark",
    [".", "…", "❤️", "👍🏽", "👩‍👩‍👧", "🫶", "🇫🇷", ":)", ":D", "<3", "^^", "~", "‼️", "\u200b"],
)
def test_a_closing_mark_is_split_off(english, mark):
    for word in ("Paris", "12A", "b", "B", "7:15", "Москва", "ana@example.com"):
        assert cut(english, word + mark).split(" ", 1)[0] == word


@pytest.mark.parametrize("text", ["the U.S.", "St. Louis", "http://example.com/a/", "six a. m."])
def test_marks_of_a_word_stay(english, text):
    assert cut(english, text) == text


@pytest.mark.parametrize(
    ("lang", "text", "tokens"),
    [
        ("ja", "東京からロンドンへa@b.comに。", "東 京 か ら ロンドン へ a@b.com に 。"),
        ("th", "ไปเชียงใหม่ 5โมง", "ไป เชี ย ง ให ม่ 5 โม ง"),
        ("ko", "서울에서 출발.", "서울에서 출발 ."),
        ("vi", "đi Hà Nội?", "đi Hà Nội ?"),
    ],
)
def test_languages_that_need_no_package(lang, text, tokens):
    assert cut(blank(lang), text) == tokens


@pytest.mark.parametrize(
    ("lang", "lines", "text", "tokens"),
    [
        ("xx", ["add [200][ml] of milk"], "add 35g of rice", "add 35 g of rice"),
        ("tr", ["[Ankara]'da hava"], "İzmir'e git", "İzmir 'e git"),
        ("ko", ["[서울]에서 [부산]으로"], "대구에서 인천으로", "대구 에서 인천 으로"),
        ("ar", ["الطقس ب[القاهرة]", "الطقس ب[دبي]"], "الطقس بالرياض", "الطقس ب الرياض"),
        ("fi", ["[Turu]ssa", "[Oulu]ssa"], "Espoossa", "Espoo ssa"),
        ("xx", ["two [pizza]s"], "Pizzas in Athens", "Pizza s in Athens"),
        ("xx", ["[pie]s", "[bun]s", *["to [Paris]"] * 4], "pies in Athens", "pie s in Athens"),
        ("xx", ["a [2]nd", *["the 3rd at 5h"] * 50], "2nd at 6h", "2 nd at 6h"),
    ],
)
def test_cuts_are_learnt_as_far_as_the_data_bears_them_out(lang, lines, text, tokens):
    nlp, loaded = blank(lang), spacy.blank(lang, config={"nlp": tokenizer_settings(lang)})
    fit_tokenizer(nlp, [annotated(line) for line in lines])
    loaded.tokenizer.from_bytes(nlp.tokenizer.to_bytes(exclude=["vocab"]))
    assert cut(nlp, text) == cut(loaded, text) == tokens


@pytest.mark.parametrize("text", ["i'm off at 7pm, don't call", "six a. m.", "plan b."])
def test_capitals_are_cut_as_lower_case_is(english, text):
    assert cut(english, text.upper()) == cut(english, text).upper()


def test_rules_are_added_once():
    nlp = blank("xx")
    before = nlp.tokenizer.to_bytes(exclude=["vocab"])
    add_general_rules(nlp)
    assert nlp.tokenizer.to_bytes(exclude=["vocab"]) == before


@pytest.mark.parametrize(
    ("lang", "line", "values", "text", "wanted"),
    [
        ("en", "add [{}](qty)[ml](unit) of milk", "200 50 75", "add 330ml of milk", ["330", "ml"]),
        ("ko", "[{}](city)에서 출발", "서울 부산 대전", "인천에서 출발", ["인천"]),
        ("ja", "[{}](city)までの切符", "東京 大阪 パリ", "ロンドンまでの切符。", ["ロンドン"]),
    ],
)
def test_a_saved_pipeline_finds_a_slot_inside_a_token(tmp_path, lang, line, values, text, wanted):
    data = tmp_path / "a.csv"
    data.write_text("\n".join(["text", *map(line.format, values.split())]), encoding="utf-8")
    nlp = train(data, lang=lang, preset="fast", overrides={"training.max_steps": 20}, quiet=True)
    nlp.to_disk(tmp_path / "model")
    assert [slot.text for slot in parse(spacy.load(tmp_path / "model"), text).slots] == wanted
