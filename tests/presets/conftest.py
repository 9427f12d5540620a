"""A world in which only pretraining tells a city from a fruit: the contexts are the same."""

import random
from string import ascii_lowercase
from types import SimpleNamespace

import numpy as np
import pytest
import spacy

from spacy_domainless import parse, train

FRAMES = ["find {} now", "tell me about {}", "is {} good"]


def gold(nlp, frame, word, slot):
    doc = nlp.make_doc(frame.format(word))
    start = frame.index("{")
    doc.ents = [doc.char_span(start, start + len(word), slot)]
    doc.cats = {f"ask_{slot}": 1.0}
    return doc


@pytest.fixture(scope="session")
def world(tmp_path_factory):
    chooser, generator, nlp = random.Random(0), np.random.default_rng(0), spacy.blank("en")
    slots = {
        "".join(chooser.choices(ascii_lowercase, k=7)): ("city", "fruit")[i % 2] for i in range(300)
    }
    centres = {slot: generator.normal(size=16) for slot in ("city", "fruit")}
    nlp.vocab.reset_vectors(width=16)
    for word, slot in slots.items():
        nlp.vocab.set_vector(word, (centres[slot] + generator.normal(size=16) / 3).astype("f"))
    vectors = tmp_path_factory.mktemp("vectors")
    nlp.to_disk(vectors)
    known, unseen = list(slots)[:60], list(slots)[200:]

    def accuracy(pipeline, words=unseen):
        found = [[s.slot for s in parse(pipeline, f"find {word} now").slots] for word in words]
        return np.mean([one == [slots[word]] for one, word in zip(found, words, strict=True)])

    docs = [gold(nlp, frame, word, slots[word]) for word in known for frame in FRAMES]
    return SimpleNamespace(
        docs=docs, vectors=vectors, slots=slots, known=known, unseen=unseen, accuracy=accuracy
    )


@pytest.fixture(scope="session")
def with_vectors(world):
    overrides = {"paths.vectors": str(world.vectors), "training.max_steps": 60}
    return train(world.docs, preset="vectors", overrides=overrides, quiet=True)
