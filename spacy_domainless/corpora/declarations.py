"""What files declare beside their examples: slots, intents, synonyms, lists and patterns."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from .fields import expect, get, get_list
from .record import shorten

_NAME_LISTS = ("closed", "extracted", "features")


@dataclass
class Entry:
    """A named list: a synonym's spellings, a lookup's values, or patterns."""

    where: str
    name: str
    items: list[str]


@dataclass
class Entity:
    """A type of values, which several slots can have.

    closed: Its slots take only the listed values.
    extracted: Every match in a query is a slot, whatever the examples show.
    """

    where: str
    values: dict[str, list[str]] = field(default_factory=dict)
    patterns: list[str] = field(default_factory=list)
    closed: bool = False
    extracted: bool = False


@dataclass
class Declarations:
    """Declarations as the files give them, before they are tied to slots.

    slots, roles, intents: The names that the bot expects, each with its first place.
    lists_every_slot: Whether a file, such as Rasa's domain.yml, claims to name all slots.
    extracted_tables: Of "lookups" and "patterns", those whose every match is a slot.
    settings: What the files say of training and serving. See `settings.py`.
    """

    synonyms: list[Entry] = field(default_factory=list)
    lookups: list[Entry] = field(default_factory=list)
    patterns: list[Entry] = field(default_factory=list)
    entities: dict[str, Entity] = field(default_factory=dict)
    slots_of_entity: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    slots_of_domain: dict[str | None, set[str]] = field(default_factory=lambda: defaultdict(set))
    slots: dict[str, str] = field(default_factory=dict)
    roles: dict[tuple[str, str], str] = field(default_factory=dict)
    intents: dict[str, str] = field(default_factory=dict)
    lists_every_slot: bool = False
    extracted_tables: set[str] = field(default_factory=set)
    settings: dict[str, Any] = field(default_factory=dict)

    def entity(self, name: str, where: str) -> Entity:
        return self.entities.setdefault(name, Entity(where))


def check_pattern(pattern: str) -> None:
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"'{shorten(pattern)}' is not a regular expression: {error}") from None


def validate_declared(declared: Any) -> dict[str, Any]:
    """Check the `declared` object of a user's file."""
    keys = ("synonyms", "lookups", "patterns", *_NAME_LISTS)
    for key in expect(declared, dict, "'declared'"):
        if key not in keys:
            raise ValueError(f"'declared' has the key {key!r}. Use {', '.join(keys)}.")
    for key in _NAME_LISTS:
        get_list(declared, key, str)
    synonyms = get(declared, "synonyms", dict, {})
    lookups, patterns = get(declared, "lookups", dict, {}), get(declared, "patterns", dict, {})
    for table in (lookups, patterns, *(get(synonyms, slot, dict) for slot in synonyms)):
        for name in table:
            get(table, name, list)
            get_list(table, name, str)
    for listed in patterns.values():
        for pattern in listed:
            check_pattern(pattern)
    return {key: value for key, value in declared.items() if value is not None}
