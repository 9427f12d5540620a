"""What the readers of data and the components must agree on."""

import unicodedata

SLOTS = "slots"  # the key of `doc.spans`


def normal_form(text: str) -> str:
    """What is left of a spelling once letter case and the kind of white space do not count."""
    return unicodedata.normalize("NFC", " ".join(text.casefold().split())).replace("’", "'")
