"""From a bot's files to a working model."""

import pytest

from spacy_domainless import parse, train

BOT = """
nlu:
- intent: travel
  examples: |
    - from [Oslo]{"entity": "city", "role": "origin"} to [Rome]{"entity": "city", "role": "goal"}
    - from [Rome]{"entity": "city", "role": "origin"} to [Bern]{"entity": "city", "role": "goal"}
    - from [Bern]{"entity": "city", "role": "origin"} to [Riga]{"entity": "city", "role": "goal"}
    - we go in [March](month)
    - we go in [June](month)
    - leave from [Marseille](station)
    - leave from [Lyon](station)
- intent: shop
  examples: |
    - add [figs](item)
    - add [milk](item)
    - please add [green tea](item) to the list
    - what is on the list
- synonym: March
  examples: |
    - mar
- synonym: Marseille
  examples: |
    - mar
- lookup: item
  examples: |
    - quince
"""


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    path = tmp_path_factory.mktemp("bot") / "nlu.yml"
    path.write_text(BOT)
    return train(path, quiet=True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("in mar", [("month", None, "mar", "March")]),
        ("leave from mar", [("station", None, "mar", "Marseille")]),
        ("add quince", [("item", None, "quince", "quince")]),
        (
            "from Rome to Oslo",
            [("city", "origin", "Rome", "Rome"), ("city", "goal", "Oslo", "Oslo")],
        ),
    ],
)
def test_what_a_rasa_file_declares_works(bot, text, expected):
    assert [(s.slot, s.role, s.text, s.value) for s in parse(bot, text).slots] == expected


def test_chinese_needs_no_spaces(tmp_path):
    lines = ["text", "明天去[上海](city)", "我想去[北京](city)", "去[广州](city)的票", "你好"]
    (tmp_path / "a.csv").write_text("\n".join(lines), encoding="utf-8")
    (slot,) = parse(train(tmp_path / "a.csv", lang="zh", quiet=True), "明天去上海").slots
    assert (slot.slot, slot.text, slot.start, slot.end) == ("city", "上海", 3, 5)


def test_a_bank_bot_finds_the_payee_and_the_unannotated_amount(shared):
    pytest.importorskip("dateparser")
    data = shared / "formats" / "rasa-yaml" / "financial-demo.yml"
    nlp = train(data, resolvers={"amount-of-money": "money"}, quiet=True)
    result = parse(nlp, "pay Maria Lopez $40")
    assert result.intent == "transfer_money"
    assert [(slot.slot, slot.value) for slot in result.slots] == [
        ("PERSON", "Maria Lopez"),
        ("amount-of-money", {"amount": 40, "currency": "USD"}),
    ]
