"""Fit the weights that turn the signs of an offer into its probability of being the answer.

Taggers of several sizes are asked for each of their slots, and given replies that neither they nor
the judge were trained on. That is the judge that train.py saves before its last passes.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import spacy
import srsly
from public import kind_of
from sklearn.neural_network import MLPClassifier
from spacy.language import Language
from spacy.tokens import Doc
from train import EARLY_JUDGE, typed
from written import ROLE_OF, Reply, Writer

import spacy_domainless
from spacy_domainless.corpora.benchmarks import read_benchmark
from spacy_domainless.corpora.gold import make_gold
from spacy_domainless.corpora.problems import Problems
from spacy_domainless.corpora.reading import make_blank
from spacy_domainless.decoding.evidence import answers
from spacy_domainless.decoding.evidence.offers import Signs
from spacy_domainless.features.words import POSITION
from spacy_domainless.models import reply_judge as judge

STARTER = Path(__file__).parents[2] / "assets" / "starter"
SIZES = {"starter": [60, 743], "sgd": [150, 1200], "massive": [1000]}  # training queries
N_TURNS = 2000  # for each tagger
_STARTER_KINDS = {"contact": "person", "place": "place", "item": "thing", "condition": "thing"}


class Turn(NamedTuple):
    text: str
    keywords: dict[str, Any]  # of `parse`
    answers: set[tuple[int, int, str]]


def read_splits(corpus: str, root: Path) -> list[list[Doc]]:
    if corpus == "starter":
        return [spacy_domainless.read_corpus(STARTER / f"{s}.jsonl") for s in ("train", "dev")]
    nlp = make_blank("en")
    splits = (read_benchmark(corpus, root, split) for split in ("train", "dev"))
    return [[make_gold(record, nlp, Problems(0)) for record in split] for split in splits]


class Asker:
    """Makes turns for a tagger from the queries of a dev split."""

    def __init__(self, slots: tuple[str, ...], dev: list[Doc], writer: Writer) -> None:
        self.writer, self.chooser, self.values = writer, writer.chooser, defaultdict(list)
        self.dev = [doc for doc in dev if doc.spans["slots"]]
        for span in (span for doc in self.dev for span in doc.spans["slots"]):
            self.values[span.label_].append(span.text)
        self.known = slots
        self.kinds = {slot: _STARTER_KINDS.get(slot) or kind_of(slot) for slot in slots}
        self.slots = [slot for slot in slots if self.values[slot]]
        self.slots += ["message"] * ("message" in self.slots)  # the only free text, so twice
        self.real = [doc for doc in dev if set(slots) & {*self._attr(doc, "expected")}]

    def _attr(self, doc: Doc, name: str) -> list[str]:
        return [slot for slot in doc.spans["slots"].attrs.get(name) or () if slot in self.known]

    def _role(self, slot: str) -> int | None:
        return ROLE_OF.get(self.kinds.get(slot))

    def _value(self, slot: str) -> str:
        kind = self.kinds[slot]
        if kind in ("person", "place") and self.chooser.random() < 0.6:
            return self.writer.value(kind)
        if slot == "message" and self.chooser.random() < 0.5:
            return self.writer.phrase("topic")
        return self.chooser.choice(self.values[slot])

    def _fill(self, template: str, slot: str) -> Reply:
        reply = []
        for i, part in enumerate(
            template.replace("{!}", "\0!\0").replace("{}", "\0\0").split("\0")
        ):
            role = judge.CARRIER if i % 2 == 0 else judge.REFUSED if part else judge.NAME
            reply.append((self._value(slot) if i % 2 else part, (role,)))
        return reply

    def _template(self, section: str, slot: str) -> str:
        """A template with no gap for another kind of value."""
        kind = self.kinds[slot] or ""
        for _ in range(50):
            template = self.writer.phrase(section).replace(f"{kind}}}", "}")
            if template.count("{") == template.count("{}") + template.count("{!}"):
                return template
        return "{}"

    def written(self) -> Turn:
        slot, draw = self.chooser.choice(self.slots), self.chooser.random()
        others = [one for one in self.slots if self._role(one) not in (None, self._role(slot))]
        is_answer, also = draw < 0.68, None
        if is_answer and slot == "message":
            reply = self._fill("{}", slot)
        elif is_answer:
            section = self.chooser.choice(["", "", "", "answers", "answers of a kind"])
            reply = self._fill(self._template(section, slot) if section else "{}", slot)
            if others and self.chooser.random() < 0.08:
                also = self.chooser.choice(others)
                reply.append((" " + self._value(also), (judge.CARRIER,)))
            reply = self.writer.padded(reply, judge.CARRIER)
        elif draw < 0.74 and slot != "message":
            reply = self._fill(self._template("refusals", slot), slot)
        elif draw < 0.8 and others and self._role(slot) is not None:
            reply = self._fill("{}", self.chooser.choice(others))
        else:
            reply = self.writer.non_answer()
            if slot == "message":  # for which a sentence about anything is an answer
                reply = self.writer.padded(
                    [(self.writer.phrase("talk"), (judge.TALK,))], judge.TALK
                )
        text, spans = "", set()
        for piece, roles in typed(reply, self.chooser):
            if is_answer and roles == (judge.NAME,):
                spans.add((len(text), len(text) + len(piece), slot))
            text += piece
        permitted = [slot, *self.chooser.sample(self.slots, 3)]
        expected = [slot]
        if is_answer and others and self.chooser.random() < 0.12:  # two questions at once
            expected.append(self.chooser.choice([one for one in others if one != also] or [slot]))
        return Turn(text, {"expected": expected, "permitted": permitted + expected}, spans)

    def from_corpus(self) -> Turn:
        """A turn that followed a question, or any query as if it had."""
        is_real = self.real and self.chooser.random() < 0.8
        doc = self.chooser.choice(self.real if is_real else self.dev)
        spans = {(span.start_char, span.end_char, span.label_) for span in doc.spans["slots"]}
        own = sorted({slot for _, _, slot in spans if slot in self.known})
        alike = [slot for slot in self.slots if self._role(slot) in map(self._role, own)]
        asked = self.chooser.choice(
            self.chooser.choice([own, own, alike, self.slots]) or self.slots
        )
        if asked == "message" and asked not in own:  # any query would be an answer
            return self.written()
        expected = self._attr(doc, "expected") if is_real else [asked]
        permitted = [*expected, *own, *self._attr(doc, "schema")]
        return Turn(doc.text, {"expected": expected, "permitted": permitted}, spans)

    def draw(self) -> Turn:
        turn = self.from_corpus() if self.chooser.random() < 0.3 else self.written()
        if self.chooser.random() < 0.5:
            del turn.keywords["permitted"]
        if self.chooser.random() < 0.1:
            slot = turn.keywords["expected"][0]
            true = [turn.text[start:end] for start, end, own in turn.answers if own == slot]
            turn.keywords["values"] = {slot: true + self.values[slot]}
        return turn


def offers_in(nlp: Language, turns: list[Turn]) -> Iterator[tuple[Signs, bool]]:
    """Give the signs of each offer, and whether it is right."""
    found = []

    def note(self: answers.Answers, query: Any) -> None:
        offers = self.offers(query, self.judge(query)[0])
        tokens = [query.doc[position] for position in query.attributes[:, POSITION].tolist()]
        for start, end, column, signs, _ in offers:
            chars = tokens[start].idx, tokens[end - 1].idx + len(tokens[end - 1])
            found.append((signs, (*chars, query.columns[column].label[0])))

    answers.Answers.__call__ = note
    for turn in turns:
        found.clear()
        spacy_domainless.parse(nlp, turn.text, **turn.keywords)
        yield from ((signs, span in turn.answers) for signs, span in found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, default=Path("assets/downloads"))
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    judge.WEIGHTS, rows = arguments.cache / EARLY_JUDGE, []
    writer = Writer("en", {}, "dev", arguments.seed)
    for corpus, sizes in SIZES.items():
        train, dev = read_splits(corpus, arguments.cache)
        for size in sizes:
            folder = arguments.cache / "taggers" / f"{corpus}-{size}"
            if not folder.exists():
                folder.parent.mkdir(exist_ok=True)
                sample = random.Random(arguments.seed).sample(train, min(size, len(train)))
                spacy_domainless.train(sample, preset="fast", quiet=True).to_disk(folder)
            nlp = spacy.load(folder)
            asker = Asker(nlp.get_pipe("constrained_slot_tagger").labels, dev, writer)
            rows += offers_in(nlp, [asker.draw() for _ in range(N_TURNS)])
    signs, truths = (np.array(column) for column in zip(*rows, strict=True))
    fitted = MLPClassifier(
        (16,), alpha=0.1, batch_size=512, learning_rate_init=0.004, random_state=arguments.seed
    ).fit(signs, truths)
    hidden, output = (weights.round(3) for weights in fitted.coefs_)
    bias, output_bias = (weights.round(3).tolist() for weights in fitted.intercepts_)
    saved = {
        "signs": dict(zip(Signs._fields, hidden.tolist(), strict=True)),
        "bias": bias,
        "output": output[:, 0].tolist(),
        "output_bias": output_bias,
    }
    answers.WEIGHTS.write_text(srsly.json_dumps(saved) + "\n")
    print(f"{len(rows):,} offers, of which {truths.sum():,} are right; loss {fitted.loss_:.3f}")


if __name__ == "__main__":
    main()
