"""What was wrong with the data, where, and what was done about it."""

from collections import Counter, defaultdict
from enum import Enum


class Kind(Enum):
    """A kind of problem: its severity, and its name in messages.

    error: an annotation is lost. warning: the data is used as it is, but is probably wrong.
    note: it was mended, or is of no use to a slot filler.
    """

    OUTSIDE_TEXT = "error", "span outside the text"
    OVERLAP = "error", "overlapping spans"
    EMPTY_SPAN = "error", "empty span"
    UNREAD = "error", "unreadable annotation"
    CUT_TOKEN = "warning", "span cuts a token"
    UTF16 = "warning", "UTF-16 offsets"
    MARKUP = "warning", "leftover markup"
    NO_SLOT_NAME = "warning", "brackets with no slot name"
    NEVER_RETURNED = "warning", "never returned"
    CONFLICT = "warning", "one text labelled two ways"
    BARE_VALUE = "warning", "value labelled elsewhere"
    THIN_SLOT = "warning", "thin slot"
    SIMILAR_NAMES = "warning", "similar names"
    DEV_REPEAT = "warning", "dev query repeats training"
    DECLARATION = "warning", "declaration"
    UNSUPPORTED = "warning", "not represented"
    NO_RESOLVER = "warning", "no resolver"
    LANGUAGE = "warning", "language"
    NO_EXAMPLES = "warning", "no examples"
    JOINED_ROWS = "warning", "rows joined"
    SHORT_ROW = "warning", "short row"
    UNKNOWN_FILE = "warning", "unknown file"
    MENDED = "note", "mended"
    PASSED_OVER = "note", "passed over"

    def __init__(self, severity: str, title: str) -> None:
        self.severity = severity
        self.title = title


class Problems:
    """Counts every problem, and keeps the first `limit` of each kind (all, if None)."""

    def __init__(self, limit: int | None = None) -> None:
        self.limit = limit
        self.counts: Counter[Kind] = Counter()
        self._lines: dict[Kind, list[str]] = defaultdict(list)
        self._named: set[str] = set()

    def add(self, kind: Kind, where: str, message: str) -> None:
        self.counts[kind] += 1
        if self.limit is None or self.counts[kind] <= self.limit:
            self._lines[kind].append(f"{where}: {kind.severity}: {kind.title}: {message}")

    def add_once(self, kind: Kind, where: str, message: str) -> None:
        """Name a thing where it first occurs, and never again."""
        if message not in self._named:
            self._named.add(message)
            self.add(kind, where, message)

    def count(self, severity: str) -> int:
        return sum(n for kind, n in self.counts.items() if kind.severity == severity)

    def lines(self, *, notes: bool = True) -> list[str]:
        """One line a problem, the worst kinds first."""
        lines = []
        for kind in Kind:
            if notes or kind.severity != "note":
                lines += self._lines[kind]
                if more := self.counts[kind] - len(self._lines[kind]):
                    lines.append(f"  and {more:,} more of this kind ({kind.title})")
        return lines
