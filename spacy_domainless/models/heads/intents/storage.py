"""How a classifier in a model's `attrs` is saved, and what is checked when it is loaded."""

import numpy as np
import srsly
from thinc.api import Model, deserialize_attr, serialize_attr

from ...storage import check_table, dump_table, load_table, require
from .classifier import Fitted, IntentClassifier
from .examples import NONE, Examples
from .machine import Machine
from .probabilities import Scale


@serialize_attr.register(IntentClassifier)
def _serialize(_: IntentClassifier, classifier: IntentClassifier, name: str, model: Model) -> bytes:
    fitted = classifier.fitted()
    if fitted is None:
        return srsly.msgpack_dumps(None)
    machine, examples = fitted.machine, fitted.machine.examples
    return srsly.msgpack_dumps(
        {
            "texts": "\n".join(examples.texts).encode(errors="surrogatepass"),
            "intents": examples.intents.astype(np.int32),
            "patterns": examples.patterns.astype(np.int32),
            "vectors": examples.vectors.tobytes(),
            "n_intents": machine.n_intents,
            "table": dump_table(machine.table),
            "pairs": machine.pairs,
            "duals": machine.duals,
            "scale": list(fitted.scale),
            "threshold": fitted.threshold,
            "n_scaled": fitted.n_scaled,
        }
    )


@deserialize_attr.register(IntentClassifier)
def _deserialize(_: IntentClassifier, data: bytes, name: str, model: Model) -> IntentClassifier:
    saved = srsly.msgpack_loads(data)
    if saved is None:
        return IntentClassifier()
    texts = saved["texts"].decode(errors="surrogatepass").split("\n")
    vectors = np.frombuffer(saved["vectors"], np.int8).reshape(len(texts), -1).copy()
    examples = Examples(texts, saved["intents"].astype(int), saved["patterns"].astype(int), vectors)
    pairs, duals = saved["pairs"].astype(np.int32, "C"), saved["duals"].astype(np.float32)
    machine = Machine(examples, int(saved["n_intents"]), load_table(saved["table"]), pairs, duals)
    scale = Scale(*map(float, saved["scale"]))
    _check(machine)
    require(np.isfinite(scale).all() and 0 <= saved["threshold"] <= 1, "intent settings")
    return IntentClassifier(Fitted(machine, scale, saved["threshold"], int(saved["n_scaled"])))


def _check(machine: Machine) -> None:
    """Kernels do not check bounds, so nothing loaded may point outside an array."""
    examples, n_intents, pairs = machine.examples, machine.n_intents, machine.pairs
    n_examples = len(examples.texts)
    check_table(machine.table, 1 + n_intents)
    require(examples.intents.shape == examples.patterns.shape == (n_examples,), "intent examples")
    require(NONE <= examples.intents.min() <= examples.intents.max() < n_intents, "intent examples")
    require(pairs.shape == (*machine.duals.shape, 2) and pairs.ndim == 2, "intent weights")
    require(((pairs >= 0) & (pairs < (n_examples, n_intents))).all(), "intent weights")
    require(np.isfinite(machine.duals).all(), "intent weights")
