import copy
import multiprocessing
import pickle

import numpy as np
import pytest
import srsly
from tiny_bert import write_tiny_bert

from spacy_domainless.models.encoders.bert.hub import ENGLISH, MULTILINGUAL, encoder_folder
from spacy_domainless.models.encoders.bert.model import build_bert, load_bert
from spacy_domainless.models.encoders.bert.pieces import split_text, windows

TEXTS = ["book a table", "what is the weather in Oslo?", "", "play me a", "set an alarm for 7:15"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_tiny_bert(tmp_path_factory.mktemp("bert"))


@pytest.fixture(scope="module")
def bert(folder):
    return build_bert(str(folder))


def bounds(text):
    starts = [i for i, c in enumerate(text) if c != " " and text[i - 1 : i] in " "]
    return [(start, start + len(word)) for start, word in zip(starts, text.split(), strict=True)]


def test_a_result_does_not_depend_on_its_batch(bert):
    texts = TEXTS * 20
    states, vectors = bert.encode(texts, [*map(bounds, texts)])
    alone = [bert.encode([text], [bounds(text)]) for text in texts]
    assert np.array_equal(states, np.concatenate([result[0] for result in alone]))
    assert np.array_equal(vectors, np.concatenate([result[1] for result in alone]))
    assert bert.text_means([]).shape == (0, 3, bert.vector_width)


@pytest.mark.parametrize("length", [8, 24, 128])
def test_windows_give_each_piece_one_state(length):
    for n in range(2, 300):
        ids, covered = list(range(n)), []
        for window in windows(ids, length):
            assert len(window.ids) <= length and (window.ids[0], window.ids[-1]) == (0, n - 1)
            assert window.start == len(covered)
            covered += window.ids[window.keep]
        assert covered == ids


def test_a_long_text_is_read_to_its_end(bert):
    texts = ["book a table " * 40 + last for last in ("play", "weather")]
    (first, _), (second, _) = (bert.encode([text], [bounds(text)]) for text in texts)
    assert np.array_equal(first[:80], second[:80])
    assert not np.allclose(first[-1], second[-1], atol=0.1)


def test_every_word_has_a_piece(bert):
    text = "a \u200b \ud800 \0 to x"
    pieces = split_text(bert.tokenizer, text, [*bounds(text), (len(text), len(text))])
    assert all(0 < start < end <= len(pieces.ids) for start, end in pieces.words)
    assert pieces.ids[slice(*pieces.words[4])] == [bert.tokenizer.token_to_id("to")]


def test_a_typed_marker_is_text(bert):
    assert bert.tokenizer.token_to_id("[SEP]") not in split_text(bert.tokenizer, "[SEP]").ids[:-1]


def test_a_process_keeps_one_of_each_encoder(bert, folder):
    assert build_bert(str(folder)) is bert
    assert load_bert(bert.to_bytes()) is bert
    assert pickle.loads(pickle.dumps(bert)) is copy.deepcopy(bert) is bert


def test_an_adapter_changes_the_encoder(bert, folder):
    random = np.random.default_rng(0)
    down, up = random.normal(size=(32, 2)), random.normal(size=(2, 32))
    adapted = build_bert(str(folder), {"1.merge.down": down, "1.merge.up": up})
    before, after = (model.encode(["a"], [[(0, 1)]])[0][0] for model in (bert, adapted))
    assert np.array_equal(before[:32], after[:32]) and not np.allclose(before[32:], after[32:])


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("n_threads", [1, 2])
def test_it_works_after_a_fork(tmp_path, monkeypatch, n_threads):
    monkeypatch.setenv("DOMAINLESS_ENCODER_THREADS", str(n_threads))
    bert = build_bert(str(write_tiny_bert(tmp_path, seed=n_threads)))
    expected = bert.text_means(TEXTS)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert np.array_equal(pool.apply_async(bert.text_means, [TEXTS]).get(30), expected)


def test_other_kinds_of_model_are_refused(tmp_path):
    with pytest.raises(ValueError, match="has no config.json"):
        build_bert(str(tmp_path))
    config = srsly.read_json(write_tiny_bert(tmp_path) / "config.json")
    srsly.write_json(tmp_path / "config.json", {**config, "model_type": "roberta"})
    with pytest.raises(ValueError, match="'roberta'.*`transformer` preset"):
        build_bert(str(tmp_path))


@pytest.mark.slow
@pytest.mark.parametrize("name", [ENGLISH, MULTILINGUAL])
def test_it_agrees_with_the_makers_implementation(name):
    transformers = pytest.importorskip("transformers")
    bert, text = build_bert(name, adapter={}), "Book a table for two in Düsseldorf, please"
    module = transformers.AutoModel.from_pretrained(encoder_folder(name))
    inputs = transformers.BatchEncoding({"input_ids": [bert.tokenizer.encode(text).ids]})
    layers = module(**inputs.convert_to_tensors("pt"), output_hidden_states=True).hidden_states
    state = np.concatenate([layers[i][0, 1].detach().numpy() for i in bert.layers])
    vector = layers[-1][0].mean(0).detach().numpy()
    for ours, theirs in zip(
        (bert.encode([text], [[(0, 4)]])[0], bert.text_means([text])[:, -1]),
        (state, vector),
        strict=True,
    ):
        assert ours[0] @ theirs / np.linalg.norm(ours) / np.linalg.norm(theirs) > 0.99
