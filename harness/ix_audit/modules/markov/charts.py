"""The data of the report's figures: the subject's answers beside the exact ones."""

from ix_audit.audit.asking import Ask
from ix_audit.audit.results import Chart, Curve
from ix_audit.calls import Json, to_wire
from ix_audit.modules.markov.measures.lesson import training_steps
from ix_audit.modules.markov.measures.truths import training_scores
from ix_audit.operations import Matrix
from ix_audit.reference import Chain, Hmm


def _curves(name: str, x: Json, answers: Json, truths: Json) -> list[Curve]:
    exact = Curve("exact", list(x), to_wire(list(map(float, truths))), True)
    return [Curve(name, list(x), to_wire(answers), False), exact]


def _forward_error(ask: Ask, name: str) -> Chart:
    """Symbols that speak for a state which is never left, then as many that speak against it."""
    model: Json = {
        "initial": [1, 0],
        "transition": [[0.99, 0.01], [0, 1]],
        "emission": [[0.99, 0.01], [0.01, 0.99]],
    }
    hmm, lengths = Hmm(*model.values()), range(50, 601, 50)
    errors = []
    for length in lengths:
        symbols = [1] * (length * 2 // 5) + [0] * (length * 3 // 5)
        answer = ask("hmm.forward", **model, observations=symbols)
        errors.append(round(answer - float(hmm.log_likelihood(symbols)), 6) + 0.0)
    return Chart(
        "forward-error",
        "forward on a two-state model whose evidence turns",
        "symbols (two fifths 1, then 0)",
        "error in the log-likelihood",
        _curves(name, lengths, errors, [0] * len(lengths)),
    )


def _parity(ask: Ask, name: str) -> Chart:
    path: Matrix = [[0, 1, 0], [0.5, 0, 0.5], [0, 1, 0]]
    steps = range(1, 13)
    replies = [ask("handler.markov", transition_matrix=path, steps=count) for count in steps]
    shares = [reply["stationary_distribution"][1] for reply in replies]
    truth = Chain(path).stationary_distribution()[1]
    return Chart(
        "parity",
        "ix_markov on the periodic path 0–1–2",
        "steps",
        "stationary probability of state 1",
        _curves(name, steps, shares, [truth] * len(steps)),
    )


def _cutoff_bias(ask: Ask, name: str) -> Chart:
    leak: Matrix = [[0.9, 0.1], [0, 1]]
    cutoffs = [2, 5, 10, 20, 30, 50, 100, 200]
    walks = {"transition": leak, "from": 0, "to": 1, "n_simulations": 10_000, "seed": 42}
    means = [ask("chain.mean_first_passage", **walks, max_steps=cutoff) for cutoff in cutoffs]
    truth = Chain(leak).hitting_times(to=1)[0]
    return Chart(
        "cutoff-bias",
        "mean_first_passage with 10,000 walks",
        "max_steps",
        "mean time to leave a state",
        _curves(name, cutoffs, means, [truth] * len(cutoffs)),
        x_scale="log",
    )


def _training(ask: Ask, name: str) -> Chart:
    uniform = [[0.5, 0.5]] * 2
    starts = {
        "asymmetric": ([0.6, 0.4], [[0.4, 0.6], [0.6, 0.4]], [[0.6, 0.4], [0.4, 0.6]]),
        "symmetric": ([0.5, 0.5], uniform, [[0.6, 0.4]] * 2),
    }
    curves = []
    for label, (initial, transition, emission) in starts.items():
        training: Json = {"initial": initial, "transition": transition, "emission": emission}
        training |= {"observations": [0, 1] * 50, "max_iter": 7, "tol": 1e-10}
        scores = [score for _, score in training_steps(ask, **training)]
        truths = training_scores(**training)
        curves += _curves(f"{name}, {label} start", range(len(scores)), scores, truths)
    return Chart(
        "training", "baum_welch on alternating symbols", "re-estimations", "log-likelihood", curves
    )


CHARTS = (_forward_error, _parity, _cutoff_bias, _training)
