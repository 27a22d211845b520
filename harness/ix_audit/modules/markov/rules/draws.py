"""The rules for rng.*, from a ChaCha12 that shares no code with any subject."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from ix_audit.errors import LimitError
from ix_audit.judge.rulings import agrees, diverges, kind_of, refused, undecided, with_truth
from ix_audit.modules.markov.shapes import DrawArguments
from ix_audit.verdicts import Judgement

MAX_DRAWS = 2_000_000
DRAWS_PER_BLOCK = 8
NEIGHBOURS = 64
"""How far before and after the asked draws a shifted stream is looked for."""

Words = NDArray[np.uint32]
_LEFT = {1: [1, 2, 3, 0], 2: [2, 3, 0, 1], 3: [3, 0, 1, 2]}


def _rule(
    arguments: DrawArguments, answer: Sequence[float] | None, *, as_fractions: bool
) -> Judgement:
    if arguments.count > MAX_DRAWS:
        raise LimitError(f"more draws than the limit of {MAX_DRAWS:,}")
    before = min(arguments.skip, NEIGHBOURS)
    words = stream(arguments.seed, arguments.skip - before, before + arguments.count + NEIGHBOURS)
    nearby = ((words >> np.uint64(11)) * 2.0**-53 if as_fractions else words).tolist()
    truth = nearby[before : before + arguments.count]
    ruling = _compare(answer, truth, nearby, 1 if as_fractions else 2**64)
    return with_truth(ruling, truth)


rule_u64 = partial(_rule, as_fractions=False)
rule_f64 = partial(_rule, as_fractions=True)


def _compare(
    answer: Sequence[float] | None, truth: list[float], nearby: list[float], bound: int
) -> Judgement:
    if answer is None:
        return refused()
    if len(answer) != len(truth):
        return diverges(f"{len(answer)} draws were given where {len(truth)} were asked for")
    for index, draw in enumerate(answer):
        if not 0 <= draw < bound:
            return diverges(f"draw {index} is {draw}, outside [0, {bound})", kind=kind_of([draw]))
    # An ulp is allowed in a fraction, since a JSON parser may be that far off.
    errors = [abs(given - true) for given, true in zip(answer, truth, strict=True)]
    wrong = next((index for index, error in enumerate(errors) if error > 2.0**-52), None)
    if wrong is None:
        return agrees()
    if max(errors) > 1e-6 * bound and set(answer).isdisjoint(nearby):
        return undecided("the draws come from another generator than StdRng, which is a convention")
    return diverges(
        f"the draws follow StdRng's stream, but draw {wrong} is given as {answer[wrong]} "
        f"where the truth is {truth[wrong]}"
    )


def stream(seed: int, skip: int, count: int) -> NDArray[np.uint64]:
    """The `count` 64-bit draws of rand's StdRng that follow the first `skip`."""
    first, offset = divmod(skip, DRAWS_PER_BLOCK)
    blocks = -(-(offset + count) // DRAWS_PER_BLOCK)
    counters = np.arange(blocks, dtype=np.uint64) + np.uint64(first)
    state = np.zeros((16, blocks), dtype=np.uint32)
    state[:4] = np.frombuffer(b"expand 32-byte k", dtype="<u4")[:, None]
    state[4:12] = np.array(_key(seed), dtype=np.uint32)[:, None]
    state[12], state[13] = counters & np.uint64(2**32 - 1), counters >> np.uint64(32)
    a, b, c, d = state.reshape(4, 4, -1)
    for _ in range(6):
        a, b, c, d = _quarter_rounds(a, b, c, d)
        a, b, c, d = _quarter_rounds(a, b[_LEFT[1]], c[_LEFT[2]], d[_LEFT[3]])
        b, c, d = b[_LEFT[3]], c[_LEFT[2]], d[_LEFT[1]]
    words = (np.concatenate([a, b, c, d]) + state).T.astype(np.uint64).reshape(-1, 2)
    draws: NDArray[np.uint64] = words[:, 0] | words[:, 1] << np.uint64(32)
    return draws[offset : offset + count]


def _quarter_rounds(a: Words, b: Words, c: Words, d: Words) -> tuple[Words, Words, Words, Words]:
    for first, second in ((16, 12), (8, 7)):
        a = a + b
        d = _rotate(d ^ a, first)
        c = c + d
        b = _rotate(b ^ c, second)
    return a, b, c, d


def _rotate(words: Words, bits: int) -> Words:
    return words << np.uint32(bits) | words >> np.uint32(32 - bits)


def _key(seed: int) -> list[int]:
    """Eight outputs of PCG32 (XSH RR), which is how rand expands a 64-bit seed."""
    key = []
    for _ in range(8):
        seed = (seed * 6364136223846793005 + 11634580027462260723) % 2**64
        word, turn = ((seed >> 18 ^ seed) >> 27) % 2**32, seed >> 59
        key.append((word >> turn | word << 32 - turn) % 2**32)
    return key
