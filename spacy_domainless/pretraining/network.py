"""The network for described slots, in torch. `models.described.network` runs it without."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..models.described.clues import N_PAIR_CLUES, N_WORD_CLUES
from ..models.described.network import N_LIKENESSES, SHARPNESS

_HIDDEN, _KEY_HIDDEN, _PAIR_HIDDEN = 256, 256, 32
_N_WORD_TRAITS, _N_SLOT_TRAITS = 16, 8
_DROPOUT = 0.05
NEVER = -1e4


class Words(NamedTuple):
    """The words of some queries: (n_queries, n_words, ...)."""

    vectors: Tensor  # of unit length: what kind of value the word is part of
    plain: Tensor  # the state below the adapter, which knows little of the context
    traits: Tensor  # such as whether the word may begin a span
    mask: Tensor  # True where there is a word


class Keys(NamedTuple):
    """What words are compared with, for each query's slots: (n_queries, n_slots, ...)."""

    names: Tensor
    centres: Tensor  # of the examples
    examples: Tensor  # (..., most_examples, width)
    plain: Tensor  # (..., 1 + most_examples, width): the name, then the examples
    has_example: Tensor
    traits: Tensor


class SlotNetwork(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.width = width
        self.word = nn.Linear(3 * width + N_WORD_CLUES, _HIDDEN)
        self.context = nn.Linear(3 * _HIDDEN, _HIDDEN)
        self.query = nn.Linear(_HIDDEN, width + _N_WORD_TRAITS)
        self.name_in, self.name_out = nn.Linear(width, _KEY_HIDDEN), nn.Linear(_KEY_HIDDEN, width)
        self.example_in = nn.Linear(width, _KEY_HIDDEN // 2)
        self.example_out = nn.Linear(_KEY_HIDDEN // 2, width)
        self.slot = nn.Linear(2 * width, _N_SLOT_TRAITS)
        n_inputs = N_LIKENESSES + N_PAIR_CLUES + 2 + _N_SLOT_TRAITS + _N_WORD_TRAITS
        self.pair_in = nn.Linear(n_inputs, _PAIR_HIDDEN)
        self.pair_context = nn.Linear(3 * _PAIR_HIDDEN, _PAIR_HIDDEN)
        self.pair_best = nn.Linear(_PAIR_HIDDEN, _PAIR_HIDDEN)
        self.pair_out = nn.Linear(n_inputs + _PAIR_HIDDEN, 2)
        with torch.no_grad():
            # At first a score is the likeness that the sentence encoder already knows.
            for layer in (self.name_out, self.example_out, self.pair_out):
                layer.weight.zero_()
                layer.bias.zero_()
            self.pair_out.weight[:, :3] = torch.tensor([1.5, -0.5, 1.0])
            self.pair_out.weight[:, n_inputs - 2 : n_inputs] = 2 * torch.eye(2)
            self.pair_out.bias[:] = -7.0

    def read_words(self, states: Tensor, clues: Tensor, mask: Tensor) -> Words:
        """states: (n_queries, n_words, 3 * width), and `mask` is True where there is a word."""
        X = torch.cat([self._drop(states[mask]), clues[mask]], -1)
        hidden = _spread(self.word(X).relu(), mask)
        context = self.context(_with_neighbours(hidden)[mask]).relu()
        Y = _spread(self.query(self._drop(hidden[mask] + context)), mask)
        plain, _, last = states.split(self.width, -1)
        vectors = functional.normalize(Y[..., : self.width] + last, dim=-1)
        plain = functional.normalize(plain.detach(), dim=-1)
        return Words(vectors, plain, Y[..., self.width :], mask)

    def read_slots(self, plain: Tensor, sentences: Tensor, has_example: Tensor) -> Keys:
        """plain, sentences: The means of the lowest and the last state of each slot's name, and
        then of its examples: (n_queries, n_slots, 1 + most_examples, width).
        """
        names = self._key(sentences[:, :, 0], self.name_in, self.name_out)
        rows = self._key(sentences[:, :, 1:][has_example], self.example_in, self.example_out)
        examples = _spread(rows, has_example)
        mean = examples.sum(2) / has_example.sum(2, keepdim=True).clamp(min=1)
        centres, alikeness = functional.normalize(mean, dim=-1), mean.detach().norm(dim=-1)
        learnt = self.slot(SHARPNESS * torch.cat([names, centres], -1))
        traits = torch.cat([torch.stack([has_example.any(2), alikeness], -1), learnt], -1)
        return Keys(names, centres, examples, plain, has_example, traits)

    def _key(self, vectors: Tensor, first: nn.Linear, second: nn.Linear) -> Tensor:
        X = SHARPNESS * vectors
        return functional.normalize(X + second(self._drop(first(X).relu())), dim=-1)

    def score(self, words: Words, keys: Keys, clues: Tensor) -> Tensor:
        """RETURNS: (n_queries, n_words, n_slots, 2): the scores of B and I, where O scores 0."""
        any_example = keys.has_example.any(-1)[:, None]

        def nearest(cosines: Tensor) -> Tensor:
            return cosines.masked_fill(~keys.has_example[:, None], -1).amax(-1) * any_example

        by_name = _cosines(words.vectors, keys.names)
        plain = _cosines(words.plain, keys.plain)
        likenesses = [
            by_name,
            by_name * any_example,
            _cosines(words.vectors, keys.centres),
            nearest(_cosines(words.vectors, keys.examples)),
            plain[..., 0],
            nearest(plain[..., 1:]),
        ]
        parts = [SHARPNESS * torch.stack(likenesses, -1), clues]
        parts += [keys.traits[:, None], words.traits[:, :, None]]
        X = torch.cat([part.expand(*by_name.shape, -1) for part in parts], -1)
        hidden = self.pair_in(X).relu() * words.mask[..., None, None]
        best = self.pair_best(hidden.amax(1, keepdim=True))
        hidden = hidden + (self.pair_context(_with_neighbours(hidden)) + best).relu()
        return self.pair_out(torch.cat([X, hidden], -1))

    def _drop(self, X: Tensor) -> Tensor:
        return functional.dropout(X, _DROPOUT, self.training)


def _cosines(words: Tensor, keys: Tensor) -> Tensor:
    return torch.einsum("qwd,qs...d->qws...", words, keys)


def _spread(rows: Tensor, mask: Tensor) -> Tensor:
    """Put rows where a mask is True, and zeros elsewhere."""
    return rows.new_zeros(*mask.shape, rows.shape[1]).index_put_((mask,), rows)


def _with_neighbours(X: Tensor) -> Tensor:
    """Join the previous word's numbers, each word's own and the next one's. Words are axis 1."""
    edge = torch.zeros_like(X[:, :1])
    return torch.cat([torch.cat([edge, X[:, :-1]], 1), X, torch.cat([X[:, 1:], edge], 1)], -1)


def path_loss(scores: Tensor, tags: Tensor, has_word: Tensor, has_slot: Tensor) -> Tensor:
    """The negative log likelihood of each query's tags, among the legal paths of its lattice.

    scores: (n_queries, n_words, n_slots, 2).
    tags: (n_queries, n_words). 0 is O, and slot s has 2s + 1 for B and 2s + 2 for I.
    """
    scores = scores.masked_fill(~(has_word[:, :, None] & has_slot[:, None])[..., None], NEVER)
    gold = functional.pad(scores.flatten(2), (1, 0)).gather(2, tags[..., None]).sum((1, 2))
    total = scores.new_zeros(len(scores), 1)
    inside = torch.full_like(scores[:, 0, :, 0], NEVER)  # paths that end in a span of each slot
    for word in scores.unbind(1):
        begin, extend = word.unbind(-1)
        inside = torch.logaddexp(total + begin, inside + extend)
        total = torch.cat([total, inside], 1).logsumexp(1, keepdim=True)
    return total[:, 0] - gold
