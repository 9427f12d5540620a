"""A fitted support vector machine: the score of each intent for a query."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ....kernels.table import Table
from .examples import Examples
from .ngrams import (
    known_words,
    make_features,
    make_slips,
    make_table,
    ngram_scores,
    unknown_idf,
    weight_entries,
    word_keys,
)
from .solver import solve
from .terms import join_tokens, spell
from .vectors import add_vector_scores, inverse_lengths, unit_rows

_INTENTS_AT_ONCE = 256  # each takes a weight for every n-gram while it is fitted
_SHORTEST_RESPELLED = 4  # letters: a shorter unknown token is mostly a word of its own
_FEW, _REFITTED = 200, 800  # examples: see `_carry_over`
_SCORED = 1500  # examples that are enough to fit a scale


@dataclass(frozen=True)
class Machine:
    """It never changes, so threads can share it while the next one is fitted."""

    examples: Examples
    n_intents: int
    table: Table
    pairs: np.ndarray  # (n_duals, 2): an example and an intent
    duals: np.ndarray  # (n_duals,): those that are not 0

    @cached_property
    def ngram_arrays(self) -> tuple[np.ndarray, np.ndarray, np.ndarray, float]:
        texts = self.examples.texts
        return self.table.index, self.table.entries, make_slips(texts), unknown_idf(len(texts))

    @cached_property
    def _support(self) -> tuple[np.ndarray, ...]:
        vectors = self.examples.vectors
        return vectors, inverse_lengths(vectors), self.pairs, self.duals

    @cached_property
    def _spellings(self) -> dict[int, str]:
        words = [word for word in known_words(self.examples.texts) if word.isalpha()][::-1]
        return dict(zip(self._word_keys(words), words, strict=True))

    def _word_keys(self, words: Sequence[str]) -> list[int]:
        index, _, slips, _ = self.ngram_arrays
        return word_keys(spell([join_tokens([word]) for word in words]), index, slips)

    def respell(self, tokens: list[str]) -> list[str]:
        """Replace each token that seems to be a slip by the known word that it stands for."""
        meant = map(self._spellings.get, self._word_keys(tokens))
        return [
            word if word and _may_be_slip(token) and word != token.casefold() else token
            for token, word in zip(tokens, meant, strict=True)
        ]

    def scores(self, texts: Sequence[str], vectors: np.ndarray) -> np.ndarray:
        """Score every intent: about 1 for a query like its examples, and 0 for an unrelated one.

        vectors: The encoder's, which count only if the examples have some too.
        """
        scores = ngram_scores(spell(texts), *self.ngram_arrays, len(texts), self.n_intents)
        if width := self.examples.vectors.shape[1]:
            if vectors.shape != (len(texts), width):
                raise ValueError(f"The intents were learnt from an encoder of width {width}.")
            add_vector_scores(scores, np.ascontiguousarray(vectors, np.float32), *self._support)
        return scores


def _may_be_slip(token: str) -> bool:
    return token.isalpha() and len(token) >= _SHORTEST_RESPELLED


def fit_machine(examples: Examples, n_intents: int, earlier: Machine | None = None) -> Machine:
    """Fit a machine, starting from an earlier one on some of the same examples."""
    features, vectors = make_features(examples.texts), unit_rows(examples.vectors)
    duals, unsettled = _carry_over(earlier, examples, n_intents)
    entries = []
    for first in range(0, n_intents, _INTENTS_AT_ONCE):
        part = np.ascontiguousarray(duals[:, first : first + _INTENTS_AT_ONCE])
        weights = solve(features, vectors, examples.intents - first, part, unsettled)
        duals[:, first : first + _INTENTS_AT_ONCE] = part
        entries.append(weight_entries(features, weights, first))
    table, pairs = make_table(features, entries, examples.texts, n_intents), np.argwhere(duals)
    return Machine(examples, n_intents, table, pairs.astype(np.int32, "C"), duals[duals != 0])


def _carry_over(
    earlier: Machine | None, examples: Examples, n_intents: int
) -> tuple[np.ndarray, np.ndarray | None]:
    """Give the duals to start from. If few of many examples are new, also give the examples to
    fit again: the new ones, and the old ones that are most like them.
    """
    duals = np.zeros((len(examples.texts), n_intents), np.float32)
    if earlier is None:
        return duals, None
    places = {pair: row for row, pair in enumerate(examples.pairs())}
    moved = np.array([places.get(pair, -1) for pair in earlier.examples.pairs()], int)
    rows, intents = moved[earlier.pairs[:, 0]], earlier.pairs[:, 1]
    duals[rows[rows >= 0], intents[rows >= 0]] = earlier.duals[rows >= 0]
    new = np.setdiff1d(np.arange(len(duals)), moved)
    if not (0 < len(new) <= _FEW and len(duals) > _REFITTED):
        return duals, None
    # A machine that knows only the new examples scores the others by how like those they are.
    alone = fit_machine(examples.take(new)._replace(intents=np.zeros(len(new), int)), 1)
    nearness = alone.scores(examples.texts, examples.vectors)[:, 0]
    nearness[new] = np.inf
    return duals, np.argsort(-nearness, kind="stable")[:_REFITTED]


def out_of_fold_scores(examples: Examples, n_intents: int) -> tuple[np.ndarray, np.ndarray]:
    """Score some examples, each with a machine that saw no example of its pattern.

    Names are never held out, and a copy goes with its original.

    RETURNS: The scores, and the intent of each of their rows.
    """
    n_folds = 10 if len(examples.texts) < 1000 else max(5, len(examples.texts) // _SCORED)
    # Sorted by intent, the patterns are dealt in turn, so each fold has its share of an intent.
    originals = examples.take(np.flatnonzero(examples.patterns > 0))
    patterns = dict.fromkeys(
        originals.patterns[np.lexsort((originals.patterns, originals.intents))]
    )
    dealt = {int(pattern): place % n_folds for place, pattern in enumerate(patterns)}
    folds = np.array([dealt.get(abs(pattern), -1) for pattern in examples.patterns.tolist()])
    scores, intents = [np.zeros((0, n_intents), np.float32)], [np.zeros(0, int)]
    for fold in range(n_folds):
        held_out = examples.take(np.flatnonzero((folds == fold) & (examples.patterns > 0)))
        rest = examples.take(np.flatnonzero(folds != fold))
        if held_out.texts and rest.texts and sum(map(len, intents)) < 0.7 * _SCORED:
            scores.append(fit_machine(rest, n_intents).scores(held_out.texts, held_out.vectors))
            intents.append(held_out.intents)
    return np.vstack(scores), np.concatenate(intents)
