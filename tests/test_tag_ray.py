import importlib.util
import json
import socket
import subprocess
import sys

import pytest

from spacy_domainless.bulk import cluster
from spacy_domainless.bulk.job import tag_files
from spacy_domainless.corpora.queries import find_sources

# Not importorskip: Ray must first be imported inside `loopback_only`.
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not importlib.util.find_spec("ray"), reason="needs the extra ray"),
]

N_ROWS = 12_000


def write_rows(path, numbers):
    with path.open("w") as file:
        for i in numbers:
            row = {"id": i, "text": f"book a taxi to Florence for {i} people at six"}
            print(json.dumps(row | ({"permitted": ["city"]} if i % 3 else {})), file=file)


def rows_of(lines, parse_float=float):
    return [json.loads(line, parse_float=parse_float) for line in lines.splitlines()]


def local_rows(path):
    """Kernels that were just compiled and kernels from the cache can differ in the last digits."""
    return rows_of(path.read_bytes(), lambda text: pytest.approx(float(text), abs=1e-4))


def test_command_starts_ray_and_gives_the_local_engines_rows(model_dir, tmp_path, monkeypatch):
    import pyarrow.parquet

    monkeypatch.setenv("RAY_AUTH_MODE", "disabled")  # or Ray writes a token into the home folder
    folder = tmp_path / "queries"
    folder.mkdir()
    write_rows(folder / "a.jsonl", range(1000))
    (folder / "b.txt").write_bytes(b"call Ana\n\ncaf\xe9\nplay jazz\n\0")
    table = {"text": ["Florence", None], "expected": [["contact"], None], "shard": [7, 8]}
    pyarrow.parquet.write_table(pyarrow.table(table), folder / "c.parquet")
    report = tag_files(model_dir, folder, tmp_path / "local.jsonl")

    command = [sys.executable, "-m", "spacy", "domainless", "tag", model_dir, folder]
    done = subprocess.run(
        [*command, "--engine", "ray", "--n-process", "1"], capture_output=True, timeout=300
    )
    assert (report.n_rows, report.n_errors) == (1007, 3)
    assert rows_of(done.stdout) == local_rows(tmp_path / "local.jsonl"), done.stderr
    assert done.returncode == 1
    assert b"3 of 1007 rows failed" in done.stderr


def test_wrong_address_fails_at_once(nlp):
    with socket.socket() as deaf, pytest.raises(OSError, match="no Ray cluster answers"):
        deaf.bind(("127.0.0.1", 0))
        cluster.tag_on_ray(nlp, [], print, f"127.0.0.1:{deaf.getsockname()[1]}")


def test_no_row_is_lost_or_doubled_when_a_node_dies(nlp, model_dir, tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "BLOCK_BYTES", 1 << 16)
    path = tmp_path / "queries.jsonl"
    write_rows(path, range(N_ROWS))
    tag_files(model_dir, path, tmp_path / "local.jsonl")
    written = []

    with cluster.loopback_only():
        from ray.cluster_utils import Cluster

        # The head has no CPU, so the node that dies was doing all of the tagging.
        small = {"object_store_memory": 200_000_000}
        quick = {"health_check_initial_delay_ms": 0, "health_check_period_ms": 300}
        nodes = Cluster(enable_token_auth=False)

        def write(tagged):
            if not written:
                nodes.remove_node(worker, allow_graceful=False)
                nodes.add_node(num_cpus=1, **small)
            written.append(tagged.lines)

        try:
            nodes.add_node(num_cpus=0, include_dashboard=False, _system_config=quick, **small)
            worker = nodes.add_node(num_cpus=1, **small)
            assert nodes.address.startswith("127.0.0.1:")
            cluster.tag_on_ray(nlp, find_sources(path), write, nodes.address)
        finally:
            nodes.shutdown()

    rows = rows_of(b"".join(written))
    assert [row["id"] for row in rows] == list(range(N_ROWS))
    assert rows == local_rows(tmp_path / "local.jsonl")
