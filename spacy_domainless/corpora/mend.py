"""Make a record's spans fit for a Doc, and report each change."""

import re
from bisect import bisect_right
from itertools import accumulate

from .problems import Kind, Problems
from .record import LabelledSpan, Record, shorten

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


def mend(record: Record, problems: Problems) -> None:
    """Leave the spans in text order, inside the text, trimmed and free of overlaps."""
    record.intent = _mend_name(record.intent, record, problems)
    record.domain = _mend_name(record.domain, record, problems)
    if not record.spans:
        return
    if not record.text.isascii():
        _mend_utf16(record, problems)
    spans = [mended for span in record.spans if (mended := _mend_span(span, record, problems))]
    spans.sort(key=lambda span: span.start)
    if any(left.end > right.start for left, right in zip(spans, spans[1:], strict=False)):
        spans = _drop_overlaps(spans, record, problems)
    record.spans = spans


def _mend_name(name: str | None, record: Record, problems: Problems) -> str | None:
    if not name:
        return None
    trimmed = str(name).strip()
    if trimmed != name:
        problems.add_once(Kind.MENDED, record.where, f"removed the space around the name {name!r}")
    return trimmed or None


def _mend_span(span: LabelledSpan, record: Record, problems: Problems) -> LabelledSpan | None:
    text = record.text
    label = _mend_name(span.label, record, problems)
    if label is None:
        raise ValueError(f"the span at {span.start}-{span.end} has an empty slot name")
    if not 0 <= span.start <= span.end <= len(text):
        problems.add(
            Kind.OUTSIDE_TEXT,
            record.where,
            f"{label} runs from {span.start} to {span.end}, but '{shorten(text)}' has "
            f"{len(text)} characters. Left out; its words count as unlabelled.",
        )
        start, end = sorted((span.start, span.end))
        record.missing.append((max(start, 0), end) if start < len(text) else (0, len(text)))
        return None
    covered = text[span.start : span.end]
    trimmed = covered.strip()
    if not trimmed:
        problems.add(
            Kind.EMPTY_SPAN, record.where, f"{label} at {span.start} covers no word. Left out."
        )
        return None
    if trimmed != covered:
        problems.add(
            Kind.MENDED, record.where, f"removed the space at the edge of {record.quote(span)}"
        )
    start = span.start + covered.index(trimmed[0])
    role = _mend_name(span.role, record, problems)
    return LabelledSpan(start, start + len(trimmed), label, role, span.value)


def _mend_utf16(record: Record, problems: Problems) -> None:
    """JavaScript tools count an emoji as two. Convert offsets that fit the words better so."""
    text = record.text
    if not _ASTRAL.search(text):
        return
    units = accumulate((1 + (char > "\uffff") for char in text), initial=0)
    index = {unit: i for i, unit in enumerate(units)}
    if not all(span.start in index and span.end in index for span in record.spans):
        return
    converted = [s._replace(start=index[s.start], end=index[s.end]) for s in record.spans]
    if _count_misfits(text, converted) < _count_misfits(text, record.spans):
        record.spans = converted
        shown = shorten(", ".join(map(record.quote, converted)), 120)
        problems.add(Kind.UTF16, record.where, f"converted to characters, which gives {shown}")


def _count_misfits(text: str, spans: list[LabelledSpan]) -> int:
    """How many edges lie outside the text, on white space, or inside a word."""
    misfits = 0
    for span in spans:
        for inner, outer in ((span.start, span.start - 1), (span.end - 1, span.end)):
            misfits += (
                not 0 <= inner < len(text)
                or text[inner].isspace()
                or (0 <= outer < len(text) and text[inner].isalnum() and text[outer].isalnum())
            )
    return misfits


def _drop_overlaps(
    spans: list[LabelledSpan], record: Record, problems: Problems
) -> list[LabelledSpan]:
    """Keep the longer of two overlapping spans, or the first of equals."""
    kept: list[LabelledSpan] = []
    for span in sorted(spans, key=lambda span: span.start - span.end):
        i = bisect_right(kept, span.start, key=lambda other: other.end)
        if i == len(kept) or kept[i].start >= span.end:
            kept.insert(i, span)
            continue
        winner, loser = record.quote(kept[i]), record.quote(span)
        if kept[i] == span:
            problems.add(Kind.MENDED, record.where, f"{winner} was listed twice")
        elif kept[i].start <= span.start and span.end <= kept[i].end:
            problems.add(Kind.OVERLAP, record.where, f"{loser} lies within {winner}. Left out.")
        else:
            record.missing.append((span.start, span.end))
            problems.add(
                Kind.OVERLAP,
                record.where,
                f"{loser} crosses {winner}. Left out; its other words count as unlabelled.",
            )
    return kept
