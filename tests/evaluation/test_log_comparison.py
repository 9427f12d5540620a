import json
from contextlib import closing

import pytest
import spacy
from locations import STARTER
from typer.testing import CliRunner

from spacy_domainless import api, read_corpus
from spacy_domainless.cli import app
from spacy_domainless.logs.reading import Log
from spacy_domainless.logs.recognition import is_log

TEST = STARTER / "test.jsonl"


@pytest.fixture(scope="module")
def narrow(model_dir):
    """The starter pipeline, with a predictor that permits almost no slot."""
    return spacy.load(model_dir, config={"components.schema_predictor.threshold": 0.9999})


@pytest.fixture
def evaluate(monkeypatch, nlp, narrow):
    monkeypatch.setattr(api, "load_pipeline", {"old": nlp, "new": narrow}.__getitem__)
    return lambda *arguments: CliRunner().invoke(app, ["evaluate", *map(str, arguments)])


def test_the_gate_counts_broken_queries_and_names_every_failure(evaluate, tmp_path):
    output = tmp_path / "scores.json"
    limits = ["--fail-under", "intent_acc=1e-3", "--fail-under", "slots_r=99", "--max-broken", 0]
    result = evaluate("new", TEST, "--baseline", "old", "--output", output, *limits)
    broken = json.loads(output.read_text())["baseline"]["broken"]
    assert result.exit_code == 1 and broken > 0
    assert f"Queries broken: {broken}, above the 0" in result.stderr
    assert "slots_r is" in result.stderr and "intent_acc" not in result.stderr
    assert "span lost: " in result.stdout
    assert evaluate("new", TEST, "--baseline", "old", "--max-broken", broken).exit_code == 0
    assert "need a --baseline" in evaluate("new", TEST, "--max-broken", 0).stderr


def test_two_models_are_compared_on_a_log(evaluate, tmp_path):
    log, output, report = (tmp_path / name for name in ("log.txt", "changes.json", "changes.html"))
    texts = [doc.text for doc in read_corpus(TEST)] + ["will it rain in <b>Oslo"] * 3
    log.write_text("\r\n".join(texts), encoding="utf-8-sig")
    files = ["--output", output, "--report", report]
    result = evaluate("new", log, "--baseline", "old", "--max-changed", 0, *files)
    comparison = json.loads(output.read_text())
    assert result.exit_code == 1 and "Queries changed" in result.stderr
    assert 0 < comparison["kinds"]["span lost"] <= comparison["changed"] < len(texts)
    assert comparison["queries"] == len(texts)
    group = next(group for group in comparison["groups"] if group["kind"] == "span lost")
    assert f"]({group['old']}" in group["examples"][0]["old"]
    assert group["name"] in result.stdout and group["name"] in report.read_text()
    assert "<b>Oslo" not in report.read_text()
    assert " 0 of " in evaluate("old", log, "--baseline", "old").stdout


@pytest.mark.parametrize("options", [[], ["--baseline", "old", "--max-broken", 3]])
def test_a_log_passes_no_gate_that_needs_labels(evaluate, tmp_path, options):
    (tmp_path / "log.jsonl").write_text('{"text": "hi", "user": 7}\n')
    result = evaluate("new", tmp_path / "log.jsonl", *options)
    assert result.exit_code == 1 and "no labels" in result.stderr


def test_annotated_text_files_are_not_logs(tmp_path):
    (tmp_path / "data.txt").write_text("fly O\nto O\nOslo B-city\n\n")
    assert not is_log([tmp_path / "data.txt"]) and not is_log([TEST]) and not is_log([STARTER])


def test_files_that_are_not_text_do_not_hinder_telling_a_log(tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / ".git" / "index").write_bytes(b"\xff\xfe")
    (tmp_path / "monday.log").write_text("will it rain in Oslo\n")
    assert is_log([tmp_path])
    (tmp_path / "agent.zip").write_bytes(b"\xff\xfe")
    assert not is_log([tmp_path]) and not is_log([tmp_path / "agent.zip"])


def test_a_log_counts_repeats_and_passes_over_bad_lines(nlp, tmp_path):
    rows = [{"text": "Oslo"}, {"text": " oslo!"}, {"text": "Oslo", "expected": ["city"]}]
    rows += [{"text": "seen before"}, {"text": "hi", "domain": "nowhere"}, {"query": "hi"}]
    path = tmp_path / "log.jsonl"
    path.write_text("\n".join([*map(json.dumps, rows), "", '{"text": "cut sho']))
    with closing(Log([path], exclude=["Seen before."])) as log:
        parsed = [(query.times, query.context, found) for query, (found,) in log.parse([nlp])]
    assert [row[:2] for row in parsed] == [(2, {}), (1, {"expected": ["city"]})]
    assert [slot.slot for slot in parsed[1][2].slots] == ["city"]
    assert (log.n_queries, log.n_excluded, log.n_skipped) == (5, 1, 3)
    assert "log.jsonl, line 6" in log.problems()[0]
