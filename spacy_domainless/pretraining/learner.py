"""The encoder and the slot network together: from episodes to scores and losses."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import spacy
import torch
from torch import Tensor, nn
from torch.nn import functional

from ..models.described.clues import N_PAIR_CLUES, N_WORD_CLUES, SpellingIndex, word_clues
from ..models.encoders.bert.pieces import load_tokenizer, split_text
from ..models.encoders.bert.weights import read_settings, read_weights
from .domains import Slot
from .encoder import AdaptedEncoder, Sequences
from .episodes import Episode
from .network import Keys, SlotNetwork, path_loss

_ANCHOR_EVERY = 4  # one query in so many is also read without the adapter
_TYPE_SHARPNESS = 20.0
_SAME_KIND = 0.6  # the cosine from which another domain's slot is not a sure negative


class Lesson(NamedTuple):
    """Episodes with equally many queries, as padded arrays with a row for each query."""

    pieces: list[list[int]]
    pooling: Tensor  # (n_queries, n_words, n_pieces): each piece's share of each word
    word_clues: Tensor
    pair_clues: Tensor
    tags: Tensor
    has_word: Tensor
    has_slot: Tensor


class Learner(nn.Module):
    """`vectors` holds the sentence vector of every text that describes a slot, as it was
    before training. The loss on drift keeps those close to what they will be in use.
    """

    def __init__(self, folder: Path, device: torch.device) -> None:
        super().__init__()
        settings = read_settings(folder)
        weights = read_weights(folder, settings["n_layers"])
        self.device = device
        self.encoder = AdaptedEncoder(weights, settings, device)
        self.network = SlotNetwork(weights["pieces"].shape[1]).to(device)
        self.tokenizer = load_tokenizer((folder / "tokenizer.json").read_text("utf8"))
        self.split_words = spacy.blank("en").tokenizer
        self.vectors: dict[str, np.ndarray] = {}

    @torch.no_grad()
    def encode_texts(self, texts: Sequence[str]) -> dict[str, np.ndarray]:
        pieces = {text: tuple(self.tokenizer.encode(text).ids) for text in texts}
        distinct = sorted(dict.fromkeys(pieces.values()), key=len)
        vectors: dict[tuple[int, ...], np.ndarray] = {}
        for start in range(0, len(distinct), 64):
            part = distinct[start : start + 64]
            batch = Sequences.join([*map(list, part)], self.device)
            states = self.encoder.upper(self.encoder.lower(batch), batch)
            vectors.update(zip(part, batch.vectors(states[-1]).cpu().numpy(), strict=True))
        return {text: vectors[ids] for text, ids in pieces.items()}

    def losses(self, episodes: Sequence[Episode]) -> dict[str, Tensor]:
        """path: Of the gold tags, under the episode's slots.
        kind: Of each span's slot, among those of all the episodes.
        drift: How far the sentence vectors are from those without the adapter.
        """
        lesson = self.prepare(episodes)
        scores, words, keys, states, batch = self._read(episodes, lesson)
        return {
            "path": path_loss(scores, lesson.tags, lesson.has_word, lesson.has_slot).mean(),
            "kind": self._kind_loss(episodes, lesson, words, keys),
            "drift": self._drift_loss(lesson, batch, states),
        }

    def _drift_loss(self, lesson: Lesson, batch: Sequences, states: list[Tensor]) -> Tensor:
        """Intents are told from the means of the middle and last layers, so those must stay."""
        sample = Sequences.join(lesson.pieces[::_ANCHOR_EVERY], self.device)
        rows = batch.mask.nonzero()[:, 0] % _ANCHOR_EVERY == 0
        with torch.no_grad():
            original = self.encoder.upper(states[0][rows], sample, adapted=False)
        middle, last = (
            1 - (sample.vectors(states[i][rows]) * sample.vectors(original[i])).sum(-1).mean()
            for i in (1, 2)
        )
        return last + 0.4 * middle

    @torch.no_grad()
    def predict(self, episode: Episode) -> list[tuple[np.ndarray, np.ndarray]]:
        """RETURNS: Each query's scores, (n_words, n_slots, 2), and its gold tags."""
        lesson = self.prepare([episode])
        rows = zip(self._read([episode], lesson)[0], lesson.tags, lesson.has_word, strict=True)
        return [
            (scores[mask].cpu().numpy(), tags[mask].cpu().numpy()) for scores, tags, mask in rows
        ]

    def _read(self, episodes: Sequence[Episode], lesson: Lesson) -> tuple:
        batch = Sequences.join(lesson.pieces, self.device)
        states = self.encoder.upper(self.encoder.lower(batch), batch)
        word_states = lesson.pooling @ batch.padded(torch.cat(states, 1))
        words, traits = self.network.read_words(word_states, lesson.word_clues, lesson.has_word)
        keys = self._keys(episodes)
        words, traits, clues = (
            X.reshape(len(episodes), -1, *X.shape[2:]) for X in (words, traits, lesson.pair_clues)
        )
        scores = self.network.score(words, traits, keys, clues)
        return scores.reshape(*lesson.tags.shape, -1, 2), words, keys, states, batch

    def _keys(self, episodes: Sequence[Episode]) -> Keys:
        slots = [list(episode.slots.values()) for episode in episodes]
        most = max(len(slot.examples) for own in slots for slot in own)
        shape = len(slots), max(map(len, slots)), max(most, 1), self.network.name_in.in_features
        names, examples = np.zeros((*shape[:2], shape[3]), "f"), np.zeros(shape, "f")
        for i, own in enumerate(slots):
            for j, slot in enumerate(own):
                names[i, j] = self._direction(slot.texts)
                for k, example in enumerate(slot.examples):
                    examples[i, j, k] = self.vectors[example]
        return self.network.read_slots(*map(self._tensor, (names, examples, examples.any(-1))))

    def _kind_loss(
        self, episodes: Sequence[Episode], lesson: Lesson, words: Tensor, keys: Keys
    ) -> Tensor:
        """A domain has few slots, so the others of the batch serve as further negatives."""
        n_episodes, n_slots = keys.names.shape[:2]
        allowed = np.zeros((n_episodes, n_episodes, n_slots), bool)
        kinds = [
            np.array([*map(self._kind, episode.domain.slots.values())]) for episode in episodes
        ]
        for j, other in enumerate(episodes):
            offered = kinds[j][[key in other.slots for key in other.domain.slots]]
            for i in range(n_episodes):
                allowed[i, j, : len(offered)] = (i == j) | (
                    (kinds[i] @ offered.T).max(0) < _SAME_KIND
                )
        episode, word = lesson.tags.reshape(n_episodes, -1).nonzero().T
        gold = episode * n_slots + (lesson.tags.reshape(n_episodes, -1)[episode, word] - 1) // 2
        targets = functional.normalize(keys.names + keys.centres()[0], dim=-1).flatten(0, 1)
        scores = _TYPE_SHARPNESS * words[episode, word] @ targets.T
        scores = scores.masked_fill(~self._tensor(allowed).flatten(1)[episode], -1e4)
        return functional.cross_entropy(scores, gold, reduction="sum") / max(len(gold), 1)

    def _kind(self, slot: Slot) -> np.ndarray:
        return self._direction([slot.name, slot.name, *slot.descriptions[:1], *slot.values[:5]])

    def _direction(self, texts: Sequence[str]) -> np.ndarray:
        total = np.sum([self.vectors[text] for text in texts], axis=0)
        return total / np.linalg.norm(total)

    def prepare(self, episodes: Sequence[Episode]) -> Lesson:
        rows = []
        for episode in episodes:
            index, keys = SpellingIndex(list(episode.slots.values())), list(episode.slots)
            for text, spans in episode.queries:
                tokens = [token for token in self.split_words(text) if not token.is_space]
                while len(tokens) > 1 and not any(map(str.isalnum, tokens[-1].text)):
                    tokens.pop()  # closing marks are not words
                bounds = [(token.idx, token.idx + len(token)) for token in tokens]
                tags = [0] * len(tokens)
                for start, end, label, *_ in (span for span in spans if span.label in keys):
                    inside = [
                        i
                        for i, (a, b) in enumerate(bounds)
                        if a < end and b > start and not tags[i]
                    ]
                    for i in inside:
                        tags[i] = 2 * keys.index(label) + 1 + (i != inside[0])
                words = [token.text for token in tokens]
                rows.append((split_text(self.tokenizer, text, bounds), words, tags, index))

        shape = len(rows), max(len(words) for _, words, *_ in rows)
        n_slots = max(len(episode.slots) for episode in episodes)
        pooling = np.zeros((*shape, max(len(pieces.ids) for pieces, *_ in rows)), "f")
        by_word = np.zeros((*shape, N_WORD_CLUES), "f")
        by_pair = np.zeros((*shape, n_slots, N_PAIR_CLUES), "f")
        all_tags, has_slot = np.zeros(shape, np.int64), np.zeros((len(rows), n_slots), bool)
        for row, (pieces, words, tags, index) in enumerate(rows):
            for word, (start, end) in enumerate(pieces.words):
                pooling[row, word, start:end] = 1 / (end - start)
            by_word[row, : len(words)] = word_clues(words)
            by_pair[row, : len(words), : index.n_slots] = index.pair_clues(words)
            all_tags[row, : len(words)] = tags
            has_slot[row, : index.n_slots] = True
        arrays = pooling, by_word, by_pair, all_tags, pooling.any(-1), has_slot
        return Lesson([pieces.ids for pieces, *_ in rows], *map(self._tensor, arrays))

    def _tensor(self, array: Any) -> Tensor:
        return torch.from_numpy(array).to(self.device)
