"""From Docs to the examples of an intent classifier: the queries, copies and intents' names."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from zlib import crc32

import numpy as np
import srsly
from spacy.tokens import Doc

from ..models.batch import read_tokens
from ..models.heads.intents.classifier import IntentClassifier
from ..models.heads.intents.examples import NAME
from ..models.heads.intents.terms import join_tokens
from .annotation import gold_spans

_MOST_WITH_COPIES = 2500  # examples: by then the classifier has seen courtesies beside every intent
_SHORTEST_COPIED = 3  # tokens: "hi" or "thanks" would be the main part of a shorter query
_NAME_WORD = re.compile(r"[^\s_/.:-]+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z])")


class IntentTeacher:
    """Shows Docs to a classifier."""

    def __init__(
        self,
        classifier: IntentClassifier,
        tokenizer: Callable[[str], Doc],
        encode: Callable[[list[Doc]], np.ndarray],
    ) -> None:
        """encode: Gives a vector for each Doc. They have no cells if the encoder is not frozen."""
        self.classifier, self.tokenizer, self.encode = classifier, tokenizer, encode

    def show_queries(
        self,
        docs: Sequence[Doc],
        tokens: Sequence[list[str]],
        references: Sequence[Doc],
        intents: Sequence[int],
        overrules: bool = False,
    ) -> None:
        """Show some queries. Half of the new ones also get a copy with a greeting or a polite
        tail, which teaches that those say nothing of a longer query's intent.

        tokens, references: The tokens and the annotated Doc of each.
        overrules: Whether these intents replace any others that the same texts have had.
        """
        new = self._show(docs, intents, lambda i: _pattern(references[i]), overrules, tokens)
        if new and self.classifier.count_texts() < _MOST_WITH_COPIES:
            copies = {i: copy for i in new if (copy := self._courteous_copy(docs[i]))}
            places = list(copies)
            copied = [intents[i] for i in places]
            self._show(list(copies.values()), copied, lambda i: -_pattern(references[places[i]]))

    def show_names(self, names: Sequence[str], intents: Sequence[int]) -> None:
        """Show the name of each intent, as words, as one more example of it."""
        texts = (" ".join(_NAME_WORD.findall(_CAMEL_HUMP.sub(" ", name))) for name in names)
        self._show([self.tokenizer(text.lower()) for text in texts], intents, lambda _: NAME)

    def _show(
        self,
        docs: Sequence[Doc],
        intents: Sequence[int],
        pattern_of: Callable[[int], int],
        overrules: bool = False,
        tokens: Sequence[list[str]] | None = None,
    ) -> list[int]:
        """RETURNS: The places of the Docs whose texts were new."""
        new: list[int] = []

        def describe(places: list[int]) -> tuple[list[int], np.ndarray]:
            new.extend(places)
            return [*map(pattern_of, places)], self.encode([docs[i] for i in places])

        texts = [*map(join_tokens, tokens or map(read_tokens, docs))]
        self.classifier.add(texts, intents, describe, overrules)
        return new

    def _courteous_copy(self, doc: Doc) -> Doc | None:
        """Copy half of the queries. The text decides which, so no order of the data matters."""
        phrases, chance = _courtesies().get(doc.lang_), _hash(doc.text)
        if not phrases or len(doc) < _SHORTEST_COPIED or chance & 1:
            return None
        side = "before" if chance & 2 else "after"
        phrase = phrases[side][(chance >> 3) % len(phrases[side])]
        parts = (phrase, doc.text) if side == "before" else (doc.text, phrase)
        return self.tokenizer((", " if chance & 4 else " ").join(parts))


@cache
def _courtesies() -> dict[str, dict[str, list[str]]]:
    return srsly.read_json(Path(__file__).with_name("courtesies.json"))


def _hash(text: str) -> int:
    return crc32(text.encode(errors="surrogatepass"))


def _pattern(reference: Doc) -> int:
    """Hash a query with each value replaced by its slot. The result is positive, in 31 bits."""
    tokens = [token.lower_ for token in reference]
    for span, (slot, _) in gold_spans(reference):
        tokens[span.start : span.end] = [slot, *[""] * (len(span) - 1)][: len(span)]
    return _hash("".join(tokens)) >> 1 | 1
