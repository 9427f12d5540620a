"""The encoder as an ONNX graph, from embeddings of pieces to the states of some layers.

Each row of a product's input is quantized with a scale of its own, and the sequences of one call
have one length. So there is no padding, and no sequence affects another.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from .weights import Arrays

_RUNTIME = "com.microsoft"  # the domain of ONNX Runtime's fused operators
_CONSTANTS = {
    "last_axis": np.array([-1]),
    "step": np.array(1 / 127, "f"),
    "middle": np.array(128, np.uint8),
}


def start_session(
    weights: Arrays, settings: dict[str, Any], layers: Sequence[int], n_threads: int
) -> onnxruntime.InferenceSession:
    """A session from "embeddings", (n_sequences, length, width), to the states of `layers`."""
    graph = _Graph(weights, settings)
    states = [graph.norm("input_norm", "embeddings")]
    for i in range(settings["n_layers"]):
        states.append(graph.layer(i, states[-1]))
    output = graph.add("Concat", *(states[i] for i in layers), axis=-1)

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = n_threads
    options.inter_op_num_threads = 1
    # The next level would fuse each sum and norm into an operator that is slower than its parts.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.enable_mem_pattern = False  # which would keep a plan for every shape
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(graph.to_bytes(output), options, ["CPUExecutionProvider"])


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, weights: Arrays, settings: dict[str, Any]) -> None:
        self.weights = weights
        self.settings = settings
        self.nodes: list[Any] = []

    def add(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"{operator}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def layer(self, i: int, X: str) -> str:
        parts = [f"{i}.query", f"{i}.key", f"{i}.value"]
        joined = self.product(f"{i}.qkv", X)
        self.nodes.append(helper.make_node("Split", [joined], parts, axis=-1, num_outputs=3))
        attended = self.add(
            "MultiHeadAttention",
            *parts,
            f"{i}.qkv.bias",
            num_heads=self.settings["n_heads"],
            domain=_RUNTIME,
        )
        merged = self.product(f"{i}.merge", attended)
        X = self.residual(f"{i}.attention_norm", X, merged, f"{i}.merge.bias")
        wide = self.product(f"{i}.widen", X)
        wide = self.add("BiasGelu", wide, f"{i}.widen.bias", domain=_RUNTIME)
        narrow = self.product(f"{i}.narrow", wide)
        return self.residual(f"{i}.output_norm", X, narrow, f"{i}.narrow.bias")

    def product(self, name: str, X: str) -> str:
        """X times a matrix, without its bias, which the next operator adds."""
        largest = self.add("ReduceMax", self.add("Abs", X), "last_axis")
        quantized = self.add("QuantizeLinear", self.add("Div", X, largest), "step", "middle")
        inputs = quantized, name, "step", f"{name}.scales", "middle"
        return self.add("Mul", self.add("MatMulIntegerToFloat", *inputs, domain=_RUNTIME), largest)

    def norm(self, name: str, X: str) -> str:
        inputs = X, f"{name}.gain", f"{name}.bias"
        return self.add("LayerNormalization", *inputs, epsilon=self.settings["epsilon"])

    def residual(self, name: str, X: str, change: str, bias: str) -> str:
        return self.norm(name, self.add("Add", self.add("Add", change, bias), X))

    def to_bytes(self, output: str) -> bytes:
        used = {name for node in self.nodes for name in node.input}
        arrays = {**self.weights, **_CONSTANTS}
        shape = ["n_sequences", "length", self.weights["positions"].shape[1]]
        graph = helper.make_graph(
            self.nodes,
            "encoder",
            [helper.make_tensor_value_info("embeddings", TensorProto.FLOAT, shape)],
            [helper.make_tensor_value_info(output, TensorProto.FLOAT, None)],
            [numpy_helper.from_array(arrays[name], name) for name in arrays if name in used],
        )
        opsets = [helper.make_opsetid("", 18), helper.make_opsetid(_RUNTIME, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString()
