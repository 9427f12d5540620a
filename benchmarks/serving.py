"""Measure `serve` with one worker, from a client on the same Linux machine.

python benchmarks/serving.py MODEL TEXTS.jsonl            rates and latencies
python benchmarks/serving.py MODEL TEXTS.jsonl --memory   a million queries of new words instead
"""

import argparse
import asyncio
import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count, cycle, islice, takewhile
from pathlib import Path
from typing import Any

import numpy as np
import srsly
import uvloop

from spacy_domainless.api import load_pipeline

CONNECTIONS = 16
BATCH = 1000


@dataclass
class Server:
    port: int
    pid: int

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        pages = Path(f"/proc/{self.pid}/statm").read_text().split()[1]
        return int(pages) * os.sysconf("SC_PAGE_SIZE") / 1e6

    async def send(self, requests: Iterable[bytes]) -> list[float]:
        """Send requests one after another on one connection. RETURNS: Their latencies."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        latencies = []
        for one in requests:
            start = time.perf_counter()
            writer.write(one)
            head = await reader.readuntil(b"\r\n\r\n")
            body = await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
            latencies.append(time.perf_counter() - start)
            if not head.startswith(b"HTTP/1.1 200"):
                raise RuntimeError(body.decode())
        writer.close()
        return latencies


@asynccontextmanager
async def serving(model: str) -> AsyncIterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "spacy", "domainless", "serve", model, "--port", str(port)]
    with subprocess.Popen(command) as process:
        server = Server(port, process.pid)
        try:
            while process.poll() is None:
                try:
                    await server.send([])
                    break
                except ConnectionRefusedError:
                    await asyncio.sleep(0.1)
            yield server
        finally:
            process.terminate()


def request(body: Any, path: str = "/parse") -> bytes:
    data = json.dumps(body).encode()
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(data)}\r\n\r\n"
    return head.encode() + data


def batch_request(texts: Iterator[str]) -> bytes:
    return request([{"text": text} for text in islice(texts, BATCH)])


def lasting(seconds: float, items: Iterable[Any]) -> Iterator[Any]:
    end = time.perf_counter() + seconds
    return takewhile(lambda _: time.perf_counter() < end, cycle(items))


async def load(
    server: Server,
    title: str,
    requests: Iterator[bytes],
    connections: int = 1,
    queries: int = 1,
    is_alone: bool = True,
) -> None:
    """Print the rate of queries, the latency of requests, and the server's CPU time per query."""
    start, cpu = time.perf_counter(), server.cpu_seconds()
    runs = await asyncio.gather(*(server.send(requests) for _ in range(connections)))
    seconds, cpu = time.perf_counter() - start, server.cpu_seconds() - cpu
    latencies = 1000 * np.concatenate(runs)
    p50, p99 = np.percentile(latencies, [50, 99])
    total = queries * len(latencies)
    cost = f"{1e6 * cpu / total:,.0f}" if is_alone else ""
    print(f"| {title} | {total / seconds:,.0f} | {p50:.1f} | {p99:.1f} | {cost} |")


def pipe_rate(model: str, texts: list[str], seconds: float) -> None:
    nlp = load_pipeline(model)
    list(nlp.pipe(texts))
    start, cpu = time.perf_counter(), time.process_time()
    total = sum(1 for _ in nlp.pipe(lasting(seconds, texts)))
    seconds, cpu = time.perf_counter() - start, time.process_time() - cpu
    print(f"| `nlp.pipe`, no server | {total / seconds:,.0f} | | | {1e6 * cpu / total:,.0f} |")


async def measure_rates(model: str, texts: list[str], seconds: float) -> None:
    singles = [request({"text": text}) for text in texts]
    for_rasa = [request({"text": text}, "/model/parse") for text in texts]
    endless = cycle(texts)
    batches = [batch_request(endless) for _ in range(1 + len(texts) // BATCH)]
    slow = [request({"text": "!" * 4096})]  # seconds of work for spaCy's tokenizer
    async with serving(model) as server:
        await server.send(batches)
        print("| load | queries/s | p50 ms | p99 ms | CPU µs per query |\n|---|--:|--:|--:|--:|")
        many = f"{CONNECTIONS} connections"
        await load(server, f"`/parse`, {many}", lasting(seconds, singles), CONNECTIONS)
        await load(server, f"`/model/parse`, {many}", lasting(seconds, for_rasa), CONNECTIONS)
        await load(server, "`/parse`, 1 connection", lasting(seconds, singles))
        for title, large in (("batches", batches), ("the slowest text", slow)):
            await asyncio.gather(
                load(
                    server, f"the same, beside {title}", lasting(seconds, singles), is_alone=False
                ),
                server.send(lasting(seconds, large)),
            )
        await load(server, f"batches of {BATCH:,}", lasting(seconds, batches), queries=BATCH)
    pipe_rate(model, texts, seconds)


async def measure_memory(model: str, texts: list[str], n_queries: int) -> None:
    serial = count()
    novel = (" ".join(f"{word}{next(serial):x}" for word in text.split()) for text in cycle(texts))
    step = max(n_queries // 10 // BATCH, 1)
    async with serving(model) as server:
        print(f"| queries | resident MB |\n|--:|--:|\n| 0 | {server.megabytes():.1f} |")
        for done in range(step * BATCH, n_queries + 1, step * BATCH):
            await server.send(batch_request(novel) for _ in range(step))
            print(f"| {done:,} | {server.megabytes():.1f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("model")
    parser.add_argument("texts", help="JSON Lines with a `text` key")
    parser.add_argument("--seconds", type=float, default=7, help="for each row")
    parser.add_argument("--memory", type=int, nargs="?", const=1_000_000, metavar="QUERIES")
    args = parser.parse_args()
    texts = [row["text"] for row in srsly.read_jsonl(args.texts)]
    if args.memory:
        uvloop.run(measure_memory(args.model, texts, args.memory))
    else:
        uvloop.run(measure_rates(args.model, texts, args.seconds))


if __name__ == "__main__":
    main()
