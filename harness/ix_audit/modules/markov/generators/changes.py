"""A model that is asked, changed through its public fields, and asked again."""

from typing import get_args

from ix_audit.modules.markov import shapes
from ix_audit.modules.markov.generators import transitions
from ix_audit.modules.markov.generators.rows import stochastic_rows
from ix_audit.operations import Arguments
from ix_audit.search.sampler import Sampler

MOST_CELLS = 100_000


def chain(sampler: Sampler) -> Arguments:
    size = _size(sampler)

    def state() -> Arguments:
        return {
            "transition": transitions.transition(sampler, size),
            "state": sampler.randrange(size),
            "steps": sampler.aimed_size(5000) or sampler.choice((1, 3, 8, 40, 100, 600)),
        }

    query = sampler.choice(get_args(shapes.ChainQuery))
    return _before_and_after(sampler, state(), state()) | {"query": query}


def hmm(sampler: Sampler) -> Arguments:
    size, symbols = _size(sampler), sampler.randint(2, 5)
    length = min(max(sampler.length(), 2), MOST_CELLS // size)

    def state() -> Arguments:
        return {
            "initial": stochastic_rows(sampler, [sampler.weights(size)])[0],
            "transition": transitions.transition(sampler, size),
            "emission": stochastic_rows(sampler, [sampler.weights(symbols) for _ in range(size)]),
            "observations": sampler.choices(range(symbols), k=length),
        }

    query = sampler.choice(get_args(shapes.HmmQuery))
    return _before_and_after(sampler, state(), state()) | {"query": query}


def _size(sampler: Sampler) -> int:
    return max(sampler.size(), 2)


def _before_and_after(sampler: Sampler, before: Arguments, after: Arguments) -> Arguments:
    """Mostly one thing changes, which a cache that is keyed by the others overlooks."""
    changed = sampler.sample(list(after), sampler.choice((1, 1, 1, len(after))))
    if sampler.chance(0.4):
        changed = ["transition"]
    earlier = {f"earlier_{key}": (before if key in changed else after)[key] for key in after}
    return after | earlier
