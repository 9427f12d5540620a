"""Turning what the data's files say of a bot into the settings of its pipeline."""

from collections.abc import Iterable, Mapping
from itertools import filterfalse
from typing import Any

from spacy.language import Language

from ..api import find_components
from ..corpora import Record
from ..corpora.problems import Kind, Problems
from ..intents import OUT_OF_SCOPE, Intents
from ..resolvers import QUANTITIES, get_resolver


def usable_resolvers(
    settings: Mapping[str, Any], problems: Problems, region: str | None = None
) -> dict[str, str]:
    """The resolvers that the files ask for, less those that are unknown or lack a library."""
    usable = {}
    for slot, name in settings.get("resolvers", {}).items():
        if region and name in QUANTITIES:
            name += f":{region.upper()}"
        try:
            get_resolver(name)
        except (ImportError, ValueError) as error:
            message = f"{slot} gets no resolved value, and only examples can teach it. {error}"
            problems.add(Kind.NO_RESOLVER, "the data", message)
        else:
            usable[slot] = name
    return usable


def predictor_overrides(settings: Mapping[str, Any], name: str) -> dict[str, Any]:
    """How the predictor of that name is to read the names of the bot's intents."""
    overrides: dict[str, Any] = {}
    if settings.get("retrieval") is False:
        overrides[f"components.{name}.retrieval_intents"] = False
    if answered := settings.get("in_scope"):
        is_answered = Intents(out_of_scope=answered).is_out_of_scope
        overrides[f"components.{name}.out_of_scope"] = list(filterfalse(is_answered, OUT_OF_SCOPE))
    return overrides


def require_labels(
    records: Iterable[Record], resolvers: Mapping[str, str], problems: Problems
) -> None:
    """Refuse data from which a pipeline would learn to return nothing."""
    if not resolvers and not any(
        record.spans or record.intent or record.declared or (record.settings or {}).get("described")
        for record in records
    ):
        message = "the data has no slots and no intents, so there is nothing to learn"
        raise ValueError("\n".join([message, *problems.lines()[:10]]))


def describe_slots(nlp: Language, settings: Mapping[str, Any], problems: Problems) -> None:
    """Give the tagger the slots that have no examples."""
    for slot, said in settings.get("described", {}).items():
        tagger = find_components(nlp)[0]
        if tagger.can_describe:
            tagger.add_label(
                slot, description=said.get("description") or "", examples=said.get("examples")
            )
        else:
            message = (
                f"{slot} has no examples, and this preset cannot find a slot by its description."
            )
            problems.add(
                Kind.NEVER_RETURNED, "the data", f"{message} Use --preset base, in English."
            )
