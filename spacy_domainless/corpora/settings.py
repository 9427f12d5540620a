"""What a corpus says of training and serving, beyond its examples.

The settings are a JSON object that rides on a record, mostly the first:

    lang        the language of the queries
    resolvers   for a slot, the resolver that fills its value
    described   for a slot that has no examples, its `description` and `examples`
    duckling    the slots that a Rasa bot got from Duckling, whose form its actions expect
    fallback    the `threshold` and `ambiguity_threshold` of Rasa's FallbackClassifier
    in_scope    intents that the bot answers, though their names suggest "out of scope"
    retrieval   false if a "/" in an intent's name does not set off a response key
"""

from collections.abc import Iterable, Mapping
from typing import Any

from .builtin_types import find_builtin_type
from .declarations import Declarations
from .fields import expect, get, get_list
from .problems import Kind, Problems
from .record import Record

_KEYS = {
    "lang": str,
    "resolvers": dict,
    "described": dict,
    "duckling": list,
    "fallback": dict,
    "in_scope": list,
    "retrieval": bool,
}
FALLBACK_KEYS = ("threshold", "ambiguity_threshold")
_DESCRIBING_VALUES = 5


def merge_settings(all_settings: Iterable[Mapping[str, Any] | None]) -> dict[str, Any]:
    """Join lists and objects. Where two disagree, the first wins."""
    merged: dict[str, Any] = {}
    for settings in filter(None, all_settings):
        for key, value in settings.items():
            if isinstance(value, Mapping):
                merged[key] = {**value, **merged.get(key, {})}
            elif isinstance(value, list | tuple):
                merged[key] = list(dict.fromkeys([*merged.get(key, ()), *value]))
            else:
                merged.setdefault(key, value)
    return merged


def add_settings(record: Record, settings: Mapping[str, Any]) -> None:
    """Put settings on a record, in place of any that it has under the same names."""
    record.settings = merge_settings([settings, record.settings]) or None


def settings_for_types(
    declarations: Declarations, learnt: set[str], lang: str, problems: Problems
) -> dict[str, Any]:
    """The resolvers of built-in types, and descriptions of the typed slots that nothing teaches.

    learnt: The slots that have examples, listed values or patterns.
    """
    resolvers: dict[str, str] = {}
    described: dict[str, dict[str, Any]] = {}
    duckling = []
    for type, slots in declarations.slots_of_entity.items():
        builtin = find_builtin_type(type)
        for slot in sorted(slots):
            if builtin and builtin.resolver:
                if resolvers.setdefault(slot, builtin.resolver) != builtin.resolver:
                    message = f"{slot} has several types. It is resolved as {resolvers[slot]}."
                    problems.add_once(Kind.DECLARATION, declarations.slots[slot], message)
                elif type.startswith("duckling/"):
                    duckling.append(slot)
            elif slot not in learnt:
                described[slot] = {}
                if builtin and builtin.description:
                    described[slot]["description"] = builtin.description
                if builtin and (samples := builtin.samples(lang)[:_DESCRIBING_VALUES]):
                    described[slot]["examples"] = [one.replace("#", "2") for one in samples]
    described = {slot: one for slot, one in described.items() if slot not in resolvers}
    settings = {"resolvers": resolvers, "described": described, "duckling": duckling}
    return {key: value for key, value in settings.items() if value}


def validate_settings(settings: Any) -> dict[str, Any]:
    """Check the `settings` object of a user's file."""
    for key in expect(settings, dict, "'settings'"):
        if key not in _KEYS:
            raise ValueError(f"'settings' has the key {key!r}. Use {', '.join(_KEYS)}.")
        get(settings, key, _KEYS[key])
        if _KEYS[key] is list:
            get_list(settings, key, str)
    for slot in settings.get("resolvers", ()):
        get(settings["resolvers"], slot, str)
    for slot in settings.get("described", ()):
        get(get(settings["described"], slot, dict), "description", str, None)
        get_list(settings["described"][slot], "examples", str)
    for key, value in settings.get("fallback", {}).items():
        if key not in FALLBACK_KEYS or not isinstance(value, int | float) or not 0 <= value <= 1:
            raise ValueError(f"'fallback' takes {' and '.join(FALLBACK_KEYS)}, from 0 to 1")
    return settings
