import json
import re
from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings, strategies
from schemathesis.specs.openapi.checks import positive_data_acceptance

from spacy_domainless import parse
from spacy_domainless.server.model import ServedModel

DOCS = Path(__file__).parents[2] / "docs" / "serving.md"
QUERIES = [
    {"text": "book a taxi to the airport at six"},
    {"text": "fly to Oslo tomorrow", "permitted": ["date"], "n_best": None},
    {"text": "Florence", "expected": ["contact"], "reference_time": "2030-05-17T09:00:00"},
    {"text": "cancel", "required": ["city", "date"], "unique": ["city"]},
    {"text": "sail to Oslo on Friday", "domain": "ferry"},
    {"text": " \0 😀\n明天 "},
    {"text": ""},
    *json.loads(re.search(r"```json\n(.*?)```", DOCS.read_text("utf8"), re.S)[1]),
]


def rounded(reply):
    return json.loads(json.dumps(reply), parse_float=lambda x: pytest.approx(float(x), abs=1e-4))


@pytest.mark.parametrize("query", QUERIES, ids=lambda query: "-".join(query))
def test_a_reply_is_the_result_of_parse(client, served_nlp, query):
    expected = parse(served_nlp, **query).to_dict()
    assert client.post("/parse", json=query).json() == rounded(expected)


def test_a_batch_keeps_its_order_across_pieces(client, served_nlp):
    plain = [{"text": f"wake me at {i}"} for i in range(400)]
    batch = [*QUERIES, *plain, *QUERIES]
    expected = [parse(served_nlp, **query).to_dict() for query in batch]
    assert client.post("/parse", json=batch).json() == rounded(expected)
    assert client.post("/parse", json=[]).json() == []


def test_schema_and_health_describe_the_model(client):
    schema = client.get("/schema").json()
    assert "city" in schema["slots"] and "set_alarm" in schema["intents"]
    assert schema["domains"]["ferry"]["aliases"] == {"ferry_port": ["city", "place"]}
    assert client.get("/health").json()["model"] == "starter"


def test_explain_gives_a_lattice_that_agrees_with_the_slots(client):
    query = {"text": "fly  to New York tomorrow", "permitted": ["city", "date"]}
    reply = client.post("/explain", json=query).json()
    lattice = reply["lattice"]
    assert [slot["text"] for slot in reply["slots"]] == ["New York", "tomorrow"]
    assert [row["slot"] for row in lattice["rows"] if row["permitted"]] == ["city", "date"]
    assert lattice["starts"] == [False, False, True, False, True]
    assert "city" in reply["predicted"]


