"""Measures of training and decoding."""

from itertools import pairwise

from ix_audit.audit.asking import Ask, NoValue
from ix_audit.audit.measure import measure
from ix_audit.calls import Json
from ix_audit.modules.markov.shapes import States


def trained_model(ask: Ask, model: Json, observations: States, max_iter: int, tol: float) -> Json:
    if not max_iter:
        return model
    return ask("hmm.baum_welch", **model, observations=observations, max_iter=max_iter, tol=tol)


@measure()
def trained_likelihood(
    ask: Ask, model: Json, observations: States, max_iter: int, tol: float
) -> float:
    """The log-likelihood that the subject itself gives a sequence after training on it."""
    trained = trained_model(ask, model, observations, max_iter, tol)
    return float(ask("hmm.forward", **trained, observations=observations))


@measure()
def likelihood_gain(
    ask: Ask, model: Json, observations: States, iterations: tuple[int, int], tol: float
) -> float:
    """How much the log-likelihood rises from the first number of iterations to the second."""
    before, after = (
        trained_likelihood.function(ask, model, observations, count, tol) for count in iterations
    )
    return float(after - before)


@measure()
def forbidden_moves(ask: Ask, op: str, args: Json) -> list[tuple[int, int]]:
    """The moves of probability 0 in a decoder's answer. A decoder that refuses takes none."""
    try:
        answer = ask(op, **args)
    except NoValue as missing:
        if missing.outcome.kind != "error":
            raise
        return []
    path = answer["path"] if op == "hmm.viterbi" else answer
    return [(a, b) for a, b in pairwise(path) if args["transition"][a][b] == 0]
