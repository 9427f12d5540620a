"""The shipped configs: which to take, and the untrained pipeline that one describes."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from confection import ConfigValidationError
from spacy import util
from spacy.language import Language
from spacy.schemas import ConfigSchemaTraining

from ..models.encoders.bert.hub import ENGLISH, EncoderUnavailable, encoder_folder
from .requirements import check_requirements, large_pipeline

PRESETS = Path(__file__).parents[1] / "configs"
MOST_FOR_BASE = 20_000  # queries. With more, `fast` is nearly as accurate.


def choose_preset(
    n_queries: int, lang: str, overrides: Mapping[str, Any], has_teacher: bool
) -> tuple[str, str]:
    """Choose for a caller who has named no preset. This downloads the encoder if `base` needs it.

    RETURNS: The preset, and a line that says which it is and why.
    """
    encoder = overrides.get("paths.encoder")
    if encoder:
        preset, reason = "base", "an encoder is named"
    elif has_teacher:
        preset, reason = "fast", "a student is meant to be quick"
    elif lang != "en":
        preset, reason = (
            "fast",
            "the data is not English (--preset base is larger, and often more accurate)",
        )
    elif n_queries > MOST_FOR_BASE:
        preset, reason = "fast", f"there are over {MOST_FOR_BASE:,} queries"
    else:
        preset, reason = "base", f"the data is English and has at most {MOST_FOR_BASE:,} queries"
        try:
            encoder_folder(ENGLISH)
        except EncoderUnavailable:
            preset = "fast"
            reason = f"the encoder of `base`, {ENGLISH}, is neither cached nor reachable"
    return preset, f"Using the preset {preset}, since {reason}."


def build_pipeline(
    preset: str | Path, lang: str, seed: int, overrides: Mapping[str, Any]
) -> tuple[Language, list[str]]:
    """preset: The name of a shipped config, or the path of any other.
    RETURNS: The pipeline, and the names of the components that it sources from others.
    """
    names = sorted(path.stem for path in PRESETS.glob("*.cfg"))
    path = PRESETS / f"{preset}.cfg" if preset in names else Path(preset)
    if not path.is_file():
        raise ValueError(
            f"Unknown preset {str(preset)!r}. Use {', '.join(names)} or a config file."
        )
    try:
        config = util.load_config(path)
        defaults = {"nlp.lang": lang, "system.seed": seed}
        if preset == "vectors":
            defaults["paths.vectors"] = large_pipeline(lang)
        if preset == "listener":  # spaCy copies a source's tokenizer only if both name the same
            del config["nlp"]["tokenizer"]
        for name, value in {**defaults, **overrides}.items():
            *sections, key = name.split(".")
            if not sections or sections[0] not in config:
                raise ValueError(f"Cannot override {name!r}: the sections are {', '.join(config)}.")
            if sections == ["training"] and key not in ConfigSchemaTraining.__annotations__:
                raise ValueError(f"Cannot override {name!r}: [training] has no such setting.")
            section = config
            for part in sections:
                section = section.setdefault(part, {})
            section[key] = value
        check_requirements(config)
        sourced = list(util.get_sourced_components(config))
        return util.load_model_from_config(config, auto_fill=True), sourced
    except ConfigValidationError as error:
        raise ValueError(str(error).strip()) from None
