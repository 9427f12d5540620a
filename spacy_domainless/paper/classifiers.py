"""The baselines that are not taggers: the domain classifier, and Bin_Fix and Bin_Min."""

from collections.abc import Sequence

import numpy as np

from ..evaluation.records import GoldQuery

try:
    from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline, make_union
    from sklearn.svm import LinearSVC
except ImportError:
    raise ImportError(
        'The paper\'s baselines need scikit-learn. In a checkout, run: pip install ".[paper]"'
    ) from None

_WORD = r"\w+|[^\w\s]"


def predict_domains(train: Sequence[GoldQuery], test: Sequence[GoldQuery]) -> list[str]:
    """A linear SVM on word and character n-grams."""
    classifier = make_pipeline(
        make_union(
            TfidfVectorizer(ngram_range=(1, 2), token_pattern=_WORD, sublinear_tf=True),
            TfidfVectorizer(ngram_range=(2, 5), analyzer="char_wb", sublinear_tf=True),
        ),
        LinearSVC(random_state=0),
    )
    classifier.fit([query.text for query in train], [query.domain for query in train])
    return classifier.predict([query.text for query in test]).tolist()


def binary_schemas(
    train: Sequence[GoldQuery], test: Sequence[GoldQuery], slots: Sequence[str]
) -> dict[str, list[list[str]]]:
    """One logistic regression for each slot, on n-grams up to 3.

    RETURNS: Each test query's slots at the threshold 0.5 ("Bin_Fix"), and at the lowest
        probability that a training query with the slot was given ("Bin_Min").
    """
    vectorizer = CountVectorizer(ngram_range=(1, 3), token_pattern=_WORD, binary=True)
    X = vectorizer.fit_transform([query.text for query in train])
    X_test = vectorizer.transform([query.text for query in test])
    probabilities, lowest = np.ones((len(test), len(slots))), np.ones(len(slots))
    for column, slot in enumerate(slots):
        has_slot = np.array([slot in query.labels for query in train])
        if not has_slot.all():
            model = LogisticRegression(solver="liblinear", random_state=0).fit(X, has_slot)
            probabilities[:, column] = model.predict_proba(X_test)[:, 1]
            lowest[column] = model.predict_proba(X[has_slot])[:, 1].min()
    return {
        name: [
            [slots[i] for i in np.flatnonzero(row).tolist()] for row in probabilities >= threshold
        ]
        for name, threshold in (("Bin_Fix", 0.5), ("Bin_Min", lowest))
    }
