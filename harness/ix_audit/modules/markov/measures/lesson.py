"""The quantities that the lesson and the lecture print, from a subject's answers."""

import math
from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure
from ix_audit.calls import Json
from ix_audit.modules.markov.measures.hmms import trained_model
from ix_audit.operations import Matrix, Vector
from ix_audit.reference import Chain


@measure()
def average_stationary(ask: Ask, transition: Matrix, steps: list[int]) -> Vector:
    replies = [ask("handler.markov", transition_matrix=transition, steps=count) for count in steps]
    vectors = (reply["stationary_distribution"] for reply in replies)
    return [fmean(shares) for shares in zip(*vectors, strict=True)]


@measure()
def kac_return_time(ask: Ask, transition: Matrix, state: int) -> float:
    shares = ask("chain.stationary_distribution", transition=transition, max_iter=1000, tol=1e-10)
    return float(1 / shares[state])


@measure()
def solved_time_to_critical(ask: Ask, **history: Json) -> float:
    model = ask("code.model_code_evolution", **history)
    return float(Chain(model["transition_matrix"]).hitting_times(to=0)[model["current_state"]])


@measure()
def likelihood(ask: Ask, **model: Json) -> float:
    return math.exp(ask("hmm.forward", **model))


@measure()
def best_path_probability(ask: Ask, **model: Json) -> float:
    return math.exp(ask("hmm.viterbi", **model)["log_probability"])


@measure()
def alpha(ask: Ask, observations: list[int], **model: Json) -> Matrix:
    """α at a time is the likelihood of the symbols so far, shared out by their last posterior."""
    table = []
    for length in range(1, len(observations) + 1):
        prefix = model | {"observations": observations[:length]}
        so_far = likelihood.function(ask, **prefix)
        table.append([so_far * share for share in ask("hmm.forward_backward", **prefix)[-1]])
    return table


@measure()
def beta(ask: Ask, **model: Json) -> Matrix:
    """β = γ P(O) / α, whichever way the subject scales its own table."""
    total = likelihood.function(ask, **model)
    rows = zip(ask("hmm.forward_backward", **model), alpha.function(ask, **model), strict=True)
    return [[g * total / a for g, a in zip(*row, strict=True)] for row in rows]


@measure()
def trained_log_likelihood(ask: Ask, **training: Json) -> float:
    trained = ask("hmm.baum_welch", **training)
    return float(ask("hmm.forward", **trained, observations=training["observations"]))


def training_steps(
    ask: Ask, max_iter: int, tol: float, **start: Json
) -> Iterator[tuple[Json, float]]:
    """The model and its log-likelihood when 0, 1, … `max_iter` re-estimations are allowed."""
    observations = start.pop("observations")
    for allowed in range(max_iter + 1):
        model = trained_model(ask, start, observations, allowed, tol)
        yield model, ask("hmm.forward", **model, observations=observations)


@measure()
def re_estimations(ask: Ask, **training: Json) -> int:
    """The fewest that give the final model with a gain under `tol`; IX hides the count."""
    final = ask("hmm.baum_welch", **training)
    steps = pairwise(training_steps(ask, **training))
    for count, ((_, before), (model, after)) in enumerate(steps, 1):
        if model == final and abs(after - before) < training["tol"]:
            return count
    return int(training["max_iter"])


@measure()
def increases(ask: Ask, **training: Json) -> int:
    scores = [score for _, score in training_steps(ask, **training)]
    return sum(after > before for before, after in pairwise(scores))
