import importlib.util
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import srsly
from typer.testing import CliRunner

CHECKOUT = Path(__file__).parents[1]
ROWS = list(srsly.read_jsonl(CHECKOUT / "assets" / "starter" / "train.jsonl"))


@pytest.fixture
def prepare(tmp_path, monkeypatch):
    """Run scripts/prepare.py in an empty project folder, and return its messages."""
    spec = importlib.util.spec_from_file_location("prepare", CHECKOUT / "scripts" / "prepare.py")
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    monkeypatch.chdir(tmp_path)

    def run(*args, status=0):
        result = CliRunner().invoke(script.app, list(map(str, args)), catch_exceptions=False)
        assert result.exit_code == status, result.stderr
        return result.stderr

    return run


def texts(folder):
    return {
        split: [row["text"] for row in srsly.read_jsonl(Path(folder, f"{split}.jsonl"))]
        for split in ("train", "dev", "test")
    }


def test_one_file_is_split_with_copies_on_one_side(prepare):
    srsly.write_jsonl("mine.jsonl", ROWS[:100] * 2)
    prepare("convert", "mine.jsonl", "corpus", "en")
    splits = texts("corpus")
    assert sorted(sum(splits.values(), [])) == sorted(row["text"] for row in ROWS[:100] * 2)
    assert [len(set(split)) for split in splits.values()] == [81, 10, 9]
    prepare("convert", "mine.jsonl", "again", "en")
    assert texts("again") == splits


def test_a_folders_own_splits_are_kept(prepare):
    Path("mine").mkdir()
    srsly.write_jsonl("mine/Train.jsonl", ROWS[:50])
    srsly.write_jsonl("mine/test.jsonl", ROWS[50:60])
    srsly.write_jsonl("mine/extra.jsonl", ROWS[60:70])
    assert "not read: extra.jsonl" in prepare("convert", "mine", "corpus", "en")
    splits = texts("corpus")
    assert splits["test"] == [row["text"] for row in ROWS[50:60]]
    assert (len(splits["train"]), len(splits["dev"])) == (45, 5)


def test_users_data_is_never_overwritten(prepare):
    Path("corpus").mkdir()
    srsly.write_jsonl("corpus/train.jsonl", ROWS[:50])
    for path in ("corpus", "corpus/train.jsonl"):
        assert "would overwrite" in prepare("convert", path, "corpus", "en", status=1)
    assert list(srsly.read_jsonl("corpus/train.jsonl")) == ROWS[:50]


def test_mistakes_name_their_cause(prepare):
    srsly.write_jsonl("two.jsonl", ROWS[:2])
    assert "too few" in prepare("convert", "two.jsonl", "corpus", "en", status=1)
    assert "starter, massive" in prepare("fetch", "masive", ".", status=1)
    assert "--vars.mirror" in prepare("fetch", "snips", ".", status=1)
    assert "run the fetch step" in prepare("convert", "snips", "corpus", "en", status=1)


def test_public_corpus_from_a_mirror(prepare, shared):
    prepare("fetch", "snips", shared / "corpora")
    prepare("convert", "snips", "corpus", "en")
    assert [len(split) for split in texts("corpus").values()] == [13_084, 700, 700]


def test_package_names_the_plugin_when_it_is_missing(tmp_path):
    check = [sys.executable, "-I", "-S", CHECKOUT / "scripts" / "plugin_check.py"]
    done = subprocess.run(check, cwd=tmp_path, capture_output=True, text=True)
    assert "ImportError: This pipeline needs the spacy-domainless plugin" in done.stderr


@pytest.mark.slow
def test_workflow_builds_a_package_that_tags(tmp_path):
    project = tmp_path / "project"
    project.mkdir()
    shutil.copy(CHECKOUT / "project.yml", project)
    for name in ("scripts", "spacy_domainless", "assets"):
        (project / name).symlink_to(CHECKOUT / name)
    srsly.write_jsonl(tmp_path / "my data.jsonl", ROWS)

    def python(*args, path):
        environment = os.environ | {"PYTHONPATH": str(path)}
        command = [sys.executable, *args]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    options = ["--vars.corpus", "../my data.jsonl", "--vars.name", "mine"]
    shown = python("-m", "spacy", "project", "run", "all", project, *options, path=CHECKOUT)
    assert "under two sets of permitted slots" in shown
    assert (project / "metrics" / "mine.json").exists()

    pipeline, plugin = map(zipfile.ZipFile, sorted(project.glob("packages/mine/*.whl")))
    metadata = pipeline.read("en_mine-0.1.0.dist-info/METADATA").decode()
    assert "requires-dist: spacy-domainless" not in metadata.lower().replace("_", "-")
    assert "Requires-Dist: spacy<" in metadata
    sources = (file for file in (CHECKOUT / "spacy_domainless").rglob("*") if file.is_file())
    names = {file.relative_to(CHECKOUT).as_posix() for file in sources}
    assert {name for name in names if "__pycache__" not in name} <= set(plugin.namelist())

    pipeline.extractall(tmp_path / "site")
    code = "import spacy; print(spacy.load('en_mine')('wake me at six').ents[0].label_)"
    path = os.pathsep.join([str(tmp_path / "site"), str(CHECKOUT)])
    assert python("-c", code, path=path) == "time\n"
