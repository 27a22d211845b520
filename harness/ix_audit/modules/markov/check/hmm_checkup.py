"""Checking an HMM on its observations."""

import math
from typing import Any

from ix_audit.modules.markov.check.arguments import hmm_arguments, too_large_for_ix
from ix_audit.modules.markov.check.comparer import Comparer, not_made
from ix_audit.modules.markov.check.inputs import HmmModel
from ix_audit.reference import Hmm, Progress

USUAL_POSTERIORS = 200_000


def examine_hmm(comparer: Comparer, model: HmmModel) -> None:
    count, length = len(model.states), len(model.observations)
    last = len(model.symbols) - 1  # Named in each row, so that a last column of zeros still counts.
    hmm = Hmm(model.initial, model.transition, [{last: 0} | row for row in model.emission])
    comparer.note_rescaled(hmm.rescaled)
    costly = comparer.why_left_out(length * count, "posteriors", USUAL_POSTERIORS)
    _solve(comparer, hmm, model.observations, costly)

    comparer.obstacle = too_large_for_ix(count, max(count, len(model.symbols)))
    arguments = {} if comparer.obstacle else hmm_arguments(model)
    one_pass = length * count**2
    for op in ("hmm.forward", "hmm.viterbi", "handler.viterbi"):
        comparer.ask(op, arguments, {}, one_pass)
    for op in ("hmm.map_estimate", "hmm.forward_backward"):
        if costly:
            comparer.keep(not_made(op, {}, costly))
        else:
            comparer.ask(op, arguments, {}, 2 * one_pass)
    if (rounds := comparer.check_options.train) is not None:
        # A tolerance of 0 keeps IX from stopping before the re-estimations asked for.
        settings = {"max_iter": rounds, "tol": 0.0}
        comparer.ask("hmm.baum_welch", arguments, settings, 4 * rounds * one_pass)


def _solve(comparer: Comparer, hmm: Hmm, symbols: list[int], costly: str) -> None:
    found = comparer.checkup.exact

    def best_path(progress: Progress) -> list[int] | None:
        decoding = hmm.viterbi(symbols, progress)
        found["viterbi_log_probability"] = float(decoding.log_probability)
        found["viterbi_is_tied"] = decoding.is_tied
        return decoding.path

    def posteriors(progress: Progress) -> Any:
        return hmm.posterior_array(symbols, progress)[0].tolist()

    def likeliest_states(progress: Progress) -> list[int]:
        decoding = hmm.posterior_decoding(symbols, progress)
        found["posterior_path_is_possible"] = decoding.is_possible
        return decoding.path

    def trained(progress: Progress) -> dict[str, Any]:
        model = hmm.baum_welch(symbols, comparer.check_options.train or 0, progress=progress)
        return {
            "iterations": model.iterations,
            **dict(zip(("initial", "transition", "emission"), model.floats(), strict=True)),
        }

    comparer.solve("log_likelihood", lambda shown: float(hmm.log_likelihood(symbols, shown)))
    comparer.solve("viterbi_path", best_path)
    wanted = [("posteriors", posteriors, costly), ("posterior_path", likeliest_states, costly)]
    if comparer.check_options.train is not None:
        wanted.append(("baum_welch", trained, ""))
    for key, work, why_costly in wanted:
        if found.get("log_likelihood") == -math.inf:
            found[key] = None
        else:
            comparer.solve(key, work, why_costly)
