import itertools
import math
import random
from collections import Counter

import pytest

from spacy_domainless.features.brown import induce_clusters, read_paths


def groups(clusters):
    return {frozenset(w for w in clusters if clusters[w] == path) for path in clusters.values()}


def slow_clusters(sentences, n_clusters):
    """The same greedy search, recounting the mutual information for every candidate."""
    counts = Counter(word for sentence in sentences for word in sentence)
    pairs = [p for s in sentences for p in itertools.pairwise(["#", *s, "#"])]

    def information(window):
        home = {word: cluster for cluster in [*window, frozenset("#")] for word in cluster}
        size = {c: sum(counts[w] for w in c) or len(sentences) for c in home.values()}
        seen = Counter((home[a], home[b]) for a, b in pairs if a in home and b in home)
        return sum(n * math.log(n / size[a] / size[b]) for (a, b), n in seen.items())

    window = set()
    for word in sorted(counts, key=lambda word: (-counts[word], word)):
        window.add(frozenset([word]))
        if len(window) > n_clusters:
            merged = [window - {a, b} | {a | b} for a, b in itertools.combinations(window, 2)]
            window = max(merged, key=information)
    return window


@pytest.mark.parametrize("seed", range(4))
def test_each_merge_is_the_one_that_loses_least_information(seed):
    rng = random.Random(seed)
    sentences = [rng.choices("abcdefghijkl", range(1, 13), k=rng.randint(1, 7)) for _ in range(80)]
    assert groups(induce_clusters(sentences, 4)) == slow_clusters(sentences, 4)


def test_words_used_alike_share_a_cluster_and_paths_form_a_tree():
    cities, days = ["oslo", "rome", "lima"], ["monday", "friday"]
    clusters = induce_clusters([["to", city, "on", day] for city in cities for day in days], 4)
    assert groups(clusters) == {frozenset(g) for g in (cities, days, ["to"], ["on"])}
    assert not any(a.startswith(b) for a, b in itertools.permutations(set(clusters.values()), 2))


def test_tiny_texts_are_clustered():
    assert induce_clusters([[]], 10) == {}
    assert induce_clusters([["hi"]], 10) == {"hi": "0"}
    assert sorted(induce_clusters([["hi", "you"]], 10).values()) == ["0", "1"]
    with pytest.raises(ValueError, match="between 1 and"):
        induce_clusters([["hi"]], 0)


def test_a_paths_file_is_read_as_people_save_it(tmp_path):
    path = tmp_path / "paths"
    path.write_bytes("\ufeff010\tnew york\t7\r\n\r\n011 köln 2\r\n".encode())
    assert read_paths(path) == {"new york": "010", "köln": "011"}


@pytest.mark.parametrize(
    "content, message",
    [(b"0\ta\t1\noslo\t01\t3\n", "paths:2"), (b"\n", "no word"), (b"0\tk\xf6ln\t1", "UTF-8")],
)
def test_a_bad_paths_file_is_refused(tmp_path, content, message):
    (tmp_path / "paths").write_bytes(content)
    with pytest.raises(ValueError, match=message):
        read_paths(tmp_path / "paths")
