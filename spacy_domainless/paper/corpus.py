"""A corpus, divided into the splits that the tables need."""

import random
from collections.abc import Sequence
from pathlib import Path

from ..corpora import read_corpus
from ..corpora.reading import make_blank
from ..evaluation.records import GoldQuery, wording
from .split import Split, choose_held_out, domain_of, domain_schemas


class Corpus:
    """Reads train.jsonl, dev.jsonl and test.jsonl from a folder.

    main: Tables 2 to 5. At most `max_train` training queries, and the tests of their domains.
    whole: The same tests, with every training query.
    new: Table 6. The test set's domains that training lacks, or else some that are held out.
    """

    def __init__(
        self, folder: Path, lang: str, max_train: int, held_out: Sequence[str] = ()
    ) -> None:
        nlp = make_blank(lang)
        train, dev, test_docs = (
            read_corpus(folder / f"{name}.jsonl", nlp=nlp) for name in ("train", "dev", "test")
        )
        rows = sorted(random.Random(0).sample(range(len(train)), min(max_train, len(train))))
        sample = [train[i] for i in rows]
        trained = {domain_of(doc) for doc in sample}
        tested = {domain_of(doc) for doc in test_docs}
        if len(trained) < 2 or not trained & tested:
            raise ValueError(
                "The paper's tables need two or more domains in training, and one of them in the "
                f"test set. Training has: {', '.join(sorted(trained))}."
            )
        self.test = [GoldQuery.from_doc(doc) for doc in test_docs]
        self.main = Split(nlp, sample, dev, [q for q in self.test if q.domain in trained])
        if not self.main.slots:
            raise ValueError("The training queries have no slots.")
        self.whole = Split(nlp, train, dev, self.main.test) if len(train) > max_train else self.main
        self.schemas = domain_schemas(self.test) | domain_schemas(self.whole.train_queries)

        seen = {wording(doc) for doc in train}
        self.repeats = [wording(doc) in seen for doc in test_docs if domain_of(doc) in trained]

        if unknown := set(held_out) - (trained & tested):
            raise ValueError(
                f"Cannot hold out {', '.join(sorted(unknown))}. The domains of both training and "
                f"test are: {', '.join(sorted(trained & tested))}."
            )
        new = set(held_out) or tested - trained or choose_held_out(self.main.train_queries, tested)
        self.new = self.main.only(trained - set(new), [q for q in self.test if q.domain in new])
        if not self.new.slots:
            raise ValueError(f"No slots are left to train on without {', '.join(sorted(new))}.")

    def caller_schemas(self, queries: Sequence[GoldQuery]) -> list[tuple[str, ...]]:
        """What a caller who knows each query's domain would permit."""
        return [self.schemas[q.domain] if q.schema is None else q.schema for q in queries]
