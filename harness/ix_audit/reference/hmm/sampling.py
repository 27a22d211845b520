"""Drawing states and symbols with a model's exact probabilities."""

import random
from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from ix_audit.reference.exact.rows import Row
from ix_audit.reference.hmm.trellis import Model


class Sample(NamedTuple):
    states: list[int]
    observations: list[int]


def draw_sample(model: Model, length: int, seed: int) -> Sample:
    draw = random.Random(seed).randrange

    def sampler(row: Row) -> Callable[[], int]:
        columns = sorted(row.weights)
        sums, total = list(accumulate(map(row.weights.__getitem__, columns))), row.total
        return lambda: columns[bisect_right(sums, draw(total))]

    moves, emits = list(map(sampler, model.transition)), list(map(sampler, model.emission))
    sample, move = Sample([], []), sampler(model.initial)
    for _ in range(length):
        state = move()
        sample.states.append(state)
        sample.observations.append(emits[state]())
        move = moves[state]
    return sample
