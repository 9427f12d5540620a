"""The `train` command."""

from pathlib import Path
from typing import Annotated, get_args

import typer

from .app import app, user_errors
from .data_options import DataLang, DataPaths, Format

Slots = list[str] | None


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def train(
    data: Annotated[list[str], get_args(DataPaths)[1]],
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder of the pipeline.")],
    dev: Annotated[Path | None, typer.Option(help="Held-out queries, to calibrate on.")] = None,
    lang: DataLang = None,
    preset: Annotated[
        str | None,
        typer.Option(
            help="A shipped config, or a config file. By default base or fast, by the data."
        ),
    ] = None,
    seed: int = 0,
    format: Format = None,
    bare_as_missing: Annotated[
        bool, typer.Option(help="Train as missing a value that is labelled only elsewhere.")
    ] = False,
    number: Annotated[Slots, typer.Option(metavar="SLOT", help="Resolve to a number.")] = None,
    money: Annotated[Slots, typer.Option(metavar="SLOT", help="Resolve to an amount.")] = None,
    datetime: Annotated[Slots, typer.Option(metavar="SLOT", help="Resolve to a time.")] = None,
    duration: Annotated[Slots, typer.Option(metavar="SLOT", help="Resolve to a duration.")] = None,
    ordinal: Annotated[Slots, typer.Option(metavar="SLOT", help="Resolve to a position.")] = None,
    email: Annotated[Slots, typer.Option(metavar="SLOT", help="Resolve to an address.")] = None,
    url: Annotated[Slots, typer.Option(metavar="SLOT", help="Resolve to a URL.")] = None,
    phone: Annotated[Slots, typer.Option(metavar="SLOT", help="Resolve to a phone number.")] = None,
    past: Annotated[Slots, typer.Option(metavar="SLOT", help="Resolve to a past time.")] = None,
    region: Annotated[
        str | None, typer.Option(metavar="CODE", help="The users' country, such as GB.")
    ] = None,
    teacher: Annotated[
        str | None, typer.Option(metavar="MODEL", help="A stronger pipeline to learn from.")
    ] = None,
    unlabelled: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Raw queries for the teacher to label.")
    ] = None,
    gpu_id: Annotated[int, typer.Option("--gpu-id", "-g", help="A GPU, or -1 for none.")] = -1,
) -> None:
    """Train a pipeline. Further `--section.key value` options override the preset's config."""
    with user_errors():
        from ..resolvers import name_resolvers
        from ..training import run
        from ..training.logs import read_logged
        from ..training.output import check_output, save_pipeline
        from ..training.requirements import use_gpu

        paths, overrides = _split_overrides(data)
        check_output(output)
        use_gpu(gpu_id)
        kinds = {"number": number, "money": money, "datetime": datetime, "duration": duration}
        kinds |= {"ordinal": ordinal, "email": email, "url": url, "phone": phone}
        nlp = run.train(
            paths,
            dev,
            lang,
            preset,
            seed,
            overrides=overrides,
            format=format,
            bare_as_missing=bare_as_missing,
            resolvers=name_resolvers(kinds, past, region),
            region=region,
            teacher=teacher,
            unlabelled=read_logged(unlabelled) if unlabelled else (),
        )
        save_pipeline(nlp, output)
        scores = nlp.meta.get("performance", {})
        for key, title in (("slots_f", "slot F1"), ("intent_acc", "intent accuracy")):
            if scores.get(key) is not None:
                typer.echo(f"Held-out {title}: {100 * scores[key]:.1f}", err=True)
        typer.echo(f"Saved the pipeline to {output}", err=True)


def _split_overrides(arguments: list[str]) -> tuple[list[Path], dict]:
    """Options that the command does not know arrive among the data paths."""
    from spacy.cli._util import parse_config_overrides

    paths, options = [], []
    rest = iter(arguments)
    for argument in rest:
        if not argument.startswith("--"):
            paths.append(Path(argument))
        elif "." not in argument.split("=")[0]:
            raise ValueError(f"No such option: {argument}. See `train --help`.")
        else:
            options += [argument] if "=" in argument else [argument, next(rest, "true")]
    return paths, parse_config_overrides(options)
