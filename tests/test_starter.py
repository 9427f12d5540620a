from collections import defaultdict
from pathlib import Path

import pytest
import srsly

from spacy_domainless.corpora import read_corpus

STARTER = Path(__file__).parents[1] / "assets" / "starter"
SPLITS = {s: list(srsly.read_jsonl(STARTER / f"{s}.jsonl")) for s in ("train", "dev", "test")}


def values(rows):
    return {
        (s["label"], r["text"][s["start"] : s["end"]].lower()) for r in rows for s in r["spans"]
    }


@pytest.mark.filterwarnings("error:Problems in the data")
@pytest.mark.parametrize("split", SPLITS)
def test_every_span_is_read(split):
    docs = read_corpus(STARTER / f"{split}.jsonl")
    assert [len(doc.ents) for doc in docs] == [len(row["spans"]) for row in SPLITS[split]]


def test_no_query_occurs_twice():
    texts = [row["text"].lower() for rows in SPLITS.values() for row in rows]
    assert len(texts) == len(set(texts))


def test_domains_share_slots_and_slots_share_values():
    domains = defaultdict(set)
    for row in SPLITS["train"]:
        for span in row["spans"]:
            domains[span["label"]].add(row["domain"])
    assert all(len(domains[slot]) >= 6 for slot in ("city", "date", "time", "place", "contact"))
    assert {("city", "florence"), ("contact", "florence")} <= values(SPLITS["train"])


def test_most_test_values_are_new():
    test = values(SPLITS["test"])
    assert len(test - values(SPLITS["train"])) > len(test) / 2
