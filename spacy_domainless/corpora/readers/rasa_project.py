"""What a Rasa project's `domain.yml` and `config.yml` say of its NLU."""

import re
from collections.abc import Iterator
from typing import Any

from ...intents import OUT_OF_SCOPE, Intents
from ..builtin_types import find_builtin_type
from ..fields import expect, get
from ..lined import LinedDict
from ..problems import Kind
from ..settings import FALLBACK_KEYS
from ..source import Source

KEYS = ("entities", "intents", "responses", "language", "pipeline")
_LANGUAGE = re.compile(r"""^["']?language["']? *: *["']?([\w-]+)""", re.MULTILINE)
_DEFAULT_INTENTS = ("nlu_fallback", "restart", "back", "session_start")
_FALLBACK_DEFAULTS = (0.3, 0.1)
_DUCKLING_DIMENSIONS = (
    *("amount-of-money", "credit-card-number", "distance", "duration", "email", "number"),
    *("ordinal", "phone-number", "quantity", "temperature", "time", "url", "volume"),
)
_SPACY_LABELS = (
    *("CARDINAL", "DATE", "EVENT", "FAC", "GPE", "LANGUAGE", "LAW", "LOC", "MISC", "MONEY"),
    *("NORP", "ORDINAL", "ORG", "PER", "PERCENT", "PERSON", "PRODUCT", "QUANTITY", "TIME"),
    "WORK_OF_ART",
)


def locale(source: Source) -> str | None:
    match = _LANGUAGE.search(source.text())
    return match[1] if match else None


def read_settings(source: Source, document: LinedDict) -> None:
    """Declare what a YAML document holds of a domain or a config. A domain may span many."""
    if "entities" in document or "intents" in document:
        source.declarations.lists_every_slot = True
    for name, options in _named_items(document, "entities"):
        source.declare_slot(name, source.where(name))
        for role in _items(options, "roles"):
            where = source.where(expect(role, str, "a role"))
            source.declarations.roles.setdefault((str(name), str(role)), where)
    for name, _ in _named_items(document, "intents"):
        if name not in _DEFAULT_INTENTS:
            source.declare_intent(name, source.where(name))
            # The bot has its own answer to this intent, which `nlu_fallback` would not set off.
            if Intents(out_of_scope=OUT_OF_SCOPE).is_out_of_scope(name):
                source.declarations.settings.setdefault("in_scope", []).append(str(name))
    for name in get(document, "responses", dict) if document.get("responses") else ():
        if "/" in name:
            source.declare_intent(name.removeprefix("utter_"), source.where(name))
    # Before Rasa 2, a pipeline could be the name of a template, none of which had rules.
    if not isinstance(document.get("pipeline"), str):
        for component in _items(document, "pipeline"):
            with source.at(expect(component, dict, "each of 'pipeline'")) as where:
                _read_component(source, component, where)


def _read_component(source: Source, component: LinedDict, where: str) -> None:
    name = get(component, "name", str).rpartition(".")[2]
    declarations = source.declarations
    if name in ("DucklingEntityExtractor", "DucklingHTTPExtractor", "ner_duckling_http"):
        _declare_dimensions(source, component, "duckling", _DUCKLING_DIMENSIONS)
    elif name in ("SpacyEntityExtractor", "ner_spacy"):
        _declare_dimensions(source, component, "spacy", _SPACY_LABELS)
    elif name == "RegexEntityExtractor":
        for option, table in (("use_lookup_tables", "lookups"), ("use_regexes", "patterns")):
            if get(component, option, str, "true").lower() != "false":
                declarations.extracted_tables.add(table)
    elif name == "FallbackClassifier":
        declarations.settings["fallback"] = {
            key: _probability(component, key, default)
            for key, default in zip(FALLBACK_KEYS, _FALLBACK_DEFAULTS, strict=True)
        }
    elif "." in component["name"] and not component["name"].startswith("rasa."):
        message = f"the custom component {component['name']}. It does not run here."
        source.problems.add(Kind.UNSUPPORTED, where, message)


def _declare_dimensions(
    source: Source, component: LinedDict, platform: str, every: tuple[str, ...]
) -> None:
    """With no `dimensions` an extractor finds everything, of which the bot uses its domain's."""
    dimensions = [expect(one, str, "a dimension") for one in _items(component, "dimensions")]
    if not dimensions:
        dimensions = [name for name in every if name in source.declarations.slots]
    if not dimensions and not source.declarations.lists_every_slot:
        types = {name: find_builtin_type(f"{platform}/{name}") for name in every}
        dimensions = [name for name, type in types.items() if type and type.resolver]
    for dimension in dimensions:
        source.declare_slot(dimension, source.where(component), f"{platform}/{dimension}")


def _probability(component: LinedDict, key: str, default: float) -> float:
    text = get(component, key, str, "") or str(default)
    if not re.fullmatch(r"\d+\.?\d*|\.\d+", text) or float(text) > 1:
        raise ValueError(f"'{key}' must be a number from 0 to 1, not {text[:20]!r}")
    return float(text)


def _items(mapping: Any, key: str) -> list[Any]:
    """A list, which YAML lets one leave empty or write as null."""
    if not isinstance(mapping, dict) or mapping.get(key) in (None, "", "null", "~", "None"):
        return []
    return get(mapping, key, list)


def _named_items(document: LinedDict, key: str) -> Iterator[tuple[Any, Any]]:
    """The items of a list in which each is a name, or a name with its options."""
    for item in _items(document, key):
        if isinstance(item, dict):
            yield from list(item.items())[:1]
        elif expect(item, str, f"each of '{key}'"):
            yield item, {}
