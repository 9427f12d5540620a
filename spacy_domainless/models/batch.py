"""What the layers read: some queries as Docs, as strings and as hashed words."""

from collections.abc import Iterable

import numpy as np
from spacy.tokens import Doc

from ..features.words import Words, encode_words

_TEXTS: dict[int, str] = {}  # by spaCy's hash of the text, which is the same in every vocabulary
_MOST_TEXTS, _LONGEST = 50_000, 40


class Batch(list[Doc]):
    """A list of Docs, so any spaCy layer can read it, with the words that our own layers read."""

    def __init__(
        self,
        docs: Iterable[Doc],
        tokens: list[list[str]] | None = None,
        skipped_marks: int = 0,
        words: Words | None = None,
    ) -> None:
        """tokens: Each query's tokens, if they are a varied copy of what its Doc says.
        skipped_marks: The kinds of closing mark that are not words.
        words: The words, if they are known already.
        """
        super().__init__(docs)
        self._tokens = tokens
        self.words = words or encode_words(self.tokens, skipped_marks)

    @property
    def tokens(self) -> list[list[str]]:
        if self._tokens is None:
            self._tokens = [*map(read_tokens, self)]
        return self._tokens

    def word_texts(self, query: int) -> list[str]:
        """List the text of each word of one query."""
        first, last = self.words.offsets[query : query + 2]
        tokens = read_tokens(self[query]) if self._tokens is None else self._tokens[query]
        return [tokens[position] for position in self.words.positions[first:last].tolist()]


def as_batch(docs: Iterable[Doc]) -> Batch:
    return docs if isinstance(docs, Batch) else Batch(docs)


def read_tokens(doc: Doc) -> list[str]:
    """List the text of each token. spaCy decodes it anew each time, so it is remembered here."""
    orths = [doc[i].orth for i in range(len(doc))]  # quicker than iterating over the Doc
    try:
        return [_TEXTS[orth] for orth in orths]
    except KeyError:
        texts = [_TEXTS.get(orth) or doc.vocab.strings[orth] for orth in orths]
        if len(_TEXTS) > _MOST_TEXTS:
            _TEXTS.clear()
        _TEXTS.update(pair for pair in zip(orths, texts, strict=True) if len(pair[1]) < _LONGEST)
        return texts


def token_rows(batch: Batch) -> np.ndarray:
    """Give the place of each word among all the tokens of the batch."""
    starts = np.cumsum([0] + [len(tokens) for tokens in batch.tokens[:-1]])
    return np.repeat(starts, np.diff(batch.words.offsets)) + batch.words.positions
