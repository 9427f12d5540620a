"""`python -m spacy domainless COMMAND`.

Every spaCy command imports this package, so a command imports what it needs when it runs.
"""

from spacy.cli import app as spacy_app

from . import check, convert, cross_validate, evaluate, paper, serve, tag, train  # noqa: F401
from .app import app

spacy_app.add_typer(app)
