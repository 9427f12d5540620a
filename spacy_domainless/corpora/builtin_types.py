"""The built-in types of other platforms, such as `@sys.date` and `AMAZON.NUMBER`."""

import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

_PREFIX = re.compile(r"sys\.|AMAZON\.|(snips|luis|duckling|spacy)/")


class BuiltinType(NamedTuple):
    """`values` are by language, or under "any". A `#` in one stands for a digit."""

    resolver: str | None
    description: str | None
    values: dict[str, list[str]]

    def samples(self, lang: str) -> list[str]:
        return [*self.values.get(lang, ()), *self.values.get("any", ())]


@cache
def _read_table() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_suffix(".yml").read_text(encoding="utf-8"))


def find_builtin_type(name: str) -> BuiltinType | None:
    """What is known of a type, or None if the user defined it.

    A built-in type that the table lacks, such as `AMAZON.VideoGame`, is described by its name.
    """
    prefix = _PREFIX.match(name)
    if prefix is None:
        return None
    for kind in _read_table()["kinds"].values():
        if name in kind["types"]:
            values = {lang: kind[lang] for lang in ("any", "en") if lang in kind}
            return BuiltinType(kind.get("resolver"), kind.get("description"), values)
    return BuiltinType(None, name_as_words(name[prefix.end() :]), {})


def builtin_intent_samples(name: str, lang: str) -> list[str]:
    """Queries for an intent that Alexa knows without any."""
    return _read_table()["intents"].get(name, []) if lang == "en" else []


def name_as_words(name: str) -> str:
    """`deliveryTime` or `delivery_time` as "delivery time"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return " ".join(re.findall(r"[^\W_]+", spaced)).lower() or name
