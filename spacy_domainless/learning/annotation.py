"""The gold annotation of an example, on the tokens that the components will see."""

from copy import deepcopy
from typing import NamedTuple

from spacy.tokens import Doc, Span
from spacy.training import Example

from ..conventions import SLOTS
from ..models.batch import read_tokens
from ..schema.declared import merge_declared
from ..schema.labels import Label


class Gold(NamedTuple):
    tokens: list[str]
    spans: list[tuple[int, int, Label]]  # in text order
    missing: list[int]  # the tokens whose tag is unknown
    domain: str | None = None
    n_misaligned: int = 0  # spans that cut a token. Their tokens count as missing.


def gold_spans(reference: Doc) -> list[tuple[Span, Label]]:
    group = reference.spans.data.get(SLOTS)
    if group is None:
        return [(span, (span.label_, None)) for span in reference.ents]
    spans = [group[i] for i in range(len(group))]  # quicker than iterating over it
    roles = group.attrs.get("roles") or [None] * len(spans)
    return [(span, (span.label_, role)) for span, role in zip(spans, roles, strict=True)]


def gold_attrs(reference: Doc) -> dict:
    group = reference.spans.data.get(SLOTS)
    return {} if group is None else group.attrs


def gold_declarations(reference: Doc) -> dict:
    """What a Doc declares for its corpus. A span whose value is not its text gives a synonym."""
    attrs = gold_attrs(reference)
    if not attrs.get("values"):
        return attrs.get("declared") or {}
    declared = deepcopy(attrs.get("declared") or {})
    for (span, (slot, _)), value in zip(gold_spans(reference), attrs["values"], strict=True):
        if isinstance(value, str) and value and value != span.text:
            merge_declared(declared, {"synonyms": {slot: {value: [span.text]}}})
    return declared


def gold_intent(reference: Doc) -> str | None:
    best = max(reference.cats, key=reference.cats.__getitem__, default=None)
    return best if best is not None and reference.cats[best] > 0 else None


def missing_tokens(reference: Doc, spans: list[tuple[Span, Label]]) -> list[int]:
    """Tokens without entity annotation. A Doc that has only the span group is complete."""
    if reference.has_annotation("ENT_IOB", require_complete=True):
        return []
    missing = [token.i for token in reference if not token.ent_iob]
    has_only_spans = len(missing) == len(reference) and SLOTS in reference.spans
    if has_only_spans and not gold_attrs(reference).get("unlabelled"):
        return []
    covered = {i for span, _ in spans for i in range(span.start, span.end)}
    return [i for i in missing if i not in covered]


def read_gold(example: Example) -> Gold:
    reference, tokens = example.reference, read_tokens(example.predicted)
    labelled = gold_spans(reference)
    missing, domain = missing_tokens(reference, labelled), gold_attrs(reference).get("domain")
    spans, n_misaligned = [], 0
    if tokens == read_tokens(reference):
        spans = [(span.start, span.end, label) for span, label in labelled if len(span)]
    else:
        to_ours = example.alignment.y2x
        missing = [int(i) for token in missing for i in to_ours[token]]
        for span, label in labelled:
            aligned = example.get_aligned_spans_y2x([span])
            spans += [(ours.start, ours.end, label) for ours in aligned]
            if not aligned:
                missing += to_ours[span.start : span.end].tolist()
                n_misaligned += 1
    spans.sort(key=lambda span: span[0])
    for before, after in zip(spans, spans[1:], strict=False):
        if before[1] > after[0]:
            raise ValueError(
                f"Gold slots {before[2][0]!r} and {after[2][0]!r} overlap in {reference.text!r}. "
                "A token can be in only one slot."
            )
    return Gold(tokens, spans, missing, domain, n_misaligned)
