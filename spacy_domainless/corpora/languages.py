"""The language that files say they are in, and which of several languages is read."""

import re
from collections.abc import Callable

from .fields import get, located
from .problems import Kind
from .readers import alexa, dialogflow, dialogflow_cx, massive, rasa_project
from .source import Source

DEFAULT_LANGUAGE = "en"

# For each format that says so, a file's locale, such as "es-419".
_LOCALE_OF_FILE: dict[str, Callable[[Source], str | None]] = {
    "alexa": alexa.locale,
    "dialogflow": dialogflow.locale,
    "dialogflow-cx": dialogflow_cx.locale,
    "luis": lambda source: get(source.json, "culture", str, None),
    "massive": massive.locale,
    "snips-json": lambda source: get(source.json, "language", str, None),
}
# The main language of the bot that a file belongs to.
_LOCALE_OF_BOT: dict[str, Callable[[Source], str | None]] = {
    "dialogflow": dialogflow.agent_locale,
    "dialogflow-cx": dialogflow_cx.agent_locale,
    "rasa-yaml": rasa_project.locale,
}

Files = list[tuple[Source, str]]  # each with the name of its format


def choose_language(inputs: list[Files], requested: str | None) -> tuple[str | None, list[Files]]:
    """Choose one language, and leave out the translations of the files that are in it.

    inputs: The files of each path that the user gave.
    RETURNS: The language, or None if nothing names one, and the files to read.
    """
    every_file = [file for files in inputs for file in files]
    languages = [[_language(_LOCALE_OF_FILE, *file) for file in files] for files in inputs]
    named = [lang for of_input in languages for lang in of_input if lang]
    chosen = (
        requested
        or next(filter(None, (_language(_LOCALE_OF_BOT, *file) for file in every_file)), None)
        or (DEFAULT_LANGUAGE if DEFAULT_LANGUAGE in named else next(iter(named), None))
    )
    kept: list[Files] = []
    for files, of_input in zip(inputs, languages, strict=True):
        kept.append([])
        is_translated = chosen in of_input
        for (source, format), lang in zip(files, of_input, strict=True):
            if lang not in (None, chosen):
                outcome = "left out" if is_translated else f"read as {chosen!r}"
                message = f"the files in {lang!r} are {outcome}. See --lang."
                source.problems.add_once(Kind.LANGUAGE, str(source.path), message)
                if is_translated:
                    continue
            source.lang = chosen or DEFAULT_LANGUAGE
            kept[-1].append((source, format))
    return chosen, kept


def _language(
    finders: dict[str, Callable[[Source], str | None]], source: Source, format: str
) -> str | None:
    with located(str(source.path)):
        locale = finders[format](source) if format in finders else None
    return re.split("[-_]", locale.strip())[0].lower() or None if locale else None
