"""An encoder's saved form: a safetensors file, whose arrays are read in place."""

import json
from typing import Any

import numpy as np
import safetensors.numpy

from .weights import Arrays

_TYPES = {"F32": "<f4", "F16": "<f2", "I8": "i1"}


def pack(values: dict[str, Any], arrays: Arrays) -> bytes:
    """values: Anything that JSON can hold."""
    # safetensors writes an array's memory as it lies, whatever its strides.
    arrays = {name: np.ascontiguousarray(array) for name, array in arrays.items()}
    return safetensors.numpy.save(arrays, {"values": json.dumps(values, ensure_ascii=False)})


def unpack(data: bytes) -> tuple[dict[str, Any], Arrays]:
    """The arrays are views of `data`. The library's own reader would hold a second copy."""
    start = 8 + int.from_bytes(data[:8], "little")
    header = json.loads(data[8:start])
    values, body, arrays = json.loads(header.pop("__metadata__")["values"]), memoryview(data), {}
    for name, entry in header.items():
        first, last = entry["data_offsets"]
        array = np.frombuffer(body[start + first : start + last], _TYPES[entry["dtype"]])
        arrays[name] = array.reshape(entry["shape"])
    return values, arrays
