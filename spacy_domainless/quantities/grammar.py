"""One language's words and rules, and the matches that they make in a text."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from babel import Locale, UnknownLocaleError

from .chart import GIVEN, MOST_WORDS, SURE, Edge, Parser, Rule
from .currencies import currency_codes, currency_phrases
from .digits import DateOrder, Terminal, read_digits
from .notation import Rules, listed, literal, phrase_rules, read_file, spellings, word_rules
from .spelled import is_number_word, read_spelled
from .words import fold, split_words, word_pattern

# The categories of whole quantities, in the order in which they claim the same words. `unread`
# is a quantity that has no value here, such as `every Friday`.
KINDS = ("money", "datetime", "duration", "ordinal", "number", "unread")

_LONGEST_WORD = 40
# One typing error is forgiven in these classes' words, from this length. A date by itself needs
# one letter more to be looked for, or `Javier` would be `janvier`.
_FORGIVEN = ("near_day", "weekday", "month", "part", "this_part", "clock_unit")
_LONG_WORD = 7


class _Word(NamedTuple):
    """`spelled` is the word as text2num should see it, or "" if it is no part of a number."""

    terminals: tuple[Terminal, ...]
    spelled: str = ""
    is_number: bool = False
    has_value: bool = False  # Most runs have only words such as `to` and `the`.


class Grammar:
    def __init__(self, lang: str, region: str | None) -> None:
        own = read_file(lang) if lang.isalpha() and len(lang) <= 3 else {}
        sources = [read_file(name) for name in listed(own.get("extends", "numbers, other"))]
        home = region or own.get("settings", {}).get("region")
        sources += [own, read_file(f"{lang}_{home}") if own else {}]
        self.lang, self._locale = lang, _find_locale(lang)
        self._settings = {k: v for source in sources for k, v in source.get("settings", {}).items()}
        self._order = self._date_order(region)
        self._pattern = word_pattern(self.setting("endings"))
        rules = [*self._currency_rules(region, own.get("currencies", {}))]
        for source in sources:
            rules += word_rules(source.get("words", {}), self._pattern)
            rules += phrase_rules(source.get("rules", {}))
        self._parser = Parser(rules)
        self._joiners = frozenset(self.setting("joiners"))
        self._not_numbers = frozenset(self.setting("not_numbers"))
        self._respelled = dict(pair.split() for pair in self.setting("respelled"))
        self.scales = {pattern[0][1:] for pattern, rule in rules if rule.category == "scale"}
        self._valued = {
            pattern[-1]
            for pattern, rule in rules
            if pattern[-1][0] == "'" and (rule.constant is not None or rule.flags & SURE)
        }
        self._near = _index_long_words(rules)
        self.word = lru_cache(maxsize=20_000)(self._read_word)
        self._parse_short = lru_cache(maxsize=4096)(self._parse)

    def setting(self, name: str) -> list[str]:
        return listed(self._settings.get(name, ""))

    def split(self, text: str) -> tuple[list[str], list[tuple[int, int]]]:
        """The words of a text, and their character ranges."""
        return split_words(text, self._pattern)

    def runs(self, words: Sequence[str]) -> Iterator[tuple[int, Sequence[Edge]]]:
        """For each run of known words that has any, its first index and its quantities."""
        start, has_value = 0, False
        for end, word in enumerate(chain(map(self.word, words), [None])):
            if word is None:
                if has_value and (edges := self.parse(words[start:end])):
                    yield start, edges
                start, has_value = end + 1, False
            elif word.is_number or word.has_value:
                has_value = True

    def is_number(self, word: str) -> bool:
        known = self.word(word)
        return known is not None and known.is_number

    def parse(self, words: Sequence[str]) -> Sequence[Edge]:
        """Every reading of any of the words as a whole quantity."""
        return (self._parse_short if len(words) <= MOST_WORDS else self._parse)(tuple(words))

    def _parse(self, words: tuple[str, ...]) -> Sequence[Edge]:
        read = [self.word(word) or _Word(()) for word in words]
        terminals = [(i, i + 1, *t) for i, word in enumerate(read) for t in word.terminals]
        if any(word.is_number and word.spelled for word in read):
            terminals += read_spelled([word.spelled for word in read], self.lang)
        return self._parser.parse(terminals, len(words), KINDS)

    def _read_word(self, word: str) -> _Word | None:
        """What a word can be, or None if it is no part of any quantity."""
        if len(word) > _LONGEST_WORD:
            return None
        bare = word[1:] if word[0] == "+" and len(word) > 1 else word
        symbols = dict.fromkeys((literal(word), literal(bare)))
        terminals = [Terminal(name, None) for name in symbols if name in self._parser.symbols]
        if word[-1].isdecimal() or "½" in word or word in "¼¾⅓⅔⅕⅛⅜⅝⅞" or word[0].isdecimal():
            terminals += read_digits(word, self._locale, self._order)
            return _Word(tuple(terminals), "", True) if terminals else None
        if bare in currency_codes():  # In capitals, since `ALL` is a currency and `all` is not.
            terminals.append(Terminal("currency_code", bare))
        spelled = self._respelled.get(fold(word), word.lower())
        if spelled not in self._not_numbers and is_number_word(spelled, self.lang):
            return _Word(tuple(terminals), spelled, True)
        if spelled in self._joiners:
            return _Word(tuple(terminals), spelled)
        terminals = terminals or self._correct(literal(word))
        has_value = any(terminal.category in self._valued for terminal in terminals)
        return _Word(tuple(terminals), has_value=has_value) if terminals else None

    def _correct(self, symbol: str) -> list[Terminal]:
        """The one long word, such as `wednesday`, of which this is a mistyping."""
        near = {pair for key in _shortenings(symbol) for pair in self._near.get(key, ())}
        if len({rule.constant for _, rule in near}) != 1:
            return []
        word, rule = max(near, key=lambda pair: (len(pair[0]), pair[0]))
        is_risky = rule.flags & SURE and len(word) - 1 == _LONG_WORD
        return [] if symbol == word + "s" else [Terminal(word, None, 0, GIVEN if is_risky else 0)]

    def _currency_rules(self, region: str | None, informal: dict[str, str]) -> Rules:
        for phrase, category, code in currency_phrases(self._locale, region, informal):
            for pattern in spellings(phrase, self._pattern):
                yield pattern, Rule(category, None, code)

    def _date_order(self, region: str | None) -> DateOrder:
        """Where the language's speakers differ and no region is set, both orders are readings."""
        if region is not None:
            locale = _find_locale(f"{self.lang}_{region}", f"und_{region}")
            pattern = locale.date_formats["short"].pattern
            return DateOrder(pattern.find("d") < pattern.find("M"), 1)
        orders = self.setting("date_order")
        if not orders:
            return DateOrder(True, None)
        return DateOrder(orders[0] == "day", 0.5 if len(orders) > 1 else 1)


@cache
def get_grammar(lang: str, region: str | None) -> Grammar:
    return Grammar(lang, region)


def _find_locale(*names: str) -> Locale:
    for name in names:
        try:
            return Locale.parse(name)
        except (UnknownLocaleError, ValueError):  # Such as spaCy's xx.
            continue
    return Locale("en")


def _index_long_words(rules: list[tuple[Sequence[str], Rule]]) -> dict[str, set[tuple[str, Rule]]]:
    """The words whose mistypings are forgiven, under each of their shortenings."""
    index = defaultdict(set)
    for (symbol, *rest), rule in rules:
        if (
            not rest
            and rule.category in _FORGIVEN
            and symbol[0] == "'"
            and len(symbol) > _LONG_WORD
        ):
            for key in _shortenings(symbol):
                index[key].add((symbol, rule))
    return dict(index)


def _shortenings(symbol: str) -> list[str]:
    """The symbol, whole and less each letter but the first. Words one error apart share one."""
    return [symbol[:i] + symbol[i + 1 :] for i in range(2, len(symbol) + 1)]
