"""64-bit keys, and an open-addressing hash index from a key to an integer.

An index is an int64 array of shape (a power of two, 2). A row holds a key and its payload, or
zeros while it is free. Keys are odd, so none is 0, and an index is never over half full.
"""

import numpy as np

from .jit import inlined, kernel

# Unsigned, because a signed product must not overflow: the compiler would be free to change it.
_FIRST, _SECOND, _LAST = map(
    np.uint64, (0x2545F4914F6CDD1D, 0x61C8864680B583EB, 0x5851F42D4C957F2D)
)


@inlined
def mix(key: int, part: int, signed: bool = True) -> int:
    """Extend a key by one more integer. Saved models depend on every bit of every key.

    signed: Which of two equally good mixes to use: whether its shift copies the sign.
    """
    product = np.uint64(np.int64(key) ^ np.int64(part)) * _FIRST
    shifted = np.uint64(np.int64(product) >> 31) if signed else product >> np.uint64(31)
    return np.int64((product ^ shifted) * _SECOND + _LAST) | 1  # type: ignore[return-value]


@inlined
def home(index: np.ndarray, key: int) -> int:
    """The row at which the search for a key starts."""
    return (key >> 24) & (len(index) - 1)


@inlined
def _is_other(index: np.ndarray, row: int, key: int) -> bool:
    held = index[np.uint64(row), 0]
    return min(np.uint64(held), np.uint64(held ^ key)) != 0


@inlined
def locate(index: np.ndarray, key: int) -> int:
    """The row that holds a key, or the free row where it belongs."""
    row, mask = home(index, key), len(index) - 1
    # The first step takes no branch: whether it is needed is close to chance.
    row = (row + _is_other(index, row, key)) & mask
    while _is_other(index, row, key):
        row = (row + 1) & mask
    return row


@kernel
def build_index(keys: np.ndarray, payloads: np.ndarray, room: int) -> np.ndarray:
    """An index of the non-zero keys, with room for that many keys in all."""
    size = 16
    while size < 2 * room:
        size *= 2
    index = np.zeros((size, 2), np.int64)
    for i in range(len(keys)):
        if keys[i]:
            row = locate(index, keys[i])
            index[row, 0], index[row, 1] = keys[i], payloads[i]
    return index


@kernel
def with_room(index: np.ndarray, room: int) -> np.ndarray:
    """The same index, or a larger copy if it cannot hold that many keys in all."""
    if 2 * room <= len(index):
        return index
    return build_index(index[:, 0].copy(), index[:, 1].copy(), room)


def empty_index() -> np.ndarray:
    return np.zeros((16, 2), np.int64)


def index_items(index: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The keys in use and their payloads, in the order of the keys."""
    used = index[index[:, 0] != 0]
    used = used[used[:, 0].argsort()]
    return used[:, 0].copy(), used[:, 1].copy()
