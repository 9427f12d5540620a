"""Running spaCy's training loop, and the steps that it lacks at the end."""

import gc
import math
import random
import sys
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, nullcontext
from itertools import chain
from typing import Any

from numba.core.event import install_listener
from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.schemas import ConfigSchemaTraining
from spacy.training import Example
from spacy.training.loop import create_evaluation_callback, train_while_improving
from spacy.util import registry
from thinc.api import Model, Optimizer, fix_random_seed
from tqdm import tqdm

from ..components.base import SlotPipe
from ..components.tagger import ConstrainedSlotTagger
from ..kernels.jit import CompileNotice
from ..learning.annotation import gold_spans
from ..learning.sizes import rehearsal_share, step_share
from .data import TrainingData
from .splitting import hold_out_fold

_WATCHED = 200  # dev queries behind the score in the progress bar
_MOST_EVALUATIONS = 30  # for that score
_COLLECTED_EVERY = 10  # steps
_CALIBRATING = 2500  # dev queries


def _with_little_collecting(steps: Iterable[Any]) -> Generator[Any, None, None]:
    """Left alone, the garbage collector walks each batch often, and at times all the examples."""
    # The caller's own arrangement stays. Python 3.12 freezes a few hundred objects by itself.
    if gc.get_freeze_count() > 1000 or not gc.isenabled():
        yield from steps
        return
    try:
        for number, step in enumerate(steps):
            yield step
            if number == 0:  # by now the kernels are loaded too
                gc.freeze()
                gc.disable()
            elif number % _COLLECTED_EVERY == 0:
                gc.collect()
    finally:
        gc.enable()
        gc.unfreeze()


def _set_parameters(model: Model, parameters: Mapping[tuple[int, str], Any]) -> None:
    for layer in model.walk():
        for name in layer.param_names:
            if (layer.id, name) in parameters:
                layer.set_param(name, parameters[layer.id, name].copy())


