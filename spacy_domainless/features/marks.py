"""Closing marks: the punctuation and emoji that people add after their last word.

They say nothing about slots, and a model that has rarely seen one takes it for part of a value. So
the models do not read them.
"""

import unicodedata

import numpy as np

from ..kernels.jit import inlined, kernel

# The kinds of mark, as bits. Signs such as % $ + and brackets that pair up are never marks.
PUNCTUATION, EMOJI = 1, 2
ALL_MARKS = PUNCTUATION | EMOJI

_SENTENCE_PUNCTUATION = ".,;:!?…~¡¿‽。、，．；：！？～؟،؛۔।॥։።"
_EMOJI_BLOCKS = ((0x2190, 0x21FF), (0x231A, 0x23FF), (0x25A0, 0x27BF), (0x2B00, 0x2BFF))
_EMOJI_PLANE = (0x1F000, 0x1FAFF)
_EMOJI_TAGS = (0xE0020, 0xE007F)  # spell the flags of regions
_EMOJI_EXTRAS = "\u200b\u200c\u200d\u2060\ufeff\ufe0e\ufe0f‼⁉"  # mostly signs of no width
_EYES, _NOSES, _MOUTHS = (tuple(map(ord, part)) for part in (":;=", "-'", ")(DPpOo/|*]["))
_HEART_TIP, _HEART_LOBES = ord("<"), (ord("/"), ord("3"))
_UPRIGHT_FACE = tuple(map(ord, "^_-"))


def _character_marks() -> np.ndarray:
    marks = np.zeros(0x10000, np.uint8)
    for first, last in _EMOJI_BLOCKS:
        marks[first : last + 1] = EMOJI
    marks[[*map(ord, _EMOJI_EXTRAS)]] = EMOJI
    marks[[*map(ord, unicodedata.normalize("NFC", _SENTENCE_PUNCTUATION))]] = PUNCTUATION
    return marks


_MARKS = _character_marks()


@inlined
def _is_emoticon(codes: np.ndarray, start: int) -> bool:
    """Whether a token is a face such as `:-)` or `^_^`, or the heart `<3`."""
    at = start + 1
    if codes[start] in _EYES:
        at += codes[at] in _NOSES
        while codes[at] in _MOUTHS and (codes[at + 1] == codes[at] or codes[at + 1] == 0):
            at += 1
    elif codes[start] == _HEART_TIP:
        while codes[at] in _HEART_LOBES:
            at += 1
    elif codes[start] in _UPRIGHT_FACE:
        while codes[at] in _UPRIGHT_FACE:
            at += 1
    else:
        return False
    return at > start + 1 and codes[at] == 0


@inlined
def mark_kind(codes: np.ndarray, start: int) -> int:
    """Tell which kind of mark a token is, or 0 if it is none. Its code points end with a 0."""
    kind, at = 0, start
    while codes[at]:
        code = codes[at]
        if _EMOJI_PLANE[0] <= code <= _EMOJI_PLANE[1] or _EMOJI_TAGS[0] <= code <= _EMOJI_TAGS[1]:
            kind = EMOJI
        elif code < len(_MARKS) and _MARKS[code]:
            kind = max(kind, _MARKS[code])
        else:
            return EMOJI if _is_emoticon(codes, start) else 0
        at += 1
    return kind


@kernel
def _kind_of_bytes(text: bytes) -> int:
    return mark_kind(np.frombuffer(text, np.uint32), 0)


def kind_of_mark(token: str) -> int:
    """Tell which kind of mark a token is, or 0 if it is none."""
    if token[:1].isalnum():
        return 0
    return _kind_of_bytes(f"{token}\0".encode("utf-32-le", "surrogatepass"))
