"""A domain is a named set of slots and rules. A virtual one is declared, and needs no data."""

from collections.abc import Iterable, Mapping
from typing import Any

from .labels import Labels, checked_strings, unknown_name

Domain = dict[str, Any]  # slots, required, unique and aliases, as JSON values


def make_domain(
    slots: Iterable[str] = (),
    required: Iterable[str] = (),
    unique: Iterable[str] = (),
    aliases: Mapping[str, Iterable[str]] | None = None,
) -> Domain:
    pools = {
        alias: checked_strings(f"aliases[{alias!r}]", members)
        for alias, members in (aliases or {}).items()
    }
    return {
        "slots": list(dict.fromkeys([*checked_strings("slots", slots), *pools])),
        "required": checked_strings("required", required),
        "unique": checked_strings("unique", unique),
        "aliases": pools,
    }


def configured_domain(name: str, settings: Mapping[str, Any]) -> Domain:
    for key in settings.keys() - make_domain().keys():
        raise unknown_name("setting", key, f"domain {name!r}", make_domain())
    return make_domain(**settings)


def check_domain(name: str, domain: Domain, labels: Labels) -> None:
    """Check that a domain is made of the model's slots, and that its rules are about its own."""
    where, aliases = f"domain {name!r}", domain["aliases"]
    for alias, members in aliases.items():
        if not members:
            raise ValueError(f"Alias {alias!r} in {where} needs at least one trained slot.")
        for member in members:
            if member not in labels.named:
                raise unknown_name("slot", member, where, labels.named)
    named = {**labels.named, **{alias: [-1 - i] for i, alias in enumerate(aliases)}}
    for slot in (*domain["slots"], *domain["required"], *domain["unique"]):
        if slot not in named:
            raise unknown_name("slot", slot, where, named)
    own = {number for slot in domain["slots"] for number in named[slot]}
    for slot in domain["required"]:
        if own.isdisjoint(named[slot]):
            raise ValueError(f"Slot {slot!r} is required in {where}, but is not among its slots.")
