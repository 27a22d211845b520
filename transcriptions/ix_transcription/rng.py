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
_DRAWS_PER_BLOCK = 8
_BLOCKS_PER_BATCH = 4096


class StdRng:
    """A stream of draws, handed out in arrays."""

    def __init__(self, seed: int) -> None:
        key = _key(unsigned(seed, "seed"))
        self._start = np.array([*_CHACHA_CONSTANTS, *key], dtype=np.uint32)
        self._position = 0

    def skip(self, count: int) -> None:
        self._position += unsigned(count, "skip")

    def u64(self, count: int) -> NDArray[np.uint64]:
        """The next `count` values of `random::<u64>()`."""
        require_room(count := unsigned(count, "count"))
        first, offset = divmod(self._position, _DRAWS_PER_BLOCK)
        self._position += count
        blocks = np.empty((-(-(offset + count) // _DRAWS_PER_BLOCK), _DRAWS_PER_BLOCK), np.uint64)
        for done in range(0, len(blocks), _BLOCKS_PER_BATCH):
            batch = blocks[done : done + _BLOCKS_PER_BATCH]
            _fill_blocks(len(batch), self._start, np.uint64((first + done) % U64_END), batch)
        return blocks.reshape(-1)[offset : offset + count]

    def f64(self, count: int) -> Floats:
        """The next `count` values of `random::<f64>()`: the top 53 bits, scaled into [0, 1)."""
        return (self.u64(count) >> np.uint64(11)).view(np.int64) * 2.0**-53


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


def _draw(mixed: Words, start: Words, k: int) -> Any:
    """Two words of a block's output, low first."""
    low, high = wrapped(mixed[k] + start[k]), wrapped(mixed[k + 1] + start[k + 1])
    return np.uint64(low) | (np.uint64(high) << np.uint64(32))


@loop(costs.of_blocks, fills=None)
def _fill_blocks(count: int, s: Any, first: np.uint64, blocks: NDArray[np.uint64]) -> None:
    for lane in lanes(count):
        counter = first + np.uint64(lane)
        low, high = np.uint32(counter), np.uint32(counter >> np.uint64(32))
        zero = wrapped(low ^ low)
        start = (
            wrapped(s[0] + zero), wrapped(s[1] + zero), wrapped(s[2] + zero), wrapped(s[3] + zero),
            s[4], s[5], s[6], s[7], s[8], s[9], s[10], s[11], low, high, zero, zero,
        )  # fmt: skip
        mixed = _double_round(_double_round(_double_round(start)))
        mixed = _double_round(_double_round(_double_round(mixed)))
        for k in range(_DRAWS_PER_BLOCK):
            blocks[lane, k] = _draw(mixed, start, 2 * k)
