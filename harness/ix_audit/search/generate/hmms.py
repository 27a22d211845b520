"""Hidden Markov models, and sequences that fit them, ignore them or contradict them."""

from ix_audit.operations import HmmParameters, Matrix, ObservedArguments, States
from ix_audit.search.generate import chains
from ix_audit.search.generate.dice import Dice

MAX_CELLS = 12_000
"""Of states times symbols observed: the exact tables cost some microseconds a cell."""


def model(dice: Dice) -> HmmParameters:
    size = dice.size()
    symbols = dice.randint(71, 300) if size < 10 and dice.chance(0.02) else dice.size()
    emission = _emission(dice, size, symbols)
    if dice.chance(0.04):
        emission = dice.just_off(emission)
    hmm = HmmParameters(chains.distribution(dice, size), chains.transition(dice, size), emission)
    if dice.chance(0.04):
        hmm.transition = dice.just_off(hmm.transition)
    if dice.chance(0.02):
        _add_tiny_entries(dice, hmm)
    return hmm


def observed(dice: Dice) -> ObservedArguments:
    if dice.chance(0.12):
        return _contradicted(dice)
    hmm = model(dice)
    length, symbols = min(dice.length(), MAX_CELLS // len(hmm.initial)), len(hmm.emission[0])
    if dice.chance(0.65):
        observations = _sampled(dice, hmm, length)
    else:
        period = dice.choice((length, length, length, 1, 2, 3))
        observations = (dice.choices(range(symbols), k=period) * length)[:length]
    return ObservedArguments(hmm.initial, hmm.transition, hmm.emission, observations)


def _emission(dice: Dice, size: int, symbols: int) -> Matrix:
    match dice.pick({"dense": 5, "sparse": 2, "telling": 2, "tied": 1, "alike": 0.5}):
        case "telling":
            weights = _telling(dice, size, symbols)
        case "tied":
            weights = [[dice.choice((1.0, 2.0)) for _ in range(symbols)] for _ in range(size)]
        case "alike":
            weights = [dice.weights(symbols)] * size
        case shape:
            weights = [dice.weights(symbols, 1 if shape == "dense" else 0.5) for _ in range(size)]
    return dice.rows(weights)


def _telling(dice: Dice, size: int, symbols: int) -> Matrix:
    """Each state has its own symbol, and emits the others seldom or never."""
    noises = [dice.choice((0, 0.1, 0.01, 0.001, 0.001, dice.small())) for _ in range(size)]
    return [
        [1 if symbol == state % symbols else noise for symbol in range(symbols)]
        for state, noise in enumerate(noises)
    ]


def _add_tiny_entries(dice: Dice, hmm: HmmParameters) -> None:
    """Zeros become entries whose products leave the range of doubles, as after long training."""
    tiny = 10.0 ** -dice.choice((100, 200, 300))
    for row in (hmm.initial, *hmm.transition, *hmm.emission):
        row[:] = [entry or tiny * dice.chance(0.7) for entry in row]


def _sampled(dice: Dice, hmm: HmmParameters, length: int) -> States:
    states, symbols = range(len(hmm.initial)), range(len(hmm.emission[0]))
    observations, row = [], hmm.initial
    for _ in range(length):
        (state,) = dice.choices(states, row)
        observations += dice.choices(symbols, hmm.emission[state])
        row = hmm.transition[state]
    return observations


def _contradicted(dice: Dice) -> ObservedArguments:
    """Long runs, each of which speaks for one state, in an order that the chain may forbid."""
    size = dice.choice((2, 2, 2, 3, 4))
    symbols = dice.choice((2, size, size, size + 1))
    shape = dice.pick({chains.left_to_right: 3, chains.absorbing: 1, chains.decomposable: 1})
    order = dice.sample(range(symbols), symbols)
    if dice.chance(0.6):
        order = sorted(range(min(size, symbols)), reverse=True)
    observations: States = []
    for symbol in (order * 2)[: dice.choice((2, 2, 3))]:
        observations += [symbol] * dice.spread(*dice.pick({(1, 5): 1, (100, 500): 4}))
    return ObservedArguments(
        chains.distribution(dice, size),
        dice.rows(shape(dice, size)),
        dice.rows(_telling(dice, size, symbols)),
        observations,
    )
