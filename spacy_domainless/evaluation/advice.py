"""The few things most worth doing next, drawn from the scores."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from .changes import causes_of_breaks
from .records import NO_INTENT

N_STEPS = 5
FEW_EXAMPLES = 10
VARIANT_NAMES = {
    "mark": "a closing mark or emoji",
    "tail": "a polite tail",
    "greeting": "a greeting",
    "capitals": "other capitals",
    "digits": "digits for number words",
    "typo": "one typo",
}

Scores = Mapping[str, Any]
Step = tuple[float, str]  # how many errors it concerns, and what to do


def next_steps(scores: Scores) -> list[str]:
    """Put first what must be mended before a release, and then what concerns the most errors."""
    urgent = [*_untrained(scores), *_broken(scores)]
    sources = (_confused_intents, _weakest_intent, _threshold, _weakest_slots, _typing)
    steps = sorted((step for source in sources for step in source(scores)), reverse=True)
    return (urgent + [sentence for errors, sentence in steps if errors])[:N_STEPS]


def counted(count: int, one: str, many: str | None = None) -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def _queries(count: int) -> str:
    return counted(count, "query", "queries")


def _some(names: Sequence[str], limit: int = 5) -> str:
    more = f" and {len(names) - limit} more" if len(names) > limit else ""
    return ", ".join(names[:limit]) + more


def _untrained(scores: Scores) -> Iterator[str]:
    for kind in ("intent", "slot"):
        if names := scores.get(f"untrained_{kind}s"):
            lacking = counted(len(names), kind)
            yield f"Train on examples of {_some(names)}: the model lacks {lacking} of this data."


def _broken(scores: Scores) -> Iterator[str]:
    if "baseline" in scores and (broken := scores["baseline"]["broken"]):
        cause, count = causes_of_breaks(scores["baseline"]["changes"])[0]
        yield (
            f"Look at the {_queries(broken)} that only the baseline gets right. "
            f'The commonest change is "{cause}" ({count:,}).'
        )


def _confused_intents(scores: Scores) -> Iterator[Step]:
    pairs = Counter[tuple[str, ...]]()
    for row in scores["intent_confusions"]:
        names = row["gold"], row["predicted"]
        if NO_INTENT not in names and row["gold"] not in scores.get("untrained_intents", ()):
            pairs[tuple(sorted(names))] += row["count"]
    for (first, second), count in pairs.most_common(1):
        if count > 1:
            yield (
                count,
                f"Add examples that tell {first} from {second}, or merge the two: "
                f"they are confused in {_queries(count)}.",
            )


def _weakest_intent(scores: Scores) -> Iterator[Step]:
    missed = Counter[str]()
    for name, row in scores["intents_per_type"].items():
        if row["gold"] and name not in scores.get("untrained_intents", ()):
            missed[name] = round(row["gold"] * (1 - row["r"]))
    for name, count in missed.most_common(1):
        gold = scores["intents_per_type"][name]["gold"]
        yield (
            count,
            f"Add examples of the intent {name}: it is missed in {count:,} of its "
            f"{_queries(gold)}.{_trained_on(scores, 'intents', name)}",
        )


def _threshold(scores: Scores) -> Iterator[Step]:
    if n_outside := scores["out_of_scope_queries"]:
        count = round(n_outside * (1 - scores["out_of_scope_r"]))
        yield (
            count,
            "Add out-of-scope examples, or raise intent_threshold: an intent is given to "
            f"{count:,} of the {_queries(n_outside)} that have none.",
        )
    if scores["intent_acc"] is not None:
        n_inside = sum(row["gold"] for row in scores["intents_per_type"].values())
        count = round(n_inside * (scores["intent_acc"] - scores["in_scope_r"]))
        yield (
            count,
            f"Weigh a lower intent_threshold: it turns away {_queries(count)} whose best intent "
            "is right. The report's table of thresholds shows the cost.",
        )


def _weakest_slots(scores: Scores) -> Iterator[Step]:
    rows = scores["slot_confusions"]
    rows = [row for row in rows if row["gold"] not in scores.get("untrained_slots", ())]
    first_of_kind = {row["kind"]: row for row in reversed(rows)}
    for kind, row in first_of_kind.items():
        gold, found, times = row["gold"], row["predicted"], counted(row["count"], "time")
        sentences = {
            "missed": f"Add examples of the slot {gold}, or list its values: it is missed {times}."
            + _trained_on(scores, "slots", gold),
            "spurious": f"Check that every {found} is annotated, and add queries that have none: "
            f"it is found {times} where the data has no slot.",
            "wrong edges": f"Check that spans of {gold} begin and end by one rule: "
            f"its edges are wrong {times}.",
        }
        confused = f"Add examples that tell {gold} from {found}: it is taken for that {times}."
        yield row["count"], sentences.get(kind, confused)


def _typing(scores: Scores) -> Iterator[Step]:
    broken = Counter({kind: row["broken"] for kind, row in scores.get("variants", {}).items()})
    for kind, count in broken.most_common(1):
        # Only some users type in any one way, so these weigh less than the errors that were seen.
        yield (
            count // 4,
            f"Add queries as users really type them, which the suggest command finds in a log: "
            f"{VARIANT_NAMES[kind]} breaks {count:,} of "
            f"{_queries(scores['variants'][kind]['queries'])}.",
        )


def _trained_on(scores: Scores, kind: str, name: str) -> str:
    count = scores.get("training_counts", {}).get(kind, {}).get(name)
    if count is None:
        return ""
    return f" Training had {'only ' if 0 < count < FEW_EXAMPLES else ''}{count:,}."
