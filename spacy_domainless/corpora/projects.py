"""The folders that bot platforms lay out, of which only some parts hold training data."""

from .problems import Kind, Problems
from .source import FilePath, folder_above

_RASA_SETTINGS = ("domain.yml", "domain.yaml", "domain", "config.yml", "config.yaml")
_ALEXA_MODELS = ("skill-package/interactionModels", "interactionModels", "models")


def data_paths(folder: FilePath, problems: Problems) -> list[FilePath]:
    """The files and folders to read: the parts of a project, or else the whole folder."""
    if (folder / "data").is_dir() and (settings := rasa_settings(folder)):
        # Its tests and results also hold examples, which must not be trained on.
        platform, parts = "a Rasa project", [*settings, folder / "data"]
    elif _existing(folder, "agent.json") and _existing(folder, "flows", "entityTypes"):
        platform, parts = "a CX agent", _existing(folder, "intents", "entityTypes", "flows")
    elif _existing(folder, "skill.json", "skill-package") and _existing(folder, *_ALEXA_MODELS):
        platform, parts = "an Alexa skill", _existing(folder, *_ALEXA_MODELS)[:1]
    else:
        return [folder]
    names = ", ".join(part.name for part in parts)
    problems.add(Kind.PASSED_OVER, str(folder), f"{platform}: all but {names}")
    return parts


def rasa_settings(folder: FilePath) -> list[FilePath]:
    """The domain and the config of a Rasa project."""
    return _existing(folder, *_RASA_SETTINGS)


def rasa_settings_above(path: FilePath) -> list[FilePath]:
    """The config and the domain of the Rasa project whose `data` folder is or holds this path."""
    for folder in (path, folder_above(path), folder_above(path, 1)):
        if folder.name == "data":
            return rasa_settings(folder_above(folder))
    return []


def _existing(folder: FilePath, *names: str) -> list[FilePath]:
    return [folder / name for name in names if (folder / name).exists()]
