"""What the layers read: some queries as Docs, as strings and as hashed words."""

import threading
import weakref
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc

from ..features.words import Words, encode_words

_offered = threading.local()


class Batch(NamedTuple):
    """In training, `tokens` and `words` may be a varied copy of what the Docs say."""

    docs: Sequence[Doc]
    tokens: list[list[str]]
    words: Words


def read_tokens(doc: Doc) -> list[str]:
    return [token.text for token in doc]


def make_batch(docs: Sequence[Doc], tokens: list[list[str]] | None = None) -> Batch:
    tokens = [*map(read_tokens, docs)] if tokens is None else tokens
    return Batch(docs, tokens, encode_words(tokens))


def offer_batch(docs: Sequence[Doc]) -> Batch:
    """Make a batch, and leave it for a later component in this thread, which saves it the work."""
    batch = make_batch(docs)
    _offered.batch = [*map(weakref.ref, docs)], batch.tokens, batch.words
    return batch


def take_batch(docs: Sequence[Doc]) -> Batch:
    """The batch that was left, if it is of these very Docs and none was split or merged since."""
    references, every_token, words = vars(_offered).pop("batch", ((), None, None))
    if not docs or len(references) != len(docs):
        return make_batch(docs)
    for reference, tokens, doc in zip(references, every_token, docs, strict=True):
        if reference() is not doc or len(tokens) != len(doc):
            return make_batch(docs)
    return Batch(docs, every_token, words)


def token_rows(batch: Batch) -> np.ndarray:
    """The place of each word among all the tokens of the batch."""
    starts = np.cumsum([0] + [len(tokens) for tokens in batch.tokens[:-1]])
    return np.repeat(starts, np.diff(batch.words.offsets)) + batch.words.positions
