import json
from random import Random
from xml.etree import ElementTree

import pytest
from locations import STARTER
from typer.testing import CliRunner

from spacy_domainless import api, parse, read_corpus
from spacy_domainless.cli import app
from spacy_domainless.logs.groups import find_groups
from spacy_domainless.logs.reading import LoggedQuery
from spacy_domainless.logs.suggestions import suggest
from spacy_domainless.results import Reading, Result

TEXTS = [json.loads(line)["text"] for line in (STARTER / "test.jsonl").read_text().splitlines()]


def logged(text, first, second, times=1, intent="a"):
    ranking = [("a", first), ("b", second)]
    result = Result(text, intent, first, [], [Reading([], 1.0)], [], intents=ranking)
    return LoggedQuery(text, {}, times), result


def picks(parsed, count):
    return [one.query.text for one in suggest(parsed, count).picked]


@pytest.fixture
def run(monkeypatch, nlp, tmp_path):
    """Runs the command on a log of the starter's test queries, and gives its result."""
    monkeypatch.setattr(api, "load_pipeline", lambda name: nlp)
    (tmp_path / "log.txt").write_text("\n".join([*TEXTS, *map(str.upper, TEXTS), "", "???"]))
    monkeypatch.chdir(tmp_path)
    return lambda *options: CliRunner().invoke(app, ["suggest", "m", "log.txt", *map(str, options)])


def test_the_unsure_come_before_the_sure_and_the_frequent_before_the_rare():
    parsed = [logged("weather", 0.99, 0.001, 900), logged("taxi", 0.5, 0.3, 9)]
    parsed += [logged("alarm", 0.5, 0.3), logged("🙂🙂", 0.1, 0.1, 50)]
    assert picks(parsed, 9) == ["taxi", "alarm", "weather"]


def test_one_query_stands_for_its_like():
    parsed = [logged(f"where is my order {number}", 0.4, 0.4) for number in range(30)]
    parsed += [logged("cancel the card", 0.5, 0.3), logged("speak french", 0.5, 0.3)]
    assert [text.split()[0] for text in sorted(picks(parsed, 3))] == [
        "cancel",
        "speak",
        "where",
    ]


def test_similar_queries_out_of_scope_are_grouped(nlp):
    refunds = ["i want a refund", "refund my order", "can i get a refund", "refund please"]
    parking = ["where is parking", "is parking free", "how much is parking"]
    others = ["who won the cup", "tell a joke", "are you a robot", "good night"]
    parsed = [logged(text, 0.1, 0.1, intent=None) for text in [*others, *parking, *refunds]]
    found = suggest([*parsed, logged("refund status", 0.9, 0.1)], 1)
    groups = find_groups(found.out_of_scope, nlp.Defaults.stop_words)
    assert [group.words[0] for group in groups] == ["refund", "parking"]
    assert {query.text for query in groups[1].queries} == set(parking)
    assert found.n_out_of_scope == 11


def test_a_log_with_nothing_to_pick_gives_nothing():
    assert suggest([], 5).picked == find_groups([], ()) == []


def test_only_a_shortlist_is_held():
    class Counted(str):
        alive = most = 0

        def __init__(self, text):
            Counted.alive += 1
            Counted.most = max(Counted.most, Counted.alive)

        def __del__(self):
            Counted.alive -= 1

    rng = Random(0)
    suggest((logged(Counted(f"query {i}"), 0.5, rng.random() / 2) for i in range(3000)), 2)
    assert Counted.most < 100


@pytest.mark.filterwarnings("ignore:Problems in the data")
@pytest.mark.parametrize("name", ["picked.jsonl", "picked.yml", "picked.json"])
def test_the_picks_are_training_data_with_the_models_reading(run, nlp, name):
    result = run("--count", 30, "--output", name)
    assert result.exit_code == 0, result.output
    docs = read_corpus(name)
    assert len({doc.text.lower() for doc in docs}) == len(docs) == 30
    for doc in docs:
        parsed = parse(nlp, doc.text)
        assert [(e.text, e.label_) for e in doc.ents] == [(s.text, s.slot) for s in parsed.slots]
        assert list(doc.cats) == ([parsed.intent] if parsed.intent else [])
    assert any(doc.ents for doc in docs) and any(doc.cats for doc in docs)


def test_label_studios_tasks_fit_their_config(run, tmp_path):
    run("--output", "tasks.json")
    controls = ElementTree.parse(tmp_path / "tasks.config.xml").getroot()
    offered = {(one.get("name"), item.get("value")) for one in controls for item in one}
    tasks = json.loads((tmp_path / "tasks.json").read_text())
    regions = [region for task in tasks for region in task["predictions"][0]["result"]]
    assert {(one["from_name"], one["value"][one["type"]][0]) for one in regions} <= offered
    assert {one["type"] for one in regions} == {"labels", "choices"}


def test_annotated_queries_are_left_out_and_corrections_are_never_lost(run, tmp_path):
    run("--count", 5, "--output", "first.jsonl")
    first = (tmp_path / "first.jsonl").read_text()
    run("--count", 5, "--output", "first.jsonl")
    assert not list(tmp_path.glob("*.bak"))
    result = run("--count", 500, "--exclude", "first.jsonl", "--output", "rest.jsonl")
    assert "annotated already: 10." in result.stdout
    rest = {doc.text for doc in read_corpus("rest.jsonl")}
    assert rest == set(TEXTS) - {doc.text for doc in read_corpus("first.jsonl")}
    run("--count", 6, "--output", "first.jsonl")
    assert (tmp_path / "first.jsonl.1.bak").read_text() == first


@pytest.mark.parametrize(
    "options, message",
    [
        (["--output", "picked.csv"], "must end in .jsonl"),
        (["--output", "a.jsonl", "--groups", "a.jsonl"], "overwritten"),
        (["--output", "a.jsonl", "--format", "jsonl"], "log.txt, line 1: invalid JSON"),
    ],
)
def test_a_mistake_is_named(run, options, message):
    result = run(*options)
    assert result.exit_code == 1 and message in result.stderr
