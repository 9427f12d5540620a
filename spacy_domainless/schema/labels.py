"""A tagger's labels, and the names by which a caller refers to them."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any

Label = tuple[str, str | None]  # a slot and its role


def checked_strings(name: str, strings: Any) -> list[str]:
    """Copy a collection of strings. A set is sorted, so that its order is repeatable."""
    if isinstance(strings, str | bytes) or not isinstance(strings, Iterable):
        raise TypeError(f"{name} must be a collection of strings, such as a list: got {strings!r}.")
    listed = list(strings)
    if not all(issubclass(kind, str) for kind in set(map(type, listed))):
        odd = next(item for item in listed if not isinstance(item, str))
        raise TypeError(f"{name} must hold only strings: got {odd!r}.")
    return sorted(listed) if isinstance(strings, set | frozenset) else listed


def nearest_name(name: str, known: Iterable[str], cutoff: float = 0.0) -> str | None:
    folded = {other.casefold(): other for other in known}
    close = get_close_matches(name[:100].casefold(), folded, n=1, cutoff=cutoff)
    return folded[close[0]] if close else None


def unknown_name(kind: str, name: str, where: str, known: Iterable[str]) -> ValueError:
    nearest = nearest_name(name, known)
    hint = f"Did you mean {nearest!r}?" if nearest else f"The model has no {kind}s."
    return ValueError(f"constrained_slot_tagger: unknown {kind} {name!r} in {where}. {hint}")


class Labels:
    """Lookups over the labels. `city` names all the roles of that slot, and `city:origin` one."""

    def __init__(self, labels: Iterable[Sequence], counts: Sequence[Sequence[int]]) -> None:
        """counts: For each label, its spans in training and how many of those were capitalised."""
        self.labels: list[Label] = [(slot, role) for slot, role in labels]
        self.numbers = {label: number for number, label in enumerate(self.labels)}
        self.slots = list(dict.fromkeys(slot for slot, _ in self.labels))
        self.slot_numbers = {slot: number for number, slot in enumerate(self.slots)}
        self.named: dict[str, list[int]] = {}
        for number, (slot, role) in enumerate(self.labels):
            for name in (slot,) if role is None else (slot, f"{slot}:{role}"):
                self.named.setdefault(name, []).append(number)
        self.counts = counts
        self.trained = [number for number, (count, _) in enumerate(counts) if count]
        self.trained_named = {
            name: [number for number in numbers if counts[number][0]]
            for name, numbers in self.named.items()
        }
        self.has_roles = any(role is not None for _, role in self.labels)

    def slot_of_each(self) -> list[int]:
        return [self.slot_numbers[slot] for slot, _ in self.labels]

    def holds_names(self, slot: str) -> bool:
        """Whether training mostly wrote this slot's values with a capital."""
        counts = [self.counts[number] for number in self.named[slot]]
        return sum(capitalised for _, capitalised in counts) > 0.7 * sum(n for n, _ in counts)
