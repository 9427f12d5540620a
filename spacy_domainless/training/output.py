"""Saving a pipeline without ever damaging what the folder held."""

import shutil
import tempfile
from pathlib import Path

import srsly
from spacy.language import Language

_PIPELINE_FILES = {"config.cfg", "meta.json", "tokenizer", "vocab"}


def check_output(folder: Path) -> None:
    """Refuse, before any training, a place that cannot be written or that holds something else."""
    folder = folder.resolve()
    is_pipeline = all((folder / name).exists() for name in ("config.cfg", "meta.json", "vocab"))
    if folder.exists() and not is_pipeline and (not folder.is_dir() or any(folder.iterdir())):
        raise ValueError(
            f"{folder} exists and is not a spaCy pipeline, so it will not be overwritten. "
            "Choose a new or empty folder."
        )
    tempfile.TemporaryFile(dir=next(above for above in folder.parents if above.exists())).close()


def save_pipeline(nlp: Language, folder: Path) -> None:
    """Write beside the folder, then swap the two. Other files in an old pipeline are kept."""
    folder = folder.resolve()
    check_output(folder)
    folder.parent.mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(prefix=f".{folder.name}-", dir=folder.parent))
    new, old = scratch / "new", scratch / "old"
    try:
        nlp.to_disk(new)
        if folder.exists():
            _copy_other_files(folder, new)
            folder.rename(old)
        new.rename(folder)
    finally:
        if old.exists() and not folder.exists():
            old.rename(folder)
        shutil.rmtree(scratch)


def _copy_other_files(old: Path, new: Path) -> None:
    meta = srsly.read_json(old / "meta.json") if (old / "meta.json").exists() else {}
    replaced = {*_PIPELINE_FILES, *meta.get("components", ()), *(p.name for p in new.iterdir())}
    shutil.copytree(
        old,
        new,
        symlinks=True,
        ignore=lambda parent, _: replaced if Path(parent) == old else (),
        dirs_exist_ok=True,
    )
