"""Train the judge of replies. assets/replies/README.md has the steps."""

import argparse
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from pathlib import Path

import numpy as np
import torch
from network import Network
from public import download, read_public
from spacy.language import Language
from torch.nn import functional
from words import N_WORDS, common_words, encode
from written import LOCALES, Reply, Writer

from spacy_domainless.corpora.fetch import ORIGIN
from spacy_domainless.corpora.reading import make_blank
from spacy_domainless.models import reply_judge as judge
from spacy_domainless.models.reply_judge import (
    CARRIER,
    ROLES,
    TALK,
    TOPIC,
    Word,
    read_words,
    spelling_of,
)

N_ENGLISH, N_OTHER, N_PUBLIC = 26_000, 3600, 11_000  # replies in each pass, all drawn afresh
BATCH_SIZE = 96
# The early passes lack an eighth of the written data, on which weigh.py then tries their judge.
N_PASSES, N_EARLY_PASSES, EARLY_JUDGE = 7, 4, "early_judge.npz"
_RARE = 2.8  # the frequency of a written word that is not among the commonest

# The words of a reply, the roles that each may have, and whether it begins its piece.
Labelled = tuple[list[str], list[tuple[int, ...]], list[bool]]
Example = tuple[list[Word], list[tuple[int, ...]], list[bool]]


def typed(reply: Reply, chooser: random.Random) -> Reply:
    """A reply as people type it: in any letter case, with slips and closing marks."""
    reply = [(text, roles) for text, roles in reply if text]
    if chooser.random() < 0.04:
        i = chooser.randrange(len(reply))
        reply[i] = (_with_slip(reply[i][0], chooser), reply[i][1])
    style = chooser.random()
    if style < 0.3:
        reply = [(text.lower(), roles) for text, roles in reply]
    elif style < 0.33:
        reply = [(text.title(), roles) for text, roles in reply]
    else:
        reply = [(re.sub(r"\bi\b", "I", text), roles) for text, roles in reply]
        if style < 0.8:
            reply[0] = (reply[0][0][0].upper() + reply[0][0][1:], reply[0][1])
    if chooser.random() < 0.1:
        reply.append((chooser.choice([".", "!", "?", "...", "。"]), (CARRIER, TALK, TOPIC)))
    return reply


def _with_slip(text: str, chooser: random.Random) -> str:
    i = chooser.randrange(len(text))
    if len(text) < 5 or not text[i].isalpha() or not text.isascii():
        return text
    slips = ["", text[i] * 2, text[i] * 4, chooser.choice("aeionrst")]
    swapped = text[:i] + text[i + 1 : i + 2] + text[i] + text[i + 2 :]
    return chooser.choice([swapped, *(text[:i] + slip + text[i + 1 :] for slip in slips)])


def label_words(nlp: Language, reply: Reply) -> Labelled:
    ends = list(accumulate(len(text) for text, _ in reply))
    tokens = [t for t in nlp.make_doc("".join(text for text, _ in reply)) if not t.is_space]
    pieces = np.searchsorted(ends, [token.idx for token in tokens], side="right").tolist()
    begins = [t == 0 or pieces[t - 1] != piece for t, piece in enumerate(pieces)]
    return [token.text for token in tokens], [reply[piece][1] for piece in pieces], begins


def known_words(
    writers: Mapping[str, Writer], pipelines: Mapping[str, Language], cache: Path
) -> tuple[dict[str, dict[str, int]], np.ndarray]:
    """RETURNS: For each language the row of each word, and the features in those rows."""
    rows, words, frequencies = defaultdict(dict), ["."], [0.0]
    for lang in N_WORDS:
        own = common_words(lang)
        for phrases in writers[lang].phrases.values() if lang in writers else ():
            texts = {re.sub(r"\{.*?\}|<.*?>", " ", text) for one in phrases for text in one}
            for token in pipelines[lang].make_doc(" ".join(sorted(texts))):
                if token.is_ascii or token.text.isalpha():
                    own.setdefault(token.text.casefold(), _RARE)
        own.update(dict.fromkeys([*"0.,!?-:/&'", "00", "000"], 6.0))
        for word, frequency in own.items():
            if word.strip() and spelling_of(word) not in rows[lang]:
                rows[lang][spelling_of(word)] = len(words)
                words.append(word.replace("0", "4"))
                frequencies.append(frequency)
    vectors = encode(words, cache / "words.npz")
    vectors = (vectors - vectors.mean(axis=0)) / vectors.std()
    return rows, np.column_stack([vectors, 2 * (np.array(frequencies) - 4.5)]).astype(np.float32)


def make_example(labelled: Labelled, rows: Mapping[str, int], chooser: random.Random) -> Example:
    """Some words are made unknown, so that their context is learnt. A name is so most often."""
    texts, roles, begins = labelled
    words = read_words(texts, rows)
    for t, own in enumerate(roles):
        is_open_class = own[0] in (judge.NAME, judge.THING, judge.REFUSED)
        if chooser.random() < (0.08 if is_open_class else 0.03 * (len(texts) > 2)):
            words[t] = read_words(texts, {})[t]
    return words, roles, begins


