"""Show a trained pipeline at work on queries from the test split."""

import itertools
from pathlib import Path

import srsly
import typer
from spacy.language import Language

from spacy_domainless.api import Result, find_components, load_pipeline, parse
from spacy_domainless.cli.app import user_errors

N_SHOWN = 5
N_SEARCHED = 300
OFF_TOPIC = ("who won the cup final", "why do cats purr")


def main(model: Path, data: Path) -> None:
    with user_errors():
        nlp = load_pipeline(model)
        rows = itertools.islice(srsly.read_jsonl(data), N_SEARCHED)
        texts = [row["text"] for row in rows if row["spans"]]
        print("Test queries, with the permitted slots predicted:")
        for text in texts[:N_SHOWN]:
            result = parse(nlp, text)
            print(f"  {marked_up(text, result)}{intent_note(result)}")
        if find_components(nlp)[1] and nlp.lang == "en":
            print("\nQueries that are off the topic:")
            for text in OFF_TOPIC:
                result = parse(nlp, text)
                print(f"  {marked_up(text, result)}{intent_note(result)}")
        if ambiguous := most_ambiguous(nlp, texts):
            text, *choices = ambiguous
            print("\nOne query, under two sets of permitted slots:")
            for permitted in choices:
                print(f"  {permitted}: {marked_up(text, parse(nlp, text, permitted=permitted))}")


def most_ambiguous(nlp: Language, texts: list[str]) -> tuple[str, list[str], list[str]] | None:
    """Find the query where a span most surely takes another slot once its own is forbidden.
    Values that training had in that other slot come first: their ambiguity is real.
    """
    tagger = nlp.get_pipe("constrained_slot_tagger")
    candidates = []
    for text in texts:
        found = parse(nlp, text).slots
        names = {slot.slot for slot in found}
        for slot in found if len(names) == len(found) else ():  # one span changes, not two
            others = [label for label in tagger.labels if label != slot.slot]
            for rival in parse(nlp, text, permitted=others).slots:
                if (rival.start, rival.end) == (slot.start, slot.end):
                    swapped = names - {slot.slot} | {rival.slot}
                    rank = tagger.has_seen(rival.slot, rival.text.split()), slot.score * rival.score
                    candidates.append((rank, text, sorted(names), sorted(swapped)))
    return max(candidates)[1:] if candidates else None


def intent_note(result: Result) -> str:
    if result.intent_score is None:
        return ""
    if result.intent is None:
        return f"  (turned away: the best intent scores {result.intent_score:.2f})"
    return f"  ({result.intent} {result.intent_score:.2f})"


def marked_up(text: str, result: Result) -> str:
    for slot in reversed(result.slots):
        text = f"{text[: slot.start]}[{slot.text}]({slot.slot} {slot.score:.2f}){text[slot.end :]}"
    return text


if __name__ == "__main__":
    typer.run(main)
