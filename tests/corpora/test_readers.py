import json
import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin, Span

from spacy_domainless.corpora import iter_corpus, load_checked, read_corpus, write_corpus
from spacy_domainless.corpora.benchmarks import SGD_DEV_SERVICES, SPLITS, read_benchmark
from spacy_domainless.corpora.markup import parse_markup
from spacy_domainless.corpora.problems import Problems
from spacy_domainless.corpora.reading import read_records

TEXT = "fly to New York"
SPAN = {"start": 7, "end": 15, "label": "city"}
PIECES = [{"text": "fly to "}, {"text": "New York", "entity": "place", "slot_name": "city"}]
PHRASE = [{"text": "fly to "}, {"text": "New York", "meta": "@place", "alias": "city"}]
RASA = "nlu:\n- intent: book\n  examples: |\n    - fly to [New York](city)\n"
ALIASES = "a0: &a0 [x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i},' * 9}]\n" for i in range(12))
ALIASES += "nlu: *a12\n"
PARTS = [{"text": "fly to "}, {"text": "New York", "parameterId": "city"}]
ALEXA = {
    "intents": [
        {"name": "book", "slots": [{"name": "city", "type": "Town"}], "samples": ["fly to {city}"]}
    ],
    "types": [{"name": "Town", "values": [{"name": {"value": "New York"}}]}],
}
LUIS = {
    "text": TEXT,
    "intent": "book",
    "entities": [{"entity": "city", "startPos": 7, "endPos": 14}],
}
REGION = {"start": 7, "end": 15, "text": "New York", "labels": ["city"]}
RESULT = [{"type": "labels", "value": REGION}, {"type": "choices", "value": {"choices": ["book"]}}]
FLAT = {"text": TEXT, "id": 1, "intent": "book", "annotator": 1, "annotation_id": 1}
PAIR = [TEXT, {"entities": [[7, 15, "city"]], "cats": {"book": 1.0, "cancel": 0.0}}]
SAME_QUERY = [
    ("jsonl", "a.jsonl", [{"text": TEXT, "spans": [SPAN], "intent": "book"}]),
    ("jsonl", "array.json", [{"text": TEXT, "spans": [SPAN], "intent": "book"}]),
    ("rasa-yaml", "nlu.yml", RASA),
    (
        "rasa-yaml",
        "list.yaml",
        "nlu:\n- intent: book\n  examples:\n  - text: |\n      fly to [New York](city)\n",
    ),
    (
        "rasa-json",
        "a.json",
        {
            "rasa_nlu_data": {
                "common_examples": [
                    {"text": TEXT, "intent": "book", "entities": [{**SPAN, "entity": "city"}]}
                ]
            }
        },
    ),
    ("snips-yaml", "a.yaml", "type: intent\nname: book\nutterances:\n- fly to [city](New York)\n"),
    ("snips-json", "a.json", {"intents": {"book": {"utterances": [{"data": PIECES}]}}}),
    ("dialogflow", "book_usersays_en.json", [{"data": PHRASE}]),
    ("dialogflow", "a.json", {"name": "book", "userSays": [{"data": PHRASE}]}),
    (
        "prodigy",
        "a.jsonl",
        [{"text": TEXT, "spans": [SPAN], "accept": ["book"], "answer": "accept"}],
    ),
    ("doccano", "a.jsonl", [{"text": TEXT, "entities": [[7, 15, "city"]], "cats": ["book"]}]),
    ("rasa-markdown", "nlu.md", "<!-- a\n- b -->\n## intent:book\n* fly to [New York](city)\n"),
    ("dialogflow-cx", "a.json", {"displayName": "book", "trainingPhrases": [{"parts": PARTS}]}),
    ("alexa", "en-US.json", {"interactionModel": {"languageModel": ALEXA}}),
    ("luis", "a.json", {"luis_schema_version": "7.0.0", "utterances": [LUIS]}),
    ("label-studio", "a.json", [{"data": {"said": TEXT}, "annotations": [{"result": RESULT}]}]),
    ("label-studio", "min.json", [{**FLAT, "label": [REGION]}]),
    (
        "label-studio",
        "a.csv",
        'annotation_id,intent,label,text\n7,book,"[{""start"": 7, ""end"": 15, '
        '""labels"": [""city""]}]",fly to New York\n',
    ),
    ("spacy-pairs", "a.json", [PAIR]),
    ("spacy-pairs", "a.jsonl", [PAIR]),
    ("spacy-pairs", "tool.json", {"classes": ["city"], "annotations": [None, PAIR]}),
    (
        "jsonl",
        "tagged.jsonl",
        [{"text": TEXT, "intent": "book", "slots": [SPAN | {"slot": "city"}]}],
    ),
    (
        "conll",
        "numbered.conll",
        "# text = plan B-52\n# intent = book\n1\tfly\tbook\tO\n2\tto\tbook\tO\n"
        "3\tNew\tbook\tB-city\n4\tYork\tbook\tI-city\n",
    ),
    ("csv", "category.csv", "text,category\nfly to [New York](city),book\n"),
    ("csv", "fenced.csv", "```csv\ntext,intent\nfly to [New York](city),book\n```\n"),
    ("csv", "titled.csv", "Example\nintent,text\nbook,fly to [New York](city)\n"),
    ("conll", "bio.conll", "# intent = book\nfly\tO\nto\tO\nNew\tB-city\nYork\tI-city\n"),
    ("conll", "iob1.txt", "# intent: book\nfly V O\nto P O\nNew N I-city\nYork N I-city\n"),
    ("conll", "bilou.tsv", "# intent = book\nfly\tO\nto\tO\nNew\tB-city\nYork\tL-city\n"),
    ("csv", "a.csv", "text,intent\nfly to [New York](city),book\n"),
    ("csv", "b.csv", "My bot;\n;\nIntent; Utterance\n\nbook; fly to [New York](city)\n;\n"),
    ("csv", "a.tsv", 'text\tlabel\nfly to [New York]{"entity": "city"}\tbook\n'),
    ("massive", "a.jsonl", [{"annot_utt": "fly to [city : New York]", "intent": "book"}]),
    (
        "top",
        "a.tsv",
        "domain\tutterance\tsemantic_parse\n"
        "air\tfly to New York\t[IN:book fly to [SL:city [IN:find New [SL:part York ] ] ] ]\n",
    ),
]


