"""Copies of queries with other values in their slots, for the intent classifier.

On little data, a name or a date that one intent happens to have would count as a sign of it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from spacy.tokens import Doc

from .annotation import gold_spans

_COPIES = 2  # of each query


def swapped_copies(references: Sequence[Doc], intents: Sequence[int]) -> Iterator[tuple[int, str]]:
    """Give the place of a query and the text of a copy: one of each query, and then another."""
    texts, chooser = [doc.text for doc in references], Random(0)
    values = [
        sorted((span.start_char, span.end_char, slot) for span, (slot, _) in gold_spans(doc))
        for doc in references
    ]
    said: dict[str, list[tuple[str, int]]] = defaultdict(list)
    for text, own, intent in zip(texts, values, intents, strict=True):
        for start, end, slot in own:
            said[slot].append((text[start:end], intent))
    telling = {slot for slot, pairs in said.items() if _tells_intent(pairs)}
    places = [place for place, own in enumerate(values) if own]
    for _ in range(_COPIES):
        for place in chooser.sample(places, len(places)):
            text = texts[place]
            for start, end, slot in reversed(values[place]):
                pool = said[slot]
                if slot in telling:
                    pool = [pair for pair in pool if pair[1] == intents[place]]
                text = text[:start] + chooser.choice(pool)[0] + text[end:]
            if text != texts[place]:
                yield place, text


def _tells_intent(pairs: Sequence[tuple[str, int]]) -> bool:
    """Whether a slot's values that recur mostly keep to one intent, as "on" and "off" might."""
    by_value: dict[str, Counter[int]] = defaultdict(Counter)
    for value, intent in pairs:
        by_value[value.casefold()][intent] += 1
    repeats = sum(counts.total() - 1 for counts in by_value.values())
    strays = sum(counts.total() - max(counts.values()) for counts in by_value.values())
    return strays < 0.1 * repeats
