"""Turn a batch of input lines into JSON Lines of results. Every engine runs this same code."""

import gc
import math
from collections.abc import Callable
from typing import Any, NamedTuple

from pydantic_core import to_json
from spacy.language import Language
from spacy.tokens import Doc

from ..api import KEYWORDS, parse_batch, prepare
from ..corpora.queries import LineBatch, Row, read_row

# Kept as other keys, the names of the Doc attributes would silently constrain nothing.
ATTRIBUTE_KEYWORDS = {attribute: keyword for keyword, attribute in KEYWORDS.items()}
# spaCy keeps every word it meets, so an endless stream needs a fresh pipeline now and then.
MAX_NEW_STRINGS = 500_000


class Tagged(NamedTuple):
    lines: bytes
    n_rows: int
    n_errors: int
    first_error: str


class BatchTagger:
    """Tags batches. A bad row becomes an error record. `load` returns a fresh copy of `nlp`."""

    def __init__(self, nlp: Language, load: Callable[[], Language]) -> None:
        self._nlp = nlp
        self._load = load
        self._max_strings = len(nlp.vocab.strings) + MAX_NEW_STRINGS

    def __call__(self, batch: LineBatch) -> Tagged:
        if batch.error:
            message = f"{batch.name}: {batch.error}"
            return Tagged(to_json({"error": message}) + b"\n", 1, 1, message)
        if len(self._nlp.vocab.strings) > self._max_strings:
            self._nlp = self._load()
        # A batch's Docs live until its end. Scanning them for cycles meanwhile costs a sixth more.
        gc.disable()
        try:
            return self._tag_lines(batch)
        finally:
            gc.enable()

    def _tag_lines(self, batch: LineBatch) -> Tagged:
        rows: dict[int, Row] = {}
        docs: dict[int, Doc] = {}
        errors: dict[int, Exception] = {}
        for number, line in enumerate(batch.lines.splitlines(), batch.first_line):
            if batch.skip_blank and not line.strip():
                continue
            try:
                row = rows[number] = read_row(line, batch.format)
                docs[number] = self._prepare(row)
            except (ValueError, TypeError) as error:
                rows.setdefault(number, {"input": line.decode(errors="backslashreplace")})
                errors[number] = error
        self._tag(docs, rows, errors)

        unit = "row" if batch.format == "parquet" else "line"
        for number, cause in errors.items():
            _add_keys(rows[number], {"error": f"{batch.name}, {unit} {number}: {cause}"})
        lines = b"".join([to_json(row, inf_nan_mode="null") + b"\n" for row in rows.values()])
        return Tagged(lines, len(rows), len(errors), rows[min(errors)]["error"] if errors else "")

    def _prepare(self, row: Row) -> Doc:
        text = row.get("text")
        if not isinstance(text, str):
            raise ValueError(f"expected a string under 'text', in a row with the keys {list(row)}")
        keywords = {}
        for key, value in row.items():
            if key in KEYWORDS:
                keywords[key] = _untabled(value)
            elif key in ATTRIBUTE_KEYWORDS:
                raise ValueError(f"in a row, {key!r} is written {ATTRIBUTE_KEYWORDS[key]!r}")
        return prepare(self._nlp, text, **keywords)

    def _tag(
        self, docs: dict[int, Doc], rows: dict[int, Row], errors: dict[int, Exception]
    ) -> None:
        """Add each doc's result to its row. If the decoder refuses a doc, find it by halving."""
        try:
            results = parse_batch(self._nlp, [*docs.values()], [rows[i]["text"] for i in docs])
        except (ValueError, TypeError) as error:
            items = list(docs.items())
            if len(items) > 1:
                self._tag(dict(items[: len(items) // 2]), rows, errors)
                self._tag(dict(items[len(items) // 2 :]), rows, errors)
            else:
                errors[items[0][0]] = error
            return
        for number, result in zip(docs, results, strict=True):
            _add_keys(rows[number], result.to_dict())


def _untabled(value: Any) -> Any:
    """Undo what tables do to gaps: a null in each unused struct field, and floats for integers."""
    if isinstance(value, dict):
        return {key: _untabled(item) for key, item in value.items() if item is not None}
    if isinstance(value, float) and math.isnan(value):
        return None
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _add_keys(row: Row, new: Row) -> None:
    """Update `row`. A key that would be lost, such as a gold `intent`, becomes `input_intent`."""
    if len(row) > 1 or "text" not in row:
        for key in [key for key in row if key != "text" and (key in new or key == "error")]:
            name = f"input_{key}"
            while name in row:
                name = f"input_{name}"
            row[name] = row.pop(key)
    row.update(new)
