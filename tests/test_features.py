import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_domainless.crf.linear import score_features
from spacy_domainless.features.clusters import cluster_index
from spacy_domainless.features.lexicon import record_queries
from spacy_domainless.features.templates import tagger_features
from spacy_domainless.features.words import CASE, LOWER, encode_words
from spacy_domainless.kernels import table as tables
from spacy_domainless.kernels.index import empty_index

quick = settings(deadline=None, derandomize=True, max_examples=60)
NO_TAGS, ONE_SLOT = np.zeros(0, np.int64), np.zeros(1, np.int64)


@quick
@given(st.lists(st.lists(st.text(min_size=1, max_size=6), max_size=4), max_size=4))
def test_a_batch_of_any_tokens_gives_what_its_queries_give_singly(queries):
    words = encode_words(queries)
    for i, tokens in enumerate(queries):
        own = slice(words.offsets[i], words.offsets[i + 1])
        assert np.array_equal(words.attributes[own], encode_words([tokens]).attributes)
        assert words.positions[own].tolist() == [t for t, w in enumerate(tokens) if not w.isspace()]


def test_only_the_case_attribute_sees_capitals_and_shouting_has_none():
    lower, title, shouted = (
        encode_words([text.split()]).attributes for text in ("to straße", "to Straße", "TO STRASSE")
    )
    assert np.argwhere(lower != title).tolist() == [[1, CASE]]
    assert np.array_equal(lower, shouted)
    assert np.array_equal(*encode_words([["zo\u00eb"], ["zoe\u0308"]]).attributes)
    assert lower[0, LOWER] != lower[1, LOWER]


@quick
@given(st.integers(0, 2**32), st.sampled_from([3, 20, 300]))
def test_the_sparse_table_scores_as_a_dense_one(seed, n_labels):
    rng = np.random.default_rng(seed)
    keys = rng.integers(-(2**62), 2**62, 12) | 1
    dense, table = np.zeros((len(keys), n_labels, 2)), tables.empty_table()
    for step in range(200):
        if step == 100:
            table = tables.writable(tables.pruned(table, 0.0, n_labels))
        row, label = min(rng.geometric(0.4), 11) - 1, rng.integers(n_labels)
        table = tables.reserve(table, 1, 2 * n_labels + 2)
        table.entries[tables.insert(table, keys[row], label, n_labels), 1:] += (step, 1)
        dense[row, label] += (step, 1)
    labels = rng.permutation(n_labels)[: rng.integers(1, 4)]
    labels = np.arange(n_labels) if seed % 4 == 0 else labels
    features = np.array([(key, row % 3, row % 3 + 1 + row % 2) for row, key in enumerate(keys)])
    wanted = np.zeros((4, len(labels), 2))
    for row, (_, first, end) in enumerate(features):
        wanted[first:end] += dense[row, labels]
    cells = score_features(table, features, 4, labels, n_labels)[:, : 3 * len(labels)]
    assert cells.reshape(4, -1, 3)[:, :, 1:] == pytest.approx(wanted)


@quick
@given(st.text("abcxyzé日😀", min_size=1, max_size=12))
def test_a_words_key_is_plain_arithmetic_that_no_compiler_may_change(word):
    key = LOWER
    for i, letter in enumerate(word):
        key = (key ^ 2 * ord(letter)) * 0x2545F4914F6CDD1D % 2**64
        signed = key - 2**64 * (i >= 3 and key >= 2**63)
        key = ((key ^ signed >> 31) * 0x61C8864680B583EB + 0x5851F42D4C957F2D) % 2**64 | 1
    assert int(encode_words([[word]]).attributes[0, LOWER]) % 2**64 == key


def test_a_query_does_not_find_its_own_value_in_the_lexicon():
    def lexicon_of(*texts):
        words = encode_words([text.split() for text in texts])
        tags = np.array([0, 1, 2] * len(texts))
        return record_queries(tables.empty_table(), words.attributes, words.offsets, tags, ONE_SLOT)

    def count(lexicon, tags):
        attributes = encode_words([["to", "new", "york"]]).attributes
        return len(tagger_features(attributes, lexicon, empty_index(), tags, ONE_SLOT, False))

    gold, bare = np.array([0, 1, 2]), count(tables.empty_table(), NO_TAGS)
    own, is_new = lexicon_of("to new york", "TO New York")
    assert is_new.tolist() == [True, False]
    assert count(own, gold) == bare < count(own, NO_TAGS)
    assert count(lexicon_of("to new york", "in new york")[0], gold) > bare


def test_words_of_one_cluster_share_features():
    def shared(clusters):
        keys = [
            set(
                tagger_features(
                    attributes, tables.empty_table(), clusters, NO_TAGS, ONE_SLOT, False
                )[:, 0]
            )
            for attributes in (encode_words([[word]]).attributes for word in ("oslo", "lima"))
        ]
        return len(keys[0] & keys[1])

    together = shared(cluster_index({"Oslo": "0110", "lima": "0110"}))
    assert together > shared(cluster_index({"oslo": "0110", "lima": "1"})) == shared(empty_index())
