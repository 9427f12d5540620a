"""How much a match with a listed value says. It depends on how ordinary the matched words are."""

from collections.abc import Sequence

import numpy as np
from spacy.vocab import Vocab

from ...crf.weights import Weights
from ...features.lexicon import value_counts, word_counts
from ...schema.values import Range

NEW_WORD, RARE_WORD, COMMON_WORD, NEW_PHRASE, COMMON_PHRASE, OWN_VALUE, OTHERS_VALUE = range(7)
# The log odds that a match of each kind adds, until they are fitted.
MATCH_WEIGHTS = (9.0, 5.0, 2.0, 13.0, 6.0, 3.0, 5.0)
# Held-out queries have values only in usual places. A new name must be found in odd ones too.
LOWEST_MATCH_WEIGHTS = (7.0, 3.0, 1.0, 9.0, 3.0, 1.0, 2.0)


class QueryWords:
    """The words of one query, and what training has shown of them."""

    def __init__(
        self, tokens: Sequence[str], attributes: np.ndarray, weights: Weights, vocab: Vocab
    ) -> None:
        self.texts = [token for token in tokens if not token.isspace()]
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
