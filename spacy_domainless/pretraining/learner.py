"""The encoder and the slot network together: from episodes to scores and losses."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from ..models.encoders.bert.pieces import load_tokenizer
from ..models.encoders.bert.weights import read_settings, read_weights
from .encoder import AdaptedEncoder, Sequences
from .episodes import Episode
from .lessons import Lesson, LessonMaker, Slots
from .network import NEVER, Keys, SlotNetwork, Words, path_loss

_ANCHOR_EVERY = 6  # one query in so many is also read without the adapter
_KIND_SHARPNESS = 20.0
_SAME_KIND = 0.6  # the cosine from which another episode's slot is not a sure negative
_TEXTS_AT_ONCE = 256


class Reading(NamedTuple):
    batch: Sequences
    states: list[Tensor]  # of the pieces
    words: Words
    keys: list[Keys]  # for each view
    scores: Tensor  # (n_views, n_episodes, n_words, n_slots, 2)


class Learner(nn.Module):
    """`vectors` holds the means of the lowest and the last state of every text that describes a
    slot, as they were before training. The loss on drift keeps those close to what they will be
    in use. `numbers` gives each text's row.
    """

    def __init__(self, folder: Path, device: torch.device, texts: Sequence[str]) -> None:
        super().__init__()
        settings = read_settings(folder)
        weights = read_weights(folder, settings["n_layers"])
        width = weights["pieces"].shape[1]
        self.device = device
        self.encoder = AdaptedEncoder(weights, settings, device)
        self.network = SlotNetwork(width).to(device)
        self.tokenizer = load_tokenizer((folder / "tokenizer.json").read_text("utf8"))
        self.make_lesson = LessonMaker(self.tokenizer, device)
        self.numbers = {text: i for i, text in enumerate(texts, 1)}
        self.vectors = torch.zeros(2, 1 + len(texts), width, device=device)

    @torch.no_grad()
    def encode_texts(self) -> None:
        """Fill `vectors`, with the adapter as it now is."""
        pieces = {i: self.tokenizer.encode(text).ids for text, i in self.numbers.items()}
        order = sorted(pieces, key=lambda i: len(pieces[i]))
        for start in range(0, len(order), _TEXTS_AT_ONCE):
            rows = order[start : start + _TEXTS_AT_ONCE]
            batch = Sequences.join([pieces[i] for i in rows], self.device)
            plain, _, last = self.encoder.upper(self.encoder.lower(batch), batch)
            self.vectors[:, rows] = torch.stack([batch.vectors(plain), batch.vectors(last)])

    def losses(self, episodes: Sequence[Episode]) -> dict[str, Tensor]:
        """path: Of the gold tags, under the episode's slots.
        kind: Of each span's slot, among those of all the episodes.
        drift: How far the sentence vectors are from those without the adapter.
        """
        lesson = self.make_lesson(episodes, self.numbers)
        reading = self._read(lesson)
        gold = (
            X.repeat(len(lesson.views), 1) for X in (lesson.tags, lesson.has_word, lesson.has_slot)
        )
        return {
            "path": path_loss(reading.scores.flatten(0, 1), *gold).mean(),
            "kind": self._kind_loss(lesson, reading),
            "drift": self._drift_loss(lesson, reading),
        }

    @torch.no_grad()
    def predict(self, episodes: Sequence[Episode]) -> list[tuple[np.ndarray, np.ndarray]]:
        """RETURNS: Each episode's scores, (n_views, n_words, n_slots, 2), and its gold tags."""
        lesson = self.make_lesson(episodes, self.numbers)
        scores = self._read(lesson).scores.unbind(1)
        rows = zip(scores, lesson.tags, lesson.has_word, lesson.has_slot, strict=True)
        return [
            (views[:, words][:, :, slots].cpu().numpy(), tags[words].cpu().numpy())
            for views, tags, words, slots in rows
        ]

    def _read(self, lesson: Lesson) -> Reading:
        batch = Sequences.join(lesson.pieces, self.device)
        states = self.encoder.upper(self.encoder.lower(batch), batch)
        word_states = lesson.pooling @ batch.padded(torch.cat(states, 1))
        words = self.network.read_words(word_states, lesson.word_clues, lesson.has_word)
        keys = [*map(self._keys, lesson.views)]
        scores = [
            self.network.score(words, own, view.clues)
            for own, view in zip(keys, lesson.views, strict=True)
        ]
        return Reading(batch, states, words, keys, torch.stack(scores))

    def _keys(self, slots: Slots) -> Keys:
        plain, sentences = (
            torch.cat([_direction(table, slots.texts)[:, :, None], table[slots.examples]], 2)
            for table in self.vectors
        )
        return self.network.read_slots(plain, sentences, slots.examples > 0)

    def _kind_loss(self, lesson: Lesson, reading: Reading) -> Tensor:
        """An episode has few slots, so those of the others serve as further negatives."""
        episode, word = lesson.tags.nonzero().T
        n_episodes, n_slots = lesson.has_slot.shape
        gold = episode * n_slots + (lesson.tags[episode, word] - 1) // 2
        named, sampled = lesson.views
        said = torch.cat([named.texts, sampled.texts, sampled.examples], -1)
        kinds = _direction(self.vectors[-1], said).flatten(0, 1)
        owner = torch.arange(n_episodes, device=self.device).repeat_interleave(n_slots)
        is_rival = (kinds[gold] @ kinds.T < _SAME_KIND) | (owner == episode[:, None])

        targets = torch.stack([keys.names + keys.centres for keys in reading.keys]).flatten(1, 2)
        cosines = reading.words.vectors[episode, word] @ functional.normalize(targets, dim=-1).mT
        scores = _KIND_SHARPNESS * cosines
        scores = scores.masked_fill(~(is_rival & lesson.has_slot.flatten()), NEVER).flatten(0, 1)
        total = functional.cross_entropy(scores, gold.repeat(len(targets)), reduction="sum")
        return total / max(len(scores), 1)

    def _drift_loss(self, lesson: Lesson, reading: Reading) -> Tensor:
        """Intents are told from the means of the middle and last layers, so those must stay."""
        sample = Sequences.join(lesson.pieces[::_ANCHOR_EVERY], self.device)
        rows = reading.batch.mask.nonzero()[:, 0] % _ANCHOR_EVERY == 0
        states = [layer[rows] for layer in reading.states]
        with torch.no_grad():
            original = self.encoder.upper(states[0], sample, adapted=False)
        middle, last = (
            1 - (sample.vectors(states[i]) * sample.vectors(original[i])).sum(-1).mean()
            for i in (1, 2)
        )
        return last + 0.4 * middle


def _direction(table: Tensor, numbers: Tensor) -> Tensor:
    """Sum the rows of a table that the last axis names, to unit length."""
    return functional.normalize(table[numbers].sum(-2), dim=-1)
