"""Parsing queries with a pipeline."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch

from .components.attributes import KEYWORDS, set_attribute
from .components.predictor import SchemaPredictor
from .components.tagger import ConstrainedSlotTagger
from .intents import Intents
from .results import Result, make_result, read_result

_NO_INTENTS = Intents()
Names = Collection[str] | None


def parse(
    nlp: Language,
    text: str,
    permitted: Names = None,
    expected: Names = None,
    required: Names = None,
    unique: Names = None,
    values: Mapping[str, Any] | None = None,
    closed: Names = None,
    domain: str | None = None,
    n_best: int = 1,
    reference_time: datetime | str | None = None,
    described: Mapping[str, Any] | None = None,
) -> Result:
    """Find the slots and the intent of one query.

    permitted: Only these slots can be tagged. By default the predictor decides.
    expected: The bot has just asked for these.
    required, unique: Each appears at least once, or at most once.
    values: `{slot: [value, ...]}` or `{slot: {value: [spelling, ...]}}`, for this query alone.
    closed: These can take only a listed value.
    domain: A trained or virtual domain, whose slots and rules apply unless replaced above.
    n_best: How many readings to give.
    reference_time: The "now" against which dates are resolved.
    described: `{slot: {"description": ..., "examples": [...]}}`: new slots for this query alone.
    RETURNS (Result): The intent, the slots and the readings.
    """
    constraints = permitted, expected, required, unique, values, closed, domain
    given = *constraints, n_best, reference_time, described
    _, intents = find_components(nlp)
    return read_result(nlp(_make_doc(nlp, text, zip(KEYWORDS, given, strict=True))), intents, text)


def prepare(nlp: Language, text: str, **keywords: Any) -> Doc:
    """A Doc for `parse_docs`, with the keywords of `parse`. Mistakes in them are raised here, so
    that one bad query does not spoil a batch.
    """
    for keyword in keywords.keys() - KEYWORDS.keys():
        raise TypeError(f"Unknown keyword {keyword!r}. The keywords are {', '.join(KEYWORDS)}.")
    doc = _make_doc(nlp, text, keywords.items())
    if doc.user_data:
        find_components(nlp)[0].check_constraints(doc)
    return doc


def parse_docs(nlp: Language, docs: Iterable[Doc]) -> Iterator[Result]:
    """Parse prepared Docs in batches, in order."""
    _, intents = find_components(nlp)
    return (read_result(doc, intents) for doc in nlp.pipe(docs))


def parse_batch(nlp: Language, docs: Sequence[Doc], texts: Sequence[str]) -> list[Result]:
    """Parse prepared Docs for their results alone, which is quicker than `parse_docs`.

    If the tagger is the last component, its slots are not written to the Docs and read back.

    texts: The text of each Doc.
    """
    tagger, intents = find_components(nlp)
    last_name, last = nlp.pipeline[-1]
    if last is not tagger:
        return [
            read_result(doc, intents, text) for doc, text in zip(nlp.pipe(docs), texts, strict=True)
        ]
    describe, results = tagger.annotator.describe, list[Result]()
    for batch in minibatch(nlp.pipe(docs, disable=[last_name]), nlp.batch_size):
        for doc, decoded in zip(batch, tagger.predict(batch), strict=True):
            results.append(make_result(doc, describe(doc, decoded), intents, texts[len(results)]))
    return results


def load_pipeline(path: str | Path) -> Language:
    """`spacy.load`, for a pipeline that must have a tagger."""
    nlp = spacy.load(path)
    find_components(nlp)
    return nlp


def _make_doc(nlp: Language, text: str, keywords: Iterable[tuple[str, Any]]) -> Doc:
    if not isinstance(text, str):
        raise TypeError(f"The text must be a string: got {type(text).__name__}.")
    doc = nlp.make_doc(text)
    for keyword, value in keywords:
        if value is not None and not (keyword == "n_best" and value == 1 and value is not True):
            set_attribute(KEYWORDS[keyword], doc, value)
    return doc


def find_components(nlp: Language) -> tuple[ConstrainedSlotTagger, Intents]:
    """The pipeline's tagger, and its predictor's intents."""
    tagger = None
    intents = _NO_INTENTS
    for _, pipe in nlp.pipeline:
        if isinstance(pipe, ConstrainedSlotTagger):
            tagger = pipe
        elif isinstance(pipe, SchemaPredictor):
            intents = pipe.intent_set
    if tagger is None:
        raise ValueError(
            f"The pipeline has no constrained_slot_tagger (its components are {nlp.pipe_names}). "
            "Train one with `python -m spacy domainless train`."
        )
    return tagger, intents
