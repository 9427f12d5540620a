"""A small BERT with random weights, in the files that a model repository has."""

import string

import numpy as np
import srsly
from safetensors.numpy import save_file
from tokenizers import BertWordPieceTokenizer

from spacy_domainless.models.described.clues import N_PAIR_CLUES, N_WORD_CLUES
from spacy_domainless.models.described.network import N_LIKENESSES

WORDS = "the to from in at for a me book play weather table flight set an alarm is what"


def write_tiny_bert(folder, width=32, n_layers=3, n_positions=24, seed=0):
    characters = string.ascii_lowercase + string.digits + string.punctuation
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS.split(), *characters]
    pieces += [f"##{character}" for character in characters]
    vocabulary = {piece: i for i, piece in enumerate(dict.fromkeys(pieces))}
    BertWordPieceTokenizer(vocabulary).save(str(folder / "tokenizer.json"))

    random, arrays = np.random.default_rng(seed), {}

    def add(name, *shape, scale=1.0, mean=0.0):
        arrays[name] = random.normal(mean, scale, shape).astype("f")

    def add_norm(name):
        add(f"{name}.LayerNorm.weight", width, scale=0.1, mean=1.0)
        add(f"{name}.LayerNorm.bias", width, scale=0.1)

    add("embeddings.word_embeddings.weight", len(vocabulary), width)
    add("embeddings.position_embeddings.weight", n_positions, width, scale=0.2)
    add("embeddings.token_type_embeddings.weight", 2, width, scale=0.2)
    add_norm("embeddings")
    shapes = {f"attention.self.{name}": (width, width) for name in ("query", "key", "value")}
    shapes["attention.output.dense"] = (width, width)
    shapes["intermediate.dense"], shapes["output.dense"] = (2 * width, width), (width, 2 * width)
    for layer in (f"encoder.layer.{i}" for i in range(n_layers)):
        for name, shape in shapes.items():
            add(f"{layer}.{name}.weight", *shape, scale=0.1)
            add(f"{layer}.{name}.bias", shape[0], scale=0.1)
        add_norm(f"{layer}.attention.output")
        add_norm(f"{layer}.output")
    save_file(arrays, folder / "model.safetensors")

    config = {
        "model_type": "bert",
        "hidden_act": "gelu",
        "hidden_size": width,
        "intermediate_size": 2 * width,
        "layer_norm_eps": 1e-12,
        "max_position_embeddings": n_positions,
        "num_attention_heads": 2,
        "num_hidden_layers": n_layers,
        "vocab_size": len(vocabulary),
    }
    srsly.write_json(folder / "config.json", config)
    return folder


def write_tiny_adapter(path, width=32, hidden=8, n_traits=2, seed=0):
    """A slot network that is random but for one habit: it finds a slot's examples themselves."""
    random, n_inputs = np.random.default_rng(seed), N_LIKENESSES + N_PAIR_CLUES + 2 + 2 * n_traits
    shapes = {
        "word": (3 * width + N_WORD_CLUES, hidden),
        "context": (3 * hidden, hidden),
        "query": (hidden, width + n_traits),
        "name_in": (width, hidden),
        "name_out": (hidden, width),
        "example_in": (width, hidden),
        "example_out": (hidden, width),
        "slot": (2 * width, n_traits),
        "pair_in": (n_inputs, hidden),
        "pair_context": (3 * hidden, hidden),
        "pair_best": (hidden, hidden),
        "pair_out": (n_inputs + hidden, 2),
    }
    arrays = {}
    for name, shape in shapes.items():
        arrays[f"slots.{name}"] = random.normal(0, 0.02, shape).astype("f")
        arrays[f"slots.{name}.bias"] = np.zeros(shape[1], "f")
    arrays["slots.pair_out"][N_LIKENESSES : N_LIKENESSES + 2] = 20 * np.eye(2)
    arrays["slots.pair_out.bias"][:] = -8
    save_file(arrays, path)
    return path