@pytest.mark.parametrize(
    "body, cause",
    [
        ({}, "text: Field required"),
        ("hello", "body: Input should be an object"),
        ({"text": "a", **dict.fromkeys(range(2000))}, "fields are unknown"),
        ({"text": 5}, "text: Input should be a valid string"),
        ({"text": "a", "permited": []}, "permited: no such field; the fields are text, permitted"),
        ({"text": "a", "permitted": "city"}, "permitted: Input should be a valid array"),
        ({"text": "a", "permitted": ["citty"]}, "Did you mean 'city'?"),
        ({"text": "a", "domain": "wether"}, "Did you mean 'weather'?"),
        ({"text": "a", "permitted": [], "required": ["city"]}, "'city' is required"),
        ({"text": "a", "reference_time": "soon"}, "isoformat"),
        ({"text": "a", "values": {"city": {"Oslo": "oslo"}}}, "values.city.Oslo: Input should"),
        ([{"text": "a"}, {"text": None}], "1.text: Input should be a valid string"),
        ([{"text": "a"}] * 700 + [{"text": "a", "domain": "x"}], "Query 700: "),
        ({"text": "a" * 4097}, "text: String should have at most 4096 characters"),
        ([{"text": "a"}] * 1001, "at most 1000 items"),
        ([{"text": "a" * 4000, "n_best": 20}] * 7, "the limit is 500,000"),
        ({"text": "a", "n_best": 21}, "n_best: Input should be less than or equal to 20"),
        ({"text": "a", "n_best": True}, "n_best: Input should be a valid integer"),
        ({"text": "a", "required": ["city"] * 13}, "required: List should have at most 12"),
        ({"text": "a", "unique": ["city"] * 257}, "unique: List should have at most 256"),
        ({"text": "a", "closed": ["city"] * 5001}, "closed: List should have at most 5000"),
        ({"text": "a", "values": {"city": {"a": ["b"] * 20_000}}}, "the limit is 20,000"),
        ({"text": "a", "values": {"city": ["b" * 201]}}, "values.city.0: String should have at"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_bad_request_is_told_the_cause(client, body, cause):
    response = client.post("/parse", json=body)
    assert response.status_code == 422
    assert cause in response.json()["detail"]


@pytest.mark.parametrize(
    "body", [b"", b"{", b'{"text": "\xff"}', b'{"text": "\\ud800"}', b"[" * 999]
)
def test_a_body_that_is_not_json_is_refused(client, body):
    response = client.post("/parse", content=body)
    assert response.status_code == 422
    assert "Invalid JSON" in response.json()["detail"]


def test_a_body_saved_with_a_bom_is_read(client):
    response = client.post("/parse", content='{"text": "Åre"}\r\n'.encode("utf-8-sig"))
    assert response.json()["text"] == "Åre"


@pytest.mark.parametrize("wrap", [bytes, lambda body: iter([body])], ids=["declared", "chunked"])
def test_the_size_of_a_body_is_limited(client, wrap):
    body = b'{"text": "a"}'.ljust(2**20)
    assert client.post("/parse", content=wrap(body)).status_code == 200
    response = client.post("/parse", content=wrap(body + b" "))
    assert response.status_code == 413
    assert "1,048,576 bytes" in response.json()["detail"]


@pytest.mark.parametrize("path", ["/parse", "/explain", "/model/parse", "/schema", "/openapi.json"])
def test_the_token_guards_the_api(guarded, path):
    def status(*offer):
        method = "GET" if path in ("/schema", "/openapi.json") else "POST"
        headers = [(b"Authorization", header) for header in offer]
        return guarded.request(method, path, json={"text": "hi"}, headers=headers).status_code

    wrong = [b"Bearer open-sesam", b"Bearer", b"Basic open-sesame", b"Bearer \xe9"]
    assert {status(), *map(status, wrong)} == {401}
    assert status(b"bearer open-sesame") == 200


def test_health_and_the_page_need_no_token(guarded):
    assert guarded.get("/health").status_code == guarded.get("/").status_code == 200


def test_a_fault_is_logged_without_the_query(start_server, served_nlp, monkeypatch, caplog):
    def fail(self, doc, result):
        if "PIN" in doc.text:
            raise KeyError(doc.text)

    monkeypatch.setattr(ServedModel, "explain", fail)
    response = start_server(served_nlp).post("/explain", json={"text": "my PIN"})
    assert response.status_code == 500
    assert "KeyError" in caplog.text and "my PIN" not in caplog.text + response.text


@pytest.mark.parametrize(
    "path, method",
    [("/parse", "POST"), ("/explain", "POST"), ("/model/parse", "POST")]
    + [("/schema", "GET"), ("/health", "GET")],
)
def test_replies_to_generated_requests_follow_the_description(client, path, method):
    operation = schemathesis.openapi.from_url(f"{client.base_url}/openapi.json")[path][method]
    modes = schemathesis.GenerationMode if method == "POST" else [None]
    cases = [operation.as_strategy(**({"generation_mode": m} if m else {})) for m in modes]
    statuses = set()

    @given(strategies.one_of(cases))
    @settings(
        max_examples=30, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck)
    )
    def check(case):
        # A request of the right shape may still be refused, as for requiring a forbidden slot.
        statuses.add(case.call_and_validate(excluded_checks=[positive_data_acceptance]).status_code)

    check()
    assert statuses == ({200, 422} if method == "POST" else {200})
