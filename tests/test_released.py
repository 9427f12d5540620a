"""What each format version saved, with the results of the release that saved it."""

from pathlib import Path

import pytest
import spacy
import srsly
from spacy.tokens import DocBin
from spacy.training import Example

from spacy_domainless import parse, parse_docs
from spacy_domainless.components.base import FORMAT
from spacy_domainless.results import read_result


@pytest.fixture(params=range(1, FORMAT + 1))
def folder(request):
    return Path(__file__).parent / "released" / f"format-{request.param}"


def assert_same(found, wanted):
    if isinstance(wanted, dict):
        for key in wanted:
            assert_same(found[key], wanted[key])
    elif isinstance(wanted, list):
        for pair in zip(found, wanted, strict=True):
            assert_same(*pair)
    else:
        assert found == pytest.approx(wanted, abs=1e-4)


def test_a_released_pipeline_gives_its_results_and_trains_on(folder):
    nlp = spacy.load(folder / "pipeline")
    for row in srsly.read_jsonl(folder / "results.jsonl"):
        assert_same(parse(nlp, row["result"]["text"], **row["keywords"]).to_dict(), row["result"])
    example = Example.from_dict(nlp.make_doc("to Oslo"), {"entities": [(3, 7, "port")]})
    nlp.update([example], sgd=nlp.resume_training())
    assert "port" in nlp.get_pipe("constrained_slot_tagger").labels


def test_released_docs_keep_their_results_and_constraints(folder):
    nlp = spacy.load(folder / "pipeline")
    wanted = [row["result"] for row in srsly.read_jsonl(folder / "results.jsonl")]
    docs = list(DocBin().from_disk(folder / "docs.spacy").get_docs(nlp.vocab))
    intents = nlp.get_pipe("schema_predictor").intent_set
    assert_same([read_result(doc, intents).to_dict() for doc in docs], wanted)
    assert_same([result.to_dict() for result in parse_docs(nlp, docs)], wanted)
