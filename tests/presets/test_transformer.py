"""These need the `transformers` extra. The encoder is a tiny one that is built here."""

import shutil

import pytest
import spacy
import srsly

from spacy_domainless import parse, train
from spacy_domainless.models.word_table import word_table

pytestmark = pytest.mark.slow
pytest.importorskip("spacy_transformers")

import torch  # noqa: E402
from transformers import BertConfig, BertModel, BertTokenizer, XLNetConfig  # noqa: E402

from spacy_domainless.models.encoders.transformer import _encode, length_groups, longest_input  # noqa: E402

NAME = "components.transformer.model.name"


@pytest.fixture(scope="module")
def encoder(world, tmp_path_factory):
    """Its embeddings are the world's vectors, as if it had been pretrained."""
    folder, vocab = tmp_path_factory.mktemp("encoder"), spacy.load(world.vectors).vocab
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "##s", *world.slots]
    pieces += sorted({token.text for doc in world.docs for token in doc} - set(world.slots))
    torch.manual_seed(0)
    sizes = {"num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16}
    module = BertModel(BertConfig(vocab_size=len(pieces), hidden_size=16, **sizes))
    for word in world.slots:
        vector = torch.tensor(vocab.get_vector(word))
        module.get_input_embeddings().weight.data[pieces.index(word)] = vector
    module.save_pretrained(folder)
    BertTokenizer({piece: i for i, piece in enumerate(pieces)}).save_pretrained(folder)
    return folder


@pytest.fixture(scope="module")
def trained(world, encoder):
    overrides = {NAME: str(encoder), "training.max_steps": 60}
    overrides["training.optimizer.learn_rate"] = 0.05
    return train(world.docs, world.docs[:20], preset="transformer", overrides=overrides, quiet=True)


@pytest.fixture
def folder(trained, tmp_path):
    trained.to_disk(tmp_path / "model")
    return tmp_path / "model"


def test_the_encoder_is_tuned_and_tags_unseen_words(world, encoder, trained):
    assert world.accuracy(trained) > 0.9
    modules = trained.get_pipe("transformer").model.transformer, BertModel.from_pretrained(encoder)
    after, before = (module.encoder.layer[0].output.dense.weight for module in modules)
    assert 0 < (after - before).abs().max() < 0.05  # at its own rate, not that of the layers on top


def test_one_pass_serves_both_components(trained):
    calls = []
    module = trained.get_pipe("transformer").model.transformer
    with module.register_forward_hook(lambda *_: calls.append(1)):
        result = parse(trained, "is it good", permitted=["city"], required=["city"])
    assert len(calls) == 1 and result.intent and {s.slot for s in result.slots} == {"city"}


def test_a_missing_encoder_is_an_error(trained):
    with pytest.raises(ValueError, match="has not run"):
        trained("find it now", disable=["transformer"])


def test_odd_texts_are_tagged_alike_alone_and_in_a_batch(world, trained):
    texts = ["", " ", "\u200b", f"find {world.known[0]} now " * 250, f"is {world.known[1]} good"]
    for text, doc in zip(texts, trained.pipe(texts), strict=True):
        assert [(e.start, e.label_) for e in doc.ents] == [
            (e.start, e.label_) for e in trained(text).ents
        ]
    assert doc.ents


def test_the_saved_pipeline_needs_no_other_file(world, encoder, trained, folder, tmp_path):
    shutil.move(encoder, tmp_path / "away")
    try:
        loaded = spacy.load(folder)
    finally:
        shutil.move(tmp_path / "away", encoder)
    text = f"find {world.unseen[0].title()}s now"
    (ours,), (theirs,) = parse(loaded, text).slots, parse(trained, text).slots
    assert ours.slot == theirs.slot and ours.score == pytest.approx(theirs.score, abs=1e-9)


def test_a_saved_config_cannot_choose_code(trained, folder):
    file = folder / "transformer" / "model"
    saved = srsly.msgpack_loads(file.read_bytes())
    shims = next(shims for shims in saved["shims"] if shims)
    shim = srsly.msgpack_loads(shims[0])
    named = {"auto_map": {"AutoModel": "own.Model"}, "_attn_implementation_internal": "own"}
    shim["config"] = srsly.json_dumps(srsly.json_loads(shim["config"]) | named)
    shims[0] = srsly.msgpack_dumps(shim)
    file.write_bytes(srsly.msgpack_dumps(saved))
    config = spacy.load(folder).get_pipe("transformer").model.transformer.config
    assert not hasattr(config, "auto_map") and config._attn_implementation == "eager"

    shims[0] = shims[0][:-100]
    file.write_bytes(srsly.msgpack_dumps(saved))
    with pytest.raises(ValueError, match="corrupt"):
        spacy.load(folder)


@pytest.mark.filterwarnings("ignore:Automatically converting")
def test_a_folder_in_place_of_the_weights_is_refused(encoder, folder):
    (folder / "transformer" / "model").unlink()
    shutil.copytree(encoder, folder / "transformer" / "model")
    with pytest.raises(ValueError, match="not a readable file"):
        spacy.load(folder)


def test_an_unknown_encoder_names_the_setting(world, tmp_path):
    with pytest.raises(ValueError, match=NAME):
        train(world.docs, preset="transformer", overrides={NAME: str(tmp_path)}, quiet=True)


def test_grouping_by_length_changes_no_state(encoder):
    lengths = [3, 40, 4, 3, 18, 4, 19]
    assert length_groups(sorted(lengths, reverse=True)) == [1, 2, 4]
    mask = torch.arange(40) < torch.tensor(lengths)[:, None]
    inputs = {"input_ids": torch.arange(280).reshape(7, 40) * mask, "attention_mask": mask.long()}
    module = BertModel.from_pretrained(encoder).eval()
    grouped, whole = _encode(module, inputs).last_hidden_state, module(**inputs)[0]
    assert torch.allclose(grouped[mask], whole[mask], atol=1e-5)


def test_as_a_teacher_it_lends_its_whole_words(world, trained):
    words = set(word_table(trained).words)
    assert words > set(world.slots) and not {"s", "##s", "[pad]"} & words


def test_an_encoder_with_no_limit_on_positions_reads_a_whole_window():
    assert XLNetConfig().max_position_embeddings == -1
    assert (longest_input(XLNetConfig()), longest_input(BertConfig())) == (512, 510)
