"""Measure what fills an expected slot: non-answers, bare city names and real users' turns.

python benchmarks/replies.py written training/slots
python benchmarks/replies.py languages
python benchmarks/replies.py restaurants FOLDER   (span_extraction/restaurant8k, from PolyAI)
"""

import argparse
import json
import re
from collections.abc import Iterable
from itertools import product
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from spacy_domainless import parse, train
from spacy_domainless.corpora import LabelledSpan, Record
from spacy_domainless.corpora.gold import make_gold
from spacy_domainless.corpora.mend import mend
from spacy_domainless.corpora.problems import Problems
from spacy_domainless.corpora.reading import make_blank

JUDGE_DATA = Path(__file__).parents[1] / "assets" / "replies"
# For a small bot in each language: two sentences, four cities and three dates.
BOTS = {
    "en": "a ticket to C for D|the weather in C D|Oslo,Rome,Lima,Cairo|today,tomorrow,Monday",
    "de": "ein Ticket nach C für D|D das Wetter in C|Bonn,Rom,Wien,Kiel|heute,morgen,Montag",
    "es": "un billete a C para D|qué tiempo hace D en C|Lima,Roma,Vigo,Quito|hoy,mañana,el lunes",
    "fr": "un billet pour C D|quel temps fait-il à C D|Lyon,Rome,Lille,Dakar|ce soir,demain,lundi",
    "it": "un biglietto per C D|che tempo fa a C D|Bari,Roma,Pisa,Milano|oggi,domani,lunedì",
    "nl": "kaartje naar C voor D|weer in C D|Ede,Rome,Breda,Luik|vandaag,morgen,maandag",
    "pt": "um bilhete para C D|como está o tempo em C D|Braga,Roma,Lima,Recife|hoje,amanhã,sábado",
    "ru": "билет в C на D|какая погода в городе C D|Омск,Рим,Сочи,Томск|сегодня,завтра,вторник",
    "zh": "订一张D去C的票|C D天气怎么样|北京,上海,南京,天津|今天,明天,周一",
}


def read_sections(path: Path) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("# "):
            own = sections.setdefault(line[2:], [])
        else:
            own += line.split(" | ")
    return sections


def unseen(section: str, lang: str) -> list[str]:
    """Read a section of replies.txt, without what the judge's written data has."""
    seen = set()
    for phrases in read_sections(JUDGE_DATA / f"{lang}.txt").values():
        for parts in (re.split(r"\(([^()]*)\)", phrase) for phrase in phrases):
            choices = [part.split("/") if i % 2 else [part] for i, part in enumerate(parts)]
            seen.update(" ".join("".join(one).casefold().split()) for one in product(*choices))
    replies = read_sections(Path(__file__).with_suffix(".txt"))[section]
    return [reply for reply in replies if reply.casefold() not in seen]


def as_typed(replies: Iterable[str]) -> list[str]:
    """Write each reply in lower case, and as a phone's keyboard would."""
    return [text for reply in replies for text in (reply.lower(), reply[0].upper() + reply[1:])]


def filled(nlp: Language, replies: list[str], slot: str, whole: bool = False) -> str:
    """Give the share of the replies that fill a slot, and the mean score of those that do."""
    scores = [
        max(own)
        for reply in replies
        if (
            own := [
                found.score
                for found in parse(nlp, reply, expected=[slot]).slots
                if found.slot == slot and (found.text == reply or not whole)
            ]
        )
    ]
    mean = f" at {sum(scores) / len(scores):.2f}" if scores else ""
    return f"{100 * len(scores) / len(replies):.1f}%{mean}"


def written(nlp: Language, slots: list[str], lang: str = "en") -> None:
    """slots: The first holds cities."""
    replies = as_typed(unseen(f"non-answers {lang}", lang))
    shares = ", ".join(f"{slot} {filled(nlp, replies, slot)}" for slot in slots)
    print(f"{lang}: {len(replies)} non-answers fill {shares}")
    tagger = nlp.get_pipe("constrained_slot_tagger")
    cities = unseen(f"cities {lang}" if lang in ("ru", "zh") else "cities", lang)
    cities = [c for c in cities if not tagger.has_seen(slots[0], [t.text for t in nlp.make_doc(c)])]
    shares = (filled(nlp, own, slots[0], True) for own in (cities, [*map(str.lower, cities)]))
    print("    {} unseen cities fill it whole: {}; in lower case: {}".format(len(cities), *shares))


def gold_docs(records: list[Record], lang: str) -> list[Doc]:
    nlp, problems = make_blank(lang), Problems(0)
    for record in records:
        mend(record, problems)
    return [make_gold(record, nlp, problems) for record in records if record.text.strip()]


def small_bot(lang: str) -> Language:
    *sentences, cities, dates = BOTS[lang].split("|")
    records = []
    for sentence, city, date in product(sentences, cities.split(","), dates.split(",")):
        text = re.sub("[CD]", lambda gap: {"C": city, "D": date}[gap[0]], sentence)  # noqa: B023
        spans = [
            LabelledSpan(text.index(value), text.index(value) + len(value), slot)
            for value, slot in ((city, "city"), (date, "date"))
        ]
        records.append(Record("", text, sorted(spans)))
    return train(gold_docs(records, lang), lang=lang, preset="fast", quiet=True)


def read_restaurants(path: Path) -> list[Record]:
    records = []
    for turn in json.loads(path.read_text(encoding="utf-8")):
        spans = [
            LabelledSpan(span.get("startIndex", 0), span["endIndex"], label["slot"])
            for label in turn.get("labels", ())
            for span in [label["valueSpan"]]
        ]
        asked = sorted(set(turn.get("context", {}).get("requestedSlots", ())))
        records.append(Record(str(path), turn["userInput"].get("text", ""), spans, expected=asked))
    return records


def restaurants(folder: Path, splits: list[str], test: str, preset: str, limit: int | None) -> None:
    turns = read_restaurants(folder / f"{test}.json")[:limit]
    for split in splits:
        records = read_restaurants(folder / f"{split}.json")
        nlp = train(gold_docs(records, "en"), preset=preset, quiet=True)
        without, given = f1(nlp, turns, False), f1(nlp, turns, True)
        print(f"{len(records)} turns: F1 {without:.1f}; with the requested slots {given:.1f}")


def f1(nlp: Language, turns: list[Record], with_expected: bool) -> float:
    right = total = 0
    for turn in turns:
        keywords: dict[str, Any] = {"expected": turn.expected or None} if with_expected else {}
        found = {(s.start, s.end, s.slot) for s in parse(nlp, turn.text, **keywords).slots}
        right += len(found & {span[:3] for span in turn.spans})
        total += len(found) + len(turn.spans)
    return 200 * right / total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["written", "languages", "restaurants"])
    parser.add_argument("path", nargs="?", type=Path, help="a pipeline, or the corpus's folder")
    parser.add_argument("--slots", nargs="+", default=["city", "contact", "date"])
    parser.add_argument("--splits", nargs="+", default=["train_7", "train_5", "train_3"])
    parser.add_argument("--test", default="test")
    parser.add_argument("--preset", default="fast")
    parser.add_argument("--limit", type=int, help="how many test turns to read")
    arguments = parser.parse_args()
    if arguments.what == "written":
        written(spacy.load(arguments.path), arguments.slots)
    elif arguments.what == "languages":
        for lang in BOTS:
            written(small_bot(lang), ["city", "date"], lang)
    else:
        restaurants(
            arguments.path, arguments.splits, arguments.test, arguments.preset, arguments.limit
        )


if __name__ == "__main__":
    main()
