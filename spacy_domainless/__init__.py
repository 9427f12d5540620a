"""Slot filling for spaCy on a lattice pruned for each query.

Every `spacy.blank` imports this package, so its public names are imported on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .api import parse, parse_docs, prepare
    from .corpora import read_corpus
    from .training.run import train

__all__ = ["parse", "parse_docs", "prepare", "read_corpus", "train"]
_MODULES = {"read_corpus": ".corpora", "train": ".training.run"}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    import_module(".components.attributes", __name__)
    globals()[name] = getattr(import_module(_MODULES.get(name, ".api"), __name__), name)
    return globals()[name]
