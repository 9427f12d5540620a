"""Keeping spaCy's string store from growing with every new word."""

import asyncio
from contextlib import ExitStack

from spacy.language import Language

# The tokenizer caches nothing within a zone, so the first words to arrive are kept for good.
KEPT_STRINGS = 30_000
ZONE_STRINGS = 100_000


class SharedZone:
    """One memory zone for all the work that overlaps in time.

    A vocabulary has room for only one zone, and closing it frees the words of every Doc made in
    it. So the last user closes it. Only the event loop's thread may enter and leave.
    """

    def __init__(self, nlp: Language) -> None:
        self._nlp, self._stack, self._users = nlp, ExitStack(), 0
        self._kept = len(nlp.vocab.strings) + KEPT_STRINGS
        self._closed = asyncio.Event()

    def enter(self) -> None:
        if not self._users:
            self._closed.clear()
            if len(self._nlp.vocab.strings) >= self._kept:
                self._stack.enter_context(self._nlp.memory_zone())
                self._kept = len(self._nlp.vocab.strings)
        self._users += 1

    def leave(self) -> None:
        self._users -= 1
        if not self._users:
            self._stack.close()
            self._closed.set()

    async def has_room(self) -> None:
        """Wait for a full zone to close, which it never would if slow work kept overlapping."""
        while self._users and len(self._nlp.vocab.strings) > self._kept + ZONE_STRINGS:
            await self._closed.wait()
