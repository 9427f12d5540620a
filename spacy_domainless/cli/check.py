"""`check`: counts, and each problem with its file and line."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from .app import app, user_errors
from .data_options import DataLang, DataPaths, Format

if TYPE_CHECKING:
    from spacy.tokens import Doc


@app.command()
def check(
    data: DataPaths,
    dev: Annotated[Path | None, typer.Option(help="Dev data, to compare with DATA.")] = None,
    lang: DataLang = None,
    format: Format = None,
    limit: Annotated[
        int | None, typer.Option(min=0, help="Show only this many problems of each kind.")
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """Count what the data holds and list its problems. Fails if an annotation would be lost."""
    with user_errors():
        from ..corpora import load_checked
        from ..corpora.problems import Problems
        from ..corpora.settings import merge_settings
        from ..training.declared_slots import require_labels, usable_resolvers

        corpus = load_checked(data, lang, dev=dev, format=format, limit=limit, learn_tokens=True)
        settings = merge_settings(record.settings for record in corpus.records)
        resolvers = usable_resolvers(settings, corpus.problems)
        for line in [*_describe(corpus.train), *_describe_settings(settings, resolvers)]:
            typer.echo(line)
        if corpus.dev:
            typer.echo(f"Dev examples: {len(corpus.dev):,}")
        errors, warnings, notes = map(corpus.problems.count, ("error", "warning", "note"))
        for line in ["", *corpus.messages]:
            typer.echo(line)
        typer.echo(f"Errors: {errors:,}, warnings: {warnings:,}, notes: {notes:,}")
        require_labels(corpus.records, resolvers, Problems())
    if errors or (strict and warnings):
        raise typer.Exit(1)


def _describe(docs: list["Doc"]) -> Iterator[str]:
    groups = [doc.spans["slots"] for doc in docs]
    counts = {
        "Slots": Counter(span.label_ for group in groups for span in group),
        "Roles": Counter(role for group in groups for role in group.attrs.get("roles", ()) if role),
        "Intents": Counter(intent for doc in docs for intent in doc.cats),
        "Domains": Counter(group.attrs["domain"] for group in groups if "domain" in group.attrs),
    }
    yield f"Examples: {len(docs):,}, spans: {counts['Slots'].total():,}"
    for title, counter in counts.items():
        if counter:
            listed = ", ".join(f"{name} {count:,}" for name, count in counter.most_common())
            yield f"{title} ({len(counter):,}): {listed}"
    for group in groups:
        for kind, names in group.attrs.get("declared", {}).items():
            yield f"Declared {kind}: {', '.join(names)}"


def _describe_settings(settings: dict[str, Any], resolvers: dict[str, str]) -> Iterator[str]:
    if "lang" in settings:
        yield f"Language: {settings['lang']}"
    if resolvers:
        yield f"Resolvers: {', '.join(f'{slot} ({name})' for slot, name in resolvers.items())}"
    if "described" in settings:
        yield f"Described slots, which need the preset base: {', '.join(settings['described'])}"
