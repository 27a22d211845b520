"""The chance of reaching some states, on chains shaped like protocols."""

import random
from fractions import Fraction as F

import numpy as np
import pytest
from scipy.sparse import csgraph

from ix_audit.reference import Chain
from ix_audit.reference.chain import reachability, structure
from ix_audit.reference.limits import patience
from tests.reference.models import encloses, random_row


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.parametrize("back", [[-2, -1, 0], []])
def test_reachability_solves_the_first_step_equations(seed, back, monkeypatch):
    """Moves go mostly forward and repeat, as in a protocol; some states and cycles are traps."""
    generator, size = random.Random(seed), 60

    def row(state):
        moves = generator.choices([*back, 1, 1, 2, 3, 5, 9], k=generator.choice([1, 1, 2, 3]))
        return random_row(generator, [min(max(state + move, 0), size - 1) for move in moves], 2)

    def shuffled_labels(graph, **options):
        count, labels = components(graph, **options)
        return count, np.random.default_rng(seed).permutation(count)[labels]

    rows, components = list(map(row, range(size))), csgraph.connected_components
    targets = generator.sample(range(size), generator.randrange(5))
    if seed % 2:
        monkeypatch.setattr(csgraph, "connected_components", shuffled_labels)
    if seed % 3:
        monkeypatch.setattr(reachability, "_MANY_STATES", 0)
        monkeypatch.setattr(reachability, "_PAY_EVERY", 5)
    chain = Chain(rows)
    chances = chain.hitting_probabilities(targets)
    possible = structure.reachable(chain._predecessors, targets)
    for state, moves in enumerate(rows):
        assert chances[state] == sum(p * (j in targets or chances[j]) for j, p in moves.items())
        assert (chances[state] > 0) == (not possible.isdisjoint(moves))
    with patience(fractions=0):
        assert encloses(chain.hitting_probabilities(targets), chances)


def test_a_certain_arrival_is_exactly_one_in_balls_too():
    rows = [{i + 1: F(1, 3), i + 2: F(2, 3)} for i in range(50)] + [{51: 1}, {51: 1}]
    with patience(fractions=0):
        chances = Chain(rows).hitting_probabilities(51)
    assert {(type(chance), chance) for chance in chances} == {(F, 1)}


def test_the_answer_for_many_states_reads_like_a_list():
    size = 10_050
    rows = [{size: F(1, 2 + i % 40), size + 1: 1 - F(1, 2 + i % 40)} for i in range(size)]
    chances = Chain([*rows, {size: 1}, {size + 1: 1}]).hitting_probabilities(size)
    truth = [*(row[size] for row in rows), 1, 0]
    assert (chances[3], chances[-2], chances[5:9], len(chances)) == (
        F(1, 5),
        1,
        truth[5:9],
        size + 2,
    )
    assert (chances == truth, truth == chances, chances != truth[1:]) == (True, True, True)
    with pytest.raises(IndexError):
        chances[size + 2]
