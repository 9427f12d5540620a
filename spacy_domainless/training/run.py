"""One training run, from the user's data to a pipeline in memory."""

import sys
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..corpora import load_checked
from ..pipeline.gold import gold_attrs, gold_spans
from ..pipeline.quantity_ruler import slots_to_pin
from .examples import make_examples
from .loop import Trainer
from .presets import build_pipeline
from .splitting import set_aside

Data = str | Path | Iterable[str | Path] | Iterable[Doc]
TAGGER = "constrained_slot_tagger"


def train(
    data: Data,
    dev: Data | None = None,
    lang: str = "en",
    preset: str | Path = "fast",
    seed: int = 0,
    *,
    overrides: Mapping[str, Any] | None = None,
    format: str | None = None,
    bare_as_missing: bool = False,
    resolvers: Mapping[str, str] | None = None,
    quiet: bool = False,
) -> Language:
    """Train a pipeline. The same data, settings and seed give the same model.

    data, dev: Files or folders in any supported format, or gold Docs. `dev` serves to calibrate
        scores. Without it, some of `data` does, and is trained on afterwards.
    lang (str): The language, which chooses spaCy's tokenizer.
    preset (str | Path): A shipped config, or the path of another.
    overrides (Mapping): Config settings, such as `{"training.max_steps": 500}`.
    format (str): The format of the files, if it cannot be recognised.
    bare_as_missing (bool): Train as missing a value that is labelled elsewhere but bare here.
    resolvers (Mapping): For a slot, the name of the resolver that fills its `value`.
    quiet (bool): Print neither progress nor the data's problems to standard error.
    RETURNS (Language): The trained pipeline.
    """
    overrides = dict(overrides or {})
    if resolvers:
        overrides[f"components.{TAGGER}.resolvers"] = dict(resolvers)
    nlp, sourced = build_pipeline(preset, lang, seed, overrides)
    checked = load_checked(data, nlp, dev=dev, format=format, bare_as_missing=bare_as_missing)
    for message in () if quiet else checked.messages:
        print(message, file=sys.stderr)
    parts = (checked.train, checked.dev) if dev is not None else set_aside(checked.train)
    examples, held_out = (make_examples(nlp, part) for part in parts)
    if pinned := slots_to_pin(resolvers or {}, checked.train):
        nlp.add_pipe("quantity_ruler", before=TAGGER, config={"slots": pinned})
    scale_steps = not overrides.keys() & {"training.max_steps", "training.max_epochs"}
    Trainer(nlp, sourced, scale_steps, quiet).run(examples, held_out, dev_is_spare=dev is None)
    nlp.meta["domainless"] = {
        "data_sha256": _fingerprint(examples if dev is not None else [*examples, *held_out]),
        "dev_sha256": _fingerprint(held_out) if dev is not None else None,
        "config_sha256": sha256(nlp.config.to_str().encode()).hexdigest(),
    }
    return nlp


def _fingerprint(examples: Iterable[Example]) -> str:
    """A hash of what the data says, whatever files it came in."""
    digest = sha256()
    for example in examples:
        doc = example.reference
        spans = [(span.start_char, span.end_char, label) for span, label in gold_spans(doc)]
        digest.update(repr((doc.text, spans, doc.cats, gold_attrs(doc))).encode())
    return digest.hexdigest()
