"""Rules for spaCy's own tokenizer, which saves them with the pipeline."""

from .cuts import learn_cuts
from .rules import add_general_rules, tokenizer_settings

__all__ = ["add_general_rules", "learn_cuts", "tokenizer_settings"]
