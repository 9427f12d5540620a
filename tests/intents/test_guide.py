import re

from locations import ROOT


def test_the_guide_runs(model_dir):
    page = (ROOT / "docs" / "intents.md").read_text()
    code = "\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))
    assert "assert" in code
    exec(code.replace('"training/slots"', repr(str(model_dir))), {})
