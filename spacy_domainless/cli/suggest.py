"""The `suggest` command."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from .app import app, user_errors
from .score_options import check_outputs


@app.command()
def suggest(
    model: Annotated[str, typer.Argument(help="A pipeline's folder or package name.")],
    logs: Annotated[
        list[Path],
        typer.Argument(help="Files or folders of text, JSON Lines or Parquet, or - for stdin."),
    ],
    output: Annotated[
        Path,
        typer.Option("--output", "-o", help="A .jsonl, .yml (Rasa) or .json (Label Studio) file."),
    ],
    count: Annotated[int, typer.Option(min=1, max=10_000, help="How many queries to pick.")] = 100,
    exclude: Annotated[
        list[Path] | None,
        typer.Option(help="Annotated data whose queries are not to be picked. Can be repeated."),
    ] = None,
    groups: Annotated[
        Path | None,
        typer.Option(help="Write the groups of out-of-scope queries to this .jsonl file."),
    ] = None,
    max_parsed: Annotated[
        int, typer.Option(min=1, help="Parse only this many distinct queries, the most frequent.")
    ] = 100_000,
    format: Annotated[
        str | None, typer.Option(help="Of the log: text, jsonl or parquet. Default: by suffix.")
    ] = None,
) -> None:
    """Pick the queries of a log that are most worth annotating, and write them pre-annotated."""
    with user_errors():
        from ..api import load_pipeline
        from ..corpora import iter_corpus
        from ..logs import suggestions, writing
        from ..logs.groups import find_groups
        from ..logs.reading import Log

        writing.check_suffix(output)
        if groups and groups.suffix.lower() != ".jsonl":
            raise ValueError(f"{groups}: the groups are JSON Lines, so end the name in .jsonl.")
        check_outputs([output, groups], [*logs, *(exclude or ())])
        nlp = load_pipeline(model)
        known = iter_corpus(exclude, nlp.lang or "en", nlp=nlp) if exclude else ()
        with closing(Log(logs, format, exclude=(doc.text for doc in known))) as log:
            parsed = ((query, result) for query, (result,) in log.parse([nlp], max_parsed))
            found = suggestions.suggest(parsed, count)
        candidates = find_groups(found.out_of_scope, nlp.Defaults.stop_words)

        lines = [f"Read {log.n_queries:,} queries, of which {log.n_distinct:,} are distinct."]
        if exclude:
            lines.append(f"Left out as annotated already: {log.n_excluded:,}.")
        if log.n_distinct > max_parsed:
            lines.append(f"Parsed the {max_parsed:,} most frequent. --max-parsed takes more.")
        if found.n_out_of_scope:
            lines.append(f"The model turns away {found.n_out_of_scope:,} of {found.n_parsed:,}.")
        notes = writing.write_suggestions(nlp, found.picked, output)
        lines.append(f"Wrote {len(found.picked):,} to {output}. Correct them before you train.")
        if groups:
            notes += writing.write_groups(candidates, groups)
        typer.echo("\n".join([*lines, *writing.format_groups(candidates)]))
        for note in [*notes, *log.problems()]:
            typer.echo(note, err=True)
