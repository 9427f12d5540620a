"""What training has shown of a query's words."""

import numpy as np

from ...features.lexicon import value_counts, word_counts
from ...lattice.edits import Range
from ..query import PlannedQuery


class QueryWords:
    def __init__(self, query: PlannedQuery) -> None:
        weights, attributes, vocab = query.scored.weights, query.attributes, query.doc.vocab
        self.texts = query.texts
        self.attributes, self.lexicon, self.slots = attributes, weights.lexicon, weights.slots
        counts = word_counts(self.lexicon, attributes).tolist()
        lexemes = [vocab[text] for text in self.texts]
        self.outside = [outside for outside, _ in counts]  # times seen outside any slot
        self.is_common = [
            (lexeme.is_stop and not lexeme.like_num) or outside >= 3 + inside
            for lexeme, (outside, inside) in zip(lexemes, counts, strict=True)
        ]

    def value_counts(self, span: Range) -> np.ndarray:
        """Count how often these words were a value of each slot."""
        return value_counts(self.lexicon, self.attributes[span[0] : span[1]], len(self.slots))
