"""Baum–Welch in compiled doubles, for runs too long for balls. An estimate, not a proof.

Rounding can grow, near a saddle point, so a second run is disturbed at every step, and the
estimate ends as soon as the two part.
"""

from collections.abc import Iterator, Sequence
from itertools import compress, count, product

import numpy as np

from ix_audit.errors import LimitError
from ix_audit.reference.exact.arithmetic import balls
from ix_audit.reference.exact.certified import FIRST_PRECISION
from ix_audit.reference.hmm.model import Hmm
from ix_audit.reference.hmm.sequences import read_sequence
from ix_audit.reference.hmm.training import Estimate, KeptRows
from ix_audit.reference.hmm.trellis import Parameters, possible
from ix_audit.reference.hmm.wide_training import logarithm, narrowed, reestimate, widened

JITTER = 1e-13
MAX_SPREAD = 1e-8


def estimated_iterates(
    hmm: Hmm, observations: Sequence[int], max_spread: float = MAX_SPREAD
) -> Iterator[Estimate]:
    """The model, then each re-estimation; LimitError once rounding may have changed the course."""
    symbols, generator = read_sequence(observations, hmm.n_symbols), np.random.default_rng(0)
    size, lengths = hmm.n_states, np.array([len(symbols)])
    rows = [("initial", 0), *product(("transition", "emission"), range(size))]
    start = balls(FIRST_PRECISION).run(hmm._model.parameters)
    wide = disturbed = widened(start.values())
    kept: KeptRows = []
    for index in count():
        values = narrowed(wide)
        if not np.abs(values - narrowed(disturbed)).max() <= max_spread:
            raise LimitError(f"re-estimation {index:,} is too sensitive to rounding for doubles")
        wide, totals, (likelihood,) = reestimate(wide, size, symbols, lengths)
        possible(likelihood[1])
        yield Estimate(*Parameters.of_values(values.tolist(), size), logarithm(likelihood), kept)
        kept = list(compress(rows, totals[:, 1] == 0))
        disturbed = disturbed.copy()
        disturbed[:, 1] *= 1 + generator.uniform(-JITTER, JITTER, len(wide))
        disturbed = reestimate(disturbed, size, symbols, lengths)[0]
