"""Gold Docs as training examples."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..corpora import iter_corpus
from ..learning.annotation import gold_spans


def make_example(nlp: Language, reference: Doc) -> Example:
    """Train on the tokens that raw text will get, unless they would lose a gold span."""
    doc = nlp.make_doc(reference.text)
    if len(doc) != len(reference) and any(
        doc.char_span(span.start_char, span.end_char) is None for span, _ in gold_spans(reference)
    ):
        words, spaces = [t.text for t in reference], [bool(t.whitespace_) for t in reference]
        doc = Doc(nlp.vocab, words=words, spaces=spaces)
    return Example(doc, reference)


def make_examples(nlp: Language, references: Iterable[Doc]) -> list[Example]:
    return [make_example(nlp, reference) for reference in references]


def read_examples(path: str | Path | None, nlp: Language) -> Iterator[Example]:
    """The corpus reader of the presets, which lets `spacy train` read every supported format."""
    if path is None:
        raise ValueError("No data: set --paths.train and --paths.dev.")
    return (make_example(nlp, reference) for reference in iter_corpus(path, nlp=nlp))
