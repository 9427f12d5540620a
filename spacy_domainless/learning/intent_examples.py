"""From Docs to the examples of an intent classifier: the queries, copies and intents' names."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random
from zlib import crc32

import numpy as np
import srsly
from spacy.tokens import Doc

from ..models.batch import read_tokens
from ..models.heads.intents.classifier import IntentClassifier
from ..models.heads.intents.examples import NAME, NONE
from ..models.heads.intents.terms import join_tokens
from .annotation import gold_spans
from .swapped_values import swapped_copies

_MOST_WITH_COPIES = 4000  # examples: by then the copies have taught what they can
_MOST_SWAPPED = 1200  # copies, each of which an encoder has to read
_SHORTEST_COPIED = 3  # tokens: "hi" or "thanks" would be the main part of a shorter query
_CONSONANTS = "bcdfghjklmnpqrstvwxz"
_NAME_WORD = re.compile(r"[^\s_/.:-]+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z])")


class IntentTeacher:
    """Shows Docs to a classifier."""

    def __init__(
        self,
        classifier: IntentClassifier,
        tokenizer: Callable[[str], Doc],
        encode: Callable[[list[Doc]], np.ndarray] | None,
    ) -> None:
        """encode: Gives a vector for each Doc. None if the classifier reads only n-grams."""
        self.classifier, self.tokenizer, self.encode = classifier, tokenizer, encode

    def show_queries(
        self,
        docs: Sequence[Doc],
        tokens: Sequence[list[str]],
        references: Sequence[Doc],
        intents: Sequence[int],
        overrules: bool = False,
    ) -> None:
        """Show some queries, and on small data some copies of the new ones.

        tokens, references: The tokens and the annotated Doc of each.
        overrules: Whether these intents replace any others that the same texts have had.
        """
        new = self._show(docs, intents, lambda i: _pattern(references[i]), overrules, tokens)
        if not new or self.classifier.count_texts() > _MOST_WITH_COPIES:
            return
        copies = [(i, _with_courtesy(docs[i]), intents[i]) for i in new]
        if not self.encode:  # an encoder knows which words matter
            copies += [(i, _without_topic(references[i]), NONE) for i in new]
        self._show_copies(references, copies)

    def show_swapped_values(self, references: Sequence[Doc], intents: Sequence[int]) -> None:
        """Show copies of a small corpus's queries, with other values in their slots."""
        copies = islice(swapped_copies(references, intents), _MOST_SWAPPED)
        self._show_copies(references, [(i, text, intents[i]) for i, text in copies])

    def _show_copies(
        self, references: Sequence[Doc], copies: Sequence[tuple[int, str | None, int]]
    ) -> None:
        """copies: The place of each one's original, its text if there is one, and its intent."""
        kept = [(-_pattern(references[i]), text, intent) for i, text, intent in copies if text]
        if kept:
            patterns, texts, copied = zip(*kept, strict=True)
            self._show([*map(self.tokenizer, texts)], copied, patterns.__getitem__)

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
            chosen = [docs[i] for i in places]
            vectors = self.encode(chosen) if self.encode else np.zeros((len(chosen), 0), np.float32)
            return [*map(pattern_of, places)], vectors

        texts = [*map(join_tokens, tokens or map(read_tokens, docs))]
        self.classifier.add(texts, intents, describe, overrules)
        return new


def _with_courtesy(doc: Doc) -> str | None:
    """Add a greeting or a polite tail, to teach that those say nothing of a longer query.

    The text decides whether it gets one, and which, so the order of the data does not matter.
    """
    phrases, chance = _courtesies().get(doc.lang_), _hash(doc.text)
    if not phrases or len(doc) < _SHORTEST_COPIED or chance & 1:
        return None
    side = "before" if chance & 2 else "after"
    phrase = phrases[side][(chance >> 3) % len(phrases[side])]
    parts = (phrase, doc.text) if side == "before" else (doc.text, phrase)
    return (", " if chance & 4 else " ").join(parts)


def _without_topic(reference: Doc) -> str | None:
    """Replace all but the stop words by nonsense, to teach that "how do i ..." fits no intent.

    A query whose only other words are slots' values has no such copy: it would be in scope.
    """
    topic = {token.i for token in reference if token.is_alpha and not token.is_stop}
    values = {token.i for span, _ in gold_spans(reference) for token in span}
    if topic <= values or len(reference) - len(topic) < 2:
        return None
    chooser = Random(_hash(reference.text))
    return " ".join(
        "".join(chooser.choices(_CONSONANTS, k=12)) if token.i in topic else token.text
        for token in reference
    )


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
