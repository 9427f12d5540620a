"""The formats by name, and how a file's format is recognised."""

from .readers import docbin, jsonl, massive, seq, sgd, top
from .source import Source

READERS = {
    "jsonl": jsonl.read,
    "spacy": docbin.read,
    "massive": massive.read,
    "seq": seq.read,
    "top": top.read,
    "sgd": sgd.read,
}
DECLARING: set[str] = set()


def recognise(source: Source) -> str | None:
    return {".jsonl": "jsonl", ".spacy": "spacy"}.get(source.path.suffix)
