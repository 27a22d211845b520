"""rand 0.9's StdRng: ChaCha with 12 rounds, keyed from a 64-bit seed by PCG32."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ix_transcription.limits import require_room
from ix_transcription.values import U64_END, Floats, unsigned

Words = NDArray[np.uint32]

_CHACHA_CONSTANTS = (0x61707865, 0x3320646E, 0x79622D32, 0x6B206574)
_DOUBLE_ROUNDS = 6
_PCG_MULTIPLIER = 6364136223846793005
_PCG_INCREMENT = 11634580027462260723
_DRAWS_PER_BLOCK = 8
DRAWS_AT_ONCE = 2**16
"""So many stay in the processor's cache while they are mixed."""


class StdRng:
    """A stream of draws, handed out in arrays."""

    def __init__(self, seed: int) -> None:
        self._seed, self._position = unsigned(seed, "seed"), 0

    def skip(self, count: int) -> None:
        self._position += unsigned(count, "skip")

    def u64(self, count: int) -> NDArray[np.uint64]:
        """The next `count` values of `random::<u64>()`."""
        require_room(count := unsigned(count, "count"))
        draws = np.empty(count, np.uint64)
        for done in range(0, count, DRAWS_AT_ONCE):
            part = draws[done : done + DRAWS_AT_ONCE]
            first, offset = divmod(self._position + done, _DRAWS_PER_BLOCK)
            n_blocks = (offset + len(part) - 1) // _DRAWS_PER_BLOCK + 1
            part[:] = _blocks(self._seed, first, n_blocks)[offset : offset + len(part)]
        self._position += count
        return draws

    def f64(self, count: int) -> Floats:
        """The next `count` values of `random::<f64>()`: the top 53 bits, scaled into [0, 1)."""
        fractions: Floats = np.multiply((self.u64(count) >> 11).view(np.int64), 2.0**-53)
        return fractions


def _key(state: int) -> list[int]:
    words = []
    for _ in range(8):
        state = (state * _PCG_MULTIPLIER + _PCG_INCREMENT) % U64_END
        word, turn = (((state >> 18) ^ state) >> 27) % 2**32, state >> 59
        words.append(((word >> turn) | (word << (32 - turn))) % 2**32)
    return words


@lru_cache(maxsize=32)  # IX's callers use the same few seeds again and again.
def _blocks(seed: int, first: int, count: int) -> NDArray[np.uint64]:
    """The draws of consecutive blocks. Each is a 4 × 4 square of words; all are mixed at once."""
    numbers = np.arange(count, dtype=np.uint64) + np.uint64(first % U64_END)
    start = np.zeros((16, count), np.uint32)
    start[:12] = np.array([*_CHACHA_CONSTANTS, *_key(seed)], np.uint32)[:, np.newaxis]
    start[12], start[13] = numbers, numbers >> 32
    a, b, c, d = start.reshape(4, 4, count).copy()
    for _ in range(_DOUBLE_ROUNDS):
        _mix_columns(a, b, c, d)
        b, c, d = _turned(b, 1), _turned(c, 2), _turned(d, 3)  # The diagonals become columns.
        _mix_columns(a, b, c, d)
        b, c, d = _turned(b, 3), _turned(c, 2), _turned(d, 1)
    words = np.concatenate([a, b, c, d]) + start
    return np.ascontiguousarray(words.T, "<u4").view("<u8").reshape(-1)


def _turned(row: Words, places: int) -> Words:
    return np.concatenate([row[places:], row[:places]])


def _mix_columns(a: Words, b: Words, c: Words, d: Words) -> None:
    """ChaCha's quarter round, in place."""
    for total, added, rotated, bits in (a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7):
        total += added
        rotated ^= total
        carried = rotated >> (32 - bits)
        rotated <<= bits
        rotated |= carried
