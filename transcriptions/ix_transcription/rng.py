"""rand 0.9's StdRng: ChaCha with 12 rounds, keyed from a 64-bit seed by PCG32."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ix_transcription import costs
from ix_transcription.limits import require_room
from ix_transcription.primitives import lanes, wrapped
from ix_transcription.speed import loop
from ix_transcription.values import U64_END, Floats, unsigned

Word = Any
"""32 bits; when interpreted, an array of them with one for each block."""
Words = tuple[Word, ...]

_CHACHA_CONSTANTS = (0x61707865, 0x3320646E, 0x79622D32, 0x6B206574)
_PCG_MULTIPLIER = 6364136223846793005
_PCG_INCREMENT = 11634580027462260723
_WORDS_PER_BLOCK = 16
_DRAWS_PER_BLOCK = 8


class StdRng:
    """A stream of draws, handed out in arrays."""

    def __init__(self, seed: int) -> None:
        key = _key(unsigned(seed, "seed"))
        self._head = tuple(np.array([*_CHACHA_CONSTANTS, *key], dtype=np.uint32))
        self._position = 0

    def skip(self, count: int) -> None:
        self._position += unsigned(count, "skip")

    def u64(self, count: int) -> NDArray[np.uint64]:
        """The next `count` values of `random::<u64>()`."""
        require_room(count := unsigned(count, "count"))
        first, offset = divmod(self._position, _DRAWS_PER_BLOCK)
        self._position += count
        draws = np.empty(-(-(offset + count) // _DRAWS_PER_BLOCK) * _DRAWS_PER_BLOCK, np.uint64)
        for done in range(0, len(draws), costs.LONG_DRAWS):
            high, low = divmod((first + done // _DRAWS_PER_BLOCK) % U64_END, 2**32)
            words = draws[done : done + costs.LONG_DRAWS].view(np.uint32)
            _fill_blocks(words, self._head, np.uint32(low), np.uint32(high))
        return draws[offset : offset + count]

    def f64(self, count: int) -> Floats:
        """The next `count` values of `random::<f64>()`: the top 53 bits, scaled into [0, 1)."""
        draws = self.u64(count)
        draws >>= np.uint64(11)
        fractions: Floats = np.multiply(draws.view(np.int64), 2.0**-53)
        return fractions


def _key(state: int) -> list[int]:
    words = []
    for _ in range(8):
        state = (state * _PCG_MULTIPLIER + _PCG_INCREMENT) % U64_END
        word, turn = (((state >> 18) ^ state) >> 27) % 2**32, state >> 59
        words.append(((word >> turn) | (word << (32 - turn))) % 2**32)
    return words


def _rotated(word: Word, bits: int) -> Word:
    return wrapped(wrapped(word << bits) | wrapped(word >> (32 - bits)))


def _quarter_round(a: Word, b: Word, c: Word, d: Word) -> Words:
    a = wrapped(a + b)
    d = _rotated(wrapped(d ^ a), 16)
    c = wrapped(c + d)
    b = _rotated(wrapped(b ^ c), 12)
    a = wrapped(a + b)
    d = _rotated(wrapped(d ^ a), 8)
    c = wrapped(c + d)
    b = _rotated(wrapped(b ^ c), 7)
    return a, b, c, d


def _double_round(x: Words) -> Words:
    """Mix the columns of the 4 × 4 state, then its diagonals."""
    a0, b0, c0, d0 = _quarter_round(x[0], x[4], x[8], x[12])
    a1, b1, c1, d1 = _quarter_round(x[1], x[5], x[9], x[13])
    a2, b2, c2, d2 = _quarter_round(x[2], x[6], x[10], x[14])
    a3, b3, c3, d3 = _quarter_round(x[3], x[7], x[11], x[15])
    a0, b1, c2, d3 = _quarter_round(a0, b1, c2, d3)
    a1, b2, c3, d0 = _quarter_round(a1, b2, c3, d0)
    a2, b3, c0, d1 = _quarter_round(a2, b3, c0, d1)
    a3, b0, c1, d2 = _quarter_round(a3, b0, c1, d2)
    return a0, a1, a2, a3, b0, b1, b2, b3, c0, c1, c2, c3, d0, d1, d2, d3


@loop(costs.of_drawing, fills=None, seconds_to_compile=1.0)
def _fill_blocks(words: NDArray[np.uint32], head: Words, first_low: Word, first_high: Word) -> None:
    """ChaCha's blocks from a given number on; `head` is the constants and the key."""
    for lane in lanes(len(words) // _WORDS_PER_BLOCK):
        low = wrapped(first_low + np.uint32(lane))
        high = wrapped(first_high + np.uint32(low < first_low))
        stream = wrapped(low ^ low)
        start = head + (low, high, stream, stream)  # noqa: RUF005 - numba cannot unpack here
        mixed = _double_round(_double_round(_double_round(start)))
        mixed = _double_round(_double_round(_double_round(mixed)))
        place = _WORDS_PER_BLOCK * lane
        _store_row(words, place, mixed[:4], start[:4])
        _store_row(words, place + 4, mixed[4:8], start[4:8])
        _store_row(words, place + 8, mixed[8:12], start[8:12])
        _store_row(words, place + 12, mixed[12:], start[12:])


def _store_row(words: NDArray[np.uint32], place: Any, mixed: Words, start: Words) -> None:
    """Written out, since only an innermost loop is vectorised."""
    words[place] = mixed[0] + start[0]
    words[place + 1] = mixed[1] + start[1]
    words[place + 2] = mixed[2] + start[2]
    words[place + 3] = mixed[3] + start[3]
