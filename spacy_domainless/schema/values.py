"""Listed values, and where a query has them: as listed, as they are spoken, or with one typo."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from spacy.tokens import Doc, Span

from ..conventions import normal_form
from ..lattice.edits import Range
from ..models.reply_judge import load_judge, spelling_of
from .spellings import DIGIT_GAP, said_alike, spoken_keys, without_umlauts

MAX_VALUE_LENGTH = 1000  # characters
MAX_MATCHES_PER_TOKEN = 10
_SHORTEST_WITH_TYPO = 6  # letters of a value
_MOST_WORDS_WITH_TYPO = 100  # in a text
_MOST_WORDINGS = 8  # of one phrase
_MOST_MARKS = 8  # in a row


class Phrase(NamedTuple):
    """A run of a query's words, in one of its wordings."""

    key: str
    start: int
    end: int


class Phrases:
    """The runs of words in a text, for lists whose keys are at most so long."""

    def __init__(self, text: Doc | Span, longest: int) -> None:
        self.words = [token for token in text if not token.text.isspace()]
        self.lang, self.longest = text.vocab.lang, longest
        self.texts = [word.text for word in self.words]
        self.keys = spoken_keys(self.texts)

    def __iter__(self) -> Iterator[Phrase]:
        alike = said_alike(self.lang)
        wordings = [[key, *alike.get(key, ())] for key in self.keys]
        for own, text in zip(wordings, self.texts, strict=True):
            if not text.isascii() and (spelt := without_umlauts(text)) != text:
                own += spoken_keys([spelt])
        for start in range(len(wordings)):
            keys, n_marks = [""], 0
            for end in range(start + 1, len(wordings) + 1):
                n_marks = 0 if self.keys[end - 1] else n_marks + 1
                keys = [
                    key + DIGIT_GAP + more
                    if key[-1:].isdigit() and more[:1].isdigit()
                    else key + more
                    for key in keys
                    for more in wordings[end - 1]
                    if len(key) + len(more) <= self.longest + 1
                ][:_MOST_WORDINGS]
                if not keys or n_marks > _MOST_MARKS:
                    break
                for key in keys:
                    yield Phrase(key, start, end)

    def text_of(self, phrase: Phrase) -> str:
        first, last = self.words[phrase.start], self.words[phrase.end - 1]
        return first.doc[first.i : last.i + 1].text

    def may_be_loose(self, phrase: Phrase) -> bool:
        """Whether a phrase may stand for a value that is spelt otherwise: not `is a` for `Isa`."""
        _, start, end = phrase
        has_no_outer_marks = self.keys[start] and self.keys[end - 1]
        is_ordinary = end - start > 1 and all(word.is_stop for word in self.words[start:end])
        return bool(has_no_outer_marks) and not is_ordinary

    @cached_property
    def misspelt(self) -> list[bool]:
        """Which words may have a typo. A real word has none: `Ireland` is not `Iceland`."""
        if len(self.words) > _MOST_WORDS_WITH_TYPO:
            return [False] * len(self.words)
        known = load_judge(self.lang).rows
        return [
            len(text) > 2 and text.isalpha() and spelling_of(text) not in known
            for text in self.texts
        ]

    def has_typo_of(self, phrase: Phrase, key: str) -> bool:
        """Whether a key, one edit from the phrase's, differs only in a word that is misspelt."""
        keys = self.keys[phrase.start : phrase.end]
        for t in range(len(keys)):
            before, after = "".join(keys[:t]), "".join(keys[t + 1 :])
            if self.misspelt[phrase.start + t] and key.startswith(before) and key.endswith(after):
                return key[len(before) : len(key) - len(after)].isalpha()
        return False


