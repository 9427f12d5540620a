"""The bot of the Rasa guide, trained with no options but those that keep the test quick."""

import re
import shutil

import pytest
import spacy
from locations import ROOT

from spacy_domainless import parse, read_corpus, train
from spacy_domainless.corpora.problems import Problems
from spacy_domainless.training.declared_slots import usable_resolvers

BRIEFLY = {"preset": "fast", "overrides": {"training.max_steps": 40}, "quiet": True}
MORE = """
intents: [out_of_scope]
nlu:
- {intent: out_of_scope, examples: "- a pizza"}
- {lookup: products, examples: "- helmets"}
- {regex: greeting, examples: "- hiya"}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guide")
    bot = shutil.copytree(ROOT / "assets" / "rasa-bot", folder / "bot")
    (bot / "data" / "more.yml").write_text(MORE)
    train(bot, **BRIEFLY).to_disk(folder / "model")
    return folder


def test_the_guides_code_runs(folder, monkeypatch):
    monkeypatch.chdir(folder)
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs" / "rasa.md").read_text(), re.S)[1], {})


def test_rasa_gets_its_response_its_entities_and_its_own_out_of_scope(folder):
    testclient = pytest.importorskip("fastapi.testclient")
    from spacy_domainless.server.app import create_app

    client = testclient.TestClient(create_app(spacy.load(folder / "model"), name="bot"))

    def ask(text):
        return client.post("/model/parse", json={"text": text}).json()

    reply = ask("is there a warranty?")
    assert reply["intent"]["name"] == "faq"
    assert reply["response_selector"]["faq"]["response"]["utter_action"] == "utter_faq/warranty"
    (email,) = ask("jo@example.com")["entities"]
    assert (email["entity"], email["additional_info"]["value"]) == ("email", "jo@example.com")
    assert ask("a pizza")["intent"]["name"] == "out_of_scope"
    assert ask("qzx vbn")["intent"]["name"] == "nlu_fallback"


def test_a_slash_in_another_platforms_intent_is_no_response_key(tmp_path):
    path = tmp_path / "a.conll"
    path.write_text("# intent = alarm/set\nwake\tO\nme\tO\n\n# intent = alarm/stop\nquiet\tO\n")
    result = parse(train(read_corpus(path), **BRIEFLY), "wake me")
    assert (result.intent, result.response_key) == ("alarm/set", None)


def test_a_resolver_whose_extra_is_missing_is_named(monkeypatch):
    def missing(name):
        raise ImportError('pip install ".[resolve]"')

    monkeypatch.setattr("spacy_domainless.training.declared_slots.get_resolver", missing)
    assert usable_resolvers({"resolvers": {"day": "datetime"}}, problems := Problems()) == {}
    assert re.search(r"warning: .*day .*\[resolve\]", problems.lines()[0])


def test_the_regex_extractor_extracts_in_any_context_and_other_tables_are_no_slots(folder):
    nlp = spacy.load(folder / "model")
    result = parse(nlp, "is the shop open for BK-0001 spokes and helmets, hiya")
    found = [(slot.slot, slot.text) for slot in result.slots]
    assert found == [("order_number", "BK-0001"), ("part", "spokes")]
    assert set(nlp.get_pipe("constrained_slot_tagger").labels) == {"email", "order_number", "part"}
