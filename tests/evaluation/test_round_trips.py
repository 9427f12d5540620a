import json
from collections import Counter

import pytest
import yaml
from locations import STARTER
from typer.testing import CliRunner

from spacy_domainless import parse, read_corpus
from spacy_domainless.bulk import job
from spacy_domainless.cli import app
from spacy_domainless.corpora.problems import Problems
from spacy_domainless.corpora.reading import read_records

OSLO = {"start": 0, "end": 4, "label": "city"}
AWKWARD = [
    {"text": "Oslo: #1 - 'a' \"b\" ${HOME} C:\\users 🙂", "spans": [OSLO], "intent": "1e3"},
    {"text": "Oslo\nand back", "spans": [OSLO | {"role": "from"}], "intent": "no"},
    {"text": "Oslo [sic]\t.", "spans": [OSLO | {"value": 'a {"b"} [c]'}], "intent": "faq/hours"},
    {"text": "Oslo(x)", "spans": [OSLO | {"label": "sys:geo (city)", "value": 2}], "intent": "a b"},
    {"text": "Oslo or so", "spans": [OSLO], "missing": [[8, 10]], "expected": ["city"]},
    {"text": "- yes", "spans": [], "intent": "affirm", "domain": "chat", "schema": ["city"]},
]


def convert(source, output):
    result = CliRunner().invoke(app, ["convert", str(source), "--output", str(output)])
    assert result.exit_code == 0, result.output
    return result


def examples(path):
    fields = ("spans", "intent", "domain", "schema", "expected", "missing")
    records = read_records(path, "en", Problems())
    return Counter(json.dumps([r.text, *(getattr(r, key) for key in fields)]) for r in records)


def declared(path):
    merged = {}
    for record in read_records(path, "en", Problems()):
        merged |= record.declared or {}
    return merged


def write_rows(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def test_the_output_of_tag_is_training_data(nlp, monkeypatch, tmp_path):
    texts = [doc.text for doc in read_corpus(STARTER / "test.jsonl")][:40]
    log = write_rows(tmp_path / "log.jsonl", [{"text": text} for text in texts])
    monkeypatch.setattr(job, "load_pipeline", lambda name: nlp)
    job.tag_files("model", log, tmp_path / "tagged.jsonl")
    docs = read_corpus(tmp_path / "tagged.jsonl")
    assert [doc.text for doc in docs] == texts and any(doc.ents for doc in docs)
    for doc in docs:
        result = parse(nlp, doc.text)
        assert [(e.text, e.label_) for e in doc.ents] == [(s.text, s.slot) for s in result.slots]
        assert list(doc.cats) == ([result.intent] if result.intent else [])


def test_awkward_examples_read_back_from_rasa_yaml(tmp_path):
    source = write_rows(tmp_path / "data.jsonl", AWKWARD)
    result = convert(source, tmp_path / "nlu.yml")
    assert examples(tmp_path / "nlu.yml") == examples(source)
    assert "no intent" in result.stderr and "label is unknown" in result.stderr


def test_declarations_read_back_from_rasa_yaml(tmp_path):
    tables = {
        "synonyms": {"city": {"Oslo": ["oslo", "christiania"]}},
        "lookups": {"city": ["Oslo", "no"]},
        "patterns": {"city": [r"\b[A-Z]{3}\b"]},
        "closed": ["city"],
    }
    row = {"text": "Oslo", "spans": [OSLO], "intent": "inform", "declared": tables}
    convert(write_rows(tmp_path / "data.jsonl", [row]), tmp_path / "nlu.yml")
    assert declared(tmp_path / "nlu.yml") == tables


@pytest.mark.parametrize("text", ["Oslo [a](b)", "Oslo [a][b]", "Os]o", "Os[o"])
def test_brackets_that_would_read_as_markup_are_made_round(tmp_path, text):
    row = {"text": text, "spans": [OSLO], "intent": "inform"}
    result = convert(write_rows(tmp_path / "data.jsonl", [row]), tmp_path / "nlu.yml")
    (doc,) = read_corpus(tmp_path / "nlu.yml")
    assert doc.text == text.replace("[", "(").replace("]", ")") and len(doc.ents) == 1
    assert "square brackets" in result.stderr


def test_the_yaml_is_laid_out_as_rasas_own(tmp_path):
    row = {"text": "Oslo", "spans": [OSLO], "intent": "inform"}
    convert(write_rows(tmp_path / "data.jsonl", [row]), tmp_path / "nlu.yml")
    text = (tmp_path / "nlu.yml").read_text()
    assert text.endswith("nlu:\n- intent: inform\n  examples: |\n    - [Oslo](city)\n")
    assert yaml.safe_load(text)["version"] == "3.1"


@pytest.mark.parametrize(
    "name", ["rasa-yaml/financial-demo.yml", "rasa-yaml/tickets-roles-groups.yml"]
)
def test_real_bots_read_back_from_rasa_yaml(shared, tmp_path, name):
    convert(shared / "formats" / name, tmp_path / "nlu.yml")
    assert examples(tmp_path / "nlu.yml") == examples(shared / "formats" / name)
