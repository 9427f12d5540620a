import itertools

import numpy as np
import pytest
import spacy
import srsly
from locations import ROOT
from safetensors.numpy import load_file

from spacy_domainless.corpora.record import LabelledSpan
from spacy_domainless.models.batch import Batch
from spacy_domainless.models.described.description import Description
from spacy_domainless.models.described.network import SlotScorer
from spacy_domainless.models.encoders.bert.adapter import ADAPTER
from spacy_domainless.models.encoders.bert.model import build_bert
from spacy_domainless.models.encoders.bert.reader import Reader
from spacy_domainless.pretraining.domains import Domain, Slot, read_domains, template_query
from spacy_domainless.pretraining.episodes import Episode

WORDING = srsly.read_yaml(ROOT / "assets/pretraining/wording.yml")
SLOTS = {
    "city": Slot("city", ["town"], ["Oslo", "New York", "Lima", "Bern"]),
    "code": Slot("code", ["reference"], ["A1", "B22", "C3", "D44"]),
}
QUERIES = ["flight to {city}", "book {code} in {city}", "what is the weather"]
DOMAINS = [Domain("written", "flights", SLOTS, [*map(template_query, QUERIES)])]


@pytest.fixture
def run(tiny):
    torch = pytest.importorskip("torch")
    from pathlib import Path

    from spacy_domainless.pretraining import loop

    def pretrain(checkpoint, report=print, n_steps=6):
        settings, folder = loop.Settings(n_steps, n_episodes=2), Path(tiny["paths.encoder"])
        learner = loop.pretrain(DOMAINS, WORDING, folder, checkpoint, settings, report)
        loop.export(learner, checkpoint.with_suffix(".safetensors"))
        return learner, load_file(checkpoint.with_suffix(".safetensors"))

    yield pretrain
    torch.set_flush_denormal(False)  # Hypothesis refuses to run under it


def test_the_shipped_weights_are_small():
    assert ADAPTER.stat().st_size < 5e6


@pytest.mark.slow
def test_a_stopped_run_resumes_to_the_same_weights(run, tmp_path, monkeypatch):
    def stop(line):
        raise KeyboardInterrupt

    monkeypatch.setattr("spacy_domainless.pretraining.loop._SAVE_EVERY", 2)
    _, whole = run(tmp_path / "whole.pt")
    with pytest.raises(KeyboardInterrupt):
        run(tmp_path / "stopped.pt", stop)
    _, resumed = run(tmp_path / "stopped.pt")
    assert whole["2.qkv.up"].any()
    assert all(np.array_equal(whole[name], resumed[name]) for name in whole)
    with pytest.raises(ValueError, match="other settings or data"):
        run(tmp_path / "stopped.pt", n_steps=8)


@pytest.mark.slow
def test_the_product_scores_as_pretraining_does(run, tiny, tmp_path):
    learner, arrays = run(tmp_path / "run.pt", n_steps=20)
    slots = {
        "city": Description(("city", "town"), ("New York", "Lima")),
        "code": Description(("code",)),
    }
    text = "the code B22 to New York"
    learner.vectors = learner.encode_texts(["city", "town", "code", "New York", "Lima"])
    episode = Episode(slots, [(text, [LabelledSpan(16, 24, "city")])], DOMAINS[0])
    ((expected, tags),) = learner.eval().predict(episode)
    assert tags.tolist() == [0, 0, 0, 0, 1, 2]

    reader = Reader(build_bert(tiny["paths.encoder"], arrays))
    words = reader.read_words(reader.read(Batch([spacy.blank("en")(text)]), False).states)
    scores = SlotScorer(reader.network, list(slots.values()))(words, text.split())[..., :2]
    assert np.ptp(expected) > 3 and np.abs(scores - expected).max() < 0.3


@pytest.mark.slow
def test_the_path_loss_sums_over_the_legal_paths():
    torch = pytest.importorskip("torch")
    from spacy_domainless.pretraining.network import path_loss

    scores = torch.randn(1, 4, 3, 2, generator=torch.Generator().manual_seed(0))
    table = np.pad(scores[0].flatten(1).numpy(), ((0, 0), (1, 0)))
    totals = {
        path: table[range(3), path].sum()
        for path in itertools.product(range(5), repeat=3)
        if all(not t or t % 2 or p in (t - 1, t) for p, t in itertools.pairwise((0, *path)))
    }
    words, slots = torch.tensor([[True, True, True, False]]), torch.tensor([[True, True, False]])
    loss = path_loss(scores, torch.tensor([[0, 3, 4, 0]]), words, slots)
    expected = np.logaddexp.reduce(list(totals.values())) - totals[0, 3, 4]
    assert loss.item() == pytest.approx(expected, abs=1e-4)


@pytest.mark.slow
def test_the_data_is_broad_and_has_no_unseen_service(shared):
    domains = [d for d in read_domains(ROOT / "assets", shared / "corpora") if not d.is_held_out]
    assert {domain.source for domain in domains} == {
        "written",
        "sgd",
        "massive",
        "topv2",
        "multidogo",
    }
    assert len(domains) > 100 and sum(len(domain.slots) for domain in domains) > 1000
    assert not {"Alarm_1", "Buses_3", "Payment_1", "Trains_1"} & {domain.name for domain in domains}
