"""A note for users of spaCy's own `evaluate`, which prints the scores of no plugin."""

import sys
from collections.abc import Sequence

_COMMANDS = (["evaluate"], ["benchmark", "accuracy"])
_COMPONENTS = "spacy_domainless.components.base"  # imported only when a pipeline has one of them
NOTE = (
    "spaCy's evaluate does not show slot and intent scores. Add `--per-component --output "
    "scores.json` to save them, or run `python -m spacy domainless evaluate` for all of them."
)


def say_where_scores_go(arguments: Sequence[str]) -> None:
    """After a spaCy command, print the note if it evaluated a pipeline with our components."""
    is_evaluation = any(list(arguments[: len(command)]) == command for command in _COMMANDS)
    is_saved = not {"--per-component", "-P"}.isdisjoint(arguments)
    if is_evaluation and not is_saved and _COMPONENTS in sys.modules:
        print(NOTE, file=sys.stderr)