@pytest.mark.parametrize(("format", "name", "content"), SAME_QUERY)
def test_every_format_gives_the_same_doc(write, load, format, name, content):
    windows = "\ufeff" + write(name, content).read_text().replace("\n", "\r\n")
    for corpus in (
        load(name, content),
        load(name, windows),
        load("book.dat", windows, format=format),
    ):
        (doc,) = corpus.train
        assert [token.text for token in doc] == TEXT.split()
        assert [(s.start, s.end, s.label_) for s in doc.spans["slots"]] == [(2, 4, "city")]
        assert [token.ent_iob_ for token in doc] == ["O", "O", "B", "I"]
        assert doc.cats == {"book": 1.0}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", '{"text": "a"}\n{"text": "b",}\n', r"a.jsonl:2: invalid JSON"),
        ("a.jsonl", '{"text": "a"}\n{"Text": "b"}\n', r"a.jsonl:2: 'text' is missing.*Text"),
        ("a.jsonl", [{"text": "a", "spans": [{**SPAN, "end": "1"}]}], r":1: 'end' must be a whole"),
        ("a.jsonl", [{"text": "a b", "tokens": ["a", "c"]}], r":1: 'tokens' do not spell"),
        ("a.jsonl", [{"text": "a", "declared": {"patterns": {"x": ["("]}}}], "regular expression"),
        ("a.jsonl", '{"text": "\\ud800"}', r"a.jsonl:1: .*surrogate"),
        ("a.jsonl", "", "no examples in"),
        ("a.json", '{\n"rasa_nlu_data": {\n,}}', r"a.json:3: invalid JSON"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.json", {"colour": "red"}, "cannot tell the format.*--format"),
        ("a.yml", "nlu:\n- intent: a\n examples: b\n", r"a.yml:3: invalid YAML"),
        ("a.yml", "nlu:\n- intent: a\n  examples: >\n    - b\n    - c\n", "Write 'examples: |'"),
        ("a.yml", RASA + "  examples: |\n    - hi\n", "'examples' is repeated"),
        ("a.yml", "stories:\n- story: a\n", "no examples in"),
        ("a.conll", "a\tO\nb\tcity\n", r"a.conll:2: 'city' is not a tag"),
        ("a.csv", "hello,greet\n", "no header row"),
        ("a.csv", "text,intent\nwell, hello,greet\n", r"a.csv:2: 3 cells under 2"),
        ("a.csv", 'text,intent\n"hello,greet\nbye,leave\n', r"a.csv:2: .*double quote"),
        ("a.csv", "domain,utterance,semantic_parse\na,b,[IN:c b ]\n", "TOPv2's own layout"),
        ("a.jsonl", [{"text": TEXT, "spans": [SPAN | {"value": 10**30}]}], ":1: .*be stored"),
        ("a.yml", "\n", "the file is empty"),
        ("a.yml", ALIASES, "aliases"),
        ("a.zip", "not a zip", "not a zip archive"),
        ("a.csv", 'text,intent\nhi,"[{""a"": 1}]"\n', "a.csv:2: .* holds JSON"),
        ("a.py", "DATA = [('a', {'entities': open('x')})]", "a.py:1: .*the file is not run"),
        ("a.jsonl", [{"text": "a", "settings": {"colour": 1}}], "'settings' has the key"),
        ("a.spacy", "not a DocBin", "not a .spacy file"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_names_its_place_and_cause(load, name, content, message):
    with pytest.raises(ValueError, match=message):
        load(name, content)


def test_other_encodings_are_refused(tmp_path):
    (tmp_path / "a.csv").write_text("text\nZürich\n", encoding="cp1252")
    with pytest.raises(ValueError, match="a.csv: not UTF-8"):
        read_corpus(tmp_path / "a.csv")


def test_conll_keeps_adjacent_spans_apart_and_its_own_tokens(load, slots):
    rows = "-DOCSTART- O\n\n#go O\nA I-x\nB B-x\nC U-x\nD I-x\nE I-y\ncan't -\n"
    (doc,) = load("a.conll", rows).train
    assert slots([doc]) == [[("A", "x"), ("B", "x"), ("C", "x"), ("D", "x"), ("E", "y")]]
    assert (doc[0].text, doc[-1].text, doc[-1].ent_iob) == ("#go", "can't", 0)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "text\n明天去[上海](city)\n"),
        ("a.conll", "明天 O\n去 O\n上 B-city\n海 I-city\n"),
    ],
)
def test_chinese_has_no_spaces(write, name, content):
    (doc,) = read_corpus(write(name, content), lang="zh")
    assert doc.text == "明天去上海"
    assert [(span.start_char, span.end_char) for span in doc.ents] == [(3, 5)]


