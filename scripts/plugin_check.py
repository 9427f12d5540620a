"""Copied into each pipeline package, and run when that package is imported."""

import importlib.util

if importlib.util.find_spec("spacy_domainless") is None:
    raise ImportError(
        "This pipeline needs the spacy-domainless plugin, which is not on a package index. "
        "Install the spacy_domainless wheel that was built beside this pipeline's wheel."
    )
