"""`train`, in Python and on the command line."""

import gc
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import spacy
from locations import ROOT, STARTER
from typer.testing import CliRunner

from spacy_domainless import parse, read_corpus, train
from spacy_domainless.cli import app
from spacy_domainless.learning import sizes
from spacy_domainless.training import data as training_data
from spacy_domainless.training.loop import Trainer
from spacy_domainless.training.output import save_pipeline
from spacy_domainless.training.presets import build_pipeline

BRIEFLY = ["--training.max_steps", "5"]
BOT = """
nlu:
- intent: travel
  examples: |
    - from [Oslo]{"entity": "city", "role": "origin"} to [Rome]{"entity": "city", "role": "goal"}
    - from [Lima]{"entity": "city", "role": "origin"} to [Bern]{"entity": "city", "role": "goal"}
    - I leave from [Oslo]{"entity": "city", "role": "origin"}
    - take me to [Rome]{"entity": "city", "role": "goal"}
    - trains from [mar]{"entity": "station", "value": "Marseille"} station
- intent: when
  examples: |
    - in [mar]{"entity": "month", "value": "March"}
    - sometime in [june](month)
- intent: shop
  examples: |
    - add [apples](item)
    - add some [milk](item) please
    - is it [vegan](diet)
    - where is order [AB1234](order)
- lookup: item
  examples: |
    - quince
    - star fruit
- regex: order
  examples: |
    - [A-Z]{2}\\d{4}
"""


@pytest.fixture(scope="module")
def bot_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("bot") / "nlu.yml"
    path.write_text(BOT)
    return path


@pytest.fixture(scope="module")
def bot(bot_file):
    return train(bot_file, quiet=True)


def slots(nlp, text, **keywords):
    return [(s.slot, s.role, s.value) for s in parse(nlp, text, **keywords).slots]


def command(*arguments):
    return CliRunner().invoke(app, ["train", *map(str, arguments)])


def test_a_tiny_bot_recovers_its_own_examples(bot, bot_file):
    for gold in read_corpus(bot_file):
        result = parse(bot, gold.text)
        assert [(s.slot, s.text) for s in result.slots] == [(e.label_, e.text) for e in gold.ents]
        assert gold.cats == {result.intent: 1.0}


def test_roles_share_their_values_and_can_be_constrained(bot):
    assert slots(bot, "from Rome to Oslo") == [("city", "origin", "Rome"), ("city", "goal", "Oslo")]
    assert slots(bot, "Oslo", expected=["city:goal"]) == [("city", "goal", "Oslo")]
    assert len(slots(bot, "from Rome to Oslo", permitted=["city"], unique=["city"])) == 1
    assert "role" not in parse(bot, "add apples").to_dict()["slots"][0]


def test_declarations_work(bot):
    assert slots(bot, "in mar") == [("month", None, "March")]
    assert slots(bot, "trains from mar station") == [("station", None, "Marseille")]
    assert slots(bot, "add Quince") == [("item", None, "quince")]
    assert slots(bot, "I want star fruit today") == [("item", None, "star fruit")]
    assert slots(bot, "cancel ZQ9876") == [("order", None, "ZQ9876")]


def test_chinese_needs_no_spaces(tmp_path):
    path = tmp_path / "zh.csv"
    path.write_text("text,intent\n明天去[上海](city),go\n我在[北京](city),stay\n", "utf-8")
    (slot,) = parse(train(path, lang="zh", quiet=True), "明天去上海").slots
    assert (slot.text, slot.start, slot.end) == ("上海", 3, 5)


@pytest.mark.slow
def test_the_seed_alone_decides_the_model(bot_file, tmp_path):
    def weights(name, hash_seed, seed):
        arguments = [bot_file, "-o", tmp_path / name, "--seed", seed, *BRIEFLY]
        subprocess.run(
            [sys.executable, "-m", "spacy", "domainless", "train", *arguments],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            check=True,
        )
        return [path.read_bytes() for path in sorted((tmp_path / name).glob("*/model"))]

    assert weights("a", "1", "0") == weights("b", "2", "0") != weights("c", "1", "1")


def test_queries_that_were_set_aside_are_learned_in_the_end(monkeypatch):
    monkeypatch.setattr(sizes, "FEWEST_TO_HOLD_OUT", 400)
    nlp = train(STARTER / "train.jsonl", overrides={"training.max_steps": 60}, quiet=True)
    tagger = nlp.get_pipe("constrained_slot_tagger")
    assert 0 < nlp.meta["performance"]["slots_f"] < 1
    for doc in read_corpus(STARTER / "train.jsonl"):
        assert all(tagger.has_seen(e.label_, [token.text for token in e]) for e in doc.ents)


@pytest.mark.slow
def test_streamed_data_gives_the_same_model(monkeypatch):
    def trained():
        steps = {"training.max_steps": 15}
        return train(STARTER / "train.jsonl", overrides=steps, quiet=True)

    monkeypatch.setattr(sizes, "FEWEST_TO_HOLD_OUT", 400)
    in_memory = trained()
    monkeypatch.setattr(training_data, "STREAMED_BYTES", 0)
    monkeypatch.setattr(training_data, "load_checked", None)
    streamed, text = trained(), "call Ana in Oslo at six"
    assert parse(streamed, text) == parse(in_memory, text)
    assert streamed.meta["domainless"] == in_memory.meta["domainless"]


