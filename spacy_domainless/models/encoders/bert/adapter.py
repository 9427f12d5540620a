"""What we pretrained: changes to the English encoder, and the network for described slots."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from .weights import Arrays

ADAPTER = Path(__file__).parents[3] / "pretrained" / "english.safetensors"
SLOT_NETWORK = "slots."  # begins the names of that network's arrays
# The weights that the adapter fits are known by their content, so a copy in any folder will do.
_SIZE = 90_868_376
_SHA256 = "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"


def shipped_adapter(folder: Path) -> Arrays:
    """Read our adapter if it fits the encoder in this folder, or else give no arrays."""
    weights = folder / "model.safetensors"
    if weights.stat().st_size != _SIZE:
        return {}
    with weights.open("rb") as file:
        fits = hashlib.file_digest(file, "sha256").hexdigest() == _SHA256
    return load_file(ADAPTER) if fits else {}


def merge_adapter(weights: Arrays, adapter: Mapping[str, np.ndarray]) -> Arrays:
    """Add an adapter: `NAME.down @ NAME.up` to a matrix, and `NAME.change` to a vector."""
    merged = dict(weights)
    for name, array in weights.items():
        if f"{name}.down" in adapter:
            down, up = (adapter[f"{name}.{part}"].astype("f") for part in ("down", "up"))
            merged[name] = array + down @ up
        elif f"{name}.change" in adapter:
            merged[name] = array + adapter[f"{name}.change"]
    return merged
