import asyncio
import json
import threading

import pytest
import spacy

from spacy_domainless.server import memory, scheduler
from spacy_domainless.server.scheduler import Scheduler

SLOW = {"text": "call Zorblax", "values": {"contact": ["Zorblax"]}}


def text_of(doc, result):
    return doc.text


@pytest.fixture(scope="module")
def own_nlp(model_dir):
    nlp = spacy.load(model_dir)
    nlp.get_pipe("constrained_slot_tagger").add_domain("ferry", aliases={"ferry_port": ["city"]})
    return nlp


@pytest.fixture
def answer(own_nlp, monkeypatch):
    """`Scheduler.answer`, with memory zones from the first query on."""
    monkeypatch.setattr(memory, "KEPT_STRINGS", 0)
    return Scheduler(own_nlp, {}).answer


class Gate:
    """Describes a query only once it is opened."""

    def __init__(self):
        self.reached, self.opened = threading.Event(), threading.Event()

    def __call__(self, doc, result):
        self.reached.set()
        assert self.opened.wait(30)
        return doc.text

    async def hold(self, answer, query):
        task = asyncio.create_task(answer([query], self))
        await asyncio.to_thread(self.reached.wait, 30)
        return task


def test_concurrent_requests_share_a_batch(answer, monkeypatch):
    sizes, parse_batch = [], scheduler.parse_batch

    def counted(nlp, docs, texts):
        sizes.append(len(docs))
        return parse_batch(nlp, docs, texts)

    monkeypatch.setattr(scheduler, "parse_batch", counted)

    async def run():
        return await asyncio.gather(*(answer([{"text": str(i)}], text_of) for i in range(5)))

    assert asyncio.run(run()) == [[b'"%d"' % i] for i in range(5)]
    assert sizes == [5]


def test_a_query_that_the_decoder_refuses_fails_alone(answer, monkeypatch):
    monkeypatch.setattr("spacy_domainless.lattice.rules.MAX_STATES", 1)
    queries = [{"text": "a"}, {"text": "cancel", "required": ["city"]}, {"text": "c"}]

    async def run():
        requests = (answer([query], text_of) for query in queries)
        return await asyncio.gather(*requests, return_exceptions=True)

    first, refused, last = asyncio.run(run())
    assert (first, last) == ([b'"a"'], [b'"c"'])
    assert isinstance(refused, ValueError) and "Too much work" in str(refused)


def test_a_small_request_overtakes_a_large_batch(answer):
    order = []

    async def run():
        await asyncio.gather(
            answer([{"text": "wake me at six in the morning"}] * 1000, lambda *_: order.append(0)),
            answer([{"text": "hi"}], lambda *_: order.append(1)),
        )

    asyncio.run(run())
    assert order.index(1) < 200


def test_pieces_shrink_when_the_pipeline_is_slow(answer, monkeypatch):
    sizes, run_jobs = [], scheduler.run_jobs
    monkeypatch.setattr(
        scheduler, "run_jobs", lambda nlp, jobs: sizes.append(len(jobs)) or run_jobs(nlp, jobs)
    )
    monkeypatch.setattr(scheduler, "thread_time", lambda: 0.002 * sum(sizes))
    asyncio.run(answer([{"text": "wake me at six in the morning"}] * 50, text_of))
    assert sum(sizes) == 50 and max(sizes[1:]) == 3


def test_a_batch_stops_at_the_time_limit(answer, monkeypatch):
    monkeypatch.setattr(scheduler, "MAX_SECONDS", -1)
    with pytest.raises(ValueError, match="Send smaller batches"):
        asyncio.run(answer([SLOW] * 2, text_of))


def test_others_go_on_during_a_slow_query_and_its_words_survive_them(answer, own_nlp):
    async def run():
        slow = await (gate := Gate()).hold(answer, SLOW)
        for query in ({"text": "Quuxly"}, {**SLOW, "text": "Quuxly"}):
            assert await answer([query], text_of) == [b'"Quuxly"']
        assert "Zorblax" in own_nlp.vocab.strings
        gate.opened.set()
        assert await slow == [b'"call Zorblax"']

    asyncio.run(run())
    assert "Zorblax" not in own_nlp.vocab.strings


def test_cancelling_a_request_leaves_the_zone_open_for_its_thread(answer, own_nlp):
    async def run():
        slow = await (gate := Gate()).hold(answer, SLOW)
        slow.cancel()
        await asyncio.wait([slow])
        was_open = own_nlp.vocab.in_memory_zone
        gate.opened.set()
        while own_nlp.vocab.in_memory_zone:
            await asyncio.sleep(0.001)
        return was_open

    assert asyncio.run(run())


def test_a_full_zone_closes_before_more_slow_work_starts(answer, own_nlp, monkeypatch):
    monkeypatch.setattr(memory, "ZONE_STRINGS", 0)

    async def run():
        slow = await (gate := Gate()).hold(answer, SLOW)
        query = {**SLOW, "text": "next"}
        later = asyncio.create_task(answer([query], lambda *_: "Zorblax" in own_nlp.vocab.strings))
        await asyncio.sleep(0)
        gate.opened.set()
        await slow
        return await later

    assert asyncio.run(run()) == [b"false"]


def test_new_words_and_alias_labels_leave_nothing_behind(answer, own_nlp):
    before = len(own_nlp.vocab.strings)
    for town in ("Nytown", "Hirtshals", "Frederikshavn"):
        query = {"text": town, "domain": "ferry", "expected": ["ferry_port"]}
        [reply] = asyncio.run(answer([query], lambda _, result: result.to_dict()))
        assert json.loads(reply)["slots"][0]["slot"] == "ferry_port"
    assert len(own_nlp.vocab.strings) == before
