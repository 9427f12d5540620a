"""The spellings that count as one: `Wi-Fi plug` and `wifi plug`, `B&B` and `b and b`."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import srsly

# What is not heard: spaces, punctuation, and the accents of Latin, Greek, Cyrillic and Arabic.
_SILENT = " \t\r\n!\"'(),-./:;?[]_`ʼ·¡¿«»‐‑–—‘’“”„。、・"
_ACCENTS = "\u0300-\u036f\u064b-\u0655"
_UNHEARD = re.compile(f"[{re.escape(_SILENT)}{_ACCENTS}]+")
_BETWEEN_DIGITS = re.compile(rf"(\d)[{re.escape(_SILENT)}]+(?=\d)")
_ASCII_SILENT = _SILENT.encode("ascii", "ignore")
_PLAIN_LETTERS = {"ı": "i", "ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ς": "σ"}
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})
DIGIT_GAP = "\1"  # stands between digits for what was there, so that 1.5 is not 15


def spoken_keys(texts: Iterable[str]) -> list[str]:
    """What is left of each text without letter case, accents, spaces and punctuation.

    All are folded as one string, since a caller may list thousands for a single query.
    """
    texts = list(texts)
    joined = "\0".join(texts)
    if joined.count("\0") >= len(texts):
        joined = "\0".join(text.replace("\0", " ") for text in texts)
    joined = unicodedata.normalize("NFKD", joined).casefold()
    joined = _BETWEEN_DIGITS.sub(rf"\1{DIGIT_GAP}", joined)
    if joined.isascii():
        joined = joined.encode().translate(None, _ASCII_SILENT).decode()
    else:
        for letter, plain in _PLAIN_LETTERS.items():
            joined = joined.replace(letter, plain)
        joined = _UNHEARD.sub("", joined.replace(" ", ""))
    return joined.split("\0") if texts else []


def without_umlauts(text: str) -> str:
    """`Buero` for `Büro`."""
    return text.translate(_UMLAUTS)


@cache
def said_alike(lang: str) -> dict[str, list[str]]:
    """For the key of a word such as `two` or `&`, the keys of those that are said as it is."""
    listed = srsly.read_json(Path(__file__).with_name("said_alike.json"))
    alike: dict[str, list[str]] = {}
    for group in listed.get(lang, listed["en"]).split():
        keys = spoken_keys(group.split("="))
        for key in keys:
            alike.setdefault(key, []).extend(other for other in keys if other != key)
    return alike
