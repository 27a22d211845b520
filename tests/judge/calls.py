"""Seeded calls on ordinary input, where a faultless subject and IX are both right."""

import random

from ix_audit.calls import Call, Outcome, to_wire
from ix_audit.judge import judge
from ix_audit.subjects.transcription import TranscriptionSubject

WEATHER = [[0.7, 0.3], [0.4, 0.6]]
WEATHER_HMM = {
    "initial": [0.6, 0.4],
    "transition": WEATHER,
    "emission": [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]],
}


def ruling(op, answer, **args):
    """The judgement on an answer; an Outcome is passed as it is."""
    outcome = answer if isinstance(answer, Outcome) else Outcome("ok", to_wire(answer))
    return judge(Call(op, to_wire(args)), outcome)


def ruling_on_ix(op, **args):
    call = Call(op, to_wire(args))
    return judge(call, TranscriptionSubject().ask(call))


def distribution(generator, size):
    """Twentieths, which make ties, or full doubles; never a zero."""
    if generator.random() < 0.5:
        cuts = [0, *sorted(generator.sample(range(1, 20), size - 1)), 20]
        return [(cuts[k + 1] - cuts[k]) / 20 for k in range(size)]
    weights = [generator.uniform(0.05, 1) for _ in range(size)]
    return [weight / sum(weights) for weight in weights]


def ordinary_call(op, generator):
    size, symbols = generator.randint(2, 4), generator.randint(2, 4)
    seed = generator.getrandbits(64)

    def matrix(width):
        return [distribution(generator, width) for _ in range(size)]

    chain = {"transition": matrix(size)}
    hmm = chain | {"initial": distribution(generator, size), "emission": matrix(symbols)}
    observed = hmm | {"observations": generator.choices(range(symbols), k=generator.randint(3, 25))}
    states = {"from": generator.randrange(size), "to": generator.randrange(size)}
    draws = {"seed": seed, "skip": generator.randrange(200), "count": generator.randint(2, 20)}
    args = {
        "chain.new": chain,
        "chain.state_distribution": chain
        | {"initial": hmm["initial"], "steps": generator.randrange(5)},
        "chain.stationary_distribution": chain | {"max_iter": 1000, "tol": 1e-12},
        "chain.simulate": chain | {"start_state": 0, "steps": 2000, "seed": seed},
        "chain.mean_first_passage": chain
        | states
        | {"n_simulations": generator.choice([100, 500, 2000]), "max_steps": 10**5, "seed": seed},
        "chain.is_ergodic": chain | {"steps": 100},
        "chain.absorbing_states": {"transition": [[1] + [0] * (size - 1), *matrix(size)[1:]]},
        "hmm.new": hmm,
        "hmm.baum_welch": observed
        | {"max_iter": generator.randint(1, 12), "tol": generator.choice([0, 1e-8, 0.1])},
        "handler.markov": {"transition_matrix": chain["transition"], "steps": 1000},
        "code.model_code_evolution": {
            "quality_history": [generator.uniform(0, 100) for _ in range(60)],
            "n_states": size,
        },
        "rng.u64": draws,
        "rng.f64": draws,
    }
    return Call(op, args.get(op, observed))


def ordinary_calls(op, count, seed=0):
    generator = random.Random(f"{op} {seed}")
    return [ordinary_call(op, generator) for _ in range(count)]
