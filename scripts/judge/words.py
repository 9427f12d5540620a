"""The words that the judge knows, and what a multilingual encoder makes of each.

The encoder places the words of all its languages in one space. So what the judge learns of one
word carries over to its synonyms and translations.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer
from wordfreq import top_n_list, zipf_frequency

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
# How many of each language's commonest words are known.
N_WORDS = {
    "en": 14_000,
    "ru": 7000,
    **dict.fromkeys(["de", "es", "fr", "it", "nl", "pt"], 4500),
    **dict.fromkeys(["zh", "ja"], 1500),
    **dict.fromkeys(["ar", "cs", "da", "id", "nb", "pl", "sv", "tr", "uk", "vi"], 1200),
}
BY_CHARACTER = ("zh", "ja")


def common_words(lang: str) -> dict[str, float]:
    """A language's commonest words, each with the logarithm of its frequency."""
    if lang in BY_CHARACTER:
        characters = [c for word in top_n_list(lang, 20_000) for c in word if not c.isascii()]
        ranked = list(dict.fromkeys(filter(str.isalpha, characters)))[: N_WORDS[lang]]
        return {c: 7.7 - 1.1 * np.log10(rank + 1) for rank, c in enumerate(ranked)}
    words = [word for word in top_n_list(lang, N_WORDS[lang]) if word.isalpha()]
    return {word: zipf_frequency(word, lang) for word in words}


def encode(words: Sequence[str], cache: Path) -> np.ndarray:
    """The encoder's vector of each word on its own. `cache` keeps them for the next run."""
    known: Mapping[str, np.ndarray] = {}
    if cache.exists():
        saved = np.load(cache)
        known = dict(zip(saved["words"].tolist(), saved["vectors"], strict=True))
    if new := sorted(set(words) - known.keys()):
        known = {**known, **_run_encoder(new)}
        cache.parent.mkdir(parents=True, exist_ok=True)
        np.savez(cache, words=list(known), vectors=list(known.values()))
    return np.array([known[word] for word in words], np.float32)


def _run_encoder(words: list[str]) -> dict[str, np.ndarray]:
    tokenizer, model = AutoTokenizer.from_pretrained(ENCODER), AutoModel.from_pretrained(ENCODER)
    by_length: dict[int, list[tuple[str, list[int]]]] = {}
    for word, pieces in zip(words, tokenizer(words)["input_ids"], strict=True):
        by_length.setdefault(len(pieces), []).append((word, pieces))
    vectors = {}
    with torch.inference_mode():
        for group in by_length.values():
            for start in range(0, len(group), 256):
                batch, pieces = zip(*group[start : start + 256], strict=True)
                states = model(torch.tensor(pieces)).last_hidden_state
                vectors.update(zip(batch, states.mean(1).half().numpy(), strict=True))
    return vectors
