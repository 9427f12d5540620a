"""Sharing one pipeline among concurrent requests.

Requests are cut into pieces of a few milliseconds, which take turns on the event loop. All the
pieces that wait at one time are parsed as one batch. A query that might take long cannot be cut,
so it runs on a thread.
"""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from time import monotonic, thread_time
from typing import Any

from pydantic_core import to_json
from spacy.language import Language
from spacy.tokens import Doc

from ..api import parse_batch, prepare
from ..results import Result
from ..schema.domains import Domain
from .memory import SharedZone
from .messages import QueryBody

MAX_SECONDS = 30  # for one batch

_PIECE_SECONDS = 0.005
_FIRST_PIECE, _LARGEST_PIECE = 300, 6000  # as `_size` counts: about 7 and 128 plain queries
_QUICK_TEXT = 300  # characters. The tokenizer is quadratic in a run of punctuation.
_QUICK_RULES = 2  # Each rule can double the decoder's work.
_THREADS = 4

Describe = Callable[[Doc, Result], Any]  # gives JSON values: the Doc does not outlive the call
Job = tuple[QueryBody, Describe]
Outcome = bytes | Exception


def encode(reply: Any) -> bytes:
    return to_json(reply, inf_nan_mode="null")


class Scheduler:
    def __init__(self, nlp: Language, domains: dict[str, Domain]) -> None:
        self._nlp, self._domains, self._zone = nlp, domains, SharedZone(nlp)
        self._waiting: list[tuple[list[Job], asyncio.Future[list[Outcome]]]] = []
        self._piece_size = float(_FIRST_PIECE)  # what fits in its time, at the latest pace
        self._threads = ThreadPoolExecutor(_THREADS)
        # The tokenizer is compiled code that keeps the GIL, for seconds on a long run of
        # punctuation. Calling a Python function as it strips each sign lets other threads in.
        tokenizer: Any = nlp.tokenizer
        if search := getattr(tokenizer, "suffix_search", None):
            tokenizer.suffix_search = lambda text: search(text)

    async def answer(self, queries: Sequence[QueryBody], describe: Describe) -> list[bytes]:
        """RETURNS: Each query's description, as JSON. The first bad query raises a ValueError."""
        replies: list[bytes] = []
        deadline = monotonic() + MAX_SECONDS
        for piece, is_slow in self._pieces(queries):
            if replies and monotonic() > deadline:
                raise ValueError(
                    f"Only {len(replies)} queries were parsed within the limit of {MAX_SECONDS} "
                    "seconds. Send smaller batches."
                )
            jobs = [(query, describe) for query in piece]
            for outcome in await (self._on_thread(jobs) if is_slow else self._on_loop(jobs)):
                if isinstance(outcome, ValueError) and len(queries) > 1:
                    raise ValueError(f"Query {len(replies)}: {outcome}")
                if isinstance(outcome, Exception):
                    raise outcome
                replies.append(outcome)
        return replies

    def _pieces(self, queries: Sequence[QueryBody]) -> Iterator[tuple[list[QueryBody], bool]]:
        piece: list[QueryBody] = []
        room = float(_FIRST_PIECE)
        for query in queries:
            is_slow = self._may_be_slow(query)
            if piece and (is_slow or room <= 0):
                yield piece, False
                piece, room = [], self._piece_size
            if is_slow:
                yield [query], True
            else:
                piece.append(query)
                room -= _size(query)
        if piece:
            yield piece, False

    def _may_be_slow(self, query: QueryBody) -> bool:
        is_long = len(query["text"]) > _QUICK_TEXT
        if is_long or len(query) == 1:
            return is_long
        sources: Any = (query, self._domains.get(query.get("domain") or "", {}))
        rules = sum(len(one.get(kind) or ()) for one in sources for kind in ("required", "unique"))
        return rules > _QUICK_RULES or bool(query.get("values"))

    def _on_loop(self, jobs: list[Job]) -> asyncio.Future[list[Outcome]]:
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._run_waiting)
        self._waiting.append((jobs, future := loop.create_future()))
        return future

    def _run_waiting(self) -> None:
        waiting, self._waiting = self._waiting, []
        batch, start = [job for jobs, _ in waiting for job in jobs], thread_time()
        self._zone.enter()
        outcomes = iter(run_jobs(self._nlp, batch))
        self._zone.leave()
        size, seconds = sum(_size(query) for query, _ in batch), max(thread_time() - start, 1e-6)
        self._piece_size = min(size * _PIECE_SECONDS / seconds, _LARGEST_PIECE)
        for jobs, future in waiting:
            own = [next(outcomes) for _ in jobs]
            if not future.cancelled():
                future.set_result(own)

    async def _on_thread(self, jobs: list[Job]) -> list[Outcome]:
        await self._zone.has_room()
        self._zone.enter()
        work = asyncio.get_running_loop().run_in_executor(self._threads, run_jobs, self._nlp, jobs)
        work.add_done_callback(lambda _: self._zone.leave())
        # A cancelled request must not close the zone under the thread.
        return await asyncio.shield(work)


def _size(query: QueryBody) -> int:
    """A query with more than a permitted set may be decoded alone, which costs more."""
    is_plain = len(query) == 1 + ("permitted" in query)
    return (len(query["text"]) + 10) * (1 if is_plain else 6 + (query.get("n_best") or 1))


def run_jobs(nlp: Language, jobs: Sequence[Job]) -> list[Outcome]:
    """Parse queries as one batch. If that fails, halving it finds those to blame."""
    try:
        docs = [prepare(nlp, **query) for query, _ in jobs]
        results = parse_batch(nlp, docs, [query["text"] for query, _ in jobs])
        parsed = zip(jobs, docs, results, strict=True)
        return [encode(describe(doc, result)) for (_, describe), doc, result in parsed]
    except Exception as error:
        if len(jobs) == 1:
            return [error]
    half = len(jobs) // 2
    return run_jobs(nlp, jobs[:half]) + run_jobs(nlp, jobs[half:])