def test_prodigy_gives_only_what_was_accepted(load, slots):
    task = {"text": TEXT, "spans": [SPAN]}
    answers = [{"answer": "reject"}, {}, {"answer": "accept", "_view_id": "ner"}]
    corpus = load("a.jsonl", [task | answer for answer in answers])
    assert slots(corpus.train) == [[("New York", "city")]]
    assert [token.ent_iob for token in corpus.train[0]] == [0, 0, 3, 1]
    assert sum("a task whose answer" in line for line in corpus.messages) == 2


def test_a_rasa_project_gives_only_its_data_folder(write, tmp_path, blank):
    write("domain.yml", "intents:\n- book:\n    use_entities: []\n")
    write("endpoints.yml", "nlu:\n  url: somewhere\n")
    write("tests/test_nlu.yml", RASA.replace("New York", "Oslo"))
    write("data/stories.yml", "stories:\n- story: a\n")
    write("data/nlu/book.yml", RASA)
    write("data/nlu/cities.yml", "nlu:\n- lookup: city\n  examples: |\n    - Rome\n")
    write("data/notes.docx", "?")
    corpus = load_checked(tmp_path, blank)
    assert [doc.text for doc in corpus.train] == [TEXT]
    assert corpus.train[0].spans["slots"].attrs == {"declared": {"lookups": {"city": ["Rome"]}}}
    assert any("notes.docx: warning: unknown file" in line for line in corpus.messages)


def test_several_paths_are_several_domains(write):
    def domains(*paths):
        return [doc.spans["slots"].attrs.get("domain") for doc in read_corpus(paths)]

    air, rail = write("air/data/nlu.yml", RASA), write("rail/data/nlu.yml", RASA)
    own = write("more.jsonl", [{"text": "a", "domain": "sea"}, {"text": "b"}])
    assert domains(air) == [None]
    assert domains(air, rail) == ["air", "rail"]
    assert domains(f"travel={air}", own) == ["travel", "sea", "more"]


ROWS = [
    {
        "text": "from nyc to Oslo soon",
        "spans": [
            {"start": 5, "end": 8, "label": "city", "role": "origin", "value": "New York"},
            {"start": 12, "end": 16, "label": "city"},
        ],
        "missing": [[17, 21]],
        "intent": "book",
        "domain": "air",
        "schema": ["city", "date"],
        "expected": ["city"],
        "declared": {"lookups": {"city": ["Rome"]}, "closed": ["city"]},
    },
    {"text": "who  knows", "spans": [], "missing": [[0, 10]]},
    {"text": "don't go", "spans": [], "tokens": ["don't", "go"]},
]


def test_json_lines_and_docbin_lose_nothing(write, tmp_path):
    def convert(source, name):
        write_corpus(read_records(source, "en", Problems()), tmp_path / name)
        return tmp_path / name

    def rows(path):
        return list(map(json.loads, path.read_text().splitlines()))

    source = write("a.jsonl", ROWS)
    assert rows(convert(source, "b.jsonl")) == ROWS
    again = rows(convert(convert(source, "c.spacy"), "d.jsonl"))
    assert again == [{"tokens": new["tokens"]} | row for row, new in zip(ROWS, again, strict=True)]
    assert again[0]["tokens"] == ROWS[0]["text"].split()


