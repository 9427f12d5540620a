"""Exports in which the absence of a span does not always mean that there is none."""

import pytest

from spacy_domainless.corpora import load_checked, read_corpus

SPAN = {"start": 3, "end": 7, "label": "city"}


def tags(corpus):
    return [[token.ent_iob for token in doc] for doc in corpus.train]


def test_a_prodigy_choice_says_nothing_of_slots(load):
    tasks = [
        {"text": "to Oslo", "_view_id": "ner_manual", "spans": [SPAN]},
        {"text": "hi there", "_view_id": "ner_manual"},
        {"text": "to Rome", "_view_id": "choice", "accept": ["book"]},
        {"text": "to Bern", "options": [{"id": "book"}], "accept": ["book"]},
    ]
    corpus = load("a.jsonl", [task | {"answer": "accept"} for task in tasks])
    assert tags(corpus) == [[2, 3], [2, 2], [0, 0], [0, 0]]
    assert corpus.train[2].cats == {"book": 1.0}


def test_the_copies_of_doccanos_other_members_are_no_negatives(write, tmp_path, blank):
    def rows(*labels):
        texts = ["to Oslo", "to Rome", "hello"]
        return [{"text": text, "label": label} for text, label in zip(texts, labels, strict=True)]

    write("first.jsonl", rows([[3, 7, "city"]], [], []))
    write("second.jsonl", rows([], [[3, 7, "city"]], []))
    docs = load_checked(tmp_path, blank).train
    assert sorted((doc.text, len(doc.ents)) for doc in docs) == [
        ("hello", 0),
        ("to Oslo", 1),
        ("to Rome", 1),
    ]


def test_label_studio_gives_one_finished_annotation_of_each_task(load, slots):
    def annotation(label, **more):
        return {"result": [{"value": {"start": 3, "end": 7, "labels": [label]}}], **more}

    versions = [annotation("old", created_at="2030"), annotation("new", created_at="2031")]
    annotations = [
        versions,
        [annotation("true", ground_truth=True), *versions],
        [annotation("skipped", was_cancelled=True)],
        [],
    ]
    guess = {"data": {"text": "to Oslo"}, "predictions": [annotation("guess")]}
    corpus = load("a.json", [guess | {"annotations": one} for one in annotations])
    assert slots(corpus.train) == [[("Oslo", "new")], [("Oslo", "true")]]
    assert slots(load("b.json", [guess]).train) == [[("Oslo", "guess")]]


def test_a_label_studio_csv_leaves_out_open_tasks(load, slots):
    spans = '"[{""start"": 4, ""end"": 8, ""text"": ""Oslo"", ""labels"": [""city""]}]"'
    rows = ["annotation_id,id,ner,said", f"1,1,{spans}, to Oslo", "2,2,,hello", ",3,,to Rome"]
    corpus = load("a.csv", "\n".join(rows).replace(" to Oslo", '" to Oslo"'))
    assert slots(corpus.train) == [[("Oslo", "city")], []]
    assert not any(doc.cats for doc in corpus.train)


def test_a_label_studio_span_follows_the_words_that_it_quotes(load, slots):
    spans = [{"start": 3, "end": 7, "text": text, "labels": ["city"]} for text in ("Oslo", "Rome")]
    corpus = load(
        "a.json", [{"text": "go to Oslo", "ner": spans, "annotator": 1, "annotation_id": 1}]
    )
    assert slots(corpus.train) == [[("Oslo", "city")]] and corpus.problems.count("error") == 1


def test_pairs_come_from_python_too(write, slots):
    pairs = [("to Oslo", {"entities": [(3, 7, "city")]}), ("to Rome", {"cats": {"book": True}})]
    for data in (pairs, write("data.py", f"import spacy\n\nTRAIN_DATA = {pairs}\nexit(1)\n")):
        docs = read_corpus(data)
        assert slots(docs) == [[("Oslo", "city")], []]
        assert [token.ent_iob for token in docs[1]] == [0, 0]


def test_what_tag_wrote_keeps_listed_values_but_not_resolved_ones(load):
    listed = {"slot": "city", "text": "nyc", "value": "New York", "start": 0, "end": 3}
    resolved = {"slot": "day", "text": "now", "value": "2030", "start": 4, "end": 7}
    row = {"text": "nyc now", "intent": "faq", "response_key": "faq/hours", "unmet": []}
    row["slots"] = [listed, resolved | {"resolved": True}]
    (doc,) = load("a.jsonl", [row, {"text": "x", "error": "bad"}]).train
    assert doc.cats == {"faq/hours": 1.0}
    assert doc.spans["slots"].attrs["values"] == ["New York", None]


@pytest.mark.parametrize(
    ("rows", "texts"),
    [
        ('"hello\tgreet\nsay bye"\tleave\n', ['"hello', 'say bye"']),
        ('"Dune" please\tgreet\n"unclosed\tleave\n', ['"Dune" please', '"unclosed']),
        ('"two\nlines"\tgreet\n"say ""bye"""\tleave\n', ["two\nlines", 'say "bye"']),
    ],
)
def test_a_stray_quote_in_a_tsv_joins_no_rows(load, rows, texts):
    docs = load("a.tsv", f"text\tintent\n{rows}").train
    assert [doc.text for doc in docs] == texts
    assert [doc.cats for doc in docs] == [{"greet": 1.0}, {"leave": 1.0}]


def test_brackets_with_no_slot_name_are_named(load):
    corpus = load("a.csv", "text,intent\nteach me [algebra],learn\n")
    assert any("a.csv:2: warning" in line and "[algebra]" in line for line in corpus.messages)


def test_a_number_as_the_first_word_is_no_index(load):
    docs = load("a.conll", "1 CD B-n\nfig NN O\n\n1 CD B-n\n").train
    assert [doc.text for doc in docs] == ["1 fig", "1"]