def batches(examples: Iterable[Example], chooser: random.Random) -> Iterator[tuple]:
    by_length = defaultdict(list)
    for example in examples:
        by_length[len(example[0])].append(example)
    groups = []
    for group in by_length.values():
        chooser.shuffle(group)
        groups += [group[i : i + BATCH_SIZE] for i in range(0, len(group), BATCH_SIZE)]
    chooser.shuffle(groups)
    for group in groups:
        words = [word for example in group for word in example[0]]
        inputs = (
            torch.tensor([word.row for word in words]).view(len(group), -1),
            torch.tensor([gram for word in words for gram in word.grams], dtype=torch.long),
            torch.tensor([0, *accumulate(len(word.grams) for word in words[:-1])]),
            torch.tensor([word.shape for word in words]).view(len(group), -1),
        )
        allowed = np.zeros((len(words), len(ROLES)), bool)
        for i, roles in enumerate(own for example in group for own in example[1]):
            allowed[i, roles] = True
        begins = torch.tensor([flag for example in group for flag in example[2]]).float()
        yield inputs, torch.from_numpy(allowed), begins


def loss_of(scores: torch.Tensor, allowed: torch.Tensor, begins: torch.Tensor) -> torch.Tensor:
    """A word is right if it has any of its allowed roles. Long replies count for less per word."""
    weight, scores = scores.shape[1] ** -0.5 / BATCH_SIZE, scores.flatten(0, 1)
    logs = scores[:, :-1].log_softmax(-1)
    roles = -logs.masked_fill(~allowed, -1e9).logsumexp(-1) - 0.01 * logs.mean(-1)
    edges = functional.binary_cross_entropy_with_logits(scores[:, -1], begins, reduction="none")
    return weight * (roles.sum() + edges[~allowed[:, TOPIC:].any(-1)].sum())


def report(weights: Mapping, values: dict, pipelines: Mapping[str, Language]) -> None:
    """Print how many held-out non-answers pass for a name, and how many names do."""
    for lang, nlp in pipelines.items():
        writer = Writer(lang, values if lang == "en" else {}, "dev", 1)
        judged, counts = judge.Judge(weights, lang), Counter()
        for _ in range(400):
            names = writer.fill("{}", writer.chooser.choice(["person", "place"]))
            for kind, reply in (("non-answers", writer.non_answer()), ("names", names)):
                texts, _, _ = label_words(nlp, typed(reply, writer.chooser))
                counts[kind] += judged(texts).roles[:, judge.NAME].max() > 0.5
        print(lang, ", ".join(f"{kind} {count / 4:.1f}%" for kind, count in counts.items()))


def learn(network: Network, optimizers: list, steps: list[tuple], number: int) -> float:
    """Make one pass, and give its mean loss. The learning rates fall to 0 over all the passes."""
    network.train()
    total = 0.0
    for step, (inputs, allowed, begins) in enumerate(steps):
        loss = loss_of(network(*inputs), allowed, begins)
        loss.backward()
        for optimizer, rate in zip(optimizers, (0.004, 0.02), strict=True):
            optimizer.param_groups[0]["lr"] = rate * (1 - (number + step / len(steps)) / N_PASSES)
            optimizer.step()
            optimizer.zero_grad()
        total += loss.item()
    return total / len(steps)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, default=Path("assets/downloads"))
    parser.add_argument("--mirror", default=ORIGIN, help="a URL or folder that has the corpora")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    cache, seed, chooser = arguments.cache, arguments.seed, random.Random(arguments.seed)
    torch.manual_seed(seed)

    download(cache, arguments.mirror)
    public, values = read_public(cache)
    pipelines = {lang: make_blank(lang) for lang in LOCALES}
    early, late = (
        {lang: Writer(lang, values if lang == "en" else {}, part, seed + i) for lang in LOCALES}
        for i, part in enumerate(["train", "all"])
    )
    rows, features = known_words(late, pipelines, cache)
    lookups = {lang: {**rows["en"], **rows[lang]} for lang in LOCALES}
    network = Network(features)
    dense = [weight for name, weight in network.named_parameters() if name != "own.weight"]
    optimizers = [
        torch.optim.AdamW(dense, weight_decay=0.05, fused=True),
        torch.optim.SparseAdam([network.own.weight]),
    ]
    for number in range(N_PASSES):
        writers, examples = early if number < N_EARLY_PASSES else late, []
        for lang, writer in writers.items():
            replies = [writer.draw() for _ in range(N_ENGLISH if lang == "en" else N_OTHER)]
            if lang == "en":
                replies += map(writer.renamed, chooser.sample(public, N_PUBLIC))
            labelled = (label_words(pipelines[lang], typed(one, chooser)) for one in replies)
            examples += [make_example(one, lookups[lang], chooser) for one in labelled if one[0]]
        loss = learn(network, optimizers, list(batches(examples, chooser)), number)
        print(f"pass {number + 1}: loss {loss:.3f}", flush=True)
        if number + 1 == N_EARLY_PASSES:
            weights = network.export(rows)
            np.savez(cache / EARLY_JUDGE, **weights)
            report(weights, values, pipelines)
    np.savez_compressed(judge.WEIGHTS, **network.export(rows))


if __name__ == "__main__":
    main()
