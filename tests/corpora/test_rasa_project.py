"""A Rasa project, with its domain and its config."""

import pytest
from typer.testing import CliRunner

from spacy_domainless.cli import app
from spacy_domainless.corpora import load_checked

DOMAIN = """
intents: [order, faq, nlu_fallback, out_of_scope, {wave: {use_entities: []}}]
entities: [{product: {roles: [old]}}, code, PERSON, number, colour]
responses: {utter_faq/hours: [], utter_faq/price: []}
"""
CONFIG = """
language: de
pipeline:
- name: DucklingEntityExtractor
  dimensions: [number, amount-of-money]
- name: SpacyEntityExtractor
- name: RegexEntityExtractor
  use_lookup_tables: False
- name: FallbackClassifier
  threshold: 0.7
"""
NLU = r"""
nlu:
- intent: order
  examples: |
    - [ein Paar]{"entity": "product", "value": 2}
- intent: faq/hours
  examples: |
    - wann offen
- intent: out_of_scope
  examples: |
    - Wetter
- intent: unfinished
- lookup: products
  examples: |
    - Hut
- regex: code
  examples: |
    - \d{5}
- regex: greeting
  examples: |
    - hal+o
"""


@pytest.fixture
def project(write, tmp_path):
    write("bot/domain.yml", DOMAIN)
    write("bot/config.yml", CONFIG)
    write("bot/data/nlu.yml", NLU)
    return tmp_path / "bot"


def attrs(corpus):
    return corpus.train[0].spans["slots"].attrs


@pytest.mark.parametrize("part", ["", "data", "data/nlu.yml"])
def test_the_config_and_the_domain_are_read_from_any_path_into_the_project(project, part):
    corpus = load_checked(project / part)
    settings = attrs(corpus)["settings"]
    assert settings.pop("described").keys() == {"PERSON"}
    assert settings == {
        "lang": "de",
        "resolvers": {"number": "number", "amount-of-money": "money"},
        "duckling": ["number", "amount-of-money"],
        "fallback": {"threshold": 0.7, "ambiguity_threshold": 0.1},
        "in_scope": ["out_of_scope"],
    }
    assert corpus.train[1].cats == {"faq/hours": 1.0}


def test_tables_that_are_named_after_no_entity_are_only_features(project):
    declared = attrs(load_checked(project))["declared"]
    assert (declared["features"], declared["extracted"]) == (["greeting", "products"], ["code"])


def test_a_number_as_a_value_is_kept_and_an_empty_item_is_named(project):
    corpus = load_checked(project)
    assert attrs(corpus)["declared"]["synonyms"] == {"product": {"2": ["ein paar"]}}
    assert any("nlu.yml:12: warning" in line and "unfinished" in line for line in corpus.messages)


def test_check_names_what_could_never_be_returned(project):
    result = CliRunner().invoke(app, ["check", str(project)])
    lost = [line.split("'")[1] for line in result.stdout.splitlines() if "never returned" in line]
    assert result.exit_code == 0 and sorted(lost) == ["colour", "faq/price", "old", "wave"]


def test_each_bot_keeps_the_entities_that_no_example_has(project, write):
    other = write("other.csv", "text,intent\nhallo,greet\n")
    docs = load_checked([project, other]).train
    assert {"number", "code", "product"} < set(docs[0].spans["slots"].attrs["schema"])
    assert docs[-1].spans["slots"].attrs == {"domain": "other"}


def test_a_project_of_rasa_1(write, tmp_path, slots):
    write("secret.txt", "hidden\n")
    write("bot/config.yml", "language: en\npipeline: supervised_embeddings\n")
    write("bot/data/stories.md", "## happy path\n* greet\n  - utter_greet\n")
    write("bot/data/lookups/cities.txt", "Rome\n\nBern\n")
    lines = ["## intent:go", "- to [nyc](city:New York)", "## synonym:New York", "- the big apple"]
    lines += ["## lookup:city", "  data/lookups/cities.txt", "../../secret.txt", "- Oslo"]
    write("bot/data/nlu.md", "\n".join([*lines, "## intnet:stay", "- stay here"]))
    corpus = load_checked(tmp_path / "bot")
    assert slots(corpus.train) == [[("nyc", "city")]]
    assert attrs(corpus)["declared"] == {
        "synonyms": {"city": {"New York": ["nyc", "new york", "the big apple"]}},
        "lookups": {"city": ["Rome", "Bern", "Oslo"]},
    }
    assert corpus.problems.count("error") == 2
    assert not any("unknown file" in line for line in corpus.messages)


@pytest.mark.parametrize("command", ["check", "train"])
def test_data_with_no_slots_and_no_intents_is_an_error(write, tmp_path, command):
    options = ["--output", str(tmp_path / "model")] * (command == "train")
    data = write("a.csv", "text,topic\nhello,greet\n")
    result = CliRunner().invoke(app, [command, str(data), *options])
    assert result.exit_code == 1 and "no slots and no intents" in result.stderr
    assert "name it 'intent'" in result.output and not (tmp_path / "model").exists()
