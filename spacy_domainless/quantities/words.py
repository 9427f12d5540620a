"""What the three kinds of quantity share."""

from contextlib import suppress

from text_to_num import alpha2digit

LONGEST_TEXT = 120  # Characters. Nothing longer is one quantity.


def spell_in_digits(text: str, lang: str) -> str:
    """Number words as digits, in the languages that text2num knows. Others stay as they are."""
    with suppress(ValueError):
        return alpha2digit(text, lang, 0)
    return text
