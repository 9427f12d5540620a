"""From a batch of queries to what heads read, by way of the encoder and the slot network."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import accumulate, pairwise
from threading import Lock
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc

from ...batch import Batch
from ...described.network import SlotNetwork
from ..interface import Encoded
from .adapter import SLOT_NETWORK
from .model import Bert, unit

# Each part of a word's state has this length. It sets how fast a head learns at the usual rate.
PART_LENGTH = 4.0
_TRAIT_SCALE = 0.1
_MIDDLE_SHARE = 0.65  # of the middle layer in a query's vector, beside the last
_MOST_REMEMBERED = 2**29  # bytes


class Text(NamedTuple):
    text: str
    bounds: tuple[tuple[int, int], ...]  # the characters of each word


class _Memory:
    """What has been encoded in training, by encoder and text. The oldest makes room."""

    def __init__(self) -> None:
        self.entries: dict[tuple[str, Text], Encoded] = {}
        self.size = 0
        self.n_users = 0  # of `remembering_states`
        self.lock = Lock()

    def add(self, key: tuple[str, Text], encoded: Encoded) -> Encoded:
        kept = Encoded(encoded.states.astype(np.float16), encoded.vectors.copy())
        with self.lock:
            self.size += kept.states.nbytes * (key not in self.entries)
            self.entries[key] = kept
            while self.size > _MOST_REMEMBERED:
                self.size -= self.entries.pop(next(iter(self.entries))).states.nbytes
        return kept


_memory = _Memory()


@contextmanager
def remembering_states() -> Iterator[None]:
    """Within this, predictions share training's memory too. It is emptied at the end."""
    with _memory.lock:
        _memory.n_users += 1
    try:
        yield
    finally:
        with _memory.lock:
            _memory.n_users -= 1
            if not _memory.n_users:
                _memory.entries, _memory.size = {}, 0


class Reader:
    """A word's state is that of three layers, and then what the slot network makes of those.

    States are rounded to 16 bits, so they are the same whether or not they were remembered.
    """

    def __init__(self, bert: Bert) -> None:
        self.bert = bert
        has_network = any(name.startswith(SLOT_NETWORK) for name in bert.weights)
        self.network = SlotNetwork(bert) if has_network else None
        self.width = bert.state_width + (self.network.width if self.network else 0)

    def __reduce__(self) -> tuple:
        return Reader, (self.bert,)

    def __deepcopy__(self, memo: dict) -> "Reader":
        return self

    def read(self, batch: Batch, is_train: bool) -> Encoded:
        texts = _texts(batch)
        if is_train or _memory.n_users:
            found = {text: _memory.entries.get((self.bert.fingerprint, text)) for text in texts}
            new = [text for text, known in found.items() if known is None]
            for text, encoded in zip(new, self._encode(new), strict=True):
                found[text] = _memory.add((self.bert.fingerprint, text), encoded)
            parts = [found[text] for text in texts]
        else:
            parts = [*self._encode(texts)]
        states = np.empty((batch.words.offsets[-1], self.width), np.float32)
        vectors = np.empty((len(texts), self.bert.vector_width), np.float32)
        for i, (first, last) in enumerate(pairwise(batch.words.offsets.tolist())):
            states[first:last], vectors[i] = parts[i]  # type: ignore[misc]
        return Encoded(states, vectors)

    def _encode(self, texts: Sequence[Text]) -> Iterator[Encoded]:
        layers, means = self.bert.encode([t.text for t in texts], [t.bounds for t in texts])
        vectors = unit(means[:, -1] + np.float32(_MIDDLE_SHARE) * means[:, -2])
        width, ends = self.bert.state_width, accumulate(len(text.bounds) for text in texts)
        for (text, bounds), vector, end in zip(texts, vectors, ends, strict=True):
            own, states = layers[end - len(bounds) : end], np.empty((len(bounds), self.width), "f")
            if bounds:
                parts = unit(own.reshape(len(own), len(self.bert.layers), -1))
                states[:, :width] = PART_LENGTH * parts.reshape(own.shape)
            if bounds and self.network:
                words = [text[start:stop] for start, stop in bounds]
                states[:, width:] = self._scales * self.network.read_words(own, words)
            yield Encoded(states.astype(np.float16), vector)

    @cached_property
    def _scales(self) -> np.ndarray:
        scales = np.full(self.width - self.bert.state_width, _TRAIT_SCALE, np.float32)
        scales[: self.bert.vector_width] = PART_LENGTH
        return scales

    def read_words(self, states: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Take from some words' states the two arrays that a `SlotScorer` needs."""
        plain = states[:, : self.bert.vector_width] / np.float32(PART_LENGTH)
        return plain, states[:, self.bert.state_width :] / self._scales

    def pool(self, states: np.ndarray, offsets: np.ndarray) -> np.ndarray:
        """Make a vector like a query's for each run of words."""
        end, width = self.bert.state_width, self.bert.vector_width
        sums = np.array([states[a:b, end - 2 * width : end].sum(0) for a, b in pairwise(offsets)])
        middle, last = unit(sums.reshape(-1, 2, width)).transpose(1, 0, 2)
        return unit(last + np.float32(_MIDDLE_SHARE) * middle)


def _texts(batch: Batch) -> list[Text]:
    positions, texts = batch.words.positions.tolist(), []
    ranges = pairwise(batch.words.offsets.tolist())
    for doc, tokens, (first, last) in zip(batch, batch.tokens, ranges, strict=True):
        spaced = _spaced(doc, tokens)
        starts = [0, *accumulate(map(len, spaced))]
        bounds = ((starts[i], starts[i] + len(tokens[i])) for i in positions[first:last])
        texts.append(Text("".join(spaced), tuple(bounds)))
    return texts


def _spaced(doc: Doc, tokens: list[str]) -> list[str]:
    """Give each token its space. In a varied copy, "n't" joins on if it did in the Doc."""
    own = [token.text_with_ws for token in doc]
    if len(own) == len(tokens) and all(map(str.__eq__, tokens, (token.text for token in doc))):
        return own
    joined = {token.lower_ for token in doc[1:] if not token.nbor(-1).whitespace_}
    return [
        token if following is None or following.lower() in joined else f"{token} "
        for token, following in zip(tokens, [*tokens[1:], None], strict=False)
    ]
