"""Checking an HMM on its observations."""

import math
from dataclasses import replace
from fractions import Fraction
from itertools import chain
from typing import Any

from ix_audit.check.arguments import hmm_parameters, too_large_for_ix
from ix_audit.check.comparer import WITH_FULL, Comparer, not_made
from ix_audit.check.inputs.models import HmmModel
from ix_audit.check.results import Answer
from ix_audit.modules.markov.rules.truths import best_decoding, hmm_of
from ix_audit.modules.markov.shapes import HmmParameters
from ix_audit.reference import Hmm, Progress

USUAL_POSTERIORS = 200_000
USUAL_SEQUENCES = 20
"""IX takes one sequence in a call, and is asked about so many by default."""


def examine_hmm(comparer: Comparer, model: HmmModel) -> None:
    count, sequences, checkup = len(model.states), model.sequences, comparer.checkup
    if not sequences:
        _ask_of_parameters(comparer, model)
        return
    hmm = _reference(model)
    comparer.note_rescaled(hmm.rescaled)
    costly = comparer.why_left_out(len(model.observations) * count, "posteriors", USUAL_POSTERIORS)
    if len(sequences) == 1:
        _solve(comparer, hmm, sequences[0], costly)
    else:
        for symbols in sequences:
            checkup.exact = {}
            _solve(comparer, hmm, symbols, costly)
            checkup.exact_by_sequence.append(checkup.exact)
        checkup.exact = _together(checkup.exact_by_sequence)
    if comparer.check_options.train is not None:
        _train(comparer, hmm, model, comparer.check_options.train)
    _ask(comparer, model, costly)


def _ask_of_parameters(comparer: Comparer, model: HmmModel) -> None:
    comparer.note(
        "There are no observations, so only the parameters and the chain of hidden states were "
        "checked. For likelihoods and paths, pass --observations with a file of them."
    )
    count = len(model.states)
    comparer.obstacle = too_large_for_ix(count, max(count, len(model.symbols)))
    comparer.ask("hmm.new", {} if comparer.obstacle else hmm_parameters(model), {})


def _reference(model: HmmModel) -> Hmm:
    """Where IX's doubles spell the user's numbers, the judge's exact answers are ours too."""
    count, width = len(model.states), len(model.symbols)
    rows = [model.initial, *model.transition, *model.emission]
    is_exact = all(Fraction not in map(type, row.values()) for row in rows)
    if is_exact and not too_large_for_ix(count, max(count, width)):
        return hmm_of(HmmParameters(**hmm_parameters(model)))
    last = {width - 1: 0}  # Named in each row, so that a last column of zeros still counts.
    return Hmm(model.initial, model.transition, [last | row for row in model.emission])


def _solve(comparer: Comparer, hmm: Hmm, symbols: list[int], costly: str) -> None:
    found = comparer.checkup.exact

    def best_path(_: Progress) -> list[int] | None:
        decoding = best_decoding(hmm, tuple(symbols))
        found["viterbi_log_probability"] = float(decoding.log_probability)
        found["viterbi_is_tied"] = decoding.is_tied
        return decoding.path

    def posteriors(progress: Progress) -> Any:
        return hmm.posterior_array(symbols, progress)[0].tolist()

    def likeliest_states(progress: Progress) -> list[int]:
        decoding = hmm.posterior_decoding(symbols, progress)
        found["posterior_path_is_possible"] = decoding.is_possible
        return decoding.path

    comparer.solve("log_likelihood", lambda shown: float(hmm.log_likelihood(symbols, shown)))
    comparer.solve("viterbi_path", best_path)
    if found.get("log_likelihood") == -math.inf:
        found["posteriors"] = found["posterior_path"] = None
    else:
        comparer.solve("posteriors", posteriors, costly)
        comparer.solve("posterior_path", likeliest_states, costly)


def _joined(parts: list[list[Any] | None]) -> list[Any] | None:
    return None if None in parts else list(chain.from_iterable(filter(None, parts)))


def _together(found: list[dict[str, Any]]) -> dict[str, Any]:
    """As in hmmlearn: logarithms are summed, and paths and posteriors follow one another."""
    ways: dict[str, Any] = {
        "log_likelihood": math.fsum,
        "viterbi_log_probability": math.fsum,
        "viterbi_is_tied": any,
        "viterbi_path": _joined,
        "posteriors": _joined,
        "posterior_path": _joined,
        "posterior_path_is_possible": all,
    }
    exact = {
        key: join([each[key] for each in found])
        for key, join in ways.items()
        if all(key in each for each in found)
    }
    if "log_likelihood" in exact:
        exact["log_likelihoods"] = [each["log_likelihood"] for each in found]
    return exact


def _train(comparer: Comparer, hmm: Hmm, model: HmmModel, rounds: int) -> None:
    def trained(progress: Progress) -> dict[str, Any] | None:
        if comparer.checkup.exact.get("log_likelihood") == -math.inf:
            return None
        iterate = hmm.baum_welch(
            model.observations, rounds, progress=progress, lengths=model.lengths
        )
        parts = zip(("initial", "transition", "emission"), iterate.floats(), strict=True)
        return {"iterations": iterate.iterations, **dict(parts)}

    comparer.solve("baum_welch", trained)


def _ask(comparer: Comparer, model: HmmModel, costly: str) -> None:
    count, sequences = len(model.states), model.sequences
    comparer.obstacle = too_large_for_ix(count, max(count, len(model.symbols)))
    parameters = {} if comparer.obstacle else hmm_parameters(model)
    asked = sequences if comparer.check_options.full else sequences[:USUAL_SEQUENCES]
    if len(asked) < len(sequences):
        comparer.note(f"IX was asked about the first {len(asked)} sequences; for all, {WITH_FULL}.")
    for index, symbols in enumerate(asked):
        arguments, one_pass = parameters | {"observations": symbols}, len(symbols) * count**2
        answers: list[Answer] = [
            comparer.attempt(op, arguments, {}, one_pass)
            for op in ("hmm.forward", "hmm.viterbi", "handler.viterbi")
        ]
        answers += [
            not_made(op, {}, costly)
            if costly
            else comparer.attempt(op, arguments, {}, 2 * one_pass)
            for op in ("hmm.map_estimate", "hmm.forward_backward")
        ]
        for answer in answers:
            comparer.keep(replace(answer, sequence=index) if len(sequences) > 1 else answer)
    if (rounds := comparer.check_options.train) is None:
        return
    # A tolerance of 0 keeps IX from stopping before the re-estimations asked for.
    settings = {"max_iter": rounds, "tol": 0.0}
    if len(sequences) > 1:
        comparer.keep(not_made("hmm.baum_welch", settings, "IX trains on one sequence only"))
    else:
        comparer.ask("hmm.baum_welch", arguments, settings, 4 * rounds * one_pass)
