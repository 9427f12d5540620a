"""Saving a frozen encoder, which is large. A pipeline's folder holds it once for all components."""

import re
from pathlib import Path

from ..models.encoders.bert.layer import bert_reader, saved_fingerprint, set_bert
from ..models.encoders.bert.model import load_bert
from ..models.encoders.interface import Encoder


def encoder_bytes(encoder: Encoder | None) -> bytes:
    reader = bert_reader(encoder)
    return reader.bert.to_bytes() if reader else b""


def load_encoder(encoder: Encoder | None, data: bytes) -> None:
    """Give an encoder its weights, once its model has been loaded."""
    if encoder is not None and (fingerprint := saved_fingerprint(encoder)):
        set_bert(encoder, load_bert(data, fingerprint))


def write_encoder(encoder: Encoder | None, folder: Path) -> None:
    """Write beside a component's folder if that is in a pipeline's, and else inside it."""
    if reader := bert_reader(encoder):
        is_in_pipeline = all(
            (folder.parent / name).is_file() for name in ("config.cfg", "meta.json")
        )
        path = (folder.parent if is_in_pipeline else folder) / _file_name(reader.bert.fingerprint)
        path.write_bytes(reader.bert.to_bytes())


def read_encoder(encoder: Encoder | None, folder: Path) -> None:
    if fingerprint := saved_fingerprint(encoder):
        name = _file_name(fingerprint)
        path = next((own / name for own in (folder, folder.parent) if (own / name).is_file()), None)
        if path is None:
            raise ValueError(f"its encoder, {name}, is neither in its folder nor beside it")
        load_encoder(encoder, path.read_bytes())


def _file_name(fingerprint: str) -> str:
    if not re.fullmatch("[0-9a-f]+", fingerprint):
        raise ValueError("the name of its encoder is corrupt")
    return f"encoder-{fingerprint}.safetensors"
