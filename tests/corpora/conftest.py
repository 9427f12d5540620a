import json

import pytest
import spacy

from spacy_domainless.corpora import load_checked


@pytest.fixture(scope="session")
def blank():
    return spacy.blank("en")


@pytest.fixture
def write(tmp_path):
    """Write text, a JSON object, or a list of rows if the name ends in .jsonl."""

    def write(name, content):
        if not isinstance(content, str):
            rows = content if name.endswith(".jsonl") else [content]
            indent = None if name.endswith(".jsonl") else 1
            content = "".join(json.dumps(row, indent=indent) + "\n" for row in rows)
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode())
        return path

    return write


@pytest.fixture
def load(write, blank):
    def load(name, content, **options):
        return load_checked(write(name, content), blank, limit=None, **options)

    return load


@pytest.fixture
def slots():
    """The text and label of each slot of each Doc."""
    return lambda docs: [[(s.text, s.label_) for s in doc.spans["slots"]] for doc in docs]
