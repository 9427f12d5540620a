"""Rules derived from slots that begin or end inside a token: `[200](qty)ml`, `[Ankara](city)'da`.

Each such cut suggests a few rules, from one for every token of its kind to one for that word
alone. It gets the most general rule that the rest of the training data bears out.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from spacy.attrs import ORTH
from spacy.language import Language
from spacy.tokenizer import Tokenizer

from .rules import add_general_rules, editing, either, pattern_of

MAX_RULES = 300  # each is tried at every character of a word that the tokenizer has not met
_LONGEST_TOKEN = 40
# A rule that is seldom needed where it applies comes from a slip in the annotation.
_LEAST_USE = 0.02
_LETTER = r"[^\W\d_]"
_LONE_LETTER = re.compile(rf"{_LETTER}\.")
_SHOUTED = re.compile(r"[a-z]+'[a-z]+|\d+[a-z]+")  # the special cases that also get capitals

Cut = tuple[str, str]  # the two parts of a token


class Annotated(Protocol):
    text: str
    spans: list[Any]  # each has `start` and `end`, in characters


@dataclass
class _Effect:
    """What a rule would do to the training data."""

    needed: int = 0  # cuts at the edge of a slot
    inside: int = 0  # cuts within a slot's value
    made: int = 0  # all cuts
    words: set[Cut] = field(default_factory=set)  # in which it is needed


def fit_tokenizer(nlp: Language, queries: Sequence[Annotated]) -> None:
    """Give a pipeline's tokenizer the general rules, and teach it to cut where these slots do.

    A tokenizer other than spaCy's rule-based one is left as it is.
    """
    tokenizer = nlp.tokenizer
    if not isinstance(tokenizer, Tokenizer):
        return
    add_general_rules(nlp)
    values = [query.text[span.start : span.end] for query in queries for span in query.spans]
    cuts = Counter(cut for query in queries for cut in _find_cuts(tokenizer, query))
    rules = _choose_rules(tokenizer, cuts, queries, values) if cuts else []
    with editing(tokenizer) as special_cases:
        _fit_special_cases(special_cases, values)
        if rules:
            learnt = f"(?i:{'|'.join(rules)})"
            tokenizer.infix_finditer = either(pattern_of(tokenizer.infix_finditer), learnt).finditer
            # What these two match is never cut.
            for name in ("token_match", "url_match"):
                if whole := pattern_of(getattr(tokenizer, name)):
                    setattr(tokenizer, name, _unless(learnt, whole).match)


def _fit_special_cases(special_cases: dict[str, Any], values: Sequence[str]) -> None:
    """Keep only the initials that values have, and cut a word in capitals as it is cut without."""
    # spaCy takes the end of `plan b.` for an abbreviation.
    for word in [*filter(_LONE_LETTER.fullmatch, special_cases)]:
        del special_cases[word]
    words = {_lower(word) for value in values if "." in value for word in value.split()}
    initials = sorted(filter(_LONE_LETTER.fullmatch, words))
    special_cases.update({word: [{ORTH: word}] for word in initials})
    for word in [*filter(_SHOUTED.fullmatch, special_cases), *initials]:
        parts = [{**part, ORTH: part[ORTH].upper()} for part in special_cases[word]]
        special_cases.setdefault("".join(part[ORTH] for part in parts), parts)


def _unless(learnt: str, pattern: str) -> re.Pattern[str]:
    """A pattern that no longer matches a word in which a learnt rule cuts."""
    flags, rest = re.fullmatch(r"(\(\?[a-z]+\))?(.*)", pattern, re.DOTALL).groups("")  # type: ignore[union-attr]
    return re.compile(f"{flags}(?={rest})(?!.+?{learnt})")


def _find_cuts(tokenizer: Tokenizer, query: Annotated) -> Iterable[tuple[Cut, bool]]:
    """Each cut that a query's slots need, and whether a slot ends there, or else begins."""
    text = query.text
    edges = {span.start: False for span in query.spans} | {span.end: True for span in query.spans}
    edges = {
        edge: ends
        for edge, ends in edges.items()
        if 0 < edge < len(text) and not (text[edge - 1].isspace() or text[edge].isspace())
    }
    for token in tokenizer(text) if edges else ():
        for at in range(1, len(token) if len(token) <= _LONGEST_TOKEN else 0):
            if token.idx + at in edges:
                yield (_lower(token.text[:at]), _lower(token.text[at:])), edges[token.idx + at]


def _rules_for(cut: Cut, ends_slot: bool) -> list[str]:
    """The expressions that would make a cut, the most general first. Each matches no text."""
    left, right = cut
    before, after = _kind(left[-1]), _kind(right[0])
    prefix, suffix = rf"(?<=(?<!\w){re.escape(left)})", rf"(?={re.escape(right)}(?!\w))"
    rules = []
    if before != after:
        rules.append(f"(?<={before})(?={after})")
        rules.append(f"(?<={before}){suffix}" if ends_slot else f"{prefix}(?={after})")
    elif ends_slot and len(left) > 1:
        rules.append(rf"(?<=\w{before}){suffix}")
    elif not ends_slot and len(right) > 1:
        rules.append(rf"{prefix}(?={after}\w)")
    return [*rules, prefix + suffix]


def _kind(character: str) -> str:
    if character.isalpha():
        return _LETTER
    return r"\d" if character.isdecimal() else re.escape(character)


def _choose_rules(
    tokenizer: Tokenizer,
    cuts: Counter[tuple[Cut, bool]],
    queries: Sequence[Annotated],
    values: Sequence[str],
) -> list[str]:
    effects: dict[str, _Effect] = defaultdict(_Effect)
    for (cut, ends_slot), count in cuts.items():
        for rule in _rules_for(cut, ends_slot):
            effects[rule].needed += count
            effects[rule].words.add(cut)
    in_values = _count_tokens(tokenizer, values)
    for token, count in (_count_tokens(tokenizer, (q.text for q in queries)) | in_values).items():
        for at in range(1, len(token)):
            cut = token[:at], token[at:]
            for rule in effects.keys() & {*_rules_for(cut, True), *_rules_for(cut, False)}:
                effects[rule].made += count
                effects[rule].inside += in_values[token]

    chosen: Counter[str] = Counter()
    for (cut, ends_slot), count in cuts.items():
        *general, own = _rules_for(cut, ends_slot)
        # One `[pizza]s` does not show that the `s` of `Athens` is an ending.
        is_doubtful = all(part.isascii() and part.isalpha() for part in cut)
        rules = [rule for rule in general if len(effects[rule].words) > is_doubtful] + [own]
        if best := next((rule for rule in rules if _is_borne_out(effects[rule])), None):
            chosen[best] += count
    return [rule for rule, _ in chosen.most_common(MAX_RULES)]


def _is_borne_out(effect: _Effect) -> bool:
    return effect.needed >= _LEAST_USE * effect.made and 2 * effect.needed > effect.inside


def _count_tokens(tokenizer: Tokenizer, texts: Iterable[str]) -> Counter[str]:
    tokens: Counter[str] = Counter()
    for word, count in Counter(word for text in texts for word in text.split()).items():
        for token in tokenizer(word):
            if len(token) <= _LONGEST_TOKEN:
                tokens[_lower(token.text)] += count
    return tokens


def _lower(text: str) -> str:
    return text.replace("İ", "i").lower()  # whose own lower case is two characters