class ValueList:
    """The spellings of one slot's values."""

    def __init__(self, listed: Iterable[str] | Mapping[str, Iterable[str]]) -> None:
        self.values = list(listed)
        self.spellings = self.values.copy()
        for value, spellings in listed.items() if isinstance(listed, Mapping) else ():
            for spelling in spellings:
                self.values.append(value)
                self.spellings.append(spelling)
        if (longest := max(map(len, self.spellings), default=0)) > MAX_VALUE_LENGTH:
            raise ValueError(
                f"A value has {longest:,} characters; the limit is {MAX_VALUE_LENGTH:,}."
            )
        for i in [i for i, spelling in enumerate(self.spellings) if not spelling.isascii()]:
            if (spelt := without_umlauts(self.spellings[i])) != self.spellings[i]:
                self.values.append(self.values[i])
                self.spellings.append(spelt)
        self.keys = spoken_keys(self.spellings)
        self.longest = max(map(len, self.keys), default=0)
        # The last spelling that has each key.
        self.rows = dict(zip(self.keys, range(len(self.keys)), strict=True))

    @cached_property
    def _earlier_rows(self) -> dict[str, list[int]]:
        earlier: dict[str, list[int]] = {}
        for row, key in enumerate(self.keys) if len(self.rows) < len(self.keys) else ():
            if self.rows[key] != row:
                earlier.setdefault(key, []).append(row)
        return earlier

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        groups: dict[str, list[str]] = {}
        for key in self.rows:
            if len(key) >= _SHORTEST_WITH_TYPO:
                groups.setdefault(key[0], []).append(key)
        return groups

    def value_of(self, span: Span) -> str | None:
        """The listed value that a span spells, if any."""
        phrases = Phrases(span, self.longest)
        return find_in(phrases, {"": self}).get("", {}).get((0, len(phrases.words)))

    def spelt_by(self, phrase: Phrase, phrases: Phrases) -> tuple[str | None, bool]:
        """The value of a phrase whose key is listed, and whether the phrase is spelt as listed."""
        text = normal_form(phrases.text_of(phrase))
        for row in reversed(self._rows_of(phrase.key)):
            if normal_form(self.spellings[row]) == text:
                return self.values[row], True
        return self._only_value([phrase.key]) if phrases.may_be_loose(phrase) else None, False

    def misspelt_by(self, phrase: Phrase, phrases: Phrases) -> str | None:
        """The value that is one typo from a phrase, after its first letter, unless two are."""
        from rapidfuzz import distance, process

        choices = self._by_initial.get(phrase.key[0], ())
        near = process.extract(phrase.key, choices, scorer=distance.OSA.distance, score_cutoff=1)
        return self._only_value([key for key, _, _ in near if phrases.has_typo_of(phrase, key)])

    def _rows_of(self, key: str) -> list[int]:
        return [*self._earlier_rows.get(key, ()), self.rows[key]]

    def _only_value(self, keys: Sequence[str]) -> str | None:
        """The value of these keys, if they have only one. A synonym outranks a value itself."""
        values = {
            normal_form(self.spellings[row]): self.values[row]
            for key in keys
            for row in self._rows_of(key)
        }
        distinct = set(values.values())
        return distinct.pop() if len(distinct) == 1 else None


def find_values(doc: Doc, lists: Mapping[str, ValueList]) -> dict[str, list[Range]]:
    """Where a Doc has the values of each list. Ranges count the tokens that are not white space."""
    phrases = Phrases(doc, max(listed.longest for listed in lists.values()))
    return {name: list(found) for name, found in find_in(phrases, lists).items()}


def find_in(phrases: Phrases, lists: Mapping[str, ValueList]) -> dict[str, dict[Range, str]]:
    """For each list that has a match, the value of each."""
    # By list: the matches that are spelt as listed, that are spoken alike, and that have a typo.
    tiers: dict[str, tuple[dict[Range, str], ...]] = {name: ({}, {}, {}) for name in lists}
    allowance = 1000 + MAX_MATCHES_PER_TOKEN * len(phrases.words)
    for phrase in phrases:
        key, start, end = phrase
        may_have_typo = len(key) >= _SHORTEST_WITH_TYPO - 1 and any(phrases.misspelt[start:end])
        for name, listed in lists.items():
            if key in listed.rows:
                value, is_exact = listed.spelt_by(phrase, phrases)
                tier = 0 if is_exact else 1
            elif may_have_typo and phrases.may_be_loose(phrase):
                value, tier = listed.misspelt_by(phrase, phrases), 2
            else:
                continue
            if value is not None:
                tiers[name][tier].setdefault((start, end), value)
                allowance -= 1
        if allowance < 0:
            raise ValueError(
                f"The listed values match this text over {MAX_MATCHES_PER_TOKEN} times for each "
                "token. List fewer values that overlap."
            )
    return {name: _closest(own) for name, own in tiers.items() if any(own)}


def _closest(tiers: Sequence[dict[Range, str]]) -> dict[Range, str]:
    """Leave out each match that overlaps a closer one of the same value."""
    found: dict[Range, str] = {}
    for tier in tiers:
        taken = {(t, value) for span, value in found.items() for t in range(*span)} if tier else ()
        for span, value in tier.items():
            if not any((t, value) in taken for t in range(*span)):
                found.setdefault(span, value)
    return found