@pytest.mark.slow
def test_plain_spacy_train_and_evaluate_work_with_the_preset(tmp_path):
    from spacy.cli.evaluate import evaluate
    from spacy.cli.train import train as spacy_train

    settings = {f"paths.{name}": str(STARTER / f"{name}.jsonl") for name in ("train", "dev")}
    settings |= {"training.max_steps": 200}
    spacy_train(ROOT / "configs" / "fast.cfg", tmp_path, overrides=settings)
    spacy.tokens.DocBin(docs=read_corpus(STARTER / "dev.jsonl")).to_disk(tmp_path / "dev.spacy")
    evaluate(str(tmp_path / "model-best"), tmp_path / "dev.spacy", tmp_path / "scores.json")
    scores = json.loads((tmp_path / "scores.json").read_text())
    assert scores["slots_f"] > 0.5 and scores["schema_r"] > 0.95


def test_retraining_replaces_a_pipeline_and_keeps_other_files(bot_file, tmp_path):
    output = tmp_path / "model"
    assert command(bot_file, "--output", output, *BRIEFLY).exit_code == 0
    before = spacy.load(output).meta["domainless"]
    (output / "notes.txt").write_text("mine")
    assert command(bot_file, "--output", output, "--training.max_steps=6").exit_code == 0
    after = spacy.load(output).meta["domainless"]
    assert after["data_sha256"] == before["data_sha256"]
    assert after["config_sha256"] != before["config_sha256"]
    assert (output / "notes.txt").read_text() == "mine" and os.listdir(tmp_path) == ["model"]


@pytest.mark.parametrize("interrupted_call", [0, 1])
def test_an_interrupted_save_leaves_the_old_pipeline(bot, tmp_path, monkeypatch, interrupted_call):
    output, rename, calls = tmp_path / "model", Path.rename, iter(range(9))
    spacy.blank("de").to_disk(output)

    def interrupted(source, target):
        if next(calls) == interrupted_call:
            raise KeyboardInterrupt
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", interrupted)
    with pytest.raises(KeyboardInterrupt):
        save_pipeline(bot, output)
    assert spacy.load(output).lang == "de" and os.listdir(tmp_path) == ["model"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--preset", "quick"], "Unknown preset 'quick'"),
        (["--lang", "qq"], "qq"),
        (["--sed", "1"], "No such option: --sed"),
        (["--trainig.dropout", "0"], "Cannot override 'trainig.dropout'"),
        (["--training.dropuot", "0"], "dropuot"),
        (["--training.max_steps", "many"], "max_steps"),
        (["--components.constrained_slot_tagger.intersekt", "true"], "intersekt"),
        (["--dev", "absent.jsonl"], "absent.jsonl"),
    ],
)
def test_a_mistake_gets_one_message(bot_file, tmp_path, options, message):
    result = command(bot_file, "--output", tmp_path / "model", *options)
    assert result.exit_code == 1 and isinstance(result.exception, SystemExit)
    assert message in result.stderr and not os.listdir(tmp_path)


def test_a_folder_that_is_not_a_pipeline_is_not_overwritten(bot_file):
    result = command(bot_file, "--output", bot_file.parent)
    assert "is not a spaCy pipeline" in result.stderr and bot_file.read_text() == BOT


def test_more_data_gets_more_steps_but_fewer_passes_and_never_less_than_one():
    trainer = Trainer(*build_pipeline("fast", "en", 0, {}), scale_steps=True, quiet=True)
    counts = [1200, 12_000, 120_000, 1_200_000, 3_200_000]
    steps = [trainer._steps(size) for size in counts]
    passes = [64 * count / size for count, size in zip(steps, counts, strict=True)]
    assert steps == sorted(steps) and passes == sorted(passes, reverse=True)
    assert (steps[1], passes[-1]) == (2600, 1)


def test_a_failed_training_leaves_the_garbage_collector_as_it_was(monkeypatch):
    def fail(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("spacy_domainless.models.slot_crf.learn_sparse", fail)
    frozen = gc.get_freeze_count()
    with pytest.raises(KeyboardInterrupt):
        train(STARTER / "dev.jsonl", quiet=True)
    assert gc.isenabled() and gc.get_freeze_count() <= frozen


def test_a_pattern_is_a_feature_with_and_without_other_constraints():
    overrides = {"components.constrained_slot_tagger.patterns": {"day": [r"\w+day"]}}
    nlp = train(STARTER / "dev.jsonl", overrides=overrides | {"training.max_steps": 20}, quiet=True)
    text = "remind me on Blursday"
    plain, detailed = (parse(nlp, text, n_best=n).readings[0].score for n in (1, 2))
    assert plain == pytest.approx(detailed, abs=1e-5)
    tagger = nlp.get_pipe("constrained_slot_tagger")
    tagger.patterns = {}
    tagger.from_bytes(tagger.to_bytes())
    assert plain != pytest.approx(parse(nlp, text).readings[0].score, abs=1e-3)
