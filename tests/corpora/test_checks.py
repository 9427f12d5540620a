from contextlib import nullcontext

import pytest
from typer.testing import CliRunner

from spacy_domainless.cli import app
from spacy_domainless.corpora import load_checked, read_corpus


def row(text, *spans, **more):
    keys = ("start", "end", "label")
    return {"text": text, "spans": [dict(zip(keys, span, strict=True)) for span in spans], **more}


def found(corpus, title):
    return [line for line in corpus.messages if f": {title}: " in line]


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_a_span_that_cuts_a_token_is_kept_and_reported(load, slots):
    lines = "text\npay [40](amount)usd\n$[40](amount) at [5](hour)pm\n[Oslo](city)'s port\n"
    corpus = load("a.csv", lines)
    assert slots(corpus.train) == [
        [("40", "amount")],
        [("40", "amount"), ("5", "hour")],
        [("Oslo", "city")],
    ]
    (message,) = found(corpus, "span cuts a token")
    assert all(part in message for part in ("a.csv:2", "[40](amount)", "'40usd'", "Kept"))
    assert corpus.train[0].text == "pay 40usd"


def test_read_corpus_warns_of_what_it_changed(write):
    with pytest.warns(UserWarning, match="a.csv:2.*cuts a token"):
        read_corpus(write("a.csv", "text\npay [40](amount)usd\n"))


def test_of_overlapping_spans_the_longer_stays(load, slots):
    crossing = row("aa bbbb c d", (0, 7, "x"), (3, 9, "y"))
    nested = row("aa bb", (3, 5, "inner"), (0, 5, "outer"), (0, 5, "outer"))
    corpus = load("a.jsonl", [crossing, nested])
    assert slots(corpus.train) == [[("aa bbbb", "x")], [("aa bb", "outer")]]
    assert [token.ent_iob for token in corpus.train[0]] == [3, 1, 0, 2]
    assert len(found(corpus, "overlapping spans")) == corpus.problems.count("error") == 2


def test_a_span_past_the_text_is_not_learnt_as_outside(load):
    corpus = load("a.jsonl", [row("hi"), row("fly to Oslo", (7, 30, "city"))])
    assert [token.ent_iob for token in corpus.train[1]] == [2, 2, 0]
    assert "a.jsonl:2" in found(corpus, "span outside the text")[0]


def test_utf16_offsets_are_converted_and_code_points_left_alone(load, slots):
    text = "😀😀 to Oslo right now"
    corpus = load("a.jsonl", [row(text, (8, 12, "city")), row(text, (6, 10, "city"))])
    assert slots(corpus.train) == [[("Oslo", "city")]] * 2
    (message,) = found(corpus, "UTF-16 offsets")
    assert "a.jsonl:1" in message


def test_spaces_around_spans_and_names_are_mended(load, slots):
    corpus = load("a.jsonl", [row("to Oslo now", (2, 8, " city"), intent="go ")])
    assert slots(corpus.train) == [[("Oslo", "city")]]
    assert corpus.train[0].cats == {"go": 1.0}
    assert len(found(corpus, "mended")) == 3


@pytest.mark.parametrize(
    "text", ["to [Oslo] (city)", "to [Oslo](city", "to [Oslo(city)", "[a][b]", "(Oslo)[city]"]
)
def test_leftover_markup(load, text):
    corpus = load("a.csv", f"text\nplay it [live] (please\n{text}\nthe [live] take (2)\n")
    assert ["a.csv:3" in line for line in found(corpus, "leftover markup")] == [False, True]
    assert corpus.train[1].text == text


def test_bad_json_in_markup_leaves_its_words_unlabelled(load):
    corpus = load("a.tsv", "text\nto [Oslo]{'entity': 'city'}\n")
    assert [(token.text, token.ent_iob) for token in corpus.train[0]] == [("to", 2), ("Oslo", 0)]
    assert "a.tsv:2" in found(corpus, "unreadable annotation")[0]


def test_one_text_labelled_two_ways(load):
    rows = [
        row("Oslo", (0, 4, "city"), intent="go"),
        row("oslo", (0, 4, "city"), intent="go"),
        row("Oslo", (0, 4, "name"), intent="go"),
        row("Oslo", (0, 4, "city"), intent="stay"),
        row("Oslo", (0, 4, "name"), domain="contacts"),
    ]
    first, second = found(load("a.jsonl", rows), "one text labelled two ways")
    assert "a.jsonl:3" in first and "(name)" in first and first.endswith("a.jsonl:1")
    assert "a.jsonl:4" in second and "stay" in second


