"""What the two components share: their life cycle, and a saved form that is checked on loading."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, Self
from zlib import crc32

import srsly
from spacy import util
from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.training import Example
from spacy.vocab import Vocab
from thinc.api import Model, Optimizer

from ..models.encoders.interface import Encoder, fingerprint
from .guard import Guard
from .migration import upgrade_cfg, upgrade_model
from .saved_encoder import encoder_bytes, load_encoder, read_encoder, write_encoder

FORMAT = 2


class SlotPipe(TrainablePipe):
    """What training learns is in `cfg` and the model. Settings come from the config alone."""

    def __init__(self, vocab: Vocab, model: Model, name: str) -> None:
        self._guard = Guard()
        self.vocab, self.model, self.name = vocab, model, name
        self.cfg: dict[str, Any] = {"format": FORMAT, "initialized": False, "updated": False}
        self.cfg.update(shares_encoder=False, skipped_marks=0)

    def __setattr__(self, name: str, value: Any) -> None:
        """Let a new setting take effect at the next call."""
        super().__setattr__(name, value)
        self._guard.derived.pop(type(self), None)

    @property
    def encoder(self) -> Encoder | None:
        return self.model.layers[0] if self.model.layers else None

    def _snapshot(self) -> Any:
        """Give what `_make_snapshot` made of the present weights and settings."""
        snapshots = self._guard.derived.setdefault(type(self), {})
        snapshot = snapshots.get(self.name)
        if snapshot is None:
            snapshot = snapshots[self.name] = self._make_snapshot()
        return snapshot

    def _make_snapshot(self) -> Any:
        """Work out all that predictions need and that does not depend on the query."""
        raise NotImplementedError

    def _encoder_name(self) -> str | None:
        """Name the states that the encoder gives, if another component may have the same."""
        if self.encoder is None or not self.cfg["shares_encoder"]:
            return None
        return f"{fingerprint(self.encoder)}/{self.cfg['skipped_marks']}"

    def _stop_sharing(self) -> None:
        """Take a copy of a shared encoder, which the other component keeps as it is."""
        if self.cfg["shares_encoder"] and not self.model.layers[0].attrs.get("frozen"):
            self.model.layers[0] = self.model.layers[0].copy()

    def _reset(self, skipped_marks: int) -> None:
        """Begin `initialize`."""
        self._stop_sharing()
        self.cfg.update(initialized=True, updated=False, shares_encoder=False)
        self.cfg["skipped_marks"] = skipped_marks

    def _share_encoder(self, nlp: Language) -> None:
        """Take the encoder of an earlier, untrained component that configures it as we do."""
        configs = nlp.config.interpolate()["components"]
        if self.encoder is None or self.encoder.attrs.get("reads_docs") or self.name not in configs:
            return
        own = configs[self.name].get("model", {}).get("tok2vec")
        for name, other in nlp.pipeline:
            if other is self:
                return
            is_fresh = (
                isinstance(other, SlotPipe) and other.cfg["initialized"] > other.cfg["updated"]
            )
            if is_fresh and own and configs[name].get("model", {}).get("tok2vec") == own:
                assert isinstance(other, SlotPipe)
                with other._guard.changing():
                    self.model.layers[0], self._guard = other.encoder, other._guard
                    self.cfg["shares_encoder"] = other.cfg["shares_encoder"] = True
                return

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
        with self._guard.changing():
            self.cfg["updated"] = True
            losses[self.name] = losses.get(self.name, 0.0) + self._learn(list(examples), drop)
        if sgd:
            self.finish_update(sgd)
        return losses

    def finish_update(self, sgd: Optimizer) -> None:
        """Take the optimizer's step. A shared encoder may have taken its own already."""
        with self._guard.changing():
            if self.cfg["shares_encoder"] and not _has_gradient(self.model.layers[0]):
                self.model.layers[1].finish_update(sgd)
            else:
                self.model.finish_update(sgd)

    def use_params(self, params: dict) -> Iterator[None]:
        """Use other parameters, such as the optimizer's averages, until this generator resumes."""
        # spaCy restores in the order of the pipeline, so only the first to hold a layer swaps it.
        held = {
            (layer.id, name): layer.get_param(name)
            for layer in self.model.walk()
            for name in layer.param_names
            if layer.has_param(name)
        }
        swap = self.model.use_params({k: v for k, v in params.items() if held.get(k) is not v})
        with self._guard.changing():
            swap.__enter__()
        try:
            yield
        finally:
            with self._guard.changing():
                swap.__exit__(None, None, None)

    def changing(self) -> AbstractContextManager[None]:
        """Give a context for changing the weights by hand, after which predictions use them."""
        return self._guard.changing()

    def calibrate(self, examples: Sequence[Example]) -> None:
        """Fit what is best fitted on examples that training has not seen."""
        raise NotImplementedError

    def finish(self, examples: Iterable[Example]) -> None:
        """Fit what needs all the training examples at once, if anything does."""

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

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        getters = {
            "cfg": lambda: srsly.json_dumps(self.cfg),
            "vocab": lambda: self.vocab.to_bytes(exclude=exclude),
            "model": self._model_bytes,
            "encoder": lambda: encoder_bytes(self.encoder),
        }
        return util.to_bytes(getters, exclude)

    def from_bytes(self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        setters: dict[str, Any] = {
            "cfg": lambda data: self._load_cfg(srsly.json_loads(data)),
            "vocab": lambda data: self.vocab.from_bytes(data, exclude=exclude),
            "model": self._load_model,
            "encoder": lambda data: load_encoder(self.encoder, data),
        }
        with self._loading("these bytes"):
            util.from_bytes(bytes_data, setters, exclude)
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        writers: dict[str, Any] = {
            "cfg": lambda file: srsly.write_json(file, self.cfg),
            "vocab": lambda folder: self.vocab.to_disk(folder, exclude=exclude),
            "model": lambda file: file.write_bytes(self._model_bytes()),
            "encoder": lambda file: write_encoder(self.encoder, file.parent),
        }
        util.to_disk(path, writers, exclude)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        readers: dict[str, Any] = {
            "cfg": lambda file: self._load_cfg(srsly.read_json(file)),
            "vocab": lambda folder: self.vocab.from_disk(folder, exclude=exclude),
            "model": lambda file: self._load_model(file.read_bytes()),
            "encoder": lambda file: read_encoder(self.encoder, file.parent),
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
        self._is_migrating = cfg["format"] < FORMAT
        cfg = upgrade_cfg(cfg) if self._is_migrating else cfg
        self.cfg = {key: cfg[key] for key in self.cfg}

    def _load_model(self, data: bytes) -> None:
        if len(data) <= 4 or crc32(memoryview(data)[4:]).to_bytes(4) != data[:4]:
            raise ValueError("its `model` file is truncated or corrupt (the checksum is wrong)")
        self.model.from_bytes(memoryview(data)[4:])

    @contextmanager
    def _loading(self, source: str) -> Iterator[None]:
        try:
            self._stop_sharing()
            with self._guard.changing():
                self._is_migrating = False
                yield
                if self._is_migrating:
                    upgrade_model(self.model)
                self._refresh()
                if self.cfg["initialized"]:
                    self._check_loaded()
        except (ValueError, TypeError, LookupError, AttributeError, OSError) as error:
            self.cfg["initialized"] = False
            cause = error if type(error) is ValueError else f"it is corrupt ({error!r})"
            raise ValueError(
                f"Cannot load component {self.name!r} from {source}: {cause}."
            ) from None


def _has_gradient(model: Model) -> bool:
    return any(layer.get_grad(name).any() for layer in model.walk() for name in layer.grad_names)
