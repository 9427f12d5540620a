"""A Hugging Face encoder for the `transformer` component of spacy-transformers.

It differs from that library's own model in three ways. The encoder has its own optimizer, since
the layers on top need a far higher rate. Queries of like length are padded together. And it is
saved as data alone, where the library's loader takes file names and options from the saved model.
"""

import math
from collections.abc import Callable
from copy import deepcopy
from typing import Any, NoReturn, Self

import srsly
import torch
from safetensors.torch import load, save
from spacy_transformers.data_classes import HFObjects
from spacy_transformers.layers.hf_shim import HFShim
from spacy_transformers.layers.transformer_model import TransformerModel
from thinc.api import ArgsKwargs, Optimizer, get_torch_default_device
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModel, AutoTokenizer, PreTrainedTokenizerFast
from transformers.modeling_outputs import BaseModelOutput

_WARM_STEPS = 60
_STEADY_STEPS = 500  # after these the rate falls with the square root of the step
_CALL_COST = 40  # what one more call of the encoder costs, in wordpieces


class Encoder(TransformerModel):
    def __init__(self, name: str, get_spans: Callable, learn_rate: float) -> None:
        super().__init__(name, get_spans)
        self.layers[0].shims[0] = EncoderShim(learn_rate)
        self.init = _init

    @property
    def _init_tokenizer_config(self) -> NoReturn:
        """The component asks for this only to hand a saved folder to Hugging Face's loaders."""
        raise ValueError("Cannot load the transformer: its `model` is not a readable file.")


def _init(model: Encoder, X: None = None, Y: None = None) -> None:
    if model.attrs["has_transformer"]:
        return
    name = model.attrs["name"]
    try:
        tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        module = AutoModel.from_pretrained(
            name, trust_remote_code=False, dtype=torch.float32, attn_implementation="eager"
        )
    except (OSError, ValueError) as error:
        raise ValueError(
            f"Cannot load the encoder {name!r}. Set components.transformer.model.name to a model "
            f"on the Hugging Face Hub, or to a folder that holds one. The cause: {error}"
        ) from None
    if not tokenizer.is_fast or tokenizer.pad_token is None or module.config.is_encoder_decoder:
        raise ValueError(f"{name!r} is not an encoder with a fast tokenizer and a padding token.")
    tokenizer.model_max_length = min(tokenizer.model_max_length, longest_input(module.config))
    tokenizer = _load_tokenizer(_dump_tokenizer(tokenizer))
    module.to(get_torch_default_device())
    model.attrs["set_transformer"](model, HFObjects(tokenizer, module, None))


def longest_input(config: object) -> int:
    """How many wordpieces an encoder takes at once, which some tokenizers do not state."""
    positions = getattr(config, "max_position_embeddings", None) or -1  # -1 means no limit.
    return positions - 2 if positions > 0 else 512  # RoBERTa's positions start at 2.


class EncoderShim(HFShim):
    """Training moves a copy of the encoder. Its running average predicts and is saved, so that no
    schedule needs to know when training will end.
    """

    def __init__(self, learn_rate: float) -> None:
        super().__init__(HFObjects(None, None, None))
        self.learn_rate = learn_rate
        self._learner: _Learner | None = None

    def predict(self, inputs: ArgsKwargs) -> BaseModelOutput:
        if self._model.training:
            self._model.eval()
        with torch.no_grad():
            return _encode(self._model, inputs.kwargs)

    def begin_update(self, inputs: ArgsKwargs) -> tuple[BaseModelOutput, Callable]:
        self._learner = self._learner or _Learner(self._model, self.learn_rate)

        def backprop(gradient: ArgsKwargs) -> ArgsKwargs:
            torch.autograd.backward(*gradient.args, **gradient.kwargs)
            return ArgsKwargs((), {})

        return _encode(self._learner.module, inputs.kwargs), backprop

    def finish_update(self, optimizer: Optimizer) -> None:
        if self._learner:
            self._learner.step()

    def to_bytes(self) -> bytes:
        if self._model is None:
            return b""
        # Tied weights are cloned, since safetensors refuses tensors that share memory.
        state = {name: tensor.clone() for name, tensor in self._model.state_dict().items()}
        return srsly.msgpack_dumps(
            {
                "config": self._model.config.to_json_string(use_diff=False),
                "tokenizer": _dump_tokenizer(self._hfmodel.tokenizer),
                "weights": save(state),
            }
        )

    def from_bytes(self, data: bytes) -> Self:
        if not data:
            return self
        try:
            saved = srsly.msgpack_loads(data)
            config = AutoConfig.for_model(**_without_code(srsly.json_loads(saved["config"])))
            module = AutoModel.from_config(
                config, trust_remote_code=False, attn_implementation="eager"
            )
            module.load_state_dict(load(saved["weights"]))
            tokenizer = _load_tokenizer(saved["tokenizer"])
        except Exception as error:  # `tokenizers` raises nothing narrower
            raise ValueError(f"Cannot load the transformer: it is corrupt ({error}).") from None
        self._model, self._learner = module.to(get_torch_default_device()), None
        self._hfmodel = HFObjects(tokenizer, module, None)
        return self


