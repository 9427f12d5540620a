import re

import pytest
from locations import ROOT


@pytest.mark.slow
def test_the_guide_runs_as_printed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/described-slots.md").read_text()
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), {})
    assert list(tmp_path.glob("model/encoder-*"))
