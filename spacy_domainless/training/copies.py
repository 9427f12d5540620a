"""Copies of training queries, changed enough that a teacher has something to say about them."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from ..learning.annotation import gold_spans
from ..models.word_table import WordTable

_SWAP_RATE = 0.3
_DROP_RATE = 0.04
_NEIGHBOURS = 24
_CANDIDATES = 40_000  # the most frequent words, among which neighbours are sought
_BLOCK = 500  # words whose similarities are held at once


class Copier:
    """Swaps slot values between queries, drops words, and replaces words by similar ones."""

    def __init__(
        self, nlp: Language, queries: Sequence[Doc], table: WordTable, chooser: random.Random
    ) -> None:
        self.nlp, self.chooser = nlp, chooser
        self.counts = Counter(token.text.casefold() for query in queries for token in query)
        self.neighbours = find_neighbours(self.counts, table)
        self.values = defaultdict(list)
        for query in queries:
            for span, (slot, _) in gold_spans(query):
                self.values[slot].append(span.text)

    def copy(self, query: Doc) -> str:
        text, chance = query.text, self.chooser.random
        if chance() < _SWAP_RATE:
            for span, (slot, _) in reversed(gold_spans(query)):
                value = self.chooser.choice(self.values[slot])
                text = text[: span.start_char] + value + text[span.end_char :]
        kept = (token for token in self.nlp.make_doc(text) if chance() > _DROP_RATE)
        return "".join(self._similar(token.text) + token.whitespace_ for token in kept).strip()

    def _similar(self, word: str) -> str:
        """Rare words change most, since the words that training lacks stand where they do."""
        folded = word.casefold()
        if not self.neighbours.get(folded) or self.chooser.random() > self.counts[folded] ** -0.4:
            return word
        other = self.chooser.choice(self.neighbours[folded])
        return other.title() if word.istitle() else other.upper() if word.isupper() else other


def find_neighbours(words: Iterable[str], table: WordTable) -> dict[str, list[str]]:
    """The nearest other words of each word that the table has."""
    numbers = {word: row for row, word in enumerate(table.words)}
    known = [numbers[word] for word in words if word in numbers]
    candidates, found = table.vectors[:_CANDIDATES], {}
    count = min(_NEIGHBOURS + 1, len(candidates))
    for start in range(0, len(known), _BLOCK):
        rows = known[start : start + _BLOCK]
        nearest = np.argpartition(table.vectors[rows] @ candidates.T, -count)[:, -count:]
        for row, others in zip(rows, np.sort(nearest).tolist(), strict=True):
            found[table.words[row]] = [table.words[other] for other in others if other != row]
    return found
