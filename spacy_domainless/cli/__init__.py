"""`python -m spacy domainless COMMAND`.

Every spaCy command imports this package, so a command imports what it needs when it runs.
"""

import atexit
import sys

from spacy.cli import app as spacy_app

from . import check, convert, cross_validate, evaluate, paper, serve, suggest, tag, train  # noqa: F401
from .app import app
from .spacy_evaluate import say_where_scores_go

spacy_app.add_typer(app)
atexit.register(say_where_scores_go, sys.argv[1:])
