"""The fixed calls on histories of scores."""

import math

from ix_audit.modules.markov.suite import crosses
from ix_audit.modules.markov.suite.common import (
    LENGTHS,
    PAST_TWO_BYTES,
    SIZES,
    ordinary,
)
from ix_audit.modules.markov.suite.crosses import Calls
from ix_audit.operations import Arguments
from ix_audit.search.sampler import SuiteSampler


def evolution() -> Calls:
    def plain(sampler: SuiteSampler, length: int = 0, bins: int = 0) -> Arguments:
        scores = [sampler.randint(0, 9973) / 100 for _ in range(length or sampler.randint(12, 40))]
        return {"quality_history": scores, "n_states": bins or sampler.randint(2, 4)}

    yield from ordinary("evolution", plain)
    sampler = SuiteSampler("histories")
    yield from (plain(sampler, length) for length in (*LENGTHS, PAST_TWO_BYTES))
    yield from (plain(sampler, 20 * bins, bins) for bins in (*SIZES[:-2], 257))
    for scores in ([], [1], [2, 2, 2], [0, 1, 1], [2, 1, 0, 1], [0, 1e-13, 0], [0, math.nan, 1]):
        yield {"quality_history": scores, "n_states": 3}
    yield {"quality_history": [0.1, 0.4, 0.2], "n_states": 3}
    scores = plain(sampler, 100)["quality_history"]
    for shift, scale in ((0, 1), (1e9, 1), (-1e9, 1), (0, 1e-10), (0, 1e100)):
        yield {"quality_history": [shift + scale * score for score in scores], "n_states": 4}
    for place in (0, 70, 98):  # One change at a time, which a cache with a weak key overlooks.
        scores = [*scores[:place], 99.73 - scores[place], *scores[place + 1 :]]
        yield {"quality_history": scores, "n_states": 4}
    yield {"quality_history": [-1.5e308, 1.5e308, 0, -1.5e308], "n_states": 2}
    yield from crosses.histories()
