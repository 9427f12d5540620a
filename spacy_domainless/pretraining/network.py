"""The network for described slots, in torch. `models.described.network` runs it without."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..models.described.clues import N_PAIR_CLUES, N_WORD_CLUES
from ..models.described.network import N_LIKENESSES, SHARPNESS

_HIDDEN, _KEY_HIDDEN, _PAIR_HIDDEN, _N_TRAITS = 256, 128, 32, 8
_N_PAIR_INPUTS = N_LIKENESSES + N_PAIR_CLUES + _N_TRAITS
_NEVER = -1e4


class Keys(NamedTuple):
    """What words are compared with, for each slot. Slots may be laid out on several axes."""

    names: Tensor  # (..., width)
    examples: Tensor  # (..., most_examples, width)
    has_example: Tensor  # (..., most_examples)

    def centres(self) -> tuple[Tensor, Tensor]:
        """The direction of each slot's examples, and how alike they are."""
        mean = (self.examples * self.has_example[..., None]).sum(-2)
        mean = mean / self.has_example.sum(-1, keepdim=True).clamp(min=1)
        return functional.normalize(mean, dim=-1), mean.detach().norm(dim=-1)


class SlotNetwork(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.word = nn.Linear(3 * width + N_WORD_CLUES, _HIDDEN)
        self.context = nn.Linear(3 * _HIDDEN, _HIDDEN)
        self.query = nn.Linear(_HIDDEN, width + _N_TRAITS)
        self.name_in, self.name_out = nn.Linear(width, _KEY_HIDDEN), nn.Linear(_KEY_HIDDEN, width)
        self.example_in = nn.Linear(width, _KEY_HIDDEN)
        self.example_out = nn.Linear(_KEY_HIDDEN, width)
        self.pair_in = nn.Linear(_N_PAIR_INPUTS, _PAIR_HIDDEN)
        self.pair_out = nn.Linear(_N_PAIR_INPUTS + _PAIR_HIDDEN, 2)
        with torch.no_grad():
            # At first a score is the likeness that the sentence encoder already knows.
            for layer in (self.name_out, self.example_out, self.pair_out):
                layer.weight.zero_()
                layer.bias.zero_()
            self.pair_out.weight[:, :3] = torch.tensor([1.5, -0.5, 1.0])
            self.pair_out.weight[:, _N_PAIR_INPUTS - 2 : _N_PAIR_INPUTS] = 2 * torch.eye(2)
            self.pair_out.bias[:] = -7.0

    def read_words(self, states: Tensor, clues: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """states: (n_queries, n_words, 3 * width), and `mask` is True where there is a word.
        RETURNS: A unit vector for each word, and traits such as whether it may begin a span.
        """
        X = torch.cat([self._drop(states, 0.1), clues], -1)[mask]
        hidden = states.new_zeros(*mask.shape, _HIDDEN).index_put_((mask,), self.word(X).relu())
        padded = functional.pad(hidden, (0, 0, 1, 1))
        window = torch.cat([padded[:, :-2], hidden, padded[:, 2:]], -1)[mask]
        Y = self.query(self._drop(hidden[mask] + self.context(window).relu(), 0.1))
        Y = Y.new_zeros(*mask.shape, Y.shape[1]).index_put_((mask,), Y)
        width = states.shape[-1] // 3
        return functional.normalize(Y[..., :width] + states[..., -width:], dim=-1), Y[..., width:]

    def read_slots(self, names: Tensor, examples: Tensor, has_example: Tensor) -> Keys:
        """names, examples: Sentence vectors."""
        rows = self._key(examples[has_example], self.example_in, self.example_out)
        examples = torch.zeros_like(examples).index_put_((has_example,), rows)
        return Keys(self._key(names, self.name_in, self.name_out), examples, has_example)

    def _key(self, vectors: Tensor, first: nn.Linear, second: nn.Linear) -> Tensor:
        X = SHARPNESS * vectors
        return functional.normalize(
            X + second(self._drop(first(self._drop(X, 0.1)).relu(), 0.2)), dim=-1
        )

    def score(self, words: Tensor, traits: Tensor, keys: Keys, clues: Tensor) -> Tensor:
        """words: (n_episodes, n_words, width). keys: (n_episodes, n_slots, ...).
        RETURNS: (n_episodes, n_words, n_slots, 2): the scores of B and I, where O scores 0.
        """
        centres, alike = keys.centres()
        any_example = keys.has_example.any(-1)[:, None]
        by_name = SHARPNESS * words @ keys.names.mT
        each = torch.einsum("ewd,esxd->ewsx", words, keys.examples)
        nearest = each.masked_fill(~keys.has_example[:, None], -1).amax(-1) * any_example
        columns = [
            by_name,
            by_name * any_example,
            SHARPNESS * words @ centres.mT,
            SHARPNESS * nearest,
        ]
        columns += [any_example.float().expand_as(by_name), alike[:, None].expand_as(by_name)]
        X = torch.cat(
            [torch.stack(columns, -1), clues, traits[:, :, None].expand(*by_name.shape, -1)], -1
        )
        return self.pair_out(torch.cat([X, self.pair_in(X).relu()], -1))

    def _drop(self, X: Tensor, rate: float) -> Tensor:
        return functional.dropout(X, rate, self.training)


def path_loss(scores: Tensor, tags: Tensor, has_word: Tensor, has_slot: Tensor) -> Tensor:
    """The negative log likelihood of each query's tags, among the legal paths of its lattice.

    scores: (n_queries, n_words, n_slots, 2).
    tags: (n_queries, n_words). 0 is O, and slot s has 2s + 1 for B and 2s + 2 for I.
    """
    scores = scores.masked_fill(~(has_word[:, :, None] & has_slot[:, None])[..., None], _NEVER)
    gold = functional.pad(scores.flatten(2), (1, 0)).gather(2, tags[..., None]).sum((1, 2))
    total = scores.new_zeros(len(scores), 1)
    inside = torch.full_like(scores[:, 0, :, 0], _NEVER)  # paths that end in a span of each slot
    for word in scores.unbind(1):
        begin, extend = word.unbind(-1)
        inside = torch.logaddexp(total + begin, inside + extend)
        total = torch.cat([total, inside], 1).logsumexp(1, keepdim=True)
    return total[:, 0] - gold
