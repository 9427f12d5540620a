"""The schemas written for pretraining are complete and as broad as documented."""

import re
from string import Formatter

import pytest
from locations import ROOT

from spacy_domainless.corpora.benchmarks import read_benchmark
from spacy_domainless.pretraining.domains import read_schemas

SCHEMAS = ROOT / "assets" / "schemas"


@pytest.fixture(scope="module")
def domains():
    paths = sorted((SCHEMAS / "domains").glob("*.yml"))
    return [item for path in paths for item in read_schemas(path).items()]


def placeholders(template):
    return [name for _, name, _, _ in Formatter().parse(template) if name is not None]


def test_every_slot_has_descriptions_and_values(domains):
    lists = read_schemas(SCHEMAS / "lists.yml")
    for domain, schema in domains:
        for name, slot in schema["slots"].items():
            where = f"{domain}.{name}"
            assert set(slot) - {"descriptions"} in ({"values"}, {"list"}), where
            values = lists[slot["list"]] if "list" in slot else slot["values"]
            assert len(set(values)) >= 3, where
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
    assert len(dict(domains)) == len(domains) >= 1000
    assert len({name for _, schema in domains for name in schema["slots"]}) >= 3000


@pytest.mark.slow
def test_no_template_is_a_query_of_snips_or_near_one(domains, shared):
    """SNIPS measures slots that were never trained, so pretraining must not know its wording."""

    def runs(text):
        words = re.findall(r"\w+", text.lower())
        return {" ".join(words[i : i + 7]) for i in range(len(words) - 6)}

    queries = [r for s in ("dev", "test") for r in read_benchmark("snips", shared / "corpora", s)]
    known = set().union(*(runs(query.text) for query in queries))
    templates = [template for _, schema in domains for template in schema["templates"]]
    assert len(known) > 1000 and not [text for text in templates if runs(text) & known]
