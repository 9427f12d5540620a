"""Build two wheels with no network: a trained pipeline, and the plugin that runs it."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import srsly
import typer
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from spacy.cli.package import package

from spacy_domainless.cli.app import user_errors

CHECKOUT = Path(__file__).resolve().parents[1]


def main(model: Path, output: Path, name: str, version: str) -> None:
    with user_errors(), tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        sources = [pipeline_source(model, work, name, version), plugin_source(work)]
        wheels = [build_wheel(source) for source in sources]
        output.mkdir(parents=True, exist_ok=True)
        for wheel in wheels:
            # pip refuses two versions of one package in the same command.
            for earlier in output.glob(f"{wheel.name.split('-')[0]}-*.whl"):
                earlier.unlink()
            typer.echo(f"Built {shutil.copy(wheel, output)}", err=True)
        typer.echo(f"Install both with: pip install {output}/*.whl", err=True)


def pipeline_source(model: Path, work: Path, name: str, version: str) -> Path:
    """Run `spacy package`, then take the plugin out of the requirements.

    The plugin is on no package index, so pip would find nothing under its name, or a stranger's
    package. plugin_check.py asks for it when the pipeline is imported instead.
    """
    check = CHECKOUT / "scripts" / "plugin_check.py"
    package(
        model,
        work,
        name=name,
        version=version,
        code_paths=[check],
        create_sdist=False,
        require_parent=True,
    )
    (meta_path,) = work.glob("*/meta.json")
    meta = srsly.read_json(meta_path)
    meta["requirements"] = [
        requirement
        for requirement in meta["requirements"]
        if canonicalize_name(Requirement(requirement).name) != "spacy-domainless"
    ]
    srsly.write_json(meta_path, meta)
    return meta_path.parent


def plugin_source(work: Path) -> Path:
    """Copy the sources, so that building leaves nothing in the checkout and takes nothing stale."""
    source = work / "plugin"
    shutil.copytree(CHECKOUT / "spacy_domainless", source / "spacy_domainless")
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(CHECKOUT / name, source)
    return source


def build_wheel(source: Path) -> Path:
    # An isolated build would download setuptools, which spaCy has already brought.
    code = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    built = subprocess.run([sys.executable, "-c", code], cwd=source, capture_output=True, text=True)
    if built.returncode:
        raise OSError(f"could not build a wheel of {source.name}:\n{built.stderr}")
    (wheel,) = source.glob("dist/*.whl")
    return wheel


if __name__ == "__main__":
    typer.run(main)
