"""What the two components share: their life cycle, and a saved form that is checked on loading."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self
from zlib import crc32

import srsly
from spacy import util
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc
from spacy.training import Example
from spacy.vocab import Vocab
from thinc.api import Model, Optimizer

FORMAT = 1


class SlotPipe(TrainablePipe):
    """What training learns is in `cfg` and the model. Settings come from the config alone."""

    def __init__(self, vocab: Vocab, model: Model, name: str) -> None:
        self.vocab, self.model, self.name = vocab, model, name
        self.cfg: dict[str, Any] = {"format": FORMAT, "initialized": False, "updated": False}

    def _refresh(self) -> None:
        """Rebuild whatever is derived from `cfg`."""
        raise NotImplementedError

    def _check_loaded(self) -> None:
        """Raise a ValueError unless `cfg` and the model fit together."""
        raise NotImplementedError

    def _learn(self, examples: list[Example], drop: float) -> float:
        """Take in a batch's labels, set the gradients, and return the loss."""
        raise NotImplementedError

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        """Learn from a batch. New slots, intents and domains are added as they come."""
        self._require_initialized()
        losses = {} if losses is None else losses
        losses[self.name] = losses.get(self.name, 0.0) + self._learn(list(examples), drop)
        if sgd:
            self.finish_update(sgd)
        return losses

    def calibrate(self, examples: Sequence[Example]) -> None:
        """Fit what is best fitted on examples that training has not seen."""
        raise NotImplementedError

    def finish(self, examples: Iterable[Example]) -> None:
        """Fit what needs all the training examples at once. Only the paper's options do."""
        raise NotImplementedError

    def compact(self) -> None:
        """Drop the weights that are too small to matter."""
        raise NotImplementedError

    def _require_initialized(self, has_labels: bool = True) -> None:
        if not (self.cfg["initialized"] and (has_labels or self.cfg["updated"])):
            raise ValueError(
                f"Component {self.name!r} is not trained. Train a pipeline with `python -m spacy "
                "domainless train DATA --output DIR` and open it with `spacy.load(DIR)`, or call "
                "`nlp.initialize(get_examples)` and then `nlp.update(examples)`."
            )

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        # With more Docs under way, enough outlive a young collection to set off full ones.
        return super().pipe(stream, batch_size=min(batch_size, 48))

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        getters = {
            "cfg": lambda: srsly.json_dumps(self.cfg),
            "vocab": lambda: self.vocab.to_bytes(exclude=exclude),
            "model": self._model_bytes,
        }
        return util.to_bytes(getters, exclude)

    def from_bytes(self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        setters: dict[str, Any] = {
            "cfg": lambda data: self._load_cfg(srsly.json_loads(data)),
            "vocab": lambda data: self.vocab.from_bytes(data, exclude=exclude),
            "model": self._load_model,
        }
        with self._loading("these bytes"):
            util.from_bytes(bytes_data, setters, exclude)
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        writers: dict[str, Any] = {
            "cfg": lambda file: srsly.write_json(file, self.cfg),
            "vocab": lambda folder: self.vocab.to_disk(folder, exclude=exclude),
            "model": lambda file: file.write_bytes(self._model_bytes()),
        }
        util.to_disk(path, writers, exclude)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        readers: dict[str, Any] = {
            "cfg": lambda file: self._load_cfg(srsly.read_json(file)),
            "vocab": lambda folder: self.vocab.from_disk(folder, exclude=exclude),
            "model": lambda file: self._load_model(file.read_bytes()),
        }
        with self._loading(str(path)):
            util.from_disk(path, readers, exclude)
        return self

    def _model_bytes(self) -> bytes:
        data = self.model.to_bytes()
        return crc32(data).to_bytes(4) + data

    def _load_cfg(self, cfg: dict[str, Any]) -> None:
        if cfg["format"] > FORMAT:
            raise ValueError(
                f"it has format version {cfg['format']}, which is newer than the version {FORMAT} "
                "that this release reads, so upgrade spacy-domainless"
            )
        self.cfg = {key: cfg[key] for key in self.cfg}

    def _load_model(self, data: bytes) -> None:
        if len(data) <= 4 or crc32(memoryview(data)[4:]).to_bytes(4) != data[:4]:
            raise ValueError("its `model` file is truncated or corrupt (the checksum is wrong)")
        self.model.from_bytes(memoryview(data)[4:])

    @contextmanager
    def _loading(self, source: str) -> Iterator[None]:
        try:
            yield
            self._refresh()
            if self.cfg["initialized"]:
                self._check_loaded()
        except (ValueError, TypeError, LookupError, AttributeError, OSError) as error:
            self.cfg["initialized"] = False
            cause = error if type(error) is ValueError else f"it is corrupt ({error!r})"
            raise ValueError(
                f"Cannot load component {self.name!r} from {source}: {cause}."
            ) from None