class Trainer:
    """Trains one pipeline by the [training] section of its config."""

    def __init__(
        self, nlp: Language, sourced: Sequence[str], scale_steps: bool, quiet: bool
    ) -> None:
        """sourced: The components that came from another pipeline, and keep their weights."""
        self.nlp, self.sourced, self.scale_steps, self.quiet = nlp, sourced, scale_steps, quiet
        self.settings = self._resolved_settings()
        self.optimizer: Optimizer = self.settings["optimizer"]

    def _resolved_settings(self) -> dict[str, Any]:
        config = self.nlp.config.interpolate()["training"]
        return registry.resolve(config, schema=ConfigSchemaTraining)

    def run(self, data: TrainingData, dev_is_spare: bool) -> None:
        """Train, calibrate on the held-out queries, and then learn them too if they are spare."""
        nlp, examples, dev = self.nlp, data.examples, data.held_out
        temperatures = {} if dev else self._rehearse(examples)
        fix_random_seed(self.settings["seed"])
        self._initialize(data.sample, dev if dev_is_spare else ())
        self._lend_clusters(data.clusters)
        steps = self._steps(len(examples))
        self._train("Training", examples, dev, steps)
        self._finish(examples, ())
        if dev:
            sample = random.sample(list(dev), min(len(dev), _CALIBRATING))
            self._calibrate(sample)
        if dev and dev_is_spare:
            others = random.sample(range(len(examples)), min(len(examples), 3 * len(dev)))
            mixed = [*dev, *(examples[i] for i in others)]
            self._train("Adding the rest", mixed, (), steps * len(mixed) // (2 * len(examples)) + 1)
            self._finish(examples, dev)
        for name, tagger in self._taggers():
            if name in temperatures:
                with tagger.changing():
                    tagger.cfg["temperature"] = temperatures[name]
        nlp._optimizer = None

    def _taggers(self) -> list[tuple[str, ConstrainedSlotTagger]]:
        pipes = self.nlp.pipeline
        return [(name, pipe) for name, pipe in pipes if isinstance(pipe, ConstrainedSlotTagger)]

    def _rehearse(self, examples: Sequence[Example]) -> dict[str, list[float]]:
        """Fit each tagger's temperatures on out-of-fold scores, in a trial run.

        A pipeline that could not start afresh afterwards keeps the default temperatures.
        """
        share, nlp = rehearsal_share(len(examples)), self.nlp
        trainable = [pipe for _, pipe in nlp.pipeline if isinstance(pipe, TrainablePipe)]
        is_ours = all(isinstance(pipe, SlotPipe) for pipe in trainable)
        if not (share and is_ours) or self.sourced or self.settings["frozen_components"]:
            return {}
        fold, rest = hold_out_fold(examples, share)
        if not any(gold_spans(example.reference) for example in fold):
            return {}
        fix_random_seed(self.settings["seed"])
        self._initialize(rest, fold)
        self._train("Calibrating", rest, (), self._steps(len(rest)) // 2 + 1)
        self._finish(rest, ())
        self._calibrate(fold)
        del nlp.meta["performance"]
        self.optimizer = self._resolved_settings()["optimizer"]
        return {name: tagger.cfg["temperature"] for name, tagger in self._taggers()}

    def _initialize(self, examples: Sequence[Example], spare: Sequence[Example]) -> None:
        def every_example() -> Iterator[Example]:
            yield from examples
            yield from spare

        nlp = self.nlp
        nlp._link_components()
        with nlp.select_pipes(disable=[*{*self.settings["frozen_components"], *self.sourced}]):
            nlp.initialize(every_example, sgd=self.optimizer)

    def _lend_clusters(self, paths: Mapping[str, str]) -> None:
        """A tagger that starts afresh, and has no word clusters of its own, takes the teacher's."""
        own = self.nlp.config["initialize"]["components"]
        for name, pipe in self.nlp.pipeline if paths else ():
            is_fresh = name not in self.sourced and not own.get(name, {}).get("clusters")
            if isinstance(pipe, ConstrainedSlotTagger) and is_fresh:
                pipe.set_clusters(paths)

    def _steps(self, n_queries: int) -> int:
        """More data needs more steps, but fewer passes. It always gets one whole pass."""
        settings = self.settings
        size = max(len(batch) for batch in settings["batcher"]([[None]] * min(n_queries, 2000)))
        epoch = math.ceil(n_queries / size)
        steps = settings["max_steps"]
        if self.scale_steps:
            steps = steps and max(epoch, round(steps * step_share(n_queries)))
        limits = [limit for limit in (steps, settings["max_epochs"] * epoch) if limit > 0]
        if not limits:
            raise ValueError("Training would not end: set training.max_steps or max_epochs.")
        return min(limits)

    def _batches(self, examples: Sequence[Example]) -> Iterable[tuple[int, list[Example]]]:
        order, epoch = list(range(len(examples))), 0
        while True:
            random.shuffle(order)
            for batch in self.settings["batcher"](examples[i] for i in order):
                yield epoch, batch
            epoch += 1

    def _train(
        self, title: str, examples: Sequence[Example], dev: Sequence[Example], steps: int
    ) -> None:
        settings, watched = self.settings, dev[:: len(dev) // _WATCHED + 1]
        evaluate = create_evaluation_callback(
            self.nlp, lambda _: watched, settings["score_weights"]
        )
        spacing = 0 if settings["patience"] else steps // _MOST_EVALUATIONS
        loop = train_while_improving(
            self.nlp,
            self.optimizer,
            self._batches(examples),
            evaluate if watched else lambda: (0.0, {}),
            dropout=settings["dropout"],
            eval_frequency=max(settings["eval_frequency"], spacing),
            accumulate_gradient=settings["accumulate_gradient"],
            patience=settings["patience"] if watched else 0,
            max_steps=max(steps - 1, 1),
            exclude=settings["frozen_components"],
            annotating_components=settings["annotating_components"],
            before_update=settings["before_update"],
        )
        loop = _with_little_collecting(loop)
        notice = CompileNotice(lambda text: self.quiet or tqdm.write(text, sys.stderr))
        bar = tqdm(loop, title, steps, unit="batch", mininterval=1, disable=self.quiet)
        with bar, install_listener("numba:compile", notice), closing(loop):
            for _, info, _ in bar:
                if watched and info["score"] is not None:
                    bar.set_postfix(dev=f"{info['score']:.3f}", refresh=False)
        self._keep_averages()

    def _keep_averages(self) -> None:
        averages = self.optimizer.averages or {}
        for _, pipe in self.nlp.pipeline:
            if isinstance(pipe, TrainablePipe):
                with pipe.changing() if isinstance(pipe, SlotPipe) else nullcontext():
                    _set_parameters(pipe.model, averages)

    def _finish(self, examples: Sequence[Example], more: Sequence[Example]) -> None:
        for name, pipe in self.nlp.pipeline:
            if isinstance(pipe, SlotPipe) and name not in self.settings["frozen_components"]:
                pipe.compact()
                pipe.finish(chain(examples, more))

    def _calibrate(self, dev: Sequence[Example]) -> None:
        """Each component is fitted on what the ones before it write. Their scores go in `meta`."""
        nlp = self.nlp
        examples = [Example(example.predicted.copy(), example.reference) for example in dev]
        docs, scores = [example.predicted for example in examples], {}
        for name, pipe in nlp.pipeline:
            if isinstance(pipe, SlotPipe) and name not in self.settings["frozen_components"]:
                pipe.calibrate(examples)
            for _ in nlp.pipe(docs, disable=[other for other in nlp.pipe_names if other != name]):
                pass
            if isinstance(pipe, SlotPipe):
                scores.update(pipe.score(examples))
        nlp.meta["performance"] = scores
