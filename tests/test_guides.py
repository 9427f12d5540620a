"""The Python in the guides runs as printed."""

import re

import pytest
from locations import ROOT


@pytest.mark.parametrize(
    "page", ["README.md", "docs/form-bot.md", "docs/replies.md", "docs/values.md"]
)
def test_the_examples_run(page, model_dir, tmp_path, monkeypatch):
    (tmp_path / "training").mkdir()
    (tmp_path / "training" / "slots").symlink_to(model_dir)
    monkeypatch.chdir(tmp_path)
    code = "\n".join(re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL))
    assert "assert" in code
    exec(code, {})
