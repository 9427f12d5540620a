"""What the layers read: some queries as Docs, as strings and as hashed words."""

import threading
import weakref
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from spacy.tokens import Doc

from ..features.words import PATTERN, Words, describe, spell

_left = threading.local()
_NO_MARKS = np.zeros(0, np.int64)


class Batch:
    """In training, `tokens` may be a varied copy of what the Docs say."""

    vectors: np.ndarray | None = None  # kept by `word_vectors`

    def __init__(self, docs: Sequence[Doc], tokens: list[list[str]] | None = None) -> None:
        self.docs = docs
        self.tokens = [*map(read_tokens, docs)] if tokens is None else tokens
        self.spelling = spell(self.tokens)

    @cached_property
    def words(self) -> Words:
        """A plain query never needs these in Python: its kernels start from `spelling`."""
        return describe(self.spelling)

    def pattern_marks(self) -> np.ndarray:
        """What `words` may have that `spelling` lacks."""
        return self.words.attributes[:, PATTERN].copy() if "words" in self.__dict__ else _NO_MARKS


def read_tokens(doc: Doc) -> list[str]:
    return [token.text for token in doc]


def leave_batch(batch: Batch) -> None:
    """Give up a batch to a later component in this thread, which saves it the work."""
    _left.batch = [*map(weakref.ref, batch.docs)], batch
    batch.docs = ()


def take_batch(docs: Sequence[Doc]) -> Batch:
    """The batch that was left, if it is of these very Docs and none was split or merged since."""
    references, batch = _left.__dict__.pop("batch", ((), None))
    if not docs or len(references) != len(docs):
        return Batch(docs)
    for i, doc in enumerate(docs):
        if references[i]() is not doc or len(batch.tokens[i]) != len(doc):
            return Batch(docs)
    batch.docs = docs
    return batch


def token_rows(batch: Batch) -> np.ndarray:
    """The place of each word among all the tokens of the batch."""
    starts = np.cumsum([0] + [len(tokens) for tokens in batch.tokens[:-1]])
    return np.repeat(starts, np.diff(batch.words.offsets)) + batch.words.positions
