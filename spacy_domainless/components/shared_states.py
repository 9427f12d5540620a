"""The encoder's output on a Doc, which lets two components that have one encoder run it once."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any, TypedDict

import numpy as np
from spacy.tokens import Doc

from ..features.words import N_ATTRIBUTES, Words
from ..models.batch import Batch
from ..models.encoders.interface import Encoded

ENCODED: Any = "spacy_domainless.encoded"  # the key in `doc.user_data`


class EncodedDoc(TypedDict):
    encoder: str  # the fingerprint of the weights
    n_tokens: int  # in case the Doc is retokenized
    attributes: np.ndarray
    states: np.ndarray
    vectors: np.ndarray


def leave_states(batch: Batch, encoded: Encoded, encoder: str) -> None:
    """Put each query's part of the encoder's output on its Doc."""
    (attributes, offsets), (states, vectors) = batch.words, encoded
    for query, (first, last) in enumerate(pairwise(offsets.tolist())):
        doc = batch[query]
        part: EncodedDoc = {
            "encoder": encoder,
            "n_tokens": len(doc),
            "attributes": attributes[first:last],
            "states": states[first:last],
            "vectors": vectors[query : query + 1],
        }
        doc.user_data[ENCODED] = part


def take_states(docs: Sequence[Doc], encoder: str, width: int) -> tuple[Batch, Encoded] | None:
    """Remove the output of this encoder from the Docs, and return it if they all have it.

    width: Of that encoder's states. What comes from a file may have any shape.
    """
    parts: list[EncodedDoc] = []
    for doc in docs:
        part = doc.user_data.pop(ENCODED, None)
        if part is not None and part["encoder"] == encoder and part["n_tokens"] == len(doc):
            parts.append(part)
    if not parts or len(parts) < len(docs):
        return None
    attributes = _joined([part["attributes"] for part in parts], np.int64)
    states = _joined([part["states"] for part in parts], np.float32)
    vectors = _joined([part["vectors"] for part in parts], np.float32)
    offsets = [0, *accumulate([len(part["attributes"]) for part in parts])]
    if attributes.shape[1:] != (N_ATTRIBUTES,) or states.shape != (offsets[-1], width):
        return None
    return Batch(docs, words=Words(attributes, np.array(offsets))), Encoded(states, vectors)


def _joined(arrays: list[np.ndarray], dtype: type) -> np.ndarray:
    """Copy arrays into one. For a single array, `concatenate` takes three times as long."""
    return np.array(arrays[0], dtype) if len(arrays) == 1 else np.concatenate(arrays, dtype=dtype)
