"""Records to gold Docs, and back."""

from bisect import bisect_left, bisect_right
from itertools import groupby, pairwise
from typing import Any

from spacy.attrs import ENT_IOB, ORTH, SPACY
from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup
from spacy.util import get_words_and_spaces
from srsly.msgpack import Packer

from ..conventions import SLOTS
from .problems import Kind, Problems
from .record import LabelledSpan, Record, shorten

OUTSIDE = 2  # spaCy's ENT_IOB of a token that is known to be in no slot.
_CONTEXT = ("domain", "schema", "expected", "template", "declared", "settings")
# Tells a doc whose every token is missing from one that has spans but never had `ents` set.
_UNLABELLED = "unlabelled"
_PACKER = Packer()  # Making one takes 500 times as long as using it.


def make_gold(record: Record, nlp: Language, problems: Problems) -> Doc:
    """The gold Doc of a mended record. A token that a span cuts is split, so no span is lost."""
    doc = _tokenize(record, nlp)
    found = [doc.char_span(span.start, span.end, span.label) for span in record.spans]
    if any(span is None for span in found):
        _report_cuts(doc, record, found, problems)
        doc = _split_tokens(doc, record.spans)
        found = [doc.char_span(span.start, span.end, span.label) for span in record.spans]
    spans = [span for span in found if span is not None]
    if len(spans) < len(found):
        raise ValueError(f"the '{nlp.lang}' tokenizer changes the text, so the offsets do not fit")

    attrs: dict[str, Any] = {
        key: value for key in _CONTEXT if (value := getattr(record, key)) is not None
    }
    if any(span.role for span in record.spans):
        attrs["roles"] = [span.role for span in record.spans]
    if any(span.value is not None for span in record.spans):
        attrs["values"] = [span.value for span in record.spans]
    _check_storable([record.intent, attrs])
    doc.spans[SLOTS] = SpanGroup(doc, name=SLOTS, attrs=attrs, spans=spans)
    doc.set_ents(spans, default="outside")
    if record.missing:
        mark_missing(doc, record.missing)
    if record.intent:
        doc.cats = {record.intent: 1.0}
    return doc


def mark_missing(doc: Doc, ranges: list[tuple[int, int]]) -> None:
    """Make unknown the label of each token in these character ranges, unless it is in a slot."""
    starts = [token.idx for token in doc]
    ends = [token.idx + len(token) for token in doc]
    tags: Any = doc.to_array(ENT_IOB)
    for start, end in ranges:
        covered = tags[bisect_right(ends, start) : bisect_left(starts, end)]
        covered[covered == OUTSIDE] = 0
    doc.from_array([ENT_IOB], tags)
    if not tags.any():
        doc.spans[SLOTS].attrs[_UNLABELLED] = True


def make_record(doc: Doc, where: str) -> Record:
    """The record of a gold Doc, with its tokenization fixed."""
    group = doc.spans.get(SLOTS)
    # Indexing a SpanGroup is quicker than iterating over it.
    spans = doc.ents if group is None else [group[i] for i in range(len(group))]
    attrs = {} if group is None else group.attrs
    roles = attrs.get("roles") or [None] * len(spans)
    values = attrs.get("values") or [None] * len(spans)
    if not len(spans) == len(roles) == len(values):
        raise ValueError("'roles' and 'values' must have one item for each span")
    strings, rows = doc.vocab.strings, doc.to_array([ORTH, SPACY, ENT_IOB])
    words = [strings[key] for key in rows[:, 0].tolist()]
    record = Record(
        where,
        "".join(word + " " * gap for word, gap in zip(words, rows[:, 1].tolist(), strict=True)),
        [
            LabelledSpan(span.start_char, span.end_char, span.label_, role, value)
            for span, role, value in zip(spans, roles, values, strict=True)
        ],
        tokens=words,
    )
    for key in _CONTEXT:
        setattr(record, key, attrs.get(key))
    if doc.cats and max(doc.cats.values()) >= 0.5:
        record.intent = max(doc.cats, key=doc.cats.__getitem__)
    tags = rows[:, 2].tolist()
    if not all(tags) and (group is None or any(tags) or attrs.get(_UNLABELLED)):
        for is_missing, run in groupby(doc, key=lambda token: token.ent_iob == 0):
            if is_missing:
                tokens = list(run)
                record.missing.append((tokens[0].idx, tokens[-1].idx + len(tokens[-1])))
    return record


def _check_storable(annotation: Any) -> None:
    """Fail here, with the line, on what a model could not save: half a surrogate pair, 10**30."""
    try:
        _PACKER.pack(annotation)
    except (OverflowError, TypeError) as error:
        raise ValueError(f"a value cannot be stored: {error}") from None


def _tokenize(record: Record, nlp: Language) -> Doc:
    if record.tokens is None:
        return nlp.make_doc(record.text)
    try:
        words, spaces = get_words_and_spaces(list(filter(None, record.tokens)), record.text)
    except ValueError:
        raise ValueError(f"'tokens' do not spell the text '{shorten(record.text)}'") from None
    return Doc(nlp.vocab, words=words, spaces=spaces)


def _report_cuts(doc: Doc, record: Record, found: list[Span | None], problems: Problems) -> None:
    for slot, span in zip(record.spans, found, strict=True):
        if span is None:
            around = doc.char_span(slot.start, slot.end, alignment_mode="expand") or ()
            tokens = shorten(" | ".join(token.text for token in around))
            problems.add(
                Kind.CUT_TOKEN,
                record.where,
                f"{record.quote(slot)} at {slot.start}-{slot.end} lies in the tokens '{tokens}'. "
                "Kept, but in raw text a model can tag only whole tokens.",
            )


def _split_tokens(doc: Doc, spans: list[LabelledSpan]) -> Doc:
    edges = sorted({edge for span in spans for edge in (span.start, span.end)})
    words, spaces = [], []
    for token in doc:
        start, end = token.idx, token.idx + len(token)
        cuts = [start, *edges[bisect_right(edges, start) : bisect_left(edges, end)], end]
        for left, right in pairwise(cuts):
            words.append(token.text[left - start : right - start])
            spaces.append(right == end and bool(token.whitespace_))
    return Doc(doc.vocab, words=words, spaces=spaces)
