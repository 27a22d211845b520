"""Training that follows midpoints, against fractions and against plain balls."""

import random
from fractions import Fraction as F

import numpy as np
import pytest
from flint import arb, ctx

from ix_audit.reference import Hmm
from ix_audit.reference.exact.arithmetic import FRACTIONS
from ix_audit.reference.exact.rationals import to_flint
from ix_audit.reference.hmm import training
from ix_audit.reference.hmm.amplification import spread
from ix_audit.reference.hmm.trellis import Parameters
from tests.reference.models import WEATHER


def random_case(seed):
    """Some parameters are 0, and some far below the range of doubles."""
    generator = random.Random(seed)
    size, alphabet = generator.randint(1, 3), generator.randint(2, 3)

    def row(width):
        weights = generator.choices([0, 1, 3, 8, 20, F(1, 2**1200)], k=width - 1)
        weights.insert(generator.randrange(width), 5)
        return [F(weight) / sum(weights) for weight in weights]

    hmm = Hmm(row(size), [row(size) for _ in range(size)], [row(alphabet) for _ in range(size)])
    lengths = generator.choice([[1], [9], [4, 1, 5]])
    return hmm, [hmm.sample(n, seed + k).observations for k, n in enumerate(lengths)], generator


@pytest.mark.parametrize("seed", range(25))
def test_the_bound_holds_at_the_corners_of_the_balls(seed):
    hmm, sequences, generator = random_case(seed)
    joined = np.concatenate(sequences), np.array(list(map(len, sequences)))
    middle, width = hmm._model.parameters(FRACTIONS).values(), F(1, 2**100)

    def reestimated(values):
        start = Parameters.of_values(values, hmm.n_states)
        step = training._reestimate(sequences, start, [], FRACTIONS)
        return [step.likelihood, *step.following[0].values()]

    with ctx.workprec(400):
        balls = [value * arb(1, 2.0**-100) for value in middle]
        errors, likelihood_error = spread(balls, hmm.n_states, *joined)
        assert max(errors) < 5 * len(joined[0]) * 2.0**-100
        centre = reestimated(middle)
        for _ in range(3):
            corner = [value * to_flint(1 + generator.choice([-1, 1]) * width) for value in middle]
            triples = zip(centre, reestimated(corner), [likelihood_error, *errors], strict=True)
            for at_centre, at_corner, error in triples:
                assert training._widened(arb(at_centre), error).contains(arb(at_corner).mid())


@pytest.mark.parametrize(
    ("model", "sequences", "steps"),
    [
        (WEATHER, [Hmm(*WEATHER).sample(n, seed=n).observations for n in (60, 30)], 80),
        (WEATHER, [[0, 1] * 10], 70),  # Parameters vanish ever faster, past what the proof allows.
    ],
)
def test_following_midpoints_gives_the_same_model(model, sequences, steps, monkeypatch):
    plain = Hmm(*model).baum_welch(sequences, steps)
    monkeypatch.setattr(training, "_LEAST_SAVING", -100)
    monkeypatch.setattr(training, "_USUAL_LOSS", 0.01)  # So that the run has to start again.
    run = training.Training(Hmm(*model)._model, sequences, steps, None)
    bounded = run.iterate(steps)
    assert 0.01 < run.bounded_loss < 3
    assert bounded.floats() == plain.floats()
    assert bounded.likelihood.ball.overlaps(plain.likelihood.refine(256).ball)
