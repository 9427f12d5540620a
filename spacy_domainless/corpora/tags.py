"""Records from tokens with IOB1, BIO or BILOU tags."""

from .record import LabelledSpan, Record

_UNSPACED_LANGUAGES = ("zh", "ja", "th")
_PREFIXES = {"B": "B", "I": "I", "M": "I", "L": "L", "E": "L", "U": "U", "S": "U"}
MISSING_TAG = "-"


def split_tag(tag: str) -> tuple[str, str]:
    """A tag's BILOU prefix and its slot."""
    if tag in ("O", "o", MISSING_TAG):
        return tag.upper(), ""
    prefix = _PREFIXES.get(tag[:1].upper())
    if prefix is None or tag[1:2] not in ("-", "_") or not tag[2:]:
        raise ValueError(f"{tag[:40]!r} is not a tag such as O, B-city or I-city")
    return prefix, tag[2:]


def make_tagged_record(
    where: str, words: list[str], tags: list[tuple[str, str]], lang: str
) -> Record:
    """Join the words as the language is written. An I tag with no span to continue opens one."""
    record = Record(where, "")
    parts: list[str] = []
    end, open_label = 0, ""
    for word, (prefix, label) in zip(words, tags, strict=True):
        if parts and (lang not in _UNSPACED_LANGUAGES or (parts[-1][-1] + word[0]).isascii()):
            parts.append(" ")
            end += 1
        parts.append(word)
        start, end = end, end + len(word)
        if prefix in "IL" and label == open_label:
            record.spans[-1] = record.spans[-1]._replace(end=end)
        elif label:
            record.spans.append(LabelledSpan(start, end, label))
        elif prefix == MISSING_TAG:
            record.missing.append((start, end))
        open_label = label if prefix in "BI" else ""
    record.text = "".join(parts)
    return record
