"""Rules that every trained pipeline has: for closing marks, emoji and scripts without spaces.

A slot is made of whole tokens. So a cut too many costs little, and a cut too few loses the slot.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from spacy.language import Language
from spacy.tokenizer import Tokenizer

# spaCy's tokenizers for these languages each need a further package.
_NEED_A_PACKAGE = ("ja", "ko", "th", "vi")

_PICTURE = (
    "[\u203c\u2049\u2122\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2900-\u297f\u2b00-\u2bff"
    "\u3030\u303d\U0001f000-\U0001faff]"
)
_MODIFIERS = "[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]{0,8}"
_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
_EMOJI = f"{_FLAG}|{_PICTURE}{_MODIFIERS}(?:\u200d{_PICTURE}{_MODIFIERS}){{0,7}}"
_INVISIBLE = "[\u200b\u200e\u200f\u2060\ufe0f\ufeff]"
_EMOTICON = r"[:;]['’-]?[()DPpOo/\\|*]{1,5}|</?3{1,5}|\^[_.-]?\^|-_-"
_FULL_STOP = r"(?<=[^\s.])(?<!\.[^\W\d])\."  # but for the last one of `U.S.`
_CLOSER = "[~～‽．｡^]"

# Han, hiragana, Thai, Lao, Myanmar and Khmer are cut into characters. Katakana spells foreign
# words and names, so a run of it is kept whole.
_UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3001-\u309f\u30fb\u3400-\u9fff\uf900-\ufaff"
    "\U00020000-\U0003ffff"
)
_KATAKANA = "\u30a1-\u30fa\u30fc-\u30ff\uff66-\uff9f"
# Vowels and signs that belong to the character after them, and those that belong to the one before.
_LEADING = "\u0e40-\u0e44\u0ec0-\u0ec4\u1039\u17d2"
_TRAILING = (
    "\u0e30-\u0e3a\u0e45\u0e47-\u0e4e\u0eb0-\u0ebc\u0ec8-\u0ecd\u102b-\u103e\u17b4-\u17d3"
    "\u3005\u3099\u309a"
)
_SCRIPT_CUTS = (
    f"(?:(?<=[{_UNSPACED}])|(?=[{_UNSPACED}]))(?<![{_LEADING}])(?![{_TRAILING}])"
    f"|(?<=[{_KATAKANA}])(?![{_KATAKANA}{_TRAILING}])|(?<![{_KATAKANA}])(?=[{_KATAKANA}])"
)
# No rule cuts such a word. To say so first spares each new word all the other expressions.
_PLAIN_WORD = "[A-Za-z]+$"


def tokenizer_settings(lang: str) -> dict[str, Any]:
    """What the `[nlp]` section of a config needs, for this language to need no further package."""
    return {"tokenizer": {"@tokenizers": "spacy.Tokenizer.v1"}} if lang in _NEED_A_PACKAGE else {}


def add_general_rules(nlp: Language) -> None:
    """Add the rules to a pipeline's tokenizer, if it is spaCy's rule-based one and lacks them."""
    tokenizer = nlp.tokenizer
    if not isinstance(tokenizer, Tokenizer) or _EMOJI in pattern_of(tokenizer.suffix_search):
        return
    suffixes = "|".join([_EMOJI, _INVISIBLE, _EMOTICON, _FULL_STOP, _CLOSER])
    with editing(tokenizer):
        tokenizer.prefix_search = either(
            f"^(?:{_EMOJI}|{_INVISIBLE})", pattern_of(tokenizer.prefix_search)
        ).search
        tokenizer.suffix_search = either(
            f"(?:{suffixes})$", pattern_of(tokenizer.suffix_search)
        ).search
        tokenizer.infix_finditer = either(
            _EMOJI, "[?!？！，；：（）]", pattern_of(tokenizer.infix_finditer), _SCRIPT_CUTS
        ).finditer
        if url := pattern_of(tokenizer.url_match).removeprefix("(?u)"):
            # Without spaces, a whole sentence with an address in it would pass for one.
            tokenizer.url_match = re.compile(f"(?!.*[{_UNSPACED}{_KATAKANA}])(?:{url})").match
        if tokenizer.token_match is None:
            tokenizer.token_match = re.compile(_PLAIN_WORD).match


@contextmanager
def editing(tokenizer: Tokenizer) -> Iterator[dict[str, Any]]:
    """Take out the special cases, which spaCy would otherwise load again after every change.

    YIELDS: The special cases. They may be changed too.
    """
    special_cases = dict(tokenizer.rules)
    tokenizer.rules = {}
    yield special_cases
    tokenizer.rules = special_cases


def pattern_of(method: Any) -> str:
    """The expression behind one of a tokenizer's settings, such as `suffix_search`."""
    return "" if method is None else method.__self__.pattern


def either(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(filter(None, patterns)))
