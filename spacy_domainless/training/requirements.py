"""What a config needs besides this package, and how to get what is missing."""

from importlib.util import find_spec
from pathlib import Path

import spacy
from spacy.util import is_package
from thinc.api import Config

from ..schema.descriptions import CANNOT_DESCRIBE

_WEB_PIPELINES = ("en", "zh")  # spaCy's other languages have "news" pipelines


def large_pipeline(lang: str) -> str:
    return f"{lang}_core_{'web' if lang in _WEB_PIPELINES else 'news'}_lg"


def check_requirements(config: Config) -> None:
    """Fail before any training."""
    config = config.interpolate()
    components = config.get("components", {}).values()
    if any(component.get("factory") == "transformer" for component in components):
        require_transformers()
    for component in components:
        tok2vec = component.get("model", {}).get("tok2vec") or {}
        architecture = tok2vec.get("@architectures", "")
        is_tagger = component.get("factory") == "constrained_slot_tagger"
        if is_tagger and component.get("slots") and "FrozenBert" not in architecture:
            raise ValueError(f"The tagger's setting `slots` is given, but {CANNOT_DESCRIBE}.")
    vectors = config.get("initialize", {}).get("vectors")
    if vectors and not _is_pipeline(vectors):
        raise ValueError(
            f"The word vectors {str(vectors)!r} are neither a folder nor an installed pipeline. "
            f"Install them with `python -m spacy download {vectors}`, or name others with "
            "--paths.vectors. https://spacy.io/models lists those of each language."
        )
    for source in (component["source"] for component in components if "source" in component):
        if not _is_pipeline(source):
            raise ValueError(
                f"The source {source!r} is neither a folder nor an installed pipeline. If it is "
                f"one of spaCy's, install it with `python -m spacy download {source}`."
            )


def require_transformers() -> None:
    if find_spec("spacy_transformers") is None:
        raise ImportError(
            'a transformer needs an extra: pip install ".[transformers]" in a checkout'
        )


def _is_pipeline(name: str | Path) -> bool:
    return Path(name).exists() or is_package(str(name))


def use_gpu(gpu_id: int) -> None:
    """Run encoders that are built from now on there. Our own layers and kernels stay on the CPU."""
    if gpu_id < 0:
        return
    try:
        spacy.require_gpu(gpu_id)
    except (ValueError, RuntimeError) as error:
        raise ValueError(
            f"--gpu-id {gpu_id}: {str(error).rstrip('.')}. A GPU needs a CUDA build of torch, and "
            "CuPy (pip install cupy-cuda12x for CUDA 12). Leave the option out to use the CPU."
        ) from None
