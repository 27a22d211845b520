"""The exact values of the quantities in `lesson`. Nothing here asks a subject."""

from fractions import Fraction
from itertools import islice, pairwise

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure
from ix_audit.calls import Json
from ix_audit.errors import LimitError
from ix_audit.modules.markov.rules.evolution import CUTOFF, WALKS
from ix_audit.operations import Matrix
from ix_audit.reference import Chain, Hmm, Iterate, compare, quality_model


def _hmm(model: Json) -> Hmm:
    return Hmm(model["initial"], model["transition"], model["emission"])


def _shown(value: Json) -> Json:
    """A fraction while it is short enough to read."""
    if isinstance(value, list):
        return [_shown(item) for item in value]
    return value if isinstance(value, Fraction) and value.denominator < 100 else float(value)


def period(args: Json) -> dict[str, Json]:
    return {"period": Chain(args["transition_matrix"]).period}


def exponent(args: Json) -> dict[str, Json]:
    return {"exponent": Chain(args["transition"]).primitivity_exponent()}


def walks_in_time(args: Json) -> dict[str, Json]:
    walks = Chain(args["transition"]).passage(args["from"], args["to"], args["max_steps"])
    if walks.mean is None or float(walks.arrival_probability) > 1 - 1e-5:
        return {}
    return {
        "mean_under_cutoff": _shown(walks.mean),
        "arrival_probability": _shown(walks.arrival_probability),
    }


@measure()
def stationary(_: Ask, transition: Matrix, **_rest: Json) -> Json:
    return _shown(Chain(transition).stationary_distribution())


@measure()
def return_time(_: Ask, transition: Matrix, state: int) -> Json:
    return _shown(Chain(transition).hitting_times(to=state)[state])


@measure()
def expected_arrivals(_: Ask, **call: Json) -> float:
    walks = Chain(call["transition"]).passage(call["from"], call["to"], call["max_steps"])
    return float(call["n_simulations"] * walks.arrival_probability)


@measure()
def time_to_critical(_: Ask, quality_history: list[float], n_states: int) -> float:
    return float(quality_model(quality_history, n_states).mean_time_to_critical())


@measure()
def expected_falls(_: Ask, quality_history: list[float], n_states: int) -> float:
    model = quality_model(quality_history, n_states)
    walks = model.chain.passage(model.current_state, 0, CUTOFF)
    return WALKS * float(walks.arrival_probability)


@measure()
def likelihood(_: Ask, **model: Json) -> Json:
    return _shown(_hmm(model).likelihood(model["observations"]))


@measure()
def best_path_probability(_: Ask, **model: Json) -> Json:
    return _shown(_hmm(model).viterbi(model["observations"]).probability)


@measure()
def alpha(_: Ask, **model: Json) -> Matrix:
    return [list(map(float, row)) for row in _hmm(model).forward(model["observations"])]


@measure()
def beta(_: Ask, **model: Json) -> Matrix:
    return [list(map(float, row)) for row in _hmm(model).backward(model["observations"])]


def trained(**training: Json) -> Iterate:
    return _hmm(training).baum_welch(
        training["observations"], training["max_iter"], training["tol"]
    )


def training_scores(**training: Json) -> list[Json]:
    """The log-likelihood after 0, 1, … `max_iter` re-estimations."""
    count = training["max_iter"]
    iterates = _hmm(training).baum_welch_iterates(training["observations"], count)
    return [iterate.log_likelihood for iterate in islice(iterates, count + 1)]


@measure()
def trained_log_likelihood(_: Ask, **training: Json) -> float:
    return float(trained(**training).log_likelihood)


@measure()
def re_estimations(_: Ask, **training: Json) -> int:
    return trained(**training).iterations


@measure()
def increases(_: Ask, **training: Json) -> int:
    orders = [compare(after, before) for before, after in pairwise(training_scores(**training))]
    if None in orders:
        raise LimitError("two log-likelihoods are too close to tell apart")
    return orders.count(1)
