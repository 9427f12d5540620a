"""Finished runs on disk, so that an interrupted study resumes where it stopped."""

import sys
import time
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any

import srsly

from ..evaluation.records import Prediction, SlotSpan

Predictions = dict[str, list[Prediction]]


def digest(*parts: Any) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]


def source_digest() -> str:
    """Changes with any edit to the code or configs behind a trained pipeline."""
    package = Path(__file__).parents[1]
    folders = "components configs crf decoding features kernels lattice learning models schema"
    files = sorted(
        path
        for folder in (*folders.split(), "training")
        for path in (package / folder).rglob("*.*")
        if "__pycache__" not in path.parts
    )
    return digest([path.read_bytes() for path in (package / "factories.py", *files)])


class Cache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.seconds: dict[str, float] = {}  # the processor time that each run took, whenever
        folder.mkdir(parents=True, exist_ok=True)

    def get(
        self,
        name: str,
        key: Any,
        run: Callable[[], Any],
        is_valid: Callable[[Any], bool] = lambda _: True,
    ) -> Any:
        """The stored result of this name and key, or else that of `run`: msgpack values."""
        path = self.folder / f"{digest(name, key)}.msgpack"
        entry = srsly.read_msgpack(path) if path.exists() else None
        if entry is None or not is_valid(entry["result"]):
            print(f"Running: {name}", file=sys.stderr, flush=True)
            start = time.process_time()
            entry = {"result": run(), "seconds": time.process_time() - start}
            srsly.write_msgpack(path.with_suffix(".part"), entry)
            path.with_suffix(".part").replace(path)
        self.seconds[name] = entry["seconds"]
        return entry["result"]

    def predictions(self, name: str, key: Any, run: Callable[[], Predictions]) -> Predictions:
        """As `get`, for named lists of predictions. Slots, scores and permitted sets are kept."""

        def run_and_flatten() -> dict[str, list[Any]]:
            return {
                method: [(list(map(list, p.slots)), p.scores, p.permitted) for p in found]
                for method, found in run().items()
            }

        return {
            method: [
                Prediction(
                    tuple(SlotSpan(*slot) for slot in slots),
                    tuple(scores),
                    permitted=None if permitted is None else tuple(permitted),
                )
                for slots, scores, permitted in rows
            ]
            for method, rows in self.get(name, key, run_and_flatten).items()
        }

    def prediction_list(
        self, name: str, key: Any, run: Callable[[], list[Prediction]]
    ) -> list[Prediction]:
        return self.predictions(name, key, lambda: {"": run()})[""]
