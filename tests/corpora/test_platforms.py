"""Exports of Dialogflow, Alexa, LUIS and Snips: their languages, types and templates."""

import shutil
import zipfile

import pytest

from spacy_domainless.corpora import load_checked, read_corpus, write_corpus
from spacy_domainless.corpora.builtin_types import _read_table, find_builtin_type
from spacy_domainless.evaluation.folds import assign_folds


def attrs(corpus):
    return corpus.train[0].spans["slots"].attrs


def found(corpus, title):
    return [line for line in corpus.messages if f": {title}: " in line]


@pytest.fixture(params=["folder", "zip", "zip with a top folder"])
def exported(request, tmp_path):
    """A function that gives the agent in tmp_path/agent, in each form that an export comes in."""
    forms = {"zip": (tmp_path / "agent", "."), "zip with a top folder": (tmp_path, "agent")}
    if request.param == "folder":
        return lambda: tmp_path / "agent"
    return lambda: shutil.make_archive(tmp_path / "export", "zip", *forms[request.param])


def test_an_es_agent_is_read_in_its_own_language(write, exported):
    def phrase(text):
        return [{"data": [{"text": text}]}]

    write("agent/agent.json", {"language": "es"})
    write("agent/intents/greet.json", {"name": "greet"})
    write("agent/intents/greet_usersays_en.json", phrase("hello"))
    write("agent/intents/greet_usersays_es.json", phrase("hola"))
    write("agent/intents/greet_usersays_es-419.json", phrase("qué onda"))
    write("agent/intents/leave_usersays_en.json", phrase("bye"))
    corpus = load_checked(exported())
    assert {(doc.lang_, doc.text, *doc.cats) for doc in corpus.train} == {
        ("es", "hola", "greet"),
        ("es", "qué onda", "greet"),
    }
    assert not found(corpus, "unknown file")
    assert [doc.text for doc in load_checked(exported(), "en").train] == ["hello", "bye"]


def test_a_cx_agent(write, exported, slots):
    parts = [{"text": "zwei", "parameterId": "n"}, {"text": " "}]
    parts.append({"text": "große", "parameterId": "size"})
    parameters = [{"id": "n", "entityType": "@sys.number"}, {"id": "size", "entityType": "@Size"}]
    sizes = [{"value": "L", "synonyms": ["große"]}]
    form = {"parameters": [{"displayName": "crust", "entityType": "@Crust"}]}
    for name, content in {
        "agent": {"defaultLanguageCode": "de"},
        "intents/a%2cb/a%2cb": {"displayName": "a,b", "parameters": parameters},
        "intents/a%2cb/trainingPhrases/de": {"trainingPhrases": [{"parts": parts}]},
        "intents/a%2cb/trainingPhrases/en": {"trainingPhrases": [{"parts": [{"text": "two"}]}]},
        "intents/empty/empty": {"displayName": "empty"},
        "intents/no/no": {"displayName": "no", "isFallback": True},
        "intents/no/trainingPhrases/de": {"trainingPhrases": [{"parts": [{"text": "Wetter"}]}]},
        "entityTypes/Size/Size": {"displayName": "Size", "kind": "KIND_MAP"},
        "entityTypes/Size/entities/de": {"entities": sizes},
        "entityTypes/Crust/entities/de": {"entities": [{"value": "dünn"}]},
        "flows/Start/pages/Order": {"displayName": "Order", "form": form},
        "testCases/one": {"text": "not for training"},
    }.items():
        write(f"agent/{name}.json", content)
    corpus = load_checked(exported())
    assert slots(corpus.train) == [[("zwei", "n"), ("große", "size")], [], [("dünn", "crust")]]
    assert [list(doc.cats) for doc in corpus.train] == [["a,b"], ["nlu_fallback"], []]
    assert attrs(corpus)["settings"] == {"lang": "de", "resolvers": {"n": "number"}}
    assert attrs(corpus)["declared"]["closed"] == ["crust", "size"]
    (message,) = found(corpus, "never returned")
    assert "'empty'" in message and not found(corpus, "unknown file")


def test_an_archive_that_unpacks_too_far_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("spacy_domainless.corpora.files.MOST_UNZIPPED", 1000)
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.csv", "text\n" * 1000)
    with pytest.raises(ValueError, match="a.zip: the archive holds over"):
        read_corpus(tmp_path / "a.zip")


def skill(samples, **types):
    slots = [{"name": slot, "type": type} for slot, type in types.items()]
    towns = [{"name": {"value": "Paris", "synonyms": ["the capital"]}}]
    towns += [{"name": {"value": name}} for name in ("Lyon", "Nice", "Lille")]
    intents = [{"name": "go", "slots": slots, "samples": samples}, {"name": "AMAZON.StopIntent"}]
    model = {"intents": intents, "types": [{"name": "Town", "values": towns}]}
    return {"interactionModel": {"languageModel": model}}


def test_templates_show_every_value_and_none_twice_in_a_query(load, slots):
    model = skill(["from {origin} to {goal}"], origin="Town", goal="Town")
    trips = [spans for spans in slots(load("en-US.json", model).train) if spans]
    assert all(
        len({text.replace("the capital", "Paris") for text, _ in trip}) == 2 for trip in trips
    )
    assert {text for trip in trips for text, _ in trip} == {
        *("Paris", "the capital", "Lyon", "Nice", "Lille")
    }
    assert trips == [spans for spans in slots(load("en-US.json", model).train) if spans]


