from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of real corpora and annotation files beside the checkout, if there is one."""
    if not SHARED.is_dir():
        pytest.skip("no ../shared folder")
    return SHARED
