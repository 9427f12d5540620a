import pytest
import spacy
from bots import SHOP, gold_docs, trained


@pytest.fixture(scope="session")
def shop_dir(tmp_path_factory):
    folder = tmp_path_factory.mktemp("intents") / "shop"
    trained(gold_docs(SHOP)).to_disk(folder)
    return folder


@pytest.fixture(scope="session")
def shop(shop_dir):
    """Shared by all tests: load your own from `shop_dir` to change it."""
    return spacy.load(shop_dir)
