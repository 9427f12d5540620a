"""One training run, from the user's data to a pipeline in memory."""

import sys
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any

from spacy.language import Language

from ..corpora.languages import DEFAULT_LANGUAGE
from ..corpora.reading import Data
from ..models.encoders.bert.reader import remembering_states
from .data import fingerprint, load_data, read_data
from .declared_slots import describe_slots, predictor_overrides, require_labels, usable_resolvers
from .distil import distil, lent_vectors, open_teacher
from .loop import Trainer
from .presets import build_pipeline, choose_preset
from .showcase import pick_examples

PREDICTOR = "schema_predictor"
TAGGER = "constrained_slot_tagger"


@remembering_states()
def train(
    data: Data,
    dev: Data | None = None,
    lang: str | None = None,
    preset: str | Path | None = None,
    seed: int = 0,
    *,
    overrides: Mapping[str, Any] | None = None,
    format: str | None = None,
    bare_as_missing: bool = False,
    resolvers: Mapping[str, str] | None = None,
    region: str | None = None,
    teacher: Language | str | Path | None = None,
    unlabelled: Iterable[str] = (),
    quiet: bool = False,
) -> Language:
    """Train a pipeline. The same data, settings and seed give the same model.

    data, dev: Files or folders in any supported format, gold Docs, or spaCy's pairs. `dev` serves
        to calibrate scores. Without it, some of `data` does, and is trained on afterwards.
    lang (str | None): The language, which chooses spaCy's tokenizer. By default it is the one
        that the data names, or else English.
    preset (str | Path | None): A shipped config, or the path of another. By default it is `base`
        for up to 20,000 English queries if its encoder can be had, and else `fast`.
    overrides (Mapping): Config settings, such as `{"training.max_steps": 500}`.
    format (str): The format of the files, if it cannot be recognised.
    bare_as_missing (bool): Train as missing a value that is labelled elsewhere but bare here.
    resolvers (Mapping): For a slot, the name of the resolver that fills its `value`. These add
        to those that the data's built-in types switch on.
    region (str | None): The users' country, such as GB, for the resolvers of built-in types.
    teacher: A stronger pipeline, or its path, whose labels for more queries are also learnt.
    unlabelled (Iterable[str]): Raw queries for the teacher to label.
    quiet (bool): Print neither progress nor the data's problems to standard error.
    RETURNS (Language): The trained pipeline.
    """
    read = read_data(data, lang, format, may_stream=not bare_as_missing)
    lang = lang or read.settings.get("lang", DEFAULT_LANGUAGE)
    given = dict(resolvers or {})
    resolvers = usable_resolvers(read.settings, read.problems, region) | given
    require_labels(read.records, resolvers, read.problems)
    overrides = dict(overrides or {})
    if resolvers:
        overrides[f"components.{TAGGER}.resolvers"] = resolvers
    if preset is None or preset == "auto":
        preset, notice = choose_preset(len(read.records), lang, overrides, teacher is not None)
        if not quiet:
            print(notice, file=sys.stderr)
    nlp, sourced = build_pipeline(preset, lang, seed, overrides)
    if PREDICTOR in nlp.pipe_names and (more := predictor_overrides(read.settings, PREDICTOR)):
        nlp, sourced = build_pipeline(preset, lang, seed, more | overrides)
    teacher = open_teacher(teacher, unlabelled, nlp)
    describe_slots(nlp, read.settings, read.problems)
    loaded = load_data(nlp, read, dev, format, bare_as_missing)
    for message in () if quiet else read.problems.lines():
        print(message, file=sys.stderr)
    shown = pick_examples(example.reference for example in loaded.sample)
    if teacher is not None:
        loaded = distil(nlp, loaded, teacher, unlabelled, seed, quiet)
    scale_steps = not overrides.keys() & {"training.max_steps", "training.max_epochs"}
    with lent_vectors(nlp, loaded.teacher_words):
        Trainer(nlp, sourced, scale_steps, quiet).run(loaded, dev_is_spare=dev is None)
    dev_docs = (example.reference for example in loaded.held_out)
    nlp.meta["domainless"] = {
        "preset": Path(preset).name,
        "data_sha256": loaded.sha256,
        "dev_sha256": None if dev is None else fingerprint(dev_docs),
        "config_sha256": sha256(nlp.config.to_str().encode()).hexdigest(),
        "examples": shown,
    }
    # A plain resolver that the caller names, such as "money", keeps its own form of value.
    dimensions = set(read.settings.get("duckling", ())) & resolvers.keys()
    duckling = sorted(slot for slot in dimensions if slot not in given or ":" in given[slot])
    for_rasa = {"duckling": duckling, "fallback": read.settings.get("fallback")}
    if any(for_rasa.values()):
        nlp.meta["domainless"]["rasa"] = {key: value for key, value in for_rasa.items() if value}
    return nlp
