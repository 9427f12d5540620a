"""The study that reproduces the paper's tables."""

import json

import numpy as np
import pytest
from locations import STARTER
from typer.testing import CliRunner

from spacy_domainless import train
from spacy_domainless.cli import app
from spacy_domainless.evaluation.records import GoldQuery, Prediction, SlotSpan
from spacy_domainless.paper.bootstrap import paired_difference
from spacy_domainless.paper.cache import Cache
from spacy_domainless.paper.corpus import Corpus
from spacy_domainless.paper.crfs import combine
from spacy_domainless.paper.methods import Methods
from spacy_domainless.paper.split import choose_held_out, domain_of
from spacy_domainless.paper.study import run_study

DOMAINS = ("taxi", "weather", "travel")
MAX_TRAIN = 120


def write_corpus(folder, test_domains=DOMAINS, train_domains=DOMAINS):
    for name, domains in {"train": train_domains, "dev": DOMAINS, "test": test_domains}.items():
        lines = (STARTER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
        kept = [line for line in lines if json.loads(line)["domain"] in domains]
        (folder / f"{name}.jsonl").write_text("\n".join(kept), encoding="utf-8")
    return folder


def brief_train(*arguments, overrides, **keywords):
    return train(*arguments, overrides={**overrides, "training.max_steps": 25}, **keywords)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_corpus(tmp_path_factory.mktemp("corpus"))


@pytest.fixture(scope="module")
def results(folder):
    return run_study(folder, folder / "out", brief_train, lang="en", max_train=MAX_TRAIN)


@pytest.fixture(scope="module")
def methods(folder, results):
    """The finished study, which has nothing left to train."""
    return Methods(Corpus(folder, "en", MAX_TRAIN), Cache(folder / "out" / "cache"), None, None)


@pytest.mark.slow
def test_every_table_is_written_by_domain(folder, results):
    tables = json.loads((folder / "out" / "results.json").read_text())["tables"]
    assert list(tables) == ["1", "2", "3", "3b", "4", "5", "6", "7"]
    assert tables["1"]["overall"]["train"] == results["train_queries"] > MAX_TRAIN
    for name in ("In-domain", "Binary", "Post", "Const(CRF)", "Const(LSTM)", "Union", "Default"):
        column = tables["2"][name]
        assert set(column["domains"]) == set(DOMAINS)
        assert column["mean"]["f"] == pytest.approx(
            np.mean([row["f"] for row in column["domains"].values()])
        )
        assert 0 < column["micro"]["f"] < 1
    assert tables["3"]["GoldQ"]["micro"]["f"] > tables["3"]["Union"]["micro"]["f"]
    assert results["schema_recall"]["GoldQ"] == 1
    page = (folder / "out" / "report.html").read_text(encoding="utf-8")
    assert f"sample of {MAX_TRAIN} of" in page
    assert page.count("<img") == page.count('<img src="data:') >= 3


@pytest.mark.slow
def test_each_table_gives_a_method_what_the_paper_does(methods):
    corpus = methods.corpus
    for i, query in enumerate(corpus.main.test):
        guessed = set(corpus.schemas[methods.baselines.predicted_domains[i]])
        for name, found in methods.predicted_domain.items():
            assert name == "Union" or {slot.label for slot in found[i].slots} <= guessed
        for found in methods.true_domain.values():
            assert {slot.label for slot in found[i].slots} <= set(corpus.schemas[query.domain])
    assert methods.baselines.predicted_domains != [query.domain for query in corpus.main.test]
    assert methods.predicted_domain["In-domain"] != methods.true_domain["In-domain"]


@pytest.mark.slow
def test_a_held_out_domain_is_in_neither_training_nor_dev(methods, results):
    new = methods.corpus.new
    (held_out,) = results["held_out"]
    assert {query.domain for query in new.test} == {held_out}
    assert held_out not in {domain_of(doc) for doc in (*new.train, *new.dev)}
    spans = [slot for query in new.test for slot in query.slots]
    covered = sum(slot.label in new.slots for slot in spans) / len(spans)
    assert results["coverage"]["micro"]["r"] == covered
    for found in methods.new_domains.values():
        assert {slot.label for one in found for slot in one.slots} <= set(new.slots)


@pytest.mark.slow
def test_the_command_resumes_and_runs_only_what_is_missing(folder, results):
    files = sorted((folder / "out" / "cache").iterdir(), key=lambda path: path.stat().st_mtime_ns)
    files[0].rename(files[0].with_suffix(".part"))
    arguments = ["paper", str(folder), str(folder / "out"), "--max-train", str(MAX_TRAIN)]
    outcome = CliRunner().invoke(app, arguments)
    assert outcome.exit_code == 0, outcome.output
    assert outcome.stderr.count("Running:") == 1
    assert json.loads((folder / "out" / "results.json").read_text())["tables"] == results["tables"]


def test_test_domains_that_training_lacks_are_the_new_ones(tmp_path):
    corpus = Corpus(write_corpus(tmp_path, test_domains=(*DOMAINS, "music")), "en", 1000)
    assert {query.domain for query in corpus.new.test} == {"music"}
    assert corpus.new.train == corpus.main.train
    assert {query.domain for query in corpus.main.test} == set(DOMAINS)


def test_a_corpus_that_cannot_serve_is_refused(tmp_path, folder):
    with pytest.raises(ValueError, match="Cannot hold out ferry"):
        Corpus(folder, "en", 1000, ["ferry"])
    with pytest.raises(ValueError, match="two or more domains"):
        Corpus(write_corpus(tmp_path, train_domains=["taxi"]), "en", 1000)


def test_the_best_covered_domain_is_held_out():
    slots = {"bus": ["date", "city"], "music": ["song", "date"], "train": ["city", "seat"]}
    queries = [GoldQuery("x", (SlotSpan(0, 1, s),), domain=d) for d in slots for s in slots[d]]
    assert choose_held_out(queries, slots) == ["bus"]


def test_of_overlapping_binary_spans_the_more_probable_is_kept():
    city, person, date = SlotSpan(0, 8, "city"), SlotSpan(4, 8, "person"), SlotSpan(9, 12, "date")
    heard = [
        Prediction((city,), (0.6,)),
        Prediction((date,), (0.5,)),
        Prediction((person,), (0.9,)),
    ]
    assert combine(heard).slots == (person, date)


def test_the_bootstrap_is_paired_and_agrees_with_the_normal_approximation():
    right = np.random.default_rng(0).random((2, 2000)) < [[0.8], [0.7]]
    first, second = (np.column_stack([row, np.ones((2000, 2))]).astype(int) for row in right)
    domains = [list(range(500)), list(range(500, 2000))]
    assert set(paired_difference(first, first, domains)["micro"].values()) == {0}
    found, gains = paired_difference(first, second, domains), right[0] * 1.0 - right[1]
    assert found["micro"]["difference"] == pytest.approx(gains.mean())
    assert found["mean"]["difference"] == pytest.approx(
        (gains[:500].mean() + gains[500:].mean()) / 2
    )
    width = found["micro"]["high"] - found["micro"]["low"]
    assert width == pytest.approx(2 * 1.96 * gains.std() / 2000**0.5, rel=0.12)


@pytest.mark.slow
def test_the_slowest_baselines_can_be_skipped(folder, results):
    skip = ["binary", "our-in-domain"]
    quick = run_study(folder, folder / "out", None, lang="en", max_train=MAX_TRAIN, skip=skip)
    assert results["tables"]["2"].keys() - quick["tables"]["2"].keys() == {
        "Binary",
        "In-domain, our trainer",
    }
    assert len(results["differences"]) - len(quick["differences"]) == 2
