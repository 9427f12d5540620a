"""Labels that were probably forgotten, which teach a tagger to miss their slot."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from spacy.attrs import ENT_IOB, LOWER
from spacy.tokens import Doc

from ..conventions import SLOTS
from .gold import OUTSIDE, mark_missing
from .problems import Kind, Problems
from .record import Record, shorten

_LONGEST_VALUE = 10  # Tokens. Longer values hardly recur, and would make the search quadratic.
# A value that is bare far more often than labelled is a common word, not a forgotten label.
_BARE_PER_LABELLED = 3


@dataclass(slots=True)
class _Value:
    """A labelled value: where it first stands, how often, and where it stands bare."""

    where: str
    quoted: str
    labelled: int
    bare: list[tuple[Record, Doc, int, int]]


def check_bare_values(gold: list[tuple[Record, Doc]], problems: Problems, as_missing: bool) -> None:
    """Report each value that is labelled in one query and bare in another.

    as_missing: Also make the labels of its bare words unknown.
    """
    rows = [doc.to_array([LOWER, ENT_IOB]).T.tolist() for _, doc in gold]
    trie: dict[int | None, Any] = {}  # By word; the key None holds the value that ends there.
    values = []
    for (record, doc), (words, _) in zip(gold, rows, strict=True):
        for i, slot in enumerate(record.spans):
            span = doc.spans[SLOTS][i]
            if len(span) <= _LONGEST_VALUE:
                node = trie
                for word in words[span.start : span.end]:
                    node = node.setdefault(word, {})
                if None not in node:
                    node[None] = _Value(record.where, record.quote(slot), 0, [])
                    values.append(node[None])
                node[None].labelled += 1
    for (record, doc), (words, tags) in zip(gold, rows, strict=True):
        for value, start, end in _find_bare(trie, words, tags):
            value.bare.append((record, doc, start, end))

    forgotten = defaultdict(list)
    # The values that are most often labelled are the likeliest to have been forgotten.
    values.sort(key=lambda value: len(value.bare) / value.labelled)
    for value in values:
        if len(value.bare) > _BARE_PER_LABELLED * value.labelled:
            message = (
                f"{value.quoted} is labelled in {value.labelled:,} and bare in "
                f"{len(value.bare):,} places, first at {value.bare[0][0].where}. Used as it is."
            )
            problems.add(Kind.BARE_VALUE, value.where, message)
            continue
        outcome = "Trained as missing." if as_missing else "See --bare-as-missing."
        for record, doc, start, end in value.bare:
            span = doc[start:end]
            message = f"'{shorten(span.text)}' is bare, but {value.quoted} at {value.where}."
            problems.add(Kind.BARE_VALUE, record.where, f"{message} {outcome}")
            forgotten[doc].append((span.start_char, span.end_char))
    if as_missing:
        for doc, ranges in forgotten.items():
            mark_missing(doc, ranges)


def _find_bare(
    trie: dict[int | None, Any], words: list[int], tags: list[int]
) -> Iterator[tuple[_Value, int, int]]:
    """The longest labelled values among the tokens outside any slot, left to right."""
    resume = 0
    for start, word in enumerate(words):
        if start < resume or word not in trie:
            continue
        node, end, longest = trie, start, None
        while end < len(words) and tags[end] == OUTSIDE and words[end] in node:
            node = node[words[end]]
            end += 1
            if None in node:
                longest, resume = (node[None], start, end), end
        if longest:
            yield longest
