"""The encoder itself: texts in, the states of their words and a vector for each text out."""

import hashlib
import os
import threading
import weakref
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from .adapter import SLOT_NETWORK, merge_adapter, shipped_adapter
from .hub import encoder_folder
from .packing import pack, unpack
from .pieces import Bounds, Pieces, load_tokenizer, split_text, windows
from .weights import quantize, read_settings, read_weights

THREADS_VARIABLE = "DOMAINLESS_ENCODER_THREADS"
_WINDOW = 128  # pieces, which is the length that the sentence encoders were trained on
_PIECES_AT_ONCE = 192  # in one call of the graph: more would leave the processor's cache
_TEXTS_AT_ONCE = 512

_loaded: weakref.WeakValueDictionary[str, "Bert"] = weakref.WeakValueDictionary()
_lock = threading.Lock()
_abandoned: list = []  # sessions from before a fork: closing one would wait for its threads


class Bert:
    """It never changes, so a process keeps one of each: get it from `build_bert` or `load_bert`.

    It gives the states of three evenly spaced layers. A word's state is the mean of its pieces'.
    """

    def __init__(self, data: bytes, fingerprint: str) -> None:
        saved, self.weights = unpack(data)
        self.fingerprint = fingerprint
        self.settings = saved["settings"]
        self.tokenizer = load_tokenizer(saved["tokenizer"])
        self.layers = state_layers(self.settings["n_layers"])
        self.vector_width = self.weights["pieces"].shape[1]
        self.state_width = len(self.layers) * self.vector_width
        self._data = data
        self._session: tuple[int, Any] | None = None

    def to_bytes(self) -> bytes:
        return self._data

    def __reduce__(self) -> tuple:
        return load_bert, (self._data,)

    def __deepcopy__(self, memo: dict) -> "Bert":
        return self

    def text_means(self, texts: Sequence[str]) -> np.ndarray:
        """Give each text's mean at each layer. The last is the makers' sentence vector."""
        return self.encode(texts, [()] * len(texts))[1]

    def encode(self, texts: Sequence[str], bounds: Sequence[Bounds]) -> tuple[np.ndarray, ...]:
        """bounds: The characters of each text's words.
        RETURNS: The words' states, (n_words, state_width), and each text's mean at each layer,
            at unit length, (n_texts, n_layers, vector_width).
        """
        states = np.empty((sum(map(len, bounds)), self.state_width), "f")
        sums = np.empty((len(texts), self.state_width), "f")
        word = 0
        for first in range(0, len(texts), _TEXTS_AT_ONCE):
            part = slice(first, first + _TEXTS_AT_ONCE)
            pairs = zip(texts[part], bounds[part], strict=True)
            split = [split_text(self.tokenizer, *pair) for pair in pairs]
            for i, rows in enumerate(self._piece_states(split)):
                sums[first + i] = rows.sum(axis=0)
                for start, end in split[i].words:
                    states[word] = rows[start] if end - start == 1 else rows[start:end].mean(axis=0)
                    word += 1
        return states, unit(sums.reshape(len(texts), len(self.layers), self.vector_width))

    def embed(self, ids: np.ndarray) -> np.ndarray:
        """The input embeddings of some pieces, which know nothing of their context."""
        return self.weights["pieces"][ids] * self.weights["pieces.scales"][ids, None]

    def _piece_states(self, split: list[Pieces]) -> list[np.ndarray]:
        positions = self.weights["positions"]
        results = [np.empty((len(pieces.ids), self.state_width), "f") for pieces in split]
        by_length = defaultdict(list)
        for result, pieces in zip(results, split, strict=True):
            for window in windows(pieces.ids, min(_WINDOW, len(positions))):
                by_length[len(window.ids)].append((result, window))
        for length, jobs in by_length.items():
            for group in _groups(jobs, max(1, _PIECES_AT_ONCE // length)):
                X = self.embed(np.array([window.ids for _, window in group])) + positions[:length]
                (Y,) = self.session.run(None, {"embeddings": X})
                for (result, (_, keep, start)), rows in zip(group, Y, strict=True):
                    result[start : start + keep.stop - keep.start] = rows[keep]
        return results

    @property
    def session(self) -> Any:
        """Started on first use. A forked process has lost any threads, so it starts its own."""
        owner = os.getpid() if self.n_threads > 1 else 0
        if self._session is None or self._session[0] != owner:
            with _lock:
                if self._session is None or self._session[0] != owner:
                    from .graph import start_session  # ONNX Runtime is slow to import

                    _abandoned.append(self._session)
                    session = start_session(
                        self.weights, self.settings, self.layers, self.n_threads
                    )
                    self._session = owner, session
        return self._session[1]

    @cached_property
    def n_threads(self) -> int:
        setting = os.environ.get(THREADS_VARIABLE) or "1"
        if not setting.isdecimal() or int(setting) < 1:
            raise ValueError(f"{THREADS_VARIABLE} must be a number from 1 up, not {setting!r}.")
        return int(setting)


def unit(X: np.ndarray) -> np.ndarray:
    """Scale to unit length along the last axis. Zeros stay."""
    return X / np.sqrt((X * X).sum(axis=-1, keepdims=True) + np.float32(1e-20))


def state_layers(n_layers: int) -> list[int]:
    return [-(-n_layers * third // 3) for third in (1, 2, 3)]


def build_bert(name: str, adapter: Mapping[str, np.ndarray] | None = None) -> Bert:
    """Read an encoder, and merge an adapter into it.

    name: A folder or a repository, as `encoder_folder` takes it.
    adapter: What pretraining wrote. By default it is ours, if this is the encoder that ours fits.
    """
    folder = encoder_folder(name)
    adapter = shipped_adapter(folder) if adapter is None else adapter
    settings = read_settings(folder)
    weights = merge_adapter(read_weights(folder, settings["n_layers"]), adapter)
    weights.update((key, adapter[key]) for key in adapter if key.startswith(SLOT_NETWORK))
    rules = (folder / "tokenizer.json").read_text("utf8")
    return load_bert(pack({"settings": settings, "tokenizer": rules}, quantize(weights)))


def load_bert(data: bytes, expected: str | None = None) -> Bert:
    """Undo `Bert.to_bytes`. The data is only numbers and text: the graph is built anew.

    expected: The fingerprint that it must have.
    """
    fingerprint = hashlib.sha256(data).hexdigest()[:16]
    if expected not in (None, fingerprint):
        raise ValueError("its encoder is truncated or corrupt (the checksum is wrong)")
    with _lock:
        bert = _loaded.get(fingerprint)
        if bert is None:
            bert = _loaded[fingerprint] = Bert(data, fingerprint)
    return bert


def _groups(items: list, size: int) -> Iterator[list]:
    return (items[start : start + size] for start in range(0, len(items), size))
