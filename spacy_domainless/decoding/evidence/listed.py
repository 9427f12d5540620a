"""How much a match with a listed value says. It depends on how ordinary the matched words are."""

from collections.abc import Sequence

import numpy as np

from ...features.lexicon import value_counts, word_counts
from ...features.words import POSITION
from ...lattice.edits import Range, favour_spans
from ...models.batch import Batch
from ..plan import Column
from ..query import PlannedQuery

NEW_WORD, RARE_WORD, COMMON_WORD, NEW_PHRASE, COMMON_PHRASE, OWN_VALUE, OTHERS_VALUE = range(7)
# The log odds that a match of each kind adds, until they are fitted.
MATCH_WEIGHTS = (9.0, 5.0, 2.0, 13.0, 6.0, 3.0, 5.0)
# Held-out queries have values only in usual places. A new name must be found in odd ones too.
LOWEST_MATCH_WEIGHTS = (7.0, 3.0, 1.0, 9.0, 3.0, 1.0, 2.0)
_UNKNOWN_WORD = "zqxjv"
_MOST_DISGUISED = 3  # matches of one slot in one query, each of which scores the query again
_DISGUISE_COST = 1.3  # in log odds
_LOWEST_SCALE = 1.7


def favour_listed(query: PlannedQuery) -> None:
    """Give each match with a listed value or a pattern the bonus of its kind."""
    if not any(column.matches for column in query.columns):
        return
    words, calibration = QueryWords(query), query.calibration
    # A model of a few examples is unsure overall, but as set against odd contexts as any.
    scale = max(calibration.temperature, _LOWEST_SCALE)
    for i, column in enumerate(query.columns):
        kinds = [words.match_kind(span, column.trained) for span in column.matches]
        odds = [scale * calibration.match_weights[kind] for kind in kinds]
        for j in [j for j, kind in enumerate(kinds) if kind == COMMON_WORD][:_MOST_DISGUISED]:
            odds[j] += _name_bonus(query, column, column.matches[j][0])
        if odds:
            favour_spans(query.lattice, i, zip(column.matches, odds, strict=True))


def _name_bonus(query: PlannedQuery, column: Column, word: int) -> float:
    """What a listed everyday word loses by being familiar. Without it, the context decides:
    an unknown word is a name in `call will`, and still is none in `will it rain`.
    """
    if not column.trained:
        return 0.0
    tokens = query.scored.batch.tokens[query.number]
    disguised, leads = list(tokens), []
    disguised[query.attributes[word, POSITION]] = _UNKNOWN_WORD
    for own in (tokens, disguised):
        scored = query.scorer.score(Batch([query.doc], [own], query.scorer.skipped_marks))
        scores = scored.lattice(0, column.trained).emissions[word]
        leads.append(scores[1 : 1 + len(column.trained)].max() - scores[0])
    return max(0.0, leads[1] - leads[0] - _DISGUISE_COST * query.calibration.temperature)


class QueryWords:
    """The words of one query, and what training has shown of them."""

    def __init__(self, query: PlannedQuery) -> None:
        weights, attributes, vocab = query.scored.weights, query.attributes, query.doc.vocab
        self.texts = query.texts
        self.attributes, self.lexicon, self.slots = attributes, weights.lexicon, weights.slots
        counts = word_counts(self.lexicon, attributes).tolist()
        lexemes = [vocab[text] for text in self.texts]
        self.outside = [outside for outside, _ in counts]  # times seen outside any slot
        self.is_number = [lexeme.like_num or "d" in lexeme.shape_ for lexeme in lexemes]
        self.is_stop = [lexeme.is_stop and not lexeme.like_num for lexeme in lexemes]
        self.is_common = [
            is_stop or outside >= 3 + inside
            for is_stop, (outside, inside) in zip(self.is_stop, counts, strict=True)
        ]

    def value_counts(self, span: Range) -> np.ndarray:
        """How often these words were a value of each slot."""
        return value_counts(self.lexicon, self.attributes[span[0] : span[1]], len(self.slots))

    def match_kind(self, span: Range, labels: Sequence[int]) -> int:
        """labels: The trained labels behind the slot whose list has these words."""
        start, end = span
        counts = self.value_counts(span)
        if any(counts[self.slots[label]] for label in labels):
            return OWN_VALUE  # the model has weighed it already
        if counts.any() and not all(self.is_common[start:end]):
            return OTHERS_VALUE
        if end - start > 1:
            return COMMON_PHRASE if all(self.is_common[start:end]) else NEW_PHRASE
        if not self.is_common[start]:
            return RARE_WORD if self.outside[start] else NEW_WORD
        # A capital makes a name of "will" in "call Will", but not in "Will it rain".
        is_name = self.texts[start].istitle() and (start > 0 or len(self.texts) == 1)
        return RARE_WORD if is_name else COMMON_WORD
