from spacy_domainless.corpora import load_checked


def rasa(examples, **tables):
    """A Rasa file. A table is given as `synonym={"name": ["line", ...]}`."""
    items = [("intent", "inform", examples)]
    items += [(kind, name, lines) for kind in tables for name, lines in tables[kind].items()]
    return "nlu:\n" + "".join(
        f"- {kind}: {name}\n  examples: |\n" + "".join(f"    - {line}\n" for line in lines)
        for kind, name, lines in items
    )


def declared(corpus):
    return corpus.train[0].spans["slots"].attrs["declared"]


def test_a_global_synonym_goes_to_the_slot_that_uses_it(load):
    examples = ["in [March](month)", "in [mar](month)", "[Marseille](station)", "[mar](station)"]
    synonyms = {"March": ["mar"], "Marseille": ["mar", "MRS"], "Paris": ["par"]}
    corpus = load("a.yml", rasa(examples, synonym=synonyms))
    assert declared(corpus)["synonyms"] == {
        "month": {"March": ["march", "mar"]},
        "station": {"Marseille": ["marseille", "mar", "mrs"]},
    }
    assert any("'Paris' belongs to no slot" in line for line in corpus.messages)


def test_a_spelling_alone_ties_a_synonym_to_its_slot(load):
    examples = ["to [nyc](goal)", "from [New York](origin)", "on [Monday](day)"]
    synonyms = declared(load("a.yml", rasa(examples, synonym={"New York": ["nyc"]})))["synonyms"]
    assert synonyms.keys() == {"goal", "origin"}


def test_inline_values_are_synonyms_of_their_own_slot(load):
    examples = ["[mar](month:March)", '[mar]{"entity": "stop", "value": "Marseille", "role": "to"}']
    corpus = load("a.yml", rasa([*examples, "[Mar](month:May)"]))
    assert declared(corpus)["synonyms"] == {
        "month": {"March": ["mar"]},
        "stop": {"Marseille": ["mar"]},
    }
    assert corpus.train[1].spans["slots"].attrs == {"roles": ["to"], "values": ["Marseille"]}
    assert any("a.yml:6" in line and "means both" in line for line in corpus.messages)


def test_lookups_and_patterns(load):
    lookups = {"item": ["quince", "no", "007"], "cities": ["Oslo", "Rome"], "colour": ["red"]}
    regexes = {"order": [r"[A-Z]{2}-\d+", "(unclosed"]}
    corpus = load("a.yml", rasa(["[fig](item) to [Oslo](city)"], lookup=lookups, regex=regexes))
    assert declared(corpus) == {
        "lookups": {"item": ["quince", "no", "007"], "city": ["Oslo", "Rome"], "colour": ["red"]},
        "patterns": {"order": [r"[A-Z]{2}-\d+"]},
    }
    assert corpus.problems.count("error") == 1


def test_groups_are_named_once(load):
    examples = [f'[{word}]{{"entity": "item", "group": "1"}}' for word in ("fig", "plum")]
    assert sum("entity groups" in line for line in load("a.yml", rasa(examples)).messages) == 1


SNIPS = """
type: intent
name: move
slots:
  - {name: origin, entity: room}
utterances:
  - from [origin] to [goal:room](attic)
---
type: entity
name: room
automatically_extensible: no
values:
  - [lounge, living room]
"""


def test_snips_slots_share_their_entitys_closed_list(load):
    corpus = load("a.yaml", SNIPS)
    assert corpus.train[0].text == "from lounge to attic"
    both = ("goal", "origin")
    assert declared(corpus) == {
        "synonyms": dict.fromkeys(both, {"lounge": ["lounge", "living room"]}),
        "lookups": dict.fromkeys(both, ["lounge", "attic"]),
        "closed": list(both),
    }


def test_a_dialogflow_agent(write, tmp_path, blank):
    def phrase(text, entity):
        return {"data": [{"text": text, "meta": f"@{entity}", "alias": f"my-{entity}"}]}

    ignored = {"data": [{"text": "two", "meta": "@sys.ignore"}]}
    write("agent.json", {"language": "en"})
    write("intents/order_1.json", {"name": "order/1"})
    write("intents/order_1_usersays_en.json", [phrase("big", "size"), phrase("A1", "id"), ignored])
    write("intents/order_1_usersays_de.json", [phrase("groß", "size")])
    write("entities/size.json", {"name": "size", "automatedExpansion": False})
    write("entities/size_entries_en.json", [{"value": "large", "synonyms": ["big"]}])
    write("entities/id.json", {"name": "id", "isRegexp": True})
    write("entities/id_entries_en.json", [{"value": r"A\d"}])
    corpus = load_checked(tmp_path, blank)
    assert [(doc.text, len(doc.ents)) for doc in corpus.train] == [
        ("big", 1),
        ("A1", 1),
        ("two", 0),
    ]
    assert corpus.train[0].cats == {"order/1": 1.0}
    assert declared(corpus) == {
        "synonyms": {"my-size": {"large": ["large", "big"]}},
        "lookups": {"my-size": ["large"]},
        "closed": ["my-size"],
        "patterns": {"my-id": [r"A\d"]},
    }
    assert not any("unknown file" in line for line in corpus.messages)
