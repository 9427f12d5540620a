"""Saving a pipeline without damaging what the folder held, or losing what was trained."""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import srsly
from spacy.language import Language

_PIPELINE_FILES = {"config.cfg", "meta.json", "tokenizer", "vocab"}
_SCRATCH = ".saving-"


def check_output(folder: Path) -> None:
    """Refuse, before any training, a place that cannot be written or that holds something else."""
    folder = folder.resolve()
    if folder.exists() and not _is_pipeline(folder) and not _is_empty(folder):
        raise ValueError(
            f"{folder} exists and is not a spaCy pipeline, so it will not be overwritten. "
            "Choose a new or empty folder."
        )
    nearest = next(place for place in (folder, *folder.parents) if place.exists())
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise OSError(f"cannot write in {nearest}: {error.strerror}") from None


def _is_pipeline(folder: Path) -> bool:
    return all((folder / name).exists() for name in ("config.cfg", "meta.json", "vocab"))


def _is_empty(folder: Path) -> bool:
    """A new volume has `lost+found`, and a run that was killed may have left its scratch."""
    left = ("lost+found", _SCRATCH)
    return folder.is_dir() and all(path.name.startswith(left) for path in folder.iterdir())


def save_pipeline(nlp: Language, folder: Path) -> None:
    """Save in the folder. If that fails, save elsewhere, and raise an error that says where."""
    try:
        check_output(folder)
        _replace_pipeline(nlp, folder.resolve())
    except (OSError, ValueError) as error:
        rescued = _save_elsewhere(nlp)
        outcome = f"The trained pipeline is in {rescued}" if rescued else "No other place works."
        raise OSError(f"could not save to {folder}: {error}\n{outcome}") from None


def _replace_pipeline(nlp: Language, folder: Path) -> None:
    """Write all files in a scratch folder inside, then swap them in. Other files are kept.

    The folder itself is never renamed, since it may be a mount point or a shell's working folder.
    """
    folder.mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(prefix=_SCRATCH, dir=folder))
    new, old = scratch / "new", scratch / "old"
    moves: list[tuple[Path, Path]] = []
    try:
        nlp.to_disk(new)
        old.mkdir()
        meta = srsly.read_json(folder / "meta.json") if _is_pipeline(folder) else {}
        written = sorted(path.name for path in new.iterdir())
        replaced = {*_PIPELINE_FILES, *meta.get("components", ()), *written}
        moves += [(path, old / path.name) for path in folder.iterdir() if path.name in replaced]
        moves += [(new / name, folder / name) for name in written]
        for source, target in moves:
            source.rename(target)
    except BaseException:
        for source, target in reversed(moves):
            if target.exists() and not source.exists():
                target.rename(source)
        shutil.rmtree(scratch)  # Not reached if the old files could not be put back.
        raise
    shutil.rmtree(scratch)


def _save_elsewhere(nlp: Language) -> Path | None:
    for parent in (None, ".", Path("~").expanduser()):  # None is the temporary folder.
        with suppress(OSError):
            folder = Path(tempfile.mkdtemp(prefix="domainless-pipeline-", dir=parent)).resolve()
            try:
                nlp.to_disk(folder)
            except OSError:
                shutil.rmtree(folder)
                raise
            return folder
    return None
