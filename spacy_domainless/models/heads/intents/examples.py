"""The examples that the classifier is fitted on, collected as training shows them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np

from .vectors import to_bytes

NAME = 0  # the pattern of an intent's name. A varied copy has minus that of its original.
NONE = -1  # the intent of an example that counts against every intent
_MOST, _TRIMMED = 20_000, 16_000  # examples before and after the largest intents give some up


class Examples(NamedTuple):
    texts: Sequence[str]  # see `join_tokens`
    intents: np.ndarray  # (n_examples,)
    patterns: np.ndarray  # the same for examples that differ only in their slots' values
    vectors: np.ndarray  # int8 (n_examples, width). The width is 0 without a frozen encoder.

    def take(self, rows: np.ndarray) -> "Examples":
        texts = [self.texts[row] for row in rows.tolist()]
        return Examples(texts, self.intents[rows], self.patterns[rows], self.vectors[rows])

    def count_queries(self) -> int:
        """Count the examples that are neither names nor copies."""
        return int(np.count_nonzero(self.patterns > 0))

    def pairs(self) -> list[tuple[str, int]]:
        return list(zip(self.texts, self.intents.tolist(), strict=True))


# For some places in a list of texts: the pattern of each, and a matrix of their vectors.
Describe = Callable[[list[int]], tuple[list[int], np.ndarray]]


class ExampleStore:
    """Holds each distinct text once, and no more than a bounded sample of a large corpus.

    A text that is shown with several intents keeps those that it has most often.
    """

    def __init__(self, examples: Examples | None = None) -> None:
        self._votes: dict[str, dict[int, int]] = {}
        self._details: dict[str, tuple[int, bytes]] = {}  # a text's pattern and vector
        self._ceilings: dict[int, int] = {}  # for an intent that is sampled: the highest hash kept
        for text, intent, pattern, vector in zip(*examples or (), strict=True):
            self._votes.setdefault(text, {})[int(intent)] = 0
            self._details[text] = int(pattern), vector.tobytes()

    def __len__(self) -> int:
        return len(self._votes)

    def add(
        self, texts: Sequence[str], intents: Sequence[int], describe: Describe, overrules: bool
    ) -> bool:
        """Take in some examples: see `IntentClassifier.add`. RETURNS: Whether anything is new."""
        new: dict[str, int] = {}
        is_changed = False
        for place, (text, intent) in enumerate(zip(texts, intents, strict=True)):
            if text in self._votes or not text.strip():
                continue
            if overrules or _hash(text) <= self._ceilings.get(intent, 2**32):
                new.setdefault(text, place)
        if new:
            patterns, vectors = describe(list(new.values()))
            for text, pattern, vector in zip(new, patterns, to_bytes(vectors), strict=True):
                self._votes[text], self._details[text] = {}, (pattern, vector.tobytes())
        for text, intent in zip(texts, intents, strict=True):
            if (counts := self._votes.get(text)) is not None:
                is_changed |= intent not in counts or (overrules and len(counts) > 1)
                if overrules:
                    counts.clear()
                counts[intent] = counts.get(intent, 0) + 1
        if len(self) > _MOST:
            self._trim()
        return is_changed

    def _trim(self) -> None:
        """Keep the lowest hashes of each intent, which no order of the examples can bias."""
        hashes: dict[int, list[int]] = {}
        owners = {text: max(votes, key=votes.__getitem__) for text, votes in self._votes.items()}
        for text, intent in owners.items():
            hashes.setdefault(intent, []).append(_hash(text))
        sizes, most = np.array([*map(len, hashes.values())]), _TRIMMED
        while most > 1 and np.minimum(sizes, most).sum() > _TRIMMED:
            most = most * 9 // 10
        for intent, own in hashes.items():
            if len(own) > most:
                self._ceilings[intent] = sorted(own)[most - 1]
        for text, intent in owners.items():
            is_name = self._details[text][0] == NAME
            if not is_name and _hash(text) > self._ceilings.get(intent, 2**32):
                del self._votes[text], self._details[text]

    def examples(self) -> Examples:
        pairs = [
            (text, intent)
            for text, votes in self._votes.items()
            for intent, count in votes.items()
            if len(votes) == 1 or 2 * count >= max(votes.values())
        ]
        texts = [text for text, _ in pairs]
        patterns = np.array([self._details[text][0] for text in texts], np.int64)
        cells = np.frombuffer(b"".join(self._details[text][1] for text in texts), np.int8)
        vectors = cells.reshape(len(texts), len(cells) // max(len(texts), 1)).copy()
        return Examples(texts, np.array([intent for _, intent in pairs], int), patterns, vectors)


def _hash(text: str) -> int:
    return crc32(text.encode(errors="surrogatepass"))