class _Learner:
    def __init__(self, average: Any, rate: float) -> None:
        self.module = deepcopy(average).train()
        # Left as they are, the wordpieces that training lacks stay near those that it has.
        self.module.get_input_embeddings().requires_grad_(False)
        pairs = zip(self.module.parameters(), average.parameters(), strict=True)
        self.averages = {weights: mean for weights, mean in pairs if weights.requires_grad}
        self.optimizer = torch.optim.AdamW(list(self.averages), betas=(0.9, 0.98), fused=True)
        self.rate, self.n_steps = rate, 0

    @torch.no_grad()
    def step(self) -> None:
        if all(weights.grad is None for weights in self.averages):
            return
        n = self.n_steps = self.n_steps + 1
        share = min(n / _WARM_STEPS, 1, math.sqrt(_STEADY_STEPS / n))
        self.optimizer.param_groups[0]["lr"] = self.rate * share
        torch.nn.utils.clip_grad_norm_(list(self.averages), 1.0)
        self.optimizer.step()
        self.optimizer.zero_grad()
        for weights, mean in self.averages.items():
            mean.lerp_(weights, 9 / (10 + n))  # as thinc averages the layers on top


def _encode(module: Any, inputs: dict[str, torch.Tensor]) -> BaseModelOutput:
    """The states of a batch that is padded on the right."""
    mask = inputs["attention_mask"]
    lengths, order = mask.sum(1).sort(descending=True, stable=True)
    sizes = length_groups(lengths.tolist()) if mask.device.type == "cpu" else [len(order)]
    parts = []
    for rows, own in zip(order.split(sizes), lengths.split(sizes), strict=True):
        longest = int(own[0])
        states = module(**{key: value[rows, :longest] for key, value in inputs.items()})[0]
        parts.append(torch.nn.functional.pad(states, (0, 0, 0, mask.shape[1] - longest)))
    return BaseModelOutput(last_hidden_state=torch.cat(parts)[order.argsort()])


def length_groups(lengths: list[int]) -> list[int]:
    """The sizes of groups of falling lengths: cut wherever that saves more padding than a call."""
    saved, cut = max(((lengths[0] - n) * (len(lengths) - i), i) for i, n in enumerate(lengths))
    if saved <= _CALL_COST:
        return [len(lengths)]
    return length_groups(lengths[:cut]) + length_groups(lengths[cut:])


def _dump_tokenizer(tokenizer: Any) -> dict[str, Any]:
    return {
        "rules": tokenizer.backend_tokenizer.to_str(),
        "padding": tokenizer.pad_token,
        "inputs": list(tokenizer.model_input_names),
        "longest": tokenizer.model_max_length,
    }


def _load_tokenizer(saved: dict[str, Any]) -> PreTrainedTokenizerFast:
    rules = Tokenizer.from_str(saved["rules"])
    rules.no_padding()
    rules.no_truncation()
    return PreTrainedTokenizerFast(
        tokenizer_object=rules,
        pad_token=saved["padding"],
        model_input_names=saved["inputs"],
        model_max_length=saved["longest"],
    )


def _without_code(config: Any) -> Any:
    """Drop the settings by which a config can name code, on disk or on the Hub."""
    if not isinstance(config, dict):
        return config
    return {
        key: _without_code(value)
        for key, value in config.items()
        if key not in ("auto_map", "quantization_config")
        and not key.startswith("_")
        and "implementation" not in key
    }
