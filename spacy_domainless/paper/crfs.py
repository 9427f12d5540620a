"""The paper's CRFs: trained by CRFsuite, decoded on our lattice."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np
from spacy.tokens import Doc

from ..crf.decoding import NO_DENSE, Choices, decode_batch
from ..crf.weights import Weights, empty_weights, with_imported
from ..evaluation.records import Prediction, SlotSpan
from ..features.brown import induce_clusters
from ..features.clusters import cluster_index
from ..features.lexicon import record_queries
from ..features.words import Words, encode_words
from . import crfsuite

N_CLUSTERS = 100


def cluster_words(docs: Sequence[Doc]) -> dict[str, str]:
    return induce_clusters(([token.text.casefold() for token in doc] for doc in docs), N_CLUSTERS)


def encode_docs(docs: Sequence[Doc]) -> Words:
    return encode_words([[token.text for token in doc] for doc in docs])


class CrfData:
    """Gold docs as features and tags, from which any number of CRFs can be trained."""

    def __init__(self, docs: Sequence[Doc], clusters: Mapping[str, str]) -> None:
        self.slots = sorted({span.label_ for doc in docs for span in doc.spans["slots"]})
        begin = {slot: 1 + 2 * i for i, slot in enumerate(self.slots)}
        self.words = encode_docs(docs)
        self.tags = np.array([tag for doc in docs for tag in _tags(doc, begin)], np.int64)
        empty, numbers = empty_weights(), np.arange(len(self.slots))
        attributes, offsets = self.words
        lexicon, _ = record_queries(empty.lexicon, attributes, offsets, self.tags, numbers)
        self.base = empty._replace(lexicon=lexicon, clusters=cluster_index(clusters), slots=numbers)

    @cached_property
    def sequences(self) -> list[Any]:
        return crfsuite.item_sequences(self.base, self.words, self.tags)

    def train(self) -> crfsuite.Exported:
        crf = crfsuite.fit(self.sequences, self.words.offsets, self.tags)
        return crfsuite.export(crf, len(self.slots))

    def train_binary(self, slot: str) -> "Crf":
        """A CRF for one slot, to which all the others are outside."""
        begin = 1 + 2 * self.slots.index(slot)
        is_own = (self.tags == begin) | (self.tags == begin + 1)
        tags = np.where(is_own, self.tags - begin + 1, np.minimum(self.tags, 0))
        exported = crfsuite.export(crfsuite.fit(self.sequences, self.words.offsets, tags), 1)
        return Crf([slot], with_imported(self.base._replace(slots=np.arange(1)), *exported))

    def could_have_trained(self, keys: np.ndarray) -> bool:
        """Whether today's templates still give these keys, as those of a cached model must be."""
        features = np.concatenate(list(crfsuite.paper_features(self.base, self.words, self.tags)))
        return bool(np.isin(keys, features[:, 0]).all())

    def load(self, exported: Sequence[np.ndarray]) -> "Crf":
        return Crf(self.slots, with_imported(self.base, *exported))


def _tags(doc: Doc, begin: Mapping[str, int]) -> list[int]:
    tags = [0 if token.ent_iob else -1 for token in doc]
    for span in doc.spans["slots"]:
        tags[span.start : span.end] = [begin[span.label_] + (i > 0) for i in range(len(span))]
    return [tag for tag, token in zip(tags, doc, strict=True) if not token.is_space]


class Crf:
    def __init__(self, slots: Sequence[str], weights: Weights) -> None:
        self.slots, self.weights = slots, weights

    def decode(
        self, docs: Sequence[Doc], schemas: Sequence[Collection[str] | None] | None = None
    ) -> list[Prediction]:
        """Find each doc's best path on the lattice of its schema."""
        schemas = schemas or [None] * len(docs)
        permitted = [
            [i for i, slot in enumerate(self.slots) if schema is None or slot in schema]
            for schema in schemas
        ]
        ends = np.cumsum([0, *map(len, permitted)])
        labels = np.fromiter(chain.from_iterable(permitted), np.int64)
        bounds = np.column_stack([ends[:-1], ends[1:], ends[1:]]).ravel()
        choices = Choices(bounds, labels, np.zeros(len(labels), np.float32))
        found, scores, readings = decode_batch(
            self.weights, encode_docs(docs), NO_DENSE, choices, (1.0, 1.0)
        )
        first, predictions = 0, []
        for doc, schema, (last, _) in zip(docs, schemas, readings, strict=True):
            slots = tuple(
                SlotSpan(doc[start].idx, doc[start:end].end_char, self.slots[label])
                for start, end, label in found[first:last]
            )
            kept = None if schema is None else tuple(schema)
            predictions.append(Prediction(slots, tuple(scores[first:last]), permitted=kept))
            first = last
        return predictions


def combine(predictions: Sequence[Prediction]) -> Prediction:
    """Join the output of binary taggers. Of two spans that overlap, the more probable is kept."""
    scored = [pair for found in predictions for pair in zip(found.scores, found.slots, strict=True)]
    kept: dict[SlotSpan, float] = {}
    for score, slot in sorted(scored, reverse=True):
        if not any(slot.start < other.end and other.start < slot.end for other in kept):
            kept[slot] = score
    return Prediction(tuple(sorted(kept)), tuple(kept[slot] for slot in sorted(kept)))
