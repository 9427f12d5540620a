"""The project's pretraining steps: fetch the corpora, and train the adapter and slot network."""

import os
from pathlib import Path

import srsly
import typer

from spacy_domainless.cli.app import user_errors
from spacy_domainless.corpora.fetch import Asset, fetch, pinned_assets, verify
from spacy_domainless.models.encoders.bert.hub import ENGLISH, encoder_folder
from spacy_domainless.pretraining.domains import multidogo_assets, read_domains

ASSETS = Path("assets")
DOWNLOADS = ASSETS / "downloads"

app = typer.Typer(add_completion=False)


def training_files() -> list[Asset]:
    """The files that pretraining reads. MASSIVE has all its splits in one."""
    pinned = pinned_assets()
    split = [asset for name in ("topv2", "sgd") for asset in pinned[name]]
    training = [asset for asset in split if "/train/" in asset.path or "_train." in asset.path]
    return [*pinned["massive"], *training, *multidogo_assets(ASSETS)]


@app.command("fetch")
def fetch_step(mirror: str) -> None:
    """Download the training splits of the public corpora, and the encoder."""
    with user_errors():
        files = training_files()
        n_new = fetch(files, DOWNLOADS, mirror)
        encoder_folder(ENGLISH)
        typer.echo(f"{len(files)} files verified, {n_new} downloaded", err=True)


@app.command("train")
def train_step(output: Path, steps: int, seed: int) -> None:
    """Train from the checkpoint in OUTPUT, if there is one, and write english.safetensors."""
    with user_errors():
        try:
            import torch
        except ImportError:
            raise ImportError('pretraining needs an extra: pip install ".[pretrain]"') from None
        from spacy_domainless.pretraining.held_out import score_held_out
        from spacy_domainless.pretraining.loop import Settings, export, pretrain

        if "OMP_NUM_THREADS" not in os.environ:
            torch.set_num_threads(min(os.cpu_count() or 1, 8))
        verify(training_files(), DOWNLOADS)
        domains = read_domains(ASSETS, DOWNLOADS)
        wording = srsly.read_yaml(ASSETS / "pretraining/wording.yml")
        encoder = encoder_folder(ENGLISH)
        learner = pretrain(domains, wording, encoder, output, Settings(steps, seed), typer.echo)
        export(learner, output / "english.safetensors")
        scores = score_held_out(learner, [domain for domain in domains if domain.is_held_out])
        srsly.write_json(output / "held_out.json", scores)
        typer.echo(f"Wrote {output / 'english.safetensors'}. Held-out F1: {scores}", err=True)


if __name__ == "__main__":
    app()
