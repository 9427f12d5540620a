import itertools
from dataclasses import replace
from pathlib import Path
from random import Random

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
from spacy_domainless.pretraining.episodes import Episode, Sampler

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
    from spacy_domainless.pretraining import loop

    def pretrain(folder, report=print, n_steps=6, domains=DOMAINS):
        settings, encoder = loop.Settings(n_steps, n_episodes=6), Path(tiny["paths.encoder"])
        learner = loop.pretrain(domains, WORDING, encoder, folder, settings, report)
        loop.export(learner, folder / "weights.safetensors")
        return learner, load_file(folder / "weights.safetensors")

    yield pretrain
    torch.set_flush_denormal(False)  # Hypothesis refuses to run under it


def test_the_shipped_weights_are_small():
    assert ADAPTER.stat().st_size < 5e6


@pytest.mark.slow
def test_a_stopped_run_resumes_to_the_same_weights(run, tmp_path, monkeypatch):
    def stop(line):
        raise KeyboardInterrupt

    monkeypatch.setattr("spacy_domainless.pretraining.loop._SAVE_EVERY", 2)
    _, whole = run(tmp_path / "whole")
    with pytest.raises(KeyboardInterrupt):
        run(tmp_path / "stopped", stop)
    _, resumed = run(tmp_path / "stopped")
    assert whole["2.qkv.up"].any()
    assert all(np.array_equal(whole[name], resumed[name]) for name in whole)
    with pytest.raises(ValueError, match="other settings or data"):
        run(tmp_path / "stopped", n_steps=8)
    with pytest.raises(ValueError, match="other settings or data"):
        run(tmp_path / "stopped", domains=[replace(DOMAINS[0], queries=DOMAINS[0].queries[1:])])


@pytest.mark.slow
def test_the_product_scores_as_pretraining_does(run, tiny, tmp_path):
    learner, arrays = run(tmp_path, n_steps=40)
    slots = {
        "city": Description(("city", "town"), ("New York", "Lima")),
        "code": Description(("code",)),
    }
    text = "the code B22 to New York"
    episode = Episode(text, [LabelledSpan(16, 24, "city")], (slots, slots))
    longer = Episode(f"{text} is what the weather is", [], ({**slots, "same": slots["code"]},) * 2)
    learner.encode_texts()
    ((expected, _), tags), _ = learner.eval().predict([episode, longer])
    assert tags.tolist() == [0, 0, 0, 0, 1, 2]

    reader = Reader(build_bert(tiny["paths.encoder"], arrays))
    words = reader.read_words(reader.read(Batch([spacy.blank("en")(text)]), False).states)
    scores = SlotScorer(reader.network, list(slots.values()))(*words, text.split())[..., :2]
    assert np.ptp(expected) > 3 and np.abs(scores - expected).max() < 0.15


@pytest.mark.slow
def test_a_step_makes_its_tensors_on_the_learners_device(run, tmp_path):
    """A tensor on the default device would fail beside the others, as it would on a GPU."""
    import torch

    learner, _ = run(tmp_path, n_steps=1)
    sampler, random = Sampler(DOMAINS, WORDING), Random(0)
    with torch.device("meta"):
        learner.encode_texts()
        losses = learner.losses([sampler.sample(random) for _ in range(6)])
    assert all(loss.isfinite() for loss in losses.values())


@pytest.mark.slow
@pytest.mark.parametrize("shape", [(32, 100), (100, 32)])
def test_muon_keeps_the_singular_vectors_and_evens_their_values(shape):
    torch = pytest.importorskip("torch")
    from spacy_domainless.pretraining.muon import orthogonal

    X = torch.randn(shape, generator=torch.Generator().manual_seed(0))
    left, _, right = torch.linalg.svd(X, full_matrices=False)
    inner = left.T @ orthogonal(50 * X) @ right.T
    assert torch.allclose(inner, inner.diag().diag(), atol=1e-3)
    assert inner.diag().min() > 0.6 and inner.diag().max() < 1.25


def test_an_episode_marks_its_values_and_offers_the_same_slots_in_both_views():
    sampler, random = Sampler(DOMAINS, WORDING), Random(0)
    episodes = [sampler.sample(random) for _ in range(300)]
    values = [(e.text[a:b].lower(), label) for e in episodes for a, b, label, *_ in e.spans]
    exact = [value in map(str.lower, SLOTS[label].values) for value, label in values]
    assert 0.9 < np.mean(exact) < 1  # the others have a slip
    for named, sampled in (episode.views for episode in episodes):
        assert list(named) == list(sampled) and not any(slot.examples for slot in named.values())
    assert {len(episode.views[0]) for episode in episodes} == {1, 2}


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
