"""TOPv2: tab-separated parses such as `[IN:GET_EVENT fairs in [SL:LOCATION Detroit ] ]`."""

from collections.abc import Iterator

from ..problems import Kind
from ..record import LabelledSpan, Record
from ..source import Source

COLUMNS = ["domain", "utterance", "semantic_parse"]


def is_header(line: str) -> bool:
    return line.lower().split() == COLUMNS


def read(source: Source) -> Iterator[Record]:
    for number, line in source.lines():
        if not line.strip() or is_header(line):
            continue
        with source.at(number) as where:
            cells = line.rstrip().split("\t")
            if len(cells) != len(COLUMNS):
                raise ValueError(f"expected the tab-separated columns {', '.join(COLUMNS)}")
            domain, utterance, parse = cells
            intent, words, slots = _flatten(parse)
        if parse.count("[SL:") > len(slots):
            message = "nested slots. The top intent and the outermost slots are kept."
            source.problems.add_once(Kind.UNSUPPORTED, where, message)
        # The utterance has the spacing that a user types, unless the parse changed its letters.
        text = utterance if "".join(utterance.split()) == "".join(words) else " ".join(words)
        letters = [i for i, char in enumerate(text) if not char.isspace()]
        spans = [
            LabelledSpan(letters[start], letters[end - 1] + 1, label)
            if start < end
            else LabelledSpan(0, 0, label)
            for start, end, label in slots
        ]
        yield Record(where, text, spans, intent, domain)


def _flatten(parse: str) -> tuple[str, list[str], list[tuple[int, int, str]]]:
    """The top intent, the words, and the outermost slots, at offsets that skip white space."""
    items = parse.split()
    if not items or not items[0].startswith("[IN:"):
        raise ValueError("the parse does not start with '[IN:'")
    words, slots, length = [], [], 0
    opened: list[tuple[int, str]] = []
    for item in items:
        if item.startswith(("[IN:", "[SL:")):
            opened.append((length, item[4:]))
        elif not opened:
            raise ValueError("the parse goes on after its last ']'")
        elif item == "]":
            start, label = opened.pop()
            if len(opened) == 1:
                slots.append((start, length, label))
        else:
            words.append(item)
            length += len(item)
    if opened:
        raise ValueError("the parse lacks a closing ']'")
    return items[0][4:], words, slots
