"""The predictor's private shortcut: from spelling to selection in one call of a kernel.

A call from Python costs as much as a short query's work, and the plain path makes five. A property
test shows that both give the same.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from spacy.tokens import Doc

from ..features.words import Words, hash_words, spell_tokens
from ..kernels.jit import kernel
from ..models.batch import Batch, read_tokens
from ..models.encoders.interface import Encoded
from ..models.encoders.lstm_cache import CachedLSTM, encode_with_cache
from ..models.heads.intents.ngrams import ngram_scores
from ..models.schema_lstm import LONGEST_UNWINDOWED, SchemaScorer, mix_logits
from .attributes import KEYS
from .intent_head import IntentScorer
from .selection import Selection, select_outputs

_DOMAIN = KEYS["domain"]
_SPACE, _LINE_BREAK = ord(" "), ord("\n")


class PredictorShortcut:
    """Serves the preset `fast`, for short queries that name no domain."""

    def __init__(
        self,
        lstm: CachedLSTM,
        scorer: SchemaScorer,
        intents: IntentScorer,
        threshold: float,
        skipped_marks: int,
    ) -> None:
        assert scorer.affine and intents.machine
        self._lstm = lstm
        self._parts = (
            lstm.weights,
            (*scorer.affine, *scorer.ngrams),
            (*intents.machine.ngram_arrays, intents.machine.n_intents),
            (intents.kinds, threshold, intents.scale, skipped_marks),
        )

    @staticmethod
    def serves(encode: Any, scorer: SchemaScorer, intents: IntentScorer) -> bool:
        return isinstance(encode, CachedLSTM) and bool(scorer.affine and intents.machine)

    def predict(self, docs: Sequence[Doc]) -> tuple[Batch, Encoded, np.ndarray, Selection] | None:
        """Predict a batch, or give None if one of its queries needs the plain path."""
        for doc in docs:
            if len(doc) > LONGEST_UNWINDOWED or _DOMAIN in doc.user_data:
                return None
        tokens, cache = [*map(read_tokens, docs)], self._lstm.take_cache()
        attributes, offsets, states, vectors, logits, selection = _predict(
            *spell_tokens(tokens), *cache, *self._parts
        )
        self._lstm.return_cache(cache)
        batch = Batch(docs, tokens, words=Words(attributes, offsets))
        return batch, Encoded(states, vectors), logits, selection


@kernel
def _as_lines(codes: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Turn case-folded tokens, each followed by a 0, into the lines that the classifier reads."""
    lines, at, n = np.empty(len(codes) + len(lengths), np.uint32), 0, 0
    for length in lengths:
        for _ in range(length):
            while codes[at]:
                lines[n] = _SPACE if codes[at] == _LINE_BREAK else codes[at]
                at, n = at + 1, n + 1
            lines[n] = _SPACE
            at, n = at + 1, n + 1
        n -= length > 0
        lines[n] = _LINE_BREAK
        n += 1
    return lines[:n]


@kernel
def _predict(
    text: bytes,
    folded_at: int,
    lengths: np.ndarray,
    cached_keys: np.ndarray,
    cached_gates: np.ndarray,
    lstm: tuple,
    head: tuple,
    classifier: tuple,
    settings: tuple,
) -> tuple:
    rows, embeddings, Wx, Wh, lstm_b = lstm
    W, b, ngrams, share = head
    index, entries, slips, unknown, n_intents = classifier
    kinds, threshold, scale, skipped_marks = settings
    attributes, offsets = hash_words(text, folded_at, lengths, skipped_marks)
    states, vectors = encode_with_cache(
        attributes, offsets, rows, embeddings, Wx, Wh, lstm_b, cached_keys, cached_gates
    )
    logits = mix_logits(attributes, offsets, vectors, W, b, ngrams, share)
    lines = _as_lines(np.frombuffer(text, np.uint32)[folded_at:], lengths)
    scores = ngram_scores(lines, index, entries, slips, unknown, len(lengths), n_intents)
    selection = select_outputs(logits, kinds, threshold, scores, scale, offsets)
    return attributes, offsets, states, vectors, logits, selection
