from itertools import islice

import pytest
import spacy
import srsly
from locations import STARTER
from tiny_bert import write_tiny_adapter, write_tiny_bert

from spacy_domainless import train


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """The overrides that give the `base` preset a tiny encoder."""
    folder = write_tiny_bert(tmp_path_factory.mktemp("tiny"), n_positions=128)
    adapter = write_tiny_adapter(folder / "adapter.safetensors")
    return {"paths.encoder": str(folder), "paths.adapter": str(adapter)}


@pytest.fixture(scope="session")
def few_queries(tmp_path_factory):
    path = tmp_path_factory.mktemp("few") / "train.jsonl"
    srsly.write_jsonl(path, islice(srsly.read_jsonl(STARTER / "train.jsonl"), 80))
    return path


@pytest.fixture(scope="session")
def base_dir(tiny, few_queries, tmp_path_factory):
    folder = tmp_path_factory.mktemp("base") / "model"
    overrides = {**tiny, "training.max_steps": 20}
    train(few_queries, preset="base", overrides=overrides, quiet=True).to_disk(folder)
    return folder


@pytest.fixture
def base(base_dir):
    return spacy.load(base_dir)


@pytest.fixture
def describe(tiny):
    """Makes a blank pipeline whose tagger has these described slots."""

    def make(slots, lang="en", **config):
        encoder = {"@architectures": "spacy_domainless.FrozenBert.v1"}
        encoder.update(name=tiny["paths.encoder"], adapter=tiny["paths.adapter"])
        nlp = spacy.blank(lang)
        config.update(slots=slots, model={"tok2vec": encoder})
        nlp.add_pipe("constrained_slot_tagger", config=config)
        return nlp

    return make