def test_docs_made_elsewhere_give_spans_or_else_ents(tmp_path, blank, slots):
    words = TEXT.split()
    with_ents = Doc(blank.vocab, words, ents=["O", "O", "B-city", "I-city"])
    with_ents.cats = {"cancel": 0.0, "book": 1.0}
    with_spans = Doc(blank.vocab, words)
    with_spans.spans["slots"] = [Span(with_spans, 2, 4, "city")]
    DocBin(docs=[with_ents, with_spans]).to_disk(tmp_path / "a.spacy")
    for data in (tmp_path / "a.spacy", [with_ents, with_spans]):
        docs = read_corpus(data, nlp=blank)
        assert slots(docs) == [[("New York", "city")]] * 2
        assert [doc.cats for doc in docs] == [{"book": 1.0}, {}]
        assert docs[1].has_annotation("ENT_IOB", require_complete=True)
    assert not with_spans.ents


def test_iter_corpus_yields_before_the_file_is_read_to_its_end(write, blank):
    docs = iter_corpus(write("a.jsonl", '{"text": "hi"}\n' * 200 + "broken\n"), nlp=blank)
    assert next(docs).text == "hi"
    with pytest.raises(ValueError, match="a.jsonl:201"):
        list(docs)


WORDS = st.text("ab é明😀-.", min_size=1, max_size=5)


@settings(deadline=None)
@given(st.lists(st.tuples(WORDS, st.sampled_from(["", "({})", '{{"entity": "{}"}}']))))
def test_markup_offsets_point_at_the_marked_text(pieces):
    marked = "".join(f"[{text}]{form.format('x')}" if form else text for text, form in pieces)
    record = parse_markup(marked, "here", Problems())
    assert record.text == "".join(text for text, _ in pieces)
    assert [record.text[s.start : s.end] for s in record.spans] == [t for t, f in pieces if f]


@pytest.mark.parametrize(
    ("name", "examples", "intents"),
    [
        ("rasa-yaml/financial-demo.yml", 578, 17),
        ("rasa-yaml/helpdesk-assistant.yml", 452, 14),
        ("rasa-yaml/tickets-roles-groups.yml", 43, 8),
        ("rasa-json/restaurants.json", 42, 4),
        ("dialogflow", 182, 2),
        ("snips-json", 322, 6),
        ("snips-yaml", 12, 3),
        ("prodigy", 372, 0),
        ("doccano", 5, 2),
        ("conll", 1109, 0),
    ],
)
def test_real_files(shared, blank, name, examples, intents):
    corpus = load_checked(shared / "formats" / name, blank)
    assert len(corpus.train) == examples
    assert len({intent for doc in corpus.train for intent in doc.cats}) == intents
    assert any(doc.ents for doc in corpus.train)
    assert corpus.problems.count("error") == 0


@pytest.mark.parametrize(("name", "size"), [("massive", 2033), ("snips", 700), ("topv2", 17160)])
def test_benchmark_dev_splits(shared, name, size):
    assert sum(1 for _ in read_benchmark(name, shared / "corpora", "dev")) == size


def test_sgd_dev_has_whole_dialogues_of_seen_and_unseen_services(shared):
    train, dev, test = (list(read_benchmark("sgd", shared / "corpora", one)) for one in SPLITS)
    assert (len(train) + len(dev), len(test)) == (10_775, 7_345)
    dialogues = [{record.where.rpartition(",")[0] for record in part} for part in (train, dev)]
    assert set.isdisjoint(*dialogues)
    services = {record.domain for record in dev}
    assert services - {record.domain for record in train} == SGD_DEV_SERVICES < services
    asked = [record for record in train if record.expected]
    assert all(set(record.expected) <= set(record.schema) for record in asked)
    answered = [one for one in asked if {span.label for span in one.spans} & set(one.expected)]
    assert len(answered) > 0.9 * len(asked) > 0


def test_the_seq_layout_is_read_from_its_folder(write, tmp_path, slots):
    write("seq.in", "fly  to New York\n")
    write("seq.out", "O O B-city I-city\n")
    write("label", "book\n")
    with warnings.catch_warnings(action="error"):
        assert slots(read_corpus(tmp_path)) == [[("New York", "city")]]
    write("seq.out", "O O B-city\n")
    with pytest.raises(ValueError, match="seq.in:1: 4 words, but 3 tags"):
        read_corpus(tmp_path)
