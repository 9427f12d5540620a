"""Rules for spaCy's own tokenizer, which saves them with the pipeline."""

from .cuts import fit_tokenizer
from .rules import add_general_rules, tokenizer_settings

__all__ = ["add_general_rules", "fit_tokenizer", "tokenizer_settings"]
