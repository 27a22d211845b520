"""Hidden Markov models, and sequences that fit them, ignore them or contradict them."""

from itertools import accumulate

from ix_audit.modules.markov.generators import transitions
from ix_audit.modules.markov.generators.rows import LARGE, just_off, large_table, stochastic_rows
from ix_audit.modules.markov.shapes import HmmParameters, ObservedArguments, States
from ix_audit.operations import Matrix
from ix_audit.search.sampler import Sampler

MAX_CELLS = 12_000
"""Of states times symbols observed: the exact tables cost some microseconds a cell."""
MOST_AIMED_CELLS = 300_000
MOST_AIMED_STATES = 600


def model(sampler: Sampler) -> HmmParameters:
    size = sampler.size()
    symbols = sampler.randint(71, 300) if size < 10 and sampler.chance(0.02) else sampler.size()
    if sampler.aimed_sizes and sampler.chance(0.3):
        size = sampler.aimed_size(MOST_AIMED_STATES) or size
        symbols = sampler.aimed_size(MOST_AIMED_CELLS // size) or symbols
    emission = _emission(sampler, size, symbols)
    if sampler.chance(0.04):
        emission = just_off(sampler, emission)
    hmm = HmmParameters(
        transitions.distribution(sampler, size), transitions.transition(sampler, size), emission
    )
    if sampler.chance(0.04):
        hmm.transition = just_off(sampler, hmm.transition)
    if sampler.chance(0.02):
        _add_tiny_entries(sampler, hmm)
    return hmm


def observed(sampler: Sampler) -> ObservedArguments:
    if sampler.chance(0.12):
        return _contradicted(sampler)
    hmm = model(sampler)
    length, symbols = min(sampler.length(), MAX_CELLS // len(hmm.initial)), len(hmm.emission[0])
    size = len(hmm.initial)
    length = sampler.aimed_size(MOST_AIMED_CELLS // (size + size**2 // 50)) or length
    if sampler.chance(0.65):
        observations = _sampled(sampler, hmm, length)
    else:
        period = sampler.choice((length, length, length, 1, 2, 3))
        observations = (sampler.choices(range(symbols), k=period) * length)[:length]
    return ObservedArguments(hmm.initial, hmm.transition, hmm.emission, observations)


def _emission(sampler: Sampler, size: int, symbols: int) -> Matrix:
    if size * symbols > LARGE**2 / 2 and sampler.aimed_sizes:
        return large_table(sampler, size, symbols)
    match sampler.pick({"dense": 5, "sparse": 2, "telling": 2, "tied": 1, "alike": 0.5}):
        case "telling":
            weights = _telling(sampler, size, symbols)
        case "tied":
            weights = [[sampler.choice((1.0, 2.0)) for _ in range(symbols)] for _ in range(size)]
        case "alike":
            weights = [sampler.weights(symbols)] * size
        case shape:
            weights = [
                sampler.weights(symbols, 1 if shape == "dense" else 0.5) for _ in range(size)
            ]
    return stochastic_rows(sampler, weights)


def _telling(sampler: Sampler, size: int, symbols: int) -> Matrix:
    """Each state has its own symbol, and emits the others seldom or never."""
    noises = [sampler.choice((0, 0.1, 0.01, 0.001, 0.001, sampler.small())) for _ in range(size)]
    return [
        [1 if symbol == state % symbols else noise for symbol in range(symbols)]
        for state, noise in enumerate(noises)
    ]


def _add_tiny_entries(sampler: Sampler, hmm: HmmParameters) -> None:
    """Zeros become entries whose products leave the range of doubles, as after long training."""
    tiny = 10.0 ** -sampler.choice((100, 200, 300))
    for row in (hmm.initial, *hmm.transition, *hmm.emission):
        row[:] = [entry or sampler.or_zero(tiny, 0.7) for entry in row]


def _sampled(sampler: Sampler, hmm: HmmParameters, length: int) -> States:
    states, symbols = range(len(hmm.initial)), range(len(hmm.emission[0]))
    transition, emission = (
        [list(accumulate(row)) for row in rows] for rows in (hmm.transition, hmm.emission)
    )
    observations, row = [], list(accumulate(hmm.initial))
    for _ in range(length):
        (state,) = sampler.choices(states, cum_weights=row)
        observations += sampler.choices(symbols, cum_weights=emission[state])
        row = transition[state]
    return observations


def _contradicted(sampler: Sampler) -> ObservedArguments:
    """Long runs, each of which speaks for one state, in an order that the chain may forbid."""
    sampler.mark("unusual")
    size = sampler.choice((2, 2, 2, 3, 4))
    symbols = sampler.choice((2, size, size, size + 1))
    shape = sampler.pick(
        {transitions.left_to_right: 3, transitions.absorbing: 1, transitions.decomposable: 1}
    )
    order = sampler.sample(range(symbols), symbols)
    if sampler.chance(0.6):
        order = sorted(range(min(size, symbols)), reverse=True)
    observations: States = []
    for symbol in (order * 2)[: sampler.choice((2, 2, 3))]:
        observations += [symbol] * sampler.spread(*sampler.pick({(1, 5): 1, (100, 500): 4}))
    return ObservedArguments(
        transitions.distribution(sampler, size),
        stochastic_rows(sampler, shape(sampler, size)),
        stochastic_rows(sampler, _telling(sampler, size, symbols)),
        observations,
    )
