"""Saving a trained pipeline."""

import errno
import os
import re
import tempfile
from pathlib import Path

import pytest
import spacy

from spacy_domainless.training.output import save_pipeline


@pytest.fixture(scope="module")
def blank():
    return spacy.blank("xx")


def test_the_folder_itself_stays_in_place_as_a_mount_point_must(blank, tmp_path, monkeypatch):
    (tmp_path / "lost+found").mkdir()
    monkeypatch.chdir(tmp_path)
    inode = tmp_path.stat().st_ino
    for _ in range(2):
        save_pipeline(blank, Path("."))
        assert tmp_path.stat().st_ino == inode and spacy.load(Path.cwd()).lang == "xx"
    assert not any(name.startswith(".") for name in os.listdir())


def test_a_pipeline_that_cannot_be_saved_survives_elsewhere(blank, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(Path, "rename", full)
    with pytest.raises(OSError, match="No space left") as raised:
        save_pipeline(blank, tmp_path / "model")
    assert spacy.load(re.search(r"is in (.+)", str(raised.value))[1]).lang == "xx"
    assert not os.listdir(tmp_path / "model")
