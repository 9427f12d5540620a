"""How much a match with a listed value says. It depends on how ordinary the matched words are."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from spacy.vocab import Vocab

from ..features.lexicon import word_counts
from ..features.table import Table
from .values import Range

NEW_WORD, RARE_WORD, COMMON_WORD, NEW_PHRASE, COMMON_PHRASE = range(5)
# The log odds that a match of each kind adds, until they are fitted.
MATCH_WEIGHTS = (9.0, 5.0, 2.0, 13.0, 6.0)


class QueryWords(NamedTuple):
    """The words of one query, and what training has shown of them."""

    texts: Sequence[str]
    attributes: np.ndarray
    outside: list[float]  # how often each was outside any slot
    is_number: list[bool]
    is_stop: list[bool]
    is_common: list[bool]  # a stop word, or one that is mostly outside


def query_words(
    tokens: Sequence[str], attributes: np.ndarray, lexicon: Table, vocab: Vocab
) -> QueryWords:
    texts = [token for token in tokens if not token.isspace()]
    counts = word_counts(lexicon, attributes).tolist()
    lexemes = [vocab[text] for text in texts]
    is_number = [lexeme.like_num for lexeme in lexemes]
    is_stop = [lexeme.is_stop and not lexeme.like_num for lexeme in lexemes]
    is_common = [
        stop or out >= 3 + inside for stop, (out, inside) in zip(is_stop, counts, strict=True)
    ]
    return QueryWords(texts, attributes, [out for out, _ in counts], is_number, is_stop, is_common)


def match_kind(words: QueryWords, span: Range) -> int:
    start, end = span
    if end - start > 1:
        return COMMON_PHRASE if all(words.is_common[start:end]) else NEW_PHRASE
    if not words.is_common[start]:
        return RARE_WORD if words.outside[start] else NEW_WORD
    # A capital makes a name of "will" in "call Will", but not in "Will it rain".
    is_name = words.texts[start].istitle() and (start > 0 or len(words.texts) == 1)
    return RARE_WORD if is_name else COMMON_WORD
