"""The `serve` command."""

from typing import Annotated

import typer

from .app import app, user_errors


@app.command()
def serve(
    model: Annotated[str, typer.Argument(help="A pipeline's folder or package name.")],
    host: Annotated[str, typer.Option(help="Any but loopback needs a token.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 5005,
    workers: Annotated[int, typer.Option(min=1, help="Processes, each with the model.")] = 1,
    token: Annotated[
        str | None, typer.Option(envvar="DOMAINLESS_TOKEN", help="The secret that clients send.")
    ] = None,
    fallback_threshold: Annotated[
        float | None,
        typer.Option(min=0, max=1, help="Rasa gets nlu_fallback for an intent below it."),
    ] = None,
    ambiguity_threshold: Annotated[
        float | None,
        typer.Option(min=0, max=1, help="It also does if the best two intents are this close."),
    ] = None,
) -> None:
    """Serve a pipeline over HTTP, with a playground at the root."""
    with user_errors():
        try:
            from ..server import running
        except ModuleNotFoundError as error:
            raise ImportError(f'{error}. Serving needs `pip install ".[serve]"`.') from None

        settings = running.Settings(
            model, host, port, workers, token, fallback_threshold, ambiguity_threshold
        )
        typer.echo(f"Loading and warming {model}", err=True)
        running.serve(settings)
