import codecs
import datetime
import json
import select
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from spacy_domainless.api import KEYWORDS, parse
from spacy_domainless.bulk import rows
from spacy_domainless.cli import app
from spacy_domainless.corpora import queries

TEXTS = ["book a taxi to the airport at six", "", "text Zoë I'm late", "weather in Florence"]
ROWS = [
    {"id": 1, "text": "call Florence", "meta": {"tags": ["a", None]}},
    {"id": 2, "text": "Florence", "permitted": ["city", "date"], "expected": ["city"]},
    {"id": 3, "text": "call Xqz", "values": {"contact": ["Xqz"]}, "closed": ["contact"]},
    {"id": 4, "text": "cancel", "domain": "taxi", "required": ["place"], "unique": ["place"]},
    {"id": 5, "text": "play blue monday", "n_best": 3},
]


def jsonl(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def rounded(value):
    """Scores may differ in their last digits between a batch and a single query."""
    return json.loads(
        json.dumps(value), parse_float=lambda text: pytest.approx(float(text), abs=1e-4)
    )


def expected(nlp, row):
    keywords = {key: row[key] for key in KEYWORDS.keys() & row.keys()}
    return rounded(row | parse(nlp, row["text"], **keywords).to_dict())


@pytest.fixture
def tag(model_dir):
    def run(*args, stdin=None, status=0, model=model_dir):
        result = CliRunner().invoke(
            app, ["tag", str(model), *map(str, args)], input=stdin, catch_exceptions=False
        )
        assert result.exit_code == status, result.stderr
        return [json.loads(line) for line in result.stdout_bytes.splitlines()], result.stderr

    return run


def test_each_line_of_text_gets_a_result(tag, nlp):
    records, _ = tag(stdin="\n".join(TEXTS))
    assert records == [expected(nlp, {"text": text}) for text in TEXTS]
    assert [slot["text"] for slot in records[0]["slots"]] == ["the airport", "six"]


def test_rows_carry_constraints_and_keep_other_keys(tag, nlp):
    records, _ = tag("-", stdin=jsonl(ROWS) + "\n")
    assert records == [expected(nlp, row) for row in ROWS]
    assert records[1]["slots"][0]["slot"] == "city"


def test_input_keys_that_a_result_would_replace_are_renamed(tag):
    row = {"text": "wake me at six", "intent": "gold", "input_intent": "older", "error": "theirs"}
    (record,), _ = tag(stdin=jsonl([row]))
    assert record["intent"] == "set_alarm"
    assert (record["input_input_intent"], record["input_intent"]) == ("gold", "older")
    assert record["input_error"] == "theirs"
    assert "error" not in record


@pytest.mark.parametrize("name", ["queries.txt", "queries.JSONL", "queries"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_bom_and_line_ends_change_nothing(name, newline, tag, tmp_path):
    content = "\n".join(TEXTS) if name.endswith(".txt") else jsonl(ROWS)
    (tmp_path / name).write_bytes(codecs.BOM_UTF8 + content.replace("\n", newline).encode())
    assert tag(tmp_path / name) == tag(stdin=content)


def test_integers_that_a_table_turned_into_floats(tag):
    records, _ = tag(stdin=jsonl({"text": "play jazz", "n_best": n} for n in (2.0, float("nan"))))
    assert [len(record["readings"]) for record in records] == [2, 1]


def test_format_text_reads_braces_as_text(tag):
    records, _ = tag("--format", "text", stdin="{laughs} play jazz\n")
    assert records[0]["text"] == "{laughs} play jazz"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"text": "cut', "invalid JSON"),
        (b"[1, 2]", "expected a JSON object"),
        (b'{"id": 7, "query": "hi"}', "expected a string under 'text'"),
        (b'{"id": 7, "text": "hi", "permitted": ["citty"]}', "'city'"),
        (b'{"id": 7, "text": "hi", "permitted": "city"}', "permitted"),
        (b'{"id": 7, "text": "hi", "domain": "taxis"}', "'taxi'"),
        (b'{"id": 7, "text": "hi", "n_best": 0}', "n_best"),
        (b'{"id": 7, "text": "hi", "permitted_slots": []}', "is written 'permitted'"),
        (b'{"text": "caf\xe9"}', "UTF-8"),
        ('{"text": "hi"}'.encode("utf-16-le"), "UTF-16"),
    ],
)
def test_bad_row_becomes_an_error_record(line, cause, tag, nlp, tmp_path, monkeypatch):
    monkeypatch.setattr(queries, "BATCH_BYTES", 100)
    path = tmp_path / "queries.jsonl"
    path.write_bytes(jsonl(ROWS).encode() + line + b"\n" + jsonl(ROWS).encode())
    records, message = tag(path, status=1)
    bad = records.pop(5)
    assert bad["error"].startswith(f"{path}, line 6: ")
    assert cause in bad["error"]
    assert bad.get("id") == 7 or bad["input"] == line.decode(errors="backslashreplace")
    assert records == [expected(nlp, row) for row in ROWS * 2]
    assert "1 of 11 rows failed" in message


@pytest.mark.parametrize("value", [3, -1.5, True, "x", [3], [[]], {"x": 3}, {"x": {"a": 3}}])
def test_no_constraint_of_a_wrong_type_stops_the_run(value, tag):
    bad = [{"text": "fly to Oslo", key: value} for key in sorted(KEYWORDS.keys() - {"n_best"})]
    records, _ = tag(stdin=jsonl([*bad, ROWS[0]]), status=1)
    assert ["error" in record for record in records] == [True] * len(bad) + [False]


def test_folder_is_read_in_order_of_name(tag, nlp, tmp_path, caplog):
    (tmp_path / "b").mkdir()
    (tmp_path / "b" / "rows.ndjson").write_text(jsonl(ROWS))
    (tmp_path / "a.txt").write_text(TEXTS[0])
    for name in ("_SUCCESS", ".a.txt", "notes.md"):
        (tmp_path / name).write_text("not a query")
    records, _ = tag(tmp_path)
    assert records == [expected(nlp, row) for row in [{"text": TEXTS[0]}, *ROWS]]
    assert "notes.md" in caplog.text


def test_parquet_columns_are_kept_and_nulls_constrain_nothing(tag, nlp, tmp_path):
    pyarrow = pytest.importorskip("pyarrow")
    parquet = pytest.importorskip("pyarrow.parquet")
    given = [*ROWS[1:], {"id": 6, "text": "play Qzx", "values": {"song": ["Qzx"]}}]
    columns = {key: [row.get(key) for row in given] for key in ["id", "text", *KEYWORDS]}
    columns["at"] = [datetime.datetime(2024, 2, 1, 9, 30)] * len(given)
    parquet.write_table(pyarrow.table(columns), tmp_path / "c.parquet", row_group_size=2)
    parquet.write_table(pyarrow.table({"query": ["hi"]}), tmp_path / "b.parquet")
    (tmp_path / "a.parquet").write_bytes(b"PAR1 cut short")

    (corrupt, textless, *records), _ = tag(tmp_path, status=1)
    assert "a.parquet" in corrupt["error"]
    assert "no 'text' column" in textless["error"]
    for record, row in zip(records, given, strict=True):
        assert record["slots"] == expected(nlp, row)["slots"]
        assert (record["id"], record["at"]) == (row["id"], "2024-02-01T09:30:00")


def test_processes_give_the_same_rows(tag, monkeypatch):
    monkeypatch.setattr(queries, "BATCH_BYTES", 200)
    stdin = jsonl([*ROWS, {"id": 6}] * 10)
    assert tag("--n-process", 2, stdin=stdin, status=1) == tag(stdin=stdin, status=1)


def test_pipeline_is_reloaded_when_its_vocabulary_has_grown(nlp, model_dir, monkeypatch):
    monkeypatch.setattr(rows, "MAX_NEW_STRINGS", 20)
    loads = []
    tagger = rows.BatchTagger(nlp, lambda: loads.append(1) or nlp)
    batch = queries.LineBatch("queries", "text", 1, " ".join(f"zq{i}x" for i in range(30)).encode())
    assert (tagger(batch).n_rows, loads) == (1, [])
    assert (tagger(batch).n_rows, loads) == (1, [1])


def test_output_never_replaces_an_input(tag, tmp_path):
    path = tmp_path / "in" / "queries.txt"
    path.parent.mkdir()
    path.write_text(TEXTS[0])
    (tmp_path / "link").hardlink_to(path)
    for source, output in [(path, path), (path, tmp_path / "link"), (path.parent, path)]:
        _, message = tag(source, "--output", output, status=1)
        assert "also an input" in message
    assert path.read_text() == TEXTS[0]


def test_wrong_model_leaves_an_earlier_output(tag, tmp_path):
    output = tmp_path / "new" / "tagged.jsonl"
    assert tag("--output", output, stdin=TEXTS[0])[0] == []
    tag("--output", output, stdin="hi", model=tmp_path / "nothing", status=1)
    assert json.loads(output.read_text())["text"] == TEXTS[0]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["missing.txt"], "does not exist"),
        (["."], "holds no"),
        (["queries.csv"], "--format text"),
        (["--engine", "spark"], "local, ray"),
        (["--engine", "ray"], "not standard input"),
        (["--address", "auto"], "--engine ray"),
        (["--output", "tagged.parquet"], "tagged.jsonl"),
    ],
)
def test_mistake_gets_one_message(args, cause, tag, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "queries.csv").write_text("id,text\n1,hi\n")
    records, message = tag(*args, stdin="hi", status=1)
    assert not records
    assert cause in message


