"""Pre-annotated tasks for Label Studio, and the labeling config that they fit."""

from collections.abc import Iterable, Mapping
from typing import Any
from xml.sax.saxutils import quoteattr

from ..corpora import Record


def make_task(record: Record, notes: Mapping[str, Any]) -> dict[str, Any]:
    """notes: More columns for the task's row in Label Studio's data manager."""
    regions = [
        {
            "id": f"span{number}",
            "from_name": "label",
            "to_name": "text",
            "type": "labels",
            "value": {
                "start": span.start,
                "end": span.end,
                "text": record.text[span.start : span.end],
                "labels": [label_name(span.label, span.role)],
            },
        }
        for number, span in enumerate(record.spans)
    ]
    if record.intent is not None:
        value = {"choices": [record.intent]}
        regions.append(
            {"from_name": "intent", "to_name": "text", "type": "choices", "value": value}
        )
    context = {"domain": record.domain, "expected": record.expected}
    return {
        "data": {"text": record.text, **{k: v for k, v in context.items() if v}, **notes},
        "predictions": [{"model_version": "spacy-domainless", "result": regions}],
    }


def label_name(slot: str, role: str | None) -> str:
    return f"{slot}:{role}" if role else slot


def labeling_config(labels: Iterable[str], intents: Iterable[str]) -> str:
    """The XML for a project's labeling interface."""
    lines = [
        *_control('Labels name="label"', "Label", labels),
        '<Text name="text" value="$text"/>',
        *_control('Choices name="intent" choice="single" showInline="true"', "Choice", intents),
    ]
    return "<View>\n" + "".join(f"  {line}\n" for line in lines) + "</View>\n"


def _control(opening: str, item: str, names: Iterable[str]) -> list[str]:
    items = [f"  <{item} value={quoteattr(name)}/>" for name in names]
    return [f'<{opening} toName="text">', *items, f"</{item}s>"] if items else []
