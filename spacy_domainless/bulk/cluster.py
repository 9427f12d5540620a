"""The Ray engine. Files are read and results written on this node; the tagging is spread out."""

import contextlib
import functools
import logging
import os
import socket
import sys
import warnings
from collections.abc import Callable, Iterator
from typing import Any
from unittest import mock

import srsly
from spacy.language import Language

from ..corpora.queries import LineBatch, QueryFile, read_source
from .rows import BatchTagger, Tagged

# Input for one task: large enough to hide Ray's scheduling, small enough to redo cheaply.
BLOCK_BYTES = 1 << 19


@contextlib.contextmanager
def loopback_only() -> Iterator[None]:
    """Ray nodes started inside stay on loopback. Enter this before Ray is first imported."""
    # Despite its name, the first variable also makes Linux nodes take the loopback address.
    settings = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0"}
    # With the dashboard and usage statistics off, Ray still starts an API server whose one module
    # asks cloud metadata addresses where it is running. No setting stops that, so leave it out.
    with (
        mock.patch.dict(os.environ, settings),
        mock.patch("ray._private.node.Node.start_api_server"),
    ):
        yield


def tag_on_ray(
    nlp: Language,
    sources: list[QueryFile],
    write: Callable[[Tagged], None],
    address: str | None = None,
    n_process: int | None = None,
) -> None:
    """Write each batch's results in input order. Without an address, start Ray on this machine.

    n_process (int): The most tasks that tag at once. By default, one for each CPU.
    """
    if address:
        _check_reachable(address)
    # Ray prints its notices to standard output, where the results may be going.
    with contextlib.redirect_stdout(sys.stderr), contextlib.ExitStack() as stack:
        options: dict[str, Any] = {"address": address}
        if address is None:
            stack.enter_context(loopback_only())
            options = {"address": "local", "num_cpus": n_process, "include_dashboard": False}
        import ray

        try:
            ray.init(**options, logging_level=logging.WARNING, log_to_driver=False)
        except Exception as error:  # a node that starts too slowly raises a bare Exception
            raise OSError(f"could not start or join Ray: {error}") from None
        stack.callback(ray.shutdown)
        try:
            for row in _dataset(nlp, sources, n_process).iter_rows():
                write(Tagged(**row))
        except ray.exceptions.RayError as error:
            raise OSError(f"the Ray job failed, and the output stops: {error}") from None


def _check_reachable(address: str) -> None:
    """Ray itself keeps trying a wrong HOST:PORT for minutes."""
    host, _, port = address.rpartition(":")
    if port.isdigit() and "://" not in host:
        try:
            socket.create_connection((host.strip("[]"), int(port)), timeout=10).close()
        except OSError as error:
            raise OSError(f"no Ray cluster answers at {address}: {error}") from None


def _dataset(nlp: Language, sources: list[QueryFile], n_process: int | None) -> Any:
    import ray.data

    logging.getLogger("ray.data").setLevel(logging.ERROR)
    warnings.filterwarnings("ignore", "The maximum number of concurrent tasks")  # on small inputs
    context = ray.data.DataContext.get_current()
    context.execution_options.preserve_order = True
    context.target_max_block_size = BLOCK_BYTES
    context.enable_progress_bars = False
    context.print_on_execution_start = False

    # Nested, so that it is sent by value and a reader does not import spaCy.
    def read(row: dict[str, Any]) -> Iterator[dict[str, Any]]:
        for batch in read_source(QueryFile(**row)):
            yield batch._asdict()

    this_node = {"ray.io/node-id": ray.get_runtime_context().get_node_id()}
    files = ray.data.from_items([source._asdict() for source in sources])
    # A reader holds no CPU: it waits for the taggers most of the time, and would starve them.
    batches = files.flat_map(
        read, num_cpus=0, label_selector=this_node, compute=ray.data.TaskPoolStrategy(size=2)
    )
    # As bytes: Ray would hand over read-only arrays, and numba would compile every kernel anew.
    pipeline = ray.put(srsly.pickle_dumps(nlp))
    # Tasks, not actors: when a node is lost, a task moves to any CPU that is left.
    return batches.map(
        functools.partial(_tag, pipeline),
        num_cpus=1,
        compute=ray.data.TaskPoolStrategy(size=n_process),
    )


def _tag(pipeline: Any, row: dict[str, Any]) -> dict[str, Any]:
    return _worker_tagger(pipeline)(LineBatch(**row))._asdict()


@functools.lru_cache(maxsize=1)
def _worker_tagger(pipeline: Any) -> BatchTagger:
    """Ray reuses its worker processes, so each fetches the pipeline once."""
    import ray

    load = functools.partial(srsly.pickle_loads, ray.get(pipeline))
    return BatchTagger(load(), load)
