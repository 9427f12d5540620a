import json
import subprocess
import sys

import pytest
import spacy
from locations import STARTER
from spacy.tokens import Doc, DocBin, Span
from typer.testing import CliRunner

from spacy_domainless import read_corpus, train
from spacy_domainless.cli import app
from spacy_domainless.evaluation.calibration import calibration
from spacy_domainless.evaluation.changes import find_changes
from spacy_domainless.evaluation.evaluate import Evaluation, score
from spacy_domainless.evaluation.folds import CrossValidation, assign_folds
from spacy_domainless.evaluation.records import GoldQuery, Prediction, SlotSpan
from spacy_domainless.evaluation.report import render_report, worst_errors
from spacy_domainless.evaluation.scores import unseen_hits

TEST = STARTER / "test.jsonl"
OSLO, MONDAY = SlotSpan(7, 11, "city"), SlotSpan(15, 21, "date")
TRIP = GoldQuery("fly to Oslo on Monday", (OSLO, MONDAY), (None, None), "book", "travel")


def said(*slots, intent="book", permitted=None, roles=None, probability=0.9):
    roles = roles or (None,) * len(slots)
    return Prediction(slots, (probability,) * len(slots), roles, permitted, intent, 0.8, intent)


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def write_rows(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def test_a_span_needs_both_its_edges_and_its_label():
    pairs = [
        (TRIP, said(OSLO, MONDAY, permitted=("city", "date", "time"))),
        (
            TRIP,
            said(SlotSpan(7, 11, "person"), SlotSpan(12, 21, "date"), permitted=("person", "date")),
        ),
        (
            GoldQuery("hi", intent="greet", domain="chat"),
            said(SlotSpan(0, 2, "city"), permitted=("city",)),
        ),
    ]
    scores = score(pairs, unseen_hits(pairs, lambda query, slot: slot.label == "date"))
    assert (scores["slots_p"], scores["slots_r"], scores["slots_f"]) == (2 / 5, 2 / 4, 4 / 9)
    assert scores["slots_per_type"]["city"] == {"p": 0.5, "r": 0.5, "f": 0.5, "gold": 2}
    assert scores["slots_per_domain"]["travel"]["f"] == 0.5
    assert scores["slots_per_domain"]["chat"] == {"p": 0, "r": None, "f": 0, "gold": 0}
    assert (scores["schema_p"], scores["schema_r"], scores["schema_size"]) == (3 / 6, 3 / 4, 2)
    assert (scores["intent_acc"], scores["query_acc"]) == (2 / 3, 1 / 3)
    assert (scores["unseen_spans"], scores["unseen_r"]) == (2, 0.5)
    assert scores["slots_ece"] == pytest.approx(0.5)
    assert [(row["kind"], row["gold"], row["predicted"]) for row in scores["slot_confusions"]] == [
        ("wrong slot", "city", "person"),
        ("wrong edges", "date", "date"),
        ("spurious", None, "city"),
    ]
    assert scores["slot_confusions"][1]["examples"] == ["fly to Oslo [on Monday] (gold: Monday)"]
    assert worst_errors(pairs) == [pairs[1], pairs[2]]


def test_a_wrong_role_or_intent_spoils_the_query_but_not_the_span():
    query = GoldQuery(TRIP.text, (OSLO,), ("to",), "book")
    found = [said(OSLO, roles=("to",)), said(OSLO, roles=("from",))]
    found.append(said(OSLO, roles=("to",), intent="cancel"))
    scores = score([(query, prediction) for prediction in found], [])
    assert (scores["slots_f"], scores["role_acc"], scores["query_acc"]) == (1, 2 / 3, 1 / 3)


def test_tokens_marked_missing_are_left_out():
    doc = spacy.blank("en")(TRIP.text)
    doc.set_ents([doc.char_span(*OSLO)], missing=[doc[4:]], default="outside")
    found = said(SlotSpan(0, 3, "verb"), OSLO, MONDAY, permitted=("verb", "city", "date"))
    scores = score([(GoldQuery.from_doc(doc), found)], [])
    assert (scores["slots_p"], scores["slots_r"]) == (0.5, 1)
    assert "date" not in scores["slots_per_type"]
    assert scores["schema_p"] is None


def test_calibration_error_weighs_each_bin_by_its_size():
    error, bins = calibration([(1.0, True), (0.9, True), (0.95, False), (0.25, False)])
    assert [b["count"] for b in bins] == [1, 3]
    assert error == pytest.approx(0.25 * 0.25 + 0.75 * (0.95 - 2 / 3))
    assert calibration([]) == (None, [])


def test_changes_are_listed_with_the_broken_first():
    right, wrong, worse = said(OSLO, MONDAY), said(OSLO), said()
    changes = find_changes([TRIP] * 4, [wrong, right, wrong, right], [right, right, worse, wrong])
    assert [change["kind"] for change in changes] == ["broken", "changed", "fixed"]
    assert changes[0]["new"] == "book: fly to [Oslo](city) on Monday"


def test_the_model_sees_only_the_text_so_gold_tokens_do_not_matter(nlp):
    docs = read_corpus(TEST)[:60]
    by_letter = []
    for doc in docs:
        other = Doc(nlp.vocab, words=list(doc.text), spaces=[False] * len(doc.text))
        other.ents = [other.char_span(e.start_char, e.end_char, e.label_) for e in doc.ents]
        by_letter.append(other)
    first, second = Evaluation(nlp, docs), Evaluation(nlp, by_letter)
    assert first.predictions == second.predictions
    assert first.scores["slots_f"] == second.scores["slots_f"] > 0.3


@pytest.mark.parametrize("given", ["domain", "gold"])
def test_a_given_schema_bounds_what_is_tagged(nlp, given):
    evaluation = Evaluation(nlp, read_corpus(TEST), given=given)
    domains = nlp.get_pipe("constrained_slot_tagger").domains
    for query, prediction in evaluation.pairs:
        schema = query.labels if given == "gold" else set(domains[query.domain]["slots"])
        assert {slot.label for slot in prediction.slots} <= schema == set(prediction.permitted)


def test_a_declared_schema_serves_for_a_domain_that_the_model_lacks(nlp):
    docs = read_corpus(TEST)[:2]
    for doc in docs:
        doc.spans["slots"].attrs["domain"] = "ferry"
    with pytest.raises(ValueError, match="No query names a domain"):
        Evaluation(nlp, docs, given="domain")
    docs[0].spans["slots"].attrs["schema"] = ["date", "port"]
    evaluation = Evaluation(nlp, docs, given="domain")
    assert evaluation.predictions[0].permitted == ("date",)
    assert evaluation.scores["queries_without_domain"] == 1


def test_the_command_writes_scores_and_a_report(model_dir, tmp_path):
    output, report = tmp_path / "new" / "scores.json", tmp_path / "report.html"
    result = run("evaluate", model_dir, TEST, "--output", output, "--report", report)
    assert result.exit_code == 0, result.output
    scores, page = json.loads(output.read_text()), report.read_text(encoding="utf-8")
    assert f"{100 * scores['slots_f']:.1f}" in result.stdout.split("Slot F1")[1].split("\n")[0]
    assert 0 < scores["unseen_spans"] < scores["gold_spans"]
    for part in ("Unconstrained", "Predicted slots", "Gold slots", "image/svg+xml", "<mark"):
        assert part in page


def test_the_report_keeps_markup_in_the_data_as_text(nlp, tmp_path):
    span = {"start": 0, "end": 4, "label": "<img src=x>"}
    row = {"text": "wake <script>me</script>", "spans": [span], "domain": "<video>"}
    docs = read_corpus(write_rows(tmp_path / "data.jsonl", [row]))
    page = render_report(Evaluation(nlp, docs), "<audio>")
    for tag in ("img src=x", "script", "video", "audio"):
        assert f"<{tag}>" not in page
        assert f"&lt;{tag}&gt;" in page


def test_a_baseline_is_compared_and_a_low_score_fails_the_build(model_dir, tmp_path):
    worse = spacy.load(model_dir, config={"components.schema_predictor.threshold": 0.99})
    worse.to_disk(tmp_path / "worse")
    result = run("evaluate", tmp_path / "worse", TEST, "--baseline", model_dir, "--fail-under", 99)
    assert result.exit_code == 1
    assert "\nbroken\n  gold" in result.stdout
    assert "below the required 99" in result.stderr
    result = run("evaluate", model_dir, TEST, "--baseline", model_dir, "--fail-under", 0.3)
    assert result.exit_code == 0
    assert "0 queries changed" in result.stdout


def test_the_data_is_never_overwritten(model_dir, tmp_path):
    data = write_rows(tmp_path / "data.jsonl", [{"text": "hi", "spans": []}])
    result = run("evaluate", model_dir, data, "--output", data)
    assert result.exit_code == 1
    assert "overwritten" in result.stderr
    assert json.loads(data.read_text())["text"] == "hi"


def test_repeats_share_a_fold_and_intents_are_spread(tmp_path):
    rows = [{"text": f"call {i}", "spans": [], "intent": "ab"[i % 2]} for i in range(12)]
    rows += [{**row, "text": row["text"].upper().replace(" ", "  ")} for row in rows]
    docs = read_corpus(write_rows(tmp_path / "data.jsonl", rows))
    folds = assign_folds(docs, 3)
    assert folds[:12] == folds[12:]
    assert sorted(folds[:12:2]) == sorted(folds[1:12:2]) == [0, 0, 1, 1, 2, 2]
    with pytest.raises(ValueError, match="12 distinct"):
        assign_folds(docs, 13)


def test_each_fold_trains_on_the_others_and_keeps_the_declarations(nlp):
    docs = read_corpus(TEST)[:30]
    docs[0].spans["slots"].attrs["declared"] = {"lookups": {"city": ["Oslo"]}}
    seen = []
    scores = CrossValidation(docs, lambda part: seen.append(part) or nlp, n_folds=3).scores
    assert scores["slots_f"] == Evaluation(nlp, docs).scores["slots_f"]
    for doc in docs:
        assert sum(doc.text in {other.text for other in part} for part in seen) == 2
    for part in seen:
        assert sum("declared" in doc.spans["slots"].attrs for doc in part) == 1


def test_the_cross_validate_command_scores_every_query_once(tmp_path):
    cities = ["Oslo", "Rome", "Lima", "Bern", "Riga", "Kiev", "Doha", "Baku"]
    span = {"start": 7, "end": 11, "label": "city"}
    data = write_rows(
        tmp_path / "d.jsonl", [{"text": f"fly to {c}", "spans": [span]} for c in cities]
    )
    result = run("cross-validate", data, "--folds", 2, "--output", tmp_path / "scores.json")
    assert result.exit_code == 0, result.output
    scores = json.loads((tmp_path / "scores.json").read_text())
    assert (scores["queries"], scores["unseen_spans"], len(scores["folds"])) == (8, 8, 2)
    assert scores["unseen_r"] > 0.5


@pytest.mark.slow
def test_users_of_spacys_evaluate_are_told_where_the_scores_go(model_dir, tmp_path):
    data, scores = tmp_path / "test.spacy", tmp_path / "scores.json"
    DocBin(docs=read_corpus(TEST)[:20]).to_disk(data)
    spacy.blank("en").to_disk(tmp_path / "blank")

    def is_told(model, *options):
        command = [sys.executable, "-m", "spacy", "evaluate", model, data, *options]
        return b"--per-component" in subprocess.run(command, capture_output=True, check=True).stderr

    assert is_told(model_dir) and not is_told(tmp_path / "blank")
    assert not is_told(model_dir, "--per-component", "--output", scores)
    assert json.loads(scores.read_text())["constrained_slot_tagger"]["slots_f"] > 0


def test_a_rules_spans_are_no_errors_in_data_that_never_annotates_them():
    docs = list(spacy.blank("en").pipe(["send $10 to Ana", "send $25 to Bob", "send $7 to Eve"]))
    for doc in docs:
        doc.set_ents([Span(doc, 4, 5, "person")])
    settings = {"resolvers": {"amount": "money"}, "overrides": {"training.max_steps": 30}}
    nlp = train(docs, preset="fast", quiet=True, **settings)
    scores = Evaluation(nlp, docs).scores
    assert (scores["slots_f"], scores["unjudged_spans"]) == (1, {"amount": 3})
    docs[0].set_ents([Span(docs[0], 1, 3, "amount")], default="unmodified")
    assert Evaluation(nlp, docs).scores["slots_per_type"]["amount"]["p"] == 1 / 3
