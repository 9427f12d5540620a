"""The command group, and how its commands report a user's mistake."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

app = typer.Typer(
    name="domainless", help="Train, evaluate and run slot fillers.", no_args_is_help=True
)


@contextmanager
def user_errors() -> Iterator[None]:
    """Turn bad input, a missing file or a missing extra into one message and exit status 1."""
    try:
        yield
    except (ValueError, OSError, ImportError) as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from None
