"""A few training queries to offer as examples in the playground."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from spacy.tokens import Doc

from ..learning.annotation import gold_intent, gold_spans

N_EXAMPLES = 4
LONGEST = 50  # characters
FEWEST_USES = 3
_SAMPLE = 5000


def pick_examples(docs: Iterable[Doc]) -> list[str]:
    """Choose short queries with many slots, and no two of one intent.

    They are saved with the pipeline, so none has a word that few other queries have, or a long
    number: those may be someone's name or account.
    """
    distinct = list({doc.text.casefold(): doc for doc in islice(docs, _SAMPLE)}.values())
    uses = Counter(word for doc in distinct for word in {token.lower_ for token in doc})

    def is_common(word: str) -> bool:
        return uses[word] >= FEWEST_USES and sum(map(str.isdigit, word)) < 4 and "@" not in word

    short = (doc for doc in distinct if 0 < len(doc.text.strip()) <= LONGEST)
    safe = [doc for doc in short if all(is_common(token.lower_) for token in doc)]
    chosen: dict[object, str] = {}
    for doc in sorted(safe, key=lambda doc: (-min(len(gold_spans(doc)), 2), -min(len(doc), 6))):
        kind = gold_intent(doc) or frozenset(label for _, label in gold_spans(doc))
        chosen.setdefault(kind, doc.text.strip())
    return list(chosen.values())[:N_EXAMPLES]