def test_a_templates_queries_stay_in_one_fold(load):
    docs = load("a.json", skill(["to {town}", "from {town}", "via {town}"], town="Town")).train
    folds = zip(docs, assign_folds(docs, 3), strict=True)
    assert len({(doc[0].text, fold) for doc, fold in folds if doc.ents}) == 3


def test_built_in_types_get_generated_values_and_their_resolvers(load):
    model = skill(["{n} seats {day}"], n="AMAZON.NUMBER", day="AMAZON.DATE")
    corpus = load("en-US.json", model)
    assert attrs(corpus)["settings"] == {"resolvers": {"n": "number", "day": "datetime"}}
    assert len({span.text for doc in corpus.train for span in doc.ents}) > 15
    assert not any("#" in doc.text for doc in corpus.train)
    assert any("AMAZON.StopIntent" in doc.cats for doc in corpus.train)


def test_a_placeholder_with_no_values_is_a_described_slot(load):
    corpus = load(
        "a.json", skill(["play {game} on {myConsole}"], game="AMAZON.VideoGame", myConsole="X")
    )
    assert corpus.train[0].text == "play game on my console"
    assert [token.ent_iob for token in corpus.train[0]] == [2, 0, 2, 0, 0]
    described = {"game": {"description": "video game"}, "myConsole": {}}
    assert attrs(corpus)["settings"] == {"described": described}


def test_of_a_skills_locales_one_language_is_read_and_kept_by_convert(write, tmp_path):
    write("skill/skill.json", {"manifest": {}})
    write("skill/lambda/broken.json", "{")
    for locale, sample in {"de-DE": "los", "en-GB": "go", "en-US": "go"}.items():
        write(f"skill/models/{locale}.json", skill([sample]))
    assert [doc.text for doc in load_checked(tmp_path / "skill").train].count("go") == 1
    write_corpus(load_checked(tmp_path / "skill", "de").records, tmp_path / "a.jsonl")
    assert [(doc.lang_, doc.text) for doc in read_corpus(tmp_path / "a.jsonl")] == [("de", "los")]


def test_a_luis_app(load, slots):
    def entity(name, start, last, *children):
        return {"entity": name, "startPos": start, "endPos": last, "children": list(children)}

    size = {"name": "Size", "features": [{"modelName": "Sizes", "isRequired": True}]}
    app = {
        "luis_schema_version": "7.0.0",
        "culture": "en-us",
        "entities": [{"name": "Order", "children": [size]}, {"name": "Place"}],
        "closedLists": [
            {"name": "Sizes", "subLists": [{"canonicalForm": "L", "list": ["big"]}]},
            {"name": "Day", "subLists": [{"canonicalForm": "Monday", "list": []}]},
        ],
        "regex_entities": [{"name": "Code", "regexPattern": r"[A-Z]\d+"}],
        "prebuiltEntities": [{"name": "money"}],
        "patterns": [{"pattern": "^(go|fly) to {Place:To}[ now]", "intent": "go"}],
        "utterances": [
            {"text": "a big one", "entities": [entity("Order", 0, 8, entity("Size", 2, 4))]},
            {"text": "a pie", "entities": [entity("Order", 2, 4)]},
            {"text": "from Oslo", "entities": [entity("Place::From", 5, 8)]},
        ],
    }
    corpus = load("app.json", app)
    assert slots(corpus.train[:3]) == [[("big", "Size")], [], [("Oslo", "Place")]]
    assert [token.ent_iob for token in corpus.train[1]] == [2, 0]
    assert {doc.text for doc in corpus.train[3:]} == {
        f"{verb} to Oslo{tail}" for verb in ("go", "fly") for tail in ("", " now")
    }
    assert [doc.spans["slots"].attrs["roles"] for doc in corpus.train[2:4]] == [["From"], ["To"]]
    declared = attrs(corpus)["declared"]
    assert declared["lookups"] == {"Size": ["L"], "Day": ["Monday"]}
    assert declared["extracted"] == ["Code", "Day"]
    assert attrs(corpus)["settings"] == {"resolvers": {"money": "money"}}
    assert not corpus.problems.count("error")


def test_a_luis_composite_of_one_list_is_a_slot_of_that_type(load):
    app = {
        "luis_schema_version": "3.2.0",
        "composites": [{"name": "To", "children": ["Airport"]}],
        "closedLists": [{"name": "Airport", "subLists": [{"canonicalForm": "Oslo"}]}],
        "utterances": [
            {"text": "Oslo", "entities": [{"entity": "To", "startPos": 0, "endPos": 3}]}
        ],
    }
    assert attrs(load("app.json", app))["declared"] == {"lookups": {"To": ["Oslo"]}}


def test_a_template_of_dialogflow_es(load, slots):
    phrase = {"isTemplate": True, "data": [{"text": "on @sys.date:day."}]}
    corpus = load("go_usersays_en.json", [phrase])
    assert {label for spans in slots(corpus.train) for _, label in spans} == {"day"}
    assert all(doc.text == f"on {doc.ents[0].text}." for doc in corpus.train)


def test_the_table_of_built_in_types_names_each_once_and_holds_only_text():
    names = [name for kind in _read_table()["kinds"].values() for name in kind["types"]]
    assert len(names) == len(set(names))
    samples = [sample for name in names for sample in find_builtin_type(name).samples("en")]
    samples += [sample for listed in _read_table()["intents"].values() for sample in listed]
    assert all(isinstance(sample, str) for sample in samples)
