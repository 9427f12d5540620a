import os
from pathlib import Path

import pytest
from locations import STARTER

SHARED = Path(__file__).resolve().parents[2] / "shared"


def pytest_configure(config):
    """The default tier has no network and no cached encoder, so `train` takes `fast`."""
    if config.option.markexpr == "not slow":
        os.environ.update(HF_HUB_OFFLINE="1", HF_HUB_CACHE=os.devnull)


@pytest.fixture(scope="session")
def shared():
    """The folder of real corpora and annotation files beside the checkout, if there is one."""
    if not SHARED.is_dir():
        pytest.skip("no ../shared folder")
    return SHARED


@pytest.fixture(scope="session")
def model_dir(tmp_path_factory):
    """A pipeline trained on the starter corpus."""
    from spacy_domainless import train

    folder = tmp_path_factory.mktemp("trained") / "starter"
    train(STARTER / "train.jsonl", STARTER / "dev.jsonl", preset="fast", quiet=True).to_disk(folder)
    return folder


@pytest.fixture(scope="session")
def nlp(model_dir):
    """That pipeline, shared by all tests: load your own from `model_dir` to change it."""
    import spacy

    return spacy.load(model_dir)
