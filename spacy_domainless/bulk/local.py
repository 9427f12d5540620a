"""The local engine: this process, or a pool of them."""

from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor

from spacy.language import Language

from ..corpora.queries import LineBatch
from ..processes import end_with_parent
from .rows import BatchTagger, Tagged

_worker_tagger: BatchTagger


def tag_locally(
    nlp: Language,
    load: Callable[[], Language],
    batches: Iterable[LineBatch],
    write: Callable[[Tagged], None],
    n_process: int = 1,
) -> None:
    """Write each batch's results in input order, as soon as they are ready."""
    if n_process == 1:
        tagger = BatchTagger(nlp, load)
        for batch in batches:
            write(tagger(batch))
        return
    try:
        _tag_in_pool(load, batches, write, n_process)
    except BrokenExecutor:
        raise OSError("a worker process died, perhaps out of memory; the output stops") from None


def _tag_in_pool(
    load: Callable[[], Language],
    batches: Iterable[LineBatch],
    write: Callable[[Tagged], None],
    n_process: int,
) -> None:
    # A thread writes, so that answers do not wait while this one blocks on the next input.
    pool = ProcessPoolExecutor(n_process, initializer=_start_worker, initargs=(load,))
    with pool, ThreadPoolExecutor(1) as writer:
        pending: deque[Future[None]] = deque()
        for batch in batches:
            tagged = pool.submit(_tag_in_worker, batch)
            pending.append(writer.submit(lambda future: write(future.result()), tagged))
            if len(pending) > 4 * n_process:
                pending.popleft().result()
        for written in pending:
            written.result()


def _start_worker(load: Callable[[], Language]) -> None:
    global _worker_tagger
    end_with_parent()
    _worker_tagger = BatchTagger(load(), load)


def _tag_in_worker(batch: LineBatch) -> Tagged:
    return _worker_tagger(batch)
