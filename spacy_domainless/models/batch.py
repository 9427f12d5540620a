"""What the layers read: some queries as Docs, as strings and as hashed words."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc

from ..features.words import Words, encode_words


class Batch(NamedTuple):
    """In training, `tokens` and `words` may be a varied copy of what the Docs say."""

    docs: Sequence[Doc]
    tokens: list[list[str]]
    words: Words


def read_tokens(doc: Doc) -> list[str]:
    return [token.text for token in doc]


def make_batch(docs: Sequence[Doc], tokens: list[list[str]] | None = None) -> Batch:
    tokens = [read_tokens(doc) for doc in docs] if tokens is None else tokens
    return Batch(docs, tokens, encode_words(tokens))


def token_rows(batch: Batch) -> np.ndarray:
    """The place of each word among all the tokens of the batch."""
    starts = np.cumsum([0] + [len(tokens) for tokens in batch.tokens[:-1]])
    return np.repeat(starts, np.diff(batch.words.offsets)) + batch.words.positions
