import numpy as np
import pytest
import spacy
from locations import STARTER
from spacy.training import Example

from spacy_domainless import parse, train
from spacy_domainless.features.vector_clusters import cluster_vectors
from spacy_domainless.models.word_table import vector_table

TEXT = "tell me about {}"


def test_vectors_tag_words_that_training_lacks(world, with_vectors):
    without = train(world.docs, overrides={"training.max_steps": 60}, quiet=True)
    assert world.accuracy(without) < 0.75 < 0.95 < world.accuracy(with_vectors)


def test_the_saved_pipeline_holds_its_vectors(world, with_vectors, tmp_path):
    with_vectors.to_disk(tmp_path)
    loaded = spacy.load(tmp_path)
    for text in (TEXT.format(world.unseen[0].title()), "", " ", "novel \n words"):
        assert str(loaded(text).ents) == str(with_vectors(text).ents)
        assert loaded(text).cats == pytest.approx(with_vectors(text).cats)


@pytest.mark.parametrize(
    ("lang", "overrides", "name"),
    [("fi", {}, "fi_core_news_lg"), ("en", {"paths.vectors": "xx_absent"}, "xx_absent")],
)
def test_missing_vectors_name_the_command_that_installs_them(lang, overrides, name):
    with pytest.raises(ValueError, match=f"python -m spacy download {name}"):
        train(STARTER / "dev.jsonl", lang=lang, preset="vectors", overrides=overrides)


def test_a_pipeline_without_vectors_is_refused(world):
    with pytest.raises(ValueError, match="reads word vectors"):
        train(world.docs, preset="vectors", overrides={"paths.vectors": None}, quiet=True)


def test_the_first_bit_of_a_path_parts_the_kinds_of_word(world):
    paths = cluster_vectors(*vector_table(spacy.load(world.vectors).vocab))
    assert len({(slot, paths[word][0]) for word, slot in world.slots.items()}) == 2
    assert len({path[0] for path in paths.values()}) == 2


def test_equal_vectors_make_one_cluster():
    words = [f"w{i}" for i in range(300)]
    assert set(cluster_vectors(words, np.full((300, 4), 0.5, "f")).values()) == {""}


def test_a_listener_joins_the_pipeline_whose_tok2vec_it_was_trained_on(world, tmp_path):
    own = spacy.load(world.vectors)
    own.add_pipe("tok2vec", config={"model": {"pretrained_vectors": True, "depth": 1}})
    own.initialize(lambda: [Example.from_dict(own.make_doc("a b"), {})])
    own.to_disk(tmp_path)
    overrides = {"paths.source": str(tmp_path), "training.max_steps": 40}
    trained = train(world.docs, preset="listener", overrides=overrides, quiet=True)
    assert world.accuracy(trained) > 0.9
    text = TEXT.format(world.unseen[0])
    assert np.array_equal(trained(text).tensor, own(text).tensor)

    for name in ("schema_predictor", "constrained_slot_tagger"):
        own.add_pipe(name, source=trained)
    assert parse(own, text) == parse(trained, text)
    with pytest.raises(ValueError, match="has not run"):
        own(text, disable=["tok2vec"])


def test_a_missing_source_names_the_command_that_installs_it():
    with pytest.raises(ValueError, match="python -m spacy download xx_absent"):
        train(STARTER / "dev.jsonl", preset="listener", overrides={"paths.source": "xx_absent"})
