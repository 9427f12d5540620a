import os
import pickle
import shutil
import subprocess
import sys
from collections import Counter

import pytest
import spacy
import srsly
from locations import STARTER
from spacy.training import Example

from spacy_domainless import parse, parse_docs, prepare, read_corpus, train
from spacy_domainless.models.encoders.bert.model import Bert
from spacy_domainless.training import presets

TAGGER = "constrained_slot_tagger"
TEXTS = [row["text"] for row in srsly.read_jsonl(STARTER / "dev.jsonl")][:20]
TEXTS += ["", " ", "?!", "book a table " * 30]


def results(nlp):
    return [parse(nlp, text).to_dict() for text in TEXTS]


@pytest.fixture
def encoded(monkeypatch):
    """Counts the times that each text with words is encoded."""
    counts, encode = Counter(), Bert.encode

    def counting(self, texts, bounds):
        counts.update(pair for pair in zip(texts, bounds, strict=True) if pair[1])
        return encode(self, texts, bounds)

    monkeypatch.setattr(Bert, "encode", counting)
    return counts


def test_it_learns_its_training_data(base, few_queries):
    docs = read_corpus(few_queries)
    assert base.evaluate([Example(base.make_doc(d.text), d) for d in docs])["slots_f"] > 0.9
    assert base.meta["domainless"]["preset"] == "base"


def test_training_encodes_each_text_once(tiny, few_queries, encoded):
    train(few_queries, overrides={**tiny, "training.max_steps": 6}, quiet=True)
    assert len(encoded) > 80 and set(encoded.values()) == {1}


def test_both_components_share_one_run_of_the_encoder(base, encoded):
    doc = base(TEXTS[0])
    assert list(encoded.values()) == [1]
    assert not any("encoded" in str(key) for key in doc.user_data)


def test_a_result_does_not_depend_on_its_batch(base):
    batched = parse_docs(base, [prepare(base, text) for text in TEXTS])
    for text, together in zip(TEXTS, batched, strict=True):
        alone = parse(base, text)
        assert [s.text for s in together.slots] == [s.text for s in alone.slots]
        assert [s.score for s in together.slots] == pytest.approx(
            [s.score for s in alone.slots], abs=1e-5
        )


def test_the_encoder_is_saved_once_and_needs_no_source(base, base_dir):
    assert [path.parent for path in base_dir.rglob("encoder-*")] == [base_dir]
    gone = {"paths.encoder": "/no/such/folder", "paths.adapter": "/no/such/file"}
    assert results(spacy.load(base_dir, config=gone)) == results(base)


def test_every_saved_form_is_whole(base, tmp_path):
    expected = results(base)
    assert results(pickle.loads(pickle.dumps(base))) == expected
    assert (
        results(spacy.util.load_model_from_config(base.config).from_bytes(base.to_bytes()))
        == expected
    )
    empty = spacy.util.load_model_from_config(base.config)
    for name, pipe in base.pipeline:
        pipe.to_disk(tmp_path / name)
        assert list((tmp_path / name).glob("encoder-*"))
        empty.get_pipe(name).from_disk(tmp_path / name)
    assert results(empty) == expected


def test_a_sourced_tagger_takes_its_encoder_along(base, tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe(TAGGER, source=base)
    nlp.to_disk(tmp_path)
    assert results(spacy.load(tmp_path)) == results(nlp)


def test_a_damaged_encoder_is_named(base_dir, tmp_path):
    (file,) = shutil.copytree(base_dir, tmp_path / "copy").glob("encoder-*")
    file.write_bytes(file.read_bytes()[:-1])
    with pytest.raises(ValueError, match="encoder is truncated or corrupt"):
        spacy.load(file.parent)
    file.unlink()
    with pytest.raises(ValueError, match=f"{file.name}, is neither in its folder nor beside it"):
        spacy.load(file.parent)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_it_runs_in_several_processes(base):
    expected = [[(span.text, span.label_) for span in doc.ents] for doc in base.pipe(TEXTS)]
    docs = base.pipe(TEXTS, n_process=2, batch_size=6)
    assert [[(span.text, span.label_) for span in doc.ents] for doc in docs] == expected


@pytest.mark.slow
def test_base_teaches_a_fast_student(base, few_queries, monkeypatch):
    monkeypatch.setattr("spacy_domainless.training.distil.COPIES", 40)
    student = train(few_queries, teacher=base, overrides={"training.max_steps": 5}, quiet=True)
    assert student.meta["domainless"]["preset"] == "fast"
    assert len(student.get_pipe(TAGGER).model.attrs["weights"].clusters) > 10


@pytest.mark.parametrize(
    ("n_queries", "lang", "preset", "reason"),
    [
        (20_000, "en", "base", "English"),
        (20_001, "en", "fast", "over"),
        (9, "de", "fast", "not English"),
    ],
)
def test_the_default_preset_follows_the_data(monkeypatch, n_queries, lang, preset, reason):
    monkeypatch.setattr(presets, "encoder_folder", lambda name: None)
    chosen, line = presets.choose_preset(n_queries, lang, {}, has_teacher=False)
    assert chosen == preset and preset in line and reason in line


@pytest.mark.skipif(not os.environ.get("HF_HUB_OFFLINE"), reason="the network is allowed")
def test_with_no_encoder_the_default_is_fast_but_a_named_preset_fails(few_queries, capsys):
    nlp = train(few_queries, overrides={"training.max_steps": 2})
    assert nlp.meta["domainless"]["preset"] == "fast"
    assert "neither cached nor reachable" in capsys.readouterr().err
    with pytest.raises(ValueError, match="could not be downloaded.*--paths.encoder"):
        train(few_queries, preset="base", quiet=True)


@pytest.mark.slow
def test_the_real_encoder_learns_from_little_and_needs_no_torch(few_queries, tmp_path):
    nlp = train(few_queries, quiet=True)
    docs = read_corpus(STARTER / "test.jsonl")
    assert nlp.evaluate([Example(nlp.make_doc(d.text), d) for d in docs])["slots_f"] > 0.6
    nlp.to_disk(tmp_path)
    assert sum(path.stat().st_size for path in tmp_path.rglob("*")) < 50e6
    code = (  # spaCy would also load spacy-transformers, if it is installed, and that needs torch
        "import sys; sys.modules['torch'] = None\n"
        "from importlib.metadata import EntryPoint; load = EntryPoint.load\n"
        "EntryPoint.load = lambda e: None if 'transformers' in e.module else load(e)\n"
        "import spacy; spacy.load(sys.argv[1])('hi')"
    )
    offline = {**os.environ, "HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": os.devnull}
    subprocess.run([sys.executable, "-c", code, tmp_path], env=offline, check=True)
