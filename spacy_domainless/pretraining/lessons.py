"""Episodes as padded arrays."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import spacy
import torch
from tokenizers import Tokenizer
from torch import Tensor

from ..models.described.clues import N_PAIR_CLUES, N_WORD_CLUES, SpellingIndex, word_clues
from ..models.encoders.bert.pieces import split_text
from .episodes import Episode, View

_MOST_TEXTS = 2  # a name and a description


class Slots(NamedTuple):
    """One view of each episode's slots. A text is given by its number, and 0 is no text."""

    texts: Tensor  # (n_episodes, n_slots, 2)
    examples: Tensor  # (n_episodes, n_slots, most_examples)
    clues: Tensor  # (n_episodes, n_words, n_slots, N_PAIR_CLUES)


class Lesson(NamedTuple):
    pieces: list[list[int]]
    views: list[Slots]
    pooling: Tensor  # (n_episodes, n_words, n_pieces): each piece's share of each word
    word_clues: Tensor
    tags: Tensor  # 0 is O, and slot s has 2s + 1 for B and 2s + 2 for I
    has_word: Tensor
    has_slot: Tensor


class LessonMaker:
    def __init__(self, tokenizer: Tokenizer, device: torch.device) -> None:
        self.tokenizer = tokenizer
        self.device = device
        self.split_words = spacy.blank("en").tokenizer

    def __call__(self, episodes: Sequence[Episode], numbers: Mapping[str, int]) -> Lesson:
        """numbers: Of every text that describes a slot."""
        bounds = [self._word_bounds(episode.text) for episode in episodes]
        words = [[e.text[a:b] for a, b in own] for e, own in zip(episodes, bounds, strict=True)]
        pieces = [
            split_text(self.tokenizer, e.text, own) for e, own in zip(episodes, bounds, strict=True)
        ]
        shape = len(episodes), max(map(len, words))
        pooling = np.zeros((*shape, max(len(own.ids) for own in pieces)), "f")
        clues, tags = np.zeros((*shape, N_WORD_CLUES), "f"), np.zeros(shape, np.int64)
        for row, episode in enumerate(episodes):
            for word, (start, end) in enumerate(pieces[row].words):
                pooling[row, word, start:end] = 1 / (end - start)
            clues[row, : len(words[row])] = word_clues(words[row])
            tags[row, : len(words[row])] = _tags(episode, bounds[row])
        views = [
            self._slots(view, words, numbers)
            for view in zip(*(episode.views for episode in episodes), strict=True)
        ]
        return Lesson(
            [own.ids for own in pieces],
            views,
            self._tensor(pooling),
            self._tensor(clues),
            self._tensor(tags),
            has_word=self._tensor(pooling).any(-1),
            has_slot=views[0].texts[..., 0] > 0,
        )

    def _word_bounds(self, text: str) -> list[tuple[int, int]]:
        tokens = [token for token in self.split_words(text) if not token.is_space]
        while len(tokens) > 1 and not any(map(str.isalnum, tokens[-1].text)):
            tokens.pop()  # closing marks are not words
        return [(token.idx, token.idx + len(token)) for token in tokens]

    def _slots(
        self, views: Sequence[View], words: list[list[str]], numbers: Mapping[str, int]
    ) -> Slots:
        shape = len(views), max(map(len, views))
        most = max(len(slot.examples) for view in views for slot in view.values())
        texts = np.zeros((*shape, _MOST_TEXTS), np.int64)
        examples = np.zeros((*shape, max(most, 1)), np.int64)
        clues = np.zeros((shape[0], max(map(len, words)), shape[1], N_PAIR_CLUES), "f")
        for row, view in enumerate(views):
            for column, slot in enumerate(view.values()):
                for array, own in ((texts, slot.texts), (examples, slot.examples)):
                    array[row, column, : len(own)] = [numbers[text] for text in own]
            index = SpellingIndex(list(view.values()))
            clues[row, : len(words[row]), : len(view)] = index.pair_clues(words[row])
        return Slots(*map(self._tensor, (texts, examples, clues)))

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.from_numpy(array).to(self.device)


def _tags(episode: Episode, bounds: list[tuple[int, int]]) -> list[int]:
    keys, tags = list(episode.views[0]), [0] * len(bounds)
    for start, end, label, *_ in episode.spans:
        if label in keys:
            inside = [i for i, (a, b) in enumerate(bounds) if a < end and b > start and not tags[i]]
            for i in inside:
                tags[i] = 2 * keys.index(label) + 1 + (i != inside[0])
    return tags
