"""A peer that does our whole job from the usual parts, for speed.py.

spaCy tokenizes, scikit-learn gives each intent a probability, CRFsuite tags the words and gives
their marginals, and all of it is written to a Doc.
"""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path

import peers
import pycrfsuite
import spacy
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import SGDClassifier
from sklearn.pipeline import make_pipeline
from spacy.tokens import Doc, SpanGroup
from spacy.training import biluo_tags_to_spans, iob_to_biluo
from spacy.util import minibatch


class WholePeer:
    def __init__(self, cache: Path, rows: list[dict], lang: str) -> None:
        """cache: The folder in which peers.py saved its CRF.
        rows: Training queries, for the intent classifier.
        """
        self.nlp, self.crf = spacy.blank(lang), pycrfsuite.Tagger()
        self.nlp.tokenizer.max_cache_size = 200_000  # as our tagger sets it
        self.crf.open(str(cache / "crfsuite.model"))
        classifier = SGDClassifier(loss="log_loss", max_iter=5, tol=None, random_state=0)
        self.intents = make_pipeline(TfidfVectorizer(ngram_range=(1, 2)), classifier)
        self.intents.fit([row["text"] for row in rows], [row["intent"] for row in rows])
        classifier.coef_ = classifier.coef_.copy(order="F")  # or every call would copy it

    def pipe(self, texts: Iterable[str]) -> Iterator[Doc]:
        names = self.intents.classes_.tolist()
        for batch in minibatch(texts, 128):
            for text, scores in zip(batch, self.intents.predict_proba(batch).tolist(), strict=True):
                doc = self.nlp.make_doc(text)
                doc.cats = dict(zip(names, scores, strict=True))
                yield self._tag(doc)

    def _tag(self, doc: Doc) -> Doc:
        tags = self.crf.tag(peers.crf_features(peers.words_of(doc)))
        spans = biluo_tags_to_spans(doc, iob_to_biluo(tags))
        scores = [
            math.prod(self.crf.marginal(tags[i], i) for i in range(span.start, span.end))
            for span in spans
        ]
        doc.set_ents(spans)
        doc.spans["slots"] = SpanGroup(doc, spans=spans, attrs={"scores": scores})
        return doc
