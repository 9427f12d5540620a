"""The schemas written for pretraining are complete and as broad as documented."""

from string import Formatter

import pytest
import srsly
from locations import ROOT

SCHEMAS = ROOT / "assets" / "schemas"


@pytest.fixture(scope="module")
def domains():
    paths = sorted((SCHEMAS / "domains").glob("*.yml"))
    return [item for path in paths for item in srsly.read_yaml(path).items()]


def placeholders(template):
    return [name for _, name, _, _ in Formatter().parse(template) if name is not None]


def test_every_slot_has_descriptions_and_values(domains):
    lists = srsly.read_yaml(SCHEMAS / "lists.yml")
    for domain, schema in domains:
        for name, slot in schema["slots"].items():
            where = f"{domain}.{name}"
            assert set(slot) - {"descriptions"} in ({"values"}, {"list"}), where
            values = lists[slot["list"]] if "list" in slot else slot["values"]
            assert len(set(values)) >= 8, where
            assert slot["descriptions"], where
            for text in values + slot["descriptions"]:
                assert isinstance(text, str) and text.strip(), where


def test_templates_use_every_slot_and_no_other(domains):
    for domain, schema in domains:
        used = [set(placeholders(template)) for template in schema["templates"]]
        assert set().union(*used) == set(schema["slots"]), domain
        assert set() in used, f"{domain} has no template without slots"
        for name in schema["slots"]:
            assert sum(name in names for names in used) >= 2, f"{domain}.{name}"


def test_breadth(domains):
    assert len(dict(domains)) == len(domains) >= 100
    assert len({name for _, schema in domains for name in schema["slots"]}) >= 1000
