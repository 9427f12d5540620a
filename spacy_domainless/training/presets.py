"""The shipped configs, and the untrained pipeline that one describes."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from confection import ConfigValidationError
from spacy import util
from spacy.language import Language
from spacy.schemas import ConfigSchemaTraining

from .requirements import check_requirements, large_pipeline

PRESETS = Path(__file__).parents[1] / "configs"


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
        for name, value in {**defaults, **overrides}.items():
            *sections, key = name.split(".")
            if not sections or sections[0] not in config:
                raise ValueError(f"Cannot override {name!r}: the sections are {', '.join(config)}.")
            if sections == ["training"] and key not in ConfigSchemaTraining.model_fields:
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
