"""A loaded pipeline, and what the API says about it."""

from typing import Any, cast

from spacy.language import Language
from spacy.tokens import Doc

from ..api import find_components, parse_docs, prepare
from ..components.attributes import predicted_slots
from ..models.described.description import name_words
from ..results import Result
from ..training.showcase import N_EXAMPLES
from .messages import Schema


class ServedModel:
    def __init__(self, nlp: Language) -> None:
        self.nlp = nlp
        self.tagger, self.intents = find_components(nlp)
        roles: dict[str, list[str]] = {}
        for slot, role in self.tagger.label_data:
            if role is not None:
                roles.setdefault(slot, []).append(role)
        self.domains = self.tagger.domains
        examples = nlp.meta.get("domainless", {}).get("examples")
        self.schema = Schema(
            slots=list(self.tagger.labels),
            roles=roles,
            intents=list(self.intents),
            domains=cast(Any, self.domains),
            examples=examples or [name_words(intent) for intent in self.intents[:N_EXAMPLES]],
            intent_threshold=self.intents.threshold,
            can_describe=self.tagger.can_describe,
            descriptions={
                slot: said["description"] or name_words(slot)
                for slot, said in self.tagger.descriptions.items()
            },
        )

    def slot_names(self) -> list[str]:
        """Every name that a constraint may hold."""
        roles = [f"{slot}:{role}" for slot, own in self.schema["roles"].items() for role in own]
        aliases = [alias for domain in self.domains.values() for alias in domain["aliases"]]
        return sorted({*self.tagger.labels, *roles, *aliases})

    def explain(self, doc: Doc, result: Result) -> dict[str, Any]:
        starts = {slot.start for slot in result.slots}
        lattice = self.tagger.explain(doc)
        lattice["starts"] = [token.idx in starts for token in doc if not token.is_space]
        return {**result.to_dict(), "predicted": predicted_slots(doc), "lattice": lattice}

    def warm_up(self) -> None:
        """Take every path once, so that no request waits for a kernel or a resolver to load."""
        queries: list[dict[str, Any]] = [{}, {"n_best": 2}]
        for slot in (*self.tagger.labels[:1], *self.tagger.resolvers):
            rules = {"required": [slot], "unique": [slot], "expected": [slot]}
            queries += [{"permitted": [slot]}, rules]
            queries.append({**rules, "values": {slot: ["two"]}, "closed": [slot]})
        docs = [prepare(self.nlp, "Two for 5 pm", **query) for query in queries]
        for doc, result in zip(docs, parse_docs(self.nlp, docs), strict=True):
            self.explain(doc, result)
        self.nlp("Two for 5 pm. " * 10)  # a long text does not take the predictor's shortcut
