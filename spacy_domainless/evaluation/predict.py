"""Run a pipeline on queries, giving it their text and nothing else that was not asked for."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from tqdm import tqdm

from ..components.attributes import PINS
from ..conventions import SLOTS
from ..intents import OUT_OF_SCOPE, Intents
from .records import NO_INTENT, GoldQuery, Pair, Prediction, SlotSpan

Schema = Collection[str] | None
GIVEN = ("none", "domain", "gold")


class Runner:
    """A pipeline, with its tagger and its predictor (if any) found under whatever names."""

    def __init__(self, nlp: Language, naming: Intents | None = None) -> None:
        """naming (Intents | None): Says which names mean out of scope, and which are responses.
        By default it is the pipeline's own.
        """
        names = {nlp.get_pipe_meta(name).factory: name for name in nlp.pipe_names}
        if "constrained_slot_tagger" not in names:
            raise ValueError(
                "The pipeline has no constrained_slot_tagger to evaluate. Its components are: "
                f"{', '.join(nlp.pipe_names) or 'none'}."
            )
        self.nlp = nlp
        self.tagger: Any = nlp.get_pipe(names["constrained_slot_tagger"])
        self.predictor_name = names.get("schema_predictor")
        self.predictor: Any = self.predictor_name and nlp.get_pipe(self.predictor_name)
        no_intents = Intents(out_of_scope=OUT_OF_SCOPE)
        self.intents: Intents = getattr(self.predictor, "intent_set", no_intents)
        self.naming = self.intents if naming is None else naming

    def read_queries(self, docs: Iterable[Doc]) -> list[GoldQuery]:
        """Read gold docs, with their intents named as this pipeline's predictions are."""
        queries = map(GoldQuery.from_doc, docs)
        return [replace(query, **self._name_intent(query.intent)) for query in queries]

    def training_counts(self) -> dict[str, dict[str, int]]:
        """How many examples each intent and slot was trained on, where the pipeline knows."""
        intents = Counter[str]()
        for name, count in self.predictor.intent_counts.items() if self.predictor else ():
            intents[self._name_intent(name)["intent"]] += count
        return {"intents": dict(intents), "slots": self.tagger.slot_counts}

    def check_given(self, queries: Sequence[GoldQuery], given: str) -> None:
        if given == "domain" and not self.knows_a_domain(queries):
            raise ValueError(
                "No query names a domain that the model knows, so none can be given. The model's "
                f"domains are: {', '.join(self.tagger.domains) or 'none'}."
            )

    def predict(self, queries: Sequence[GoldQuery], given: str = "none") -> list[Prediction]:
        """given (str): "none", or which schema the caller supplies: "domain" or "gold"."""
        if given not in GIVEN:
            raise ValueError(f"given must be one of {', '.join(GIVEN)}, not {given!r}.")
        if given == "gold":
            return self.predict_within(queries, [query.labels for query in queries])
        if given == "none":
            return self.predict_within(queries, [None] * len(queries))
        return self._run(self._docs_with_domain(queries), len(queries))

    def pair(self, queries: Sequence[GoldQuery], given: str = "none") -> list[Pair]:
        """Each query with its prediction."""
        return list(zip(queries, self.predict(queries, given), strict=True))

    def predict_within(
        self, queries: Sequence[GoldQuery], schemas: Sequence[Schema]
    ) -> list[Prediction]:
        """Decode each query under its schema, less the slots that the model lacks."""
        pairs = zip(queries, schemas, strict=True)
        return self._run((self._make_doc(query, schema) for query, schema in pairs), len(queries))

    def predict_unconstrained(self, queries: Sequence[GoldQuery]) -> list[Prediction]:
        with self.nlp.select_pipes(disable=[self.predictor_name] if self.predictor_name else []):
            return self.predict(queries)

    def domain_schema(self, query: GoldQuery) -> Schema:
        """The slots that the data declares for the query's domain, or else those of the model's."""
        if query.schema is not None:
            return query.schema
        return self.tagger.domains.get(query.domain, {}).get("slots")

    def knows_a_domain(self, queries: Sequence[GoldQuery]) -> bool:
        return any(self.domain_schema(query) is not None for query in queries)

    def has_seen(self, query: GoldQuery, slot: SlotSpan) -> bool:
        doc = self.nlp.make_doc(query.text)
        span = doc.char_span(slot.start, slot.end, alignment_mode="expand")
        return self.tagger.has_seen(slot.label, [token.text for token in span or ()])

    def _docs_with_domain(self, queries: Sequence[GoldQuery]) -> Iterator[Doc]:
        domains = self.tagger.domains
        for query in queries:
            doc = self._make_doc(query, query.schema)
            if query.schema is None and query.domain in domains:
                doc._.domain = query.domain
            yield doc

    def _make_doc(self, query: GoldQuery, schema: Schema) -> Doc:
        doc = self.nlp.make_doc(query.text)
        if schema is not None:
            doc._.permitted_slots = set(schema).intersection(self.tagger.labels)
        return doc

    def _run(self, docs: Iterator[Doc], total: int) -> list[Prediction]:
        untrained = {slot for slot, count in self.tagger.slot_counts.items() if not count}
        processed = tqdm(self.nlp.pipe(docs), "Tagging", total, leave=False, disable=None)
        return [self._read_prediction(doc, untrained) for doc in processed]

    def _read_prediction(self, doc: Doc, untrained: set[str]) -> Prediction:
        prediction = Prediction.from_doc(doc)
        resolved = (doc.spans[SLOTS][i] for i, _ in doc.spans[SLOTS].attrs.get("resolved", ()))
        ruled = {
            (s.start_char, s.end_char, s.label_) for s in (*resolved, *doc.spans.get(PINS, ()))
        }
        by_rule = (slot for slot in prediction.slots if slot in ruled or slot.label in untrained)
        fields: dict[str, Any] = {"by_rule": frozenset(by_rule)}
        if doc._.domain is not None:
            fields["permitted"] = tuple(self.tagger.domains[doc._.domain]["slots"])
        if self.intents and self.predictor_name in self.nlp.pipe_names:
            intent = self.intents.read(doc.cats)
            best, score = intent.ranking[0] if intent.ranking else (NO_INTENT, 0.0)
            fields |= self._name_intent(intent.response_key or intent.name or NO_INTENT)
            fields |= {"best_intent": self._name_intent(best)["intent"], "intent_score": score}
        return replace(prediction, **fields)

    def _name_intent(self, name: str | None) -> dict[str, Any]:
        """The `intent` and `response_key` of a record, for a name as annotated data has it."""
        if name is None:
            return {}
        intent = self.naming.accepted(name)
        key = None if intent in (None, name) else name
        return {"intent": intent or NO_INTENT, "response_key": key}
