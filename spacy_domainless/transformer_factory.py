"""The entry point of the transformer's architecture. Only using it imports torch."""

from collections.abc import Callable

from thinc.api import Model


def build_transformer(name: str, get_spans: Callable, learn_rate: float = 5e-5) -> Model:
    """name (str): A model on the Hugging Face Hub, or a folder that holds one.
    learn_rate (float): The encoder's own peak rate.
    """
    from .models.encoders.transformer import Encoder

    return Encoder(name, get_spans, learn_rate)
