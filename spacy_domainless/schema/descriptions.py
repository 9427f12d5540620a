"""Slots that are described: the form in which callers give them, and in which they are saved."""

import re
from collections.abc import Mapping
from typing import Any

from ..models.described.description import Description, name_words
from .labels import checked_strings, unknown_name

Described = dict[str, dict[str, Any]]  # for each slot, its "description" or None, and "examples"

MAX_TEXT = 1000  # characters of a name, a description or an example
MAX_EXAMPLES = 10_000  # of one slot
_KEYS = ("description", "examples")
_DOLLARS = re.compile(r"\$+")
CANNOT_DESCRIBE = (
    "this pipeline cannot find a slot by its description. That needs the English encoder: train "
    'with `--preset base` on English data, or add the tagger to `spacy.blank("en")` with '
    'config={"slots": ...}. Here a slot needs annotated examples, listed values or a pattern'
)


def checked_descriptions(where: str, slots: Any) -> Described:
    """Copy a mapping from slots to what is said about each, which may be nothing."""
    if not isinstance(slots, Mapping):
        raise TypeError(
            f"{where} must map each slot to its description and examples: got {slots!r}."
        )
    return {
        name: _checked(f"{where}[{name!r}]", name, slots[name])
        for name in checked_strings(where, slots)
    }


def configured_descriptions(where: str, slots: Any) -> Described:
    """Check the slots of a config, which doubles each dollar sign whenever it is saved."""
    described = checked_descriptions(where, slots)
    for said in described.values():
        said["description"] = said["description"] and _DOLLARS.sub("$", said["description"])
        said["examples"] = [_DOLLARS.sub("$", example) for example in said["examples"]]
    return described


def _checked(where: str, name: str, said: Any) -> dict[str, Any]:
    said = {} if said is None else said
    if not isinstance(said, Mapping):
        raise TypeError(
            f'{where} must be like {{"description": "...", "examples": [...]}}: got {said!r}.'
        )
    for key in said.keys() - set(_KEYS):
        raise unknown_name("setting", str(key), where, _KEYS)
    description = said.get("description")
    if not isinstance(description, str | None):
        raise TypeError(f"The description in {where} must be a string: got {description!r}.")
    given = said.get("examples")
    examples = checked_strings(f"The examples in {where}", () if given is None else given)
    if not name.strip():
        raise ValueError(f"{where}: a slot needs a name.")
    if (
        len(examples) > MAX_EXAMPLES
        or max(map(len, [name, description or "", *examples])) > MAX_TEXT
    ):
        raise ValueError(
            f"{where}: a slot can have {MAX_EXAMPLES:,} examples, and its name, description and "
            f"examples {MAX_TEXT:,} characters each."
        )
    return {
        "description": (description or "").strip() or None,
        "examples": list(dict.fromkeys(filter(None, map(str.strip, examples)))),
    }


def as_description(name: str, said: Mapping[str, Any]) -> Description:
    """Join a slot's name to what is said about it, as the network reads them."""
    texts = filter(None, (name_words(name), said.get("description")))
    return Description(tuple(dict.fromkeys(texts)), tuple(said.get("examples") or ()))