@pytest.mark.parametrize(("as_missing", "tag"), [(False, 2), (True, 0)])
def test_a_value_left_bare(load, as_missing, tag):
    lines = [
        "text",
        "to [New York](city)",
        "see new york",
        "a new car",
        "[it](song)",
        *["do it"] * 4,
    ]
    corpus = load("a.csv", "\n".join(lines), bare_as_missing=as_missing)
    forgotten, common = found(corpus, "value labelled elsewhere")
    assert "a.csv:3" in forgotten and "a.csv:2" in forgotten
    assert "bare in 4 places" in common
    assert [token.ent_iob for token in corpus.train[1]] == [2, tag, tag]
    assert all(doc.has_annotation("ENT_IOB", require_complete=True) for doc in corpus.train[2:])


def test_thin_slots_and_similar_names(load):
    names = ["city"] * 5 + ["citty", "from_date", "From-Date", "date", "rate", "line1", "line2"]
    corpus = load("a.jsonl", [row(f"w{i}", (0, 2, name)) for i, name in enumerate(names[:10])])
    assert len(found(corpus, "thin slot")) == 5
    corpus = load("a.jsonl", [row(chr(97 + i), (0, 1, name)) for i, name in enumerate(names)])
    typo, case = found(corpus, "similar names")
    assert "'citty' and 'city'" in typo and "'From-Date' and 'from_date'" in case


def test_dev_queries_that_repeat_training(load, write):
    dev = write("dev.jsonl", [row("new"), row("Hello  there")])
    corpus = load("a.jsonl", [row("hello there")], dev=dev)
    (message,) = found(corpus, "dev query repeats training")
    assert "dev.jsonl:2" in message and "a.jsonl:1" in message
    assert len(corpus.dev) == 2


def test_json_and_yaml_problems_have_lines(load):
    example = {"text": "hi", "entities": [{"start": 0, "end": 9, "entity": "x"}]}
    corpus = load("a.json", {"rasa_nlu_data": {"common_examples": [{"text": "a"}, example]}})
    assert "a.json:7: error" in corpus.messages[0]
    corpus = load("a.yml", "nlu:\n- intent: a\n  examples: |\n    - hi\n\n    no dash\n")
    assert "a.yml:6: error" in corpus.messages[0]


def test_messages_before_training_are_capped(write, blank):
    path = write("a.jsonl", [row(f"w{i}", (0, 99, "x")) for i in range(50)])
    messages = load_checked(path, blank).messages
    assert len(messages) == 4 and "47 more" in messages[-1]


def test_check_fails_on_errors_and_with_strict_on_warnings(write):
    thin = write("a.jsonl", [row("to Oslo", (3, 7, "city"), intent="go")])
    result = run("check", thin)
    assert result.exit_code == 0
    assert "Slots (1): city 1" in result.stdout and "a.jsonl:1: warning: thin" in result.stdout
    assert run("check", thin, "--strict").exit_code == 1
    assert run("check", write("b.jsonl", [row("hi", (0, 9, "x"))])).exit_code == 1
    missing = run("check", thin.with_name("nothing.yml"))
    assert missing.exit_code == 1 and "no such file" in missing.stderr


@pytest.mark.parametrize("name", ["out.jsonl", "out.spacy"])
def test_convert_keeps_the_old_output_if_it_fails(write, tmp_path, slots, name):
    output = tmp_path / "new" / name
    result = run("convert", write("a.csv", "text\npay [40](sum)usd\n"), "--output", output)
    assert result.exit_code == 0 and "span cuts a token" in result.stderr
    broken = write("b.jsonl", '{"text": "hi"}\n' * 200 + "?")
    assert "b.jsonl:201" in run("convert", broken, "--output", output).stderr
    assert "also an input" in run("convert", output, "--output", output).stderr
    assert list(output.parent.iterdir()) == [output]
    with pytest.warns(UserWarning) if name == "out.jsonl" else nullcontext():
        assert slots(read_corpus(output)) == [[("40", "sum")]]
