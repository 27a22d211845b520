"""Checking an HMM on its observations."""

import math
from typing import Any

from ix_audit.calls import Json
from ix_audit.check.arguments import are_doubles
from ix_audit.check.checkup import WITH_FULL, Checkup
from ix_audit.check.inputs.models import HmmModel
from ix_audit.lists import flat
from ix_audit.modules.markov.rules.truths import best_decoding, hmm_of
from ix_audit.modules.markov.shapes import HmmParameters
from ix_audit.reference import Hmm, Progress

USUAL_POSTERIORS = 200_000
USUAL_SEQUENCES = 20
"""IX takes one sequence in a call, and is asked about so many by default."""


def examine_hmm(checkup: Checkup, model: HmmModel) -> None:
    sequences, parameters = model.sequences, checkup.arguments_for(model)
    if not sequences:
        checkup.notes.append(
            "There are no observations, so only the parameters and the chain of hidden states were "
            "checked. For likelihoods and paths, pass --observations with a file of them."
        )
        checkup.ask("hmm.new", parameters, {})
        return
    if parameters and are_doubles([model.initial, *model.transition, *model.emission]):
        hmm = hmm_of(HmmParameters(**parameters))
    else:
        last = {len(model.symbols) - 1: 0}  # In each row, so that a last column of zeros counts.
        hmm = Hmm(model.initial, model.transition, [last | row for row in model.emission])
    checkup.note_rescaled(hmm.rescaled)
    cells = len(model.observations) * hmm.n_states
    costly = checkup.why_left_out(cells, "posteriors", USUAL_POSTERIORS)
    for symbols in sequences:
        checkup.exact = {}
        _solve(checkup, hmm, symbols, costly)
        checkup.exact_by_sequence.append(checkup.exact)
    if len(sequences) > 1:
        checkup.exact = _together(checkup.exact_by_sequence)
    if checkup.options.train is not None:
        _train(checkup, hmm, model, checkup.options.train)
    _ask(checkup, model, parameters, costly)


def _solve(checkup: Checkup, hmm: Hmm, symbols: list[int], costly: str) -> None:
    found = checkup.exact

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

    checkup.solve("log_likelihood", lambda shown: float(hmm.log_likelihood(symbols, shown)))
    checkup.solve("viterbi_path", best_path)
    if found.get("log_likelihood") == -math.inf:
        found["posteriors"] = found["posterior_path"] = None
    else:
        checkup.solve("posteriors", posteriors, costly)
        checkup.solve("posterior_path", likeliest_states, costly)


def _joined(parts: list[list[Any] | None]) -> list[Any] | None:
    return None if None in parts else flat(filter(None, parts))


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


def _train(checkup: Checkup, hmm: Hmm, model: HmmModel, rounds: int) -> None:
    def trained(progress: Progress) -> dict[str, Any] | None:
        if checkup.exact.get("log_likelihood") == -math.inf:
            return None
        iterate = hmm.baum_welch(model.observations, rounds, 0, progress, lengths=model.lengths)
        parts = zip(("initial", "transition", "emission"), iterate.floats(), strict=True)
        return {"iterations": iterate.iterations, **dict(parts)}

    checkup.solve("baum_welch", trained)


def _ask(checkup: Checkup, model: HmmModel, parameters: dict[str, Json], costly: str) -> None:
    count, sequences = len(model.states), model.sequences
    asked = sequences if checkup.options.full else sequences[:USUAL_SEQUENCES]
    if len(asked) < len(sequences):
        note = f"IX was asked about the first {len(asked)} sequences; for all, {WITH_FULL}."
        checkup.notes.append(note)
    for index, symbols in enumerate(asked):
        arguments, one_pass = parameters | {"observations": symbols}, len(symbols) * count**2
        sequence = index if len(sequences) > 1 else None
        for op in ("hmm.forward", "hmm.viterbi", "handler.viterbi"):
            checkup.ask(op, arguments, {}, one_pass, sequence=sequence)
        for op in ("hmm.map_estimate", "hmm.forward_backward"):
            checkup.ask(op, arguments, {}, 2 * one_pass, costly, sequence)
    if (rounds := checkup.options.train) is not None:
        # A tolerance of 0 keeps IX from stopping before the re-estimations asked for.
        settings, cost = {"max_iter": rounds, "tol": 0.0}, 4 * rounds * one_pass
        why_not = "IX trains on one sequence only" if len(sequences) > 1 else ""
        checkup.ask("hmm.baum_welch", arguments, settings, cost, why_not)