@pytest.mark.parametrize("n_process", ["1", "2"])
def test_answers_before_the_next_line_arrives(n_process, model_dir):
    command = [sys.executable, "-m", "spacy", "domainless", "tag", model_dir, "--n-process"]
    with subprocess.Popen(
        [*command, n_process], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as process:
        for text in TEXTS:
            process.stdin.write(f"{text}\n".encode())
            assert select.select([process.stdout], [], [], 120)[0], "no answer"
            assert json.loads(process.stdout.readline())["text"] == text
    assert process.returncode == 0


def test_parquet_times_that_python_cannot_hold_do_not_fail_the_file(tag, tmp_path):
    pa = pytest.importorskip("pyarrow")
    parquet = pytest.importorskip("pyarrow.parquet")
    fine, far = pa.timestamp("ns"), pa.timestamp("ms")
    columns = {
        "text": ["call Ana", "hi"],
        "fine": pa.array([1_700_000_000_123_456_789, None], fine),
        "far": pa.array([2**60, 0], far),
        "nested": pa.array([[{"at": 2**60}], []], pa.list_(pa.struct([("at", far)]))),
        "mapped": pa.array([[("at", 2**60)], []], pa.map_(pa.string(), far)),
    }
    parquet.write_table(pa.table(columns), tmp_path / "a.parquet")
    first, second = tag(tmp_path / "a.parquet")[0]
    assert first["slots"] and first["fine"].startswith("2023-11-14T22:13:20.123456")
    assert (first["far"], second["far"]) == (2**60, "1970-01-01T00:00:00")
    assert first["nested"] == [first["mapped"]] == [{"at": 2**60}]


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_workers_end_with_the_command(ending, model_dir):
    command = [sys.executable, "-m", "spacy", "domainless", "tag", model_dir, "--n-process", "2"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"call Ana\n")
        process.stdin.flush()
        assert process.stdout.readline()
        getattr(process, ending)()
        # The pipe ends once every worker, each of which has inherited it, is gone.
        assert select.select([process.stdout], [], [], 60)[0] and not process.stdout.read()
