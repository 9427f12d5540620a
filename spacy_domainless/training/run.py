"""One training run, from the user's data to a pipeline in memory."""

import sys
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any

from spacy.language import Language

from ..components.quantity_ruler import slots_to_pin
from ..corpora.reading import Data
from .data import fingerprint, load_data
from .distil import distil, open_teacher
from .loop import Trainer
from .presets import build_pipeline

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
    teacher: Language | str | Path | None = None,
    unlabelled: Iterable[str] = (),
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
    teacher: A stronger pipeline, or its path, whose labels for more queries are also learnt.
    unlabelled (Iterable[str]): Raw queries for the teacher to label.
    quiet (bool): Print neither progress nor the data's problems to standard error.
    RETURNS (Language): The trained pipeline.
    """
    overrides = dict(overrides or {})
    if resolvers:
        overrides[f"components.{TAGGER}.resolvers"] = dict(resolvers)
    nlp, sourced = build_pipeline(preset, lang, seed, overrides)
    teacher = open_teacher(teacher, unlabelled, nlp)
    loaded = load_data(nlp, data, dev, format, bare_as_missing)
    for message in () if quiet else loaded.messages:
        print(message, file=sys.stderr)
    if pinned := slots_to_pin(resolvers or {}, [example.reference for example in loaded.sample]):
        nlp.add_pipe("quantity_ruler", before=TAGGER, config={"slots": pinned})
    if teacher is not None:
        loaded = distil(nlp, loaded, teacher, unlabelled, seed, quiet)
    scale_steps = not overrides.keys() & {"training.max_steps", "training.max_epochs"}
    Trainer(nlp, sourced, scale_steps, quiet).run(loaded, dev_is_spare=dev is None)
    dev_docs = (example.reference for example in loaded.held_out)
    nlp.meta["domainless"] = {
        "data_sha256": loaded.sha256,
        "dev_sha256": None if dev is None else fingerprint(dev_docs),
        "config_sha256": sha256(nlp.config.to_str().encode()).hexdigest(),
    }
    return nlp
