import spacy
import srsly
from bots import SHOP
from spacy.cli.train import train as spacy_train

import spacy_domainless
from spacy_domainless import parse
from spacy_domainless.cli import app

UNRELATED, HOURS = "who won the cup", "are you open on saturday"


def test_both_endpoints_turn_an_unrelated_query_away(shop):
    from fastapi.testclient import TestClient

    from spacy_domainless.server.app import create_app

    with TestClient(create_app(shop, name="shop"), base_url="http://localhost") as client:
        for text in (UNRELATED, HOURS):
            assert client.post("/parse", json={"text": text}).json() == parse(shop, text).to_dict()
        rasa = client.post("/model/parse", json={"text": UNRELATED}).json()
    assert rasa["intent"]["name"] == "nlu_fallback"


def test_tag_writes_no_intent_and_the_response_key(shop_dir, tmp_path):
    from typer.testing import CliRunner

    srsly.write_jsonl(tmp_path / "in.jsonl", [{"text": UNRELATED}, {"text": HOURS}])
    arguments = ["tag", shop_dir, tmp_path / "in.jsonl", "--output", tmp_path / "out.jsonl"]
    assert CliRunner().invoke(app, [*map(str, arguments)]).exit_code == 0
    rows = [(row["intent"], row["response_key"]) for row in srsly.read_jsonl(arguments[-1])]
    assert rows == [(None, None), ("faq", "faq/hours")]


def test_spacy_train_fits_the_classifier(tmp_path):
    data = tmp_path / "shop.jsonl"
    rows = [{"text": text, "spans": [], "intent": name} for name in SHOP for text in SHOP[name]]
    srsly.write_jsonl(data, rows)
    overrides = {"paths.train": str(data), "paths.dev": str(data), "training.max_steps": 2}
    spacy_train(f"{spacy_domainless.__path__[0]}/configs/fast.cfg", tmp_path, overrides=overrides)
    nlp = spacy.load(tmp_path / "model-last")
    assert [parse(nlp, text).intent for text in (UNRELATED, HOURS)] == [None, "faq"]
