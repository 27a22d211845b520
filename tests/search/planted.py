"""The transcription with one subtle fault more. As a command: planted.py FAULT [PID_FOLDER]."""

import itertools
import json
import os
import sys
import time
from pathlib import Path

import numpy as np

from ix_audit.calls import Call, Outcome, from_wire, to_wire
from ix_audit.modules.markov.rules.validity import find_defects
from ix_audit.operations import parse_arguments
from ix_audit.subjects.transcription import TranscriptionSubject

IX = TranscriptionSubject()


def always(_):
    return True


def misreads(change, when=always):
    """Answers for other arguments."""
    return lambda op, args: IX.ask(Call(op, to_wire(args | change(args) if when(args) else args)))


def misreports(change, when=always):
    """Changes the answer."""

    def answer(op, args):
        outcome = IX.ask(Call(op, to_wire(args)))
        if outcome.kind == "ok" and when(args):
            return Outcome("ok", to_wire(change(from_wire(outcome.value), args)))
        return outcome

    return answer


def refuses(when):
    return lambda op, args: (
        Outcome("error", "no") if when(args) else IX.ask(Call(op, to_wire(args)))
    )


def rescaled(rows):
    table = np.array(rows, dtype=float)
    return (table / table.sum(axis=-1, keepdims=True)).tolist()


def states(args):
    return len(args.get("transition", args.get("transition_matrix")))


def floored(field, least):
    return lambda args: {field: rescaled(np.maximum(args[field], least))}


def pruned(field, least):
    return lambda args: {field: rescaled(np.where(np.less(args[field], least), 0, args[field]))}


def loosened(field, within):
    def is_near(args):
        return np.abs(np.sum(args[field], axis=-1) - 1).max() < within

    return misreads(lambda args: {field: rescaled(args[field])}, is_near)


def has_tie(row):
    return len(row) > 2 and sorted(row)[-1] == sorted(row)[-2]


def has_zero_diagonal(args):
    return states(args) > 2 and not np.diagonal(args["transition"]).any()


def first_of_ties_only(rows):
    return rescaled(
        [[x * (x < max(row) or j == row.index(x)) for j, x in enumerate(row)] for row in rows]
    )


def greedy_end(decoding, args):
    last = int(np.argmax(np.array(args["emission"])[:, args["observations"][-1]]))
    return decoding | {"path": [*decoding["path"][:-1], last]}


def sticky(args):
    return {
        "transition": (0.97 * np.array(args["transition"]) + 0.03 * np.eye(states(args))).tolist()
    }


def rounded(digits):
    return lambda value, _: np.round(value, digits).tolist()


_CLOCK = itertools.count()

FAULTS = {
    "new-loose-sum": ("chain.new", loosened("transition", 1e-5)),
    "new-refuses-33": ("chain.new", refuses(lambda a: states(a) > 32)),
    "steps-capped": (
        "chain.state_distribution",
        misreads(lambda a: {"steps": min(a["steps"], 1000)}),
    ),
    "steps-fifth-digit": ("chain.state_distribution", misreports(rounded(5))),
    "steps-zero-diagonal": (
        "chain.state_distribution",
        misreads(lambda a: {"steps": a["steps"] + 1}, has_zero_diagonal),
    ),
    "stationary-loose-tol": (
        "chain.stationary_distribution",
        misreads(lambda a: {"tol": a["tol"] * 1000}),
    ),
    "stationary-capped": (
        "chain.stationary_distribution",
        misreads(lambda a: {"max_iter": min(a["max_iter"], 500)}),
    ),
    "stationary-reversed-past-16": (
        "chain.stationary_distribution",
        misreports(lambda v, _: v[:15] + v[15:][::-1], lambda a: states(a) > 16),
    ),
    "walk-sticky": ("chain.simulate", misreads(sticky, lambda a: np.min(a["transition"]) > 0)),
    "walk-short-past-4096": ("chain.simulate", misreports(lambda v, _: v[:4096])),
    "walk-ignores-seed": ("chain.simulate", misreads(lambda _: {"seed": next(_CLOCK)})),
    "passage-3-percent": (
        "chain.mean_first_passage",
        misreports(lambda v, _: v * 1.03, lambda a: np.min(a["transition"]) > 0.05),
    ),
    "passage-cutoff-halved": (
        "chain.mean_first_passage",
        misreads(lambda a: {"max_steps": -(-a["max_steps"] // 2)}),
    ),
    "return-time-short": (
        "chain.mean_first_passage",
        misreports(lambda v, _: v - 1, lambda a: a["from"] == a["to"] > 2),
    ),
    "ergodic-floor-raised": ("chain.is_ergodic", misreads(pruned("transition", 1e-7))),
    "ergodic-period-3": (
        "chain.is_ergodic",
        misreports(lambda *_: True, lambda a: states(a) == 3 and has_zero_diagonal(a)),
    ),
    "absorbing-nearly": ("chain.absorbing_states", misreads(pruned("transition", 1e-9))),
    "absorbing-first-two": ("chain.absorbing_states", misreports(lambda v, _: v[:2])),
    "hmm-negative-emission": (
        "hmm.new",
        misreads(
            lambda a: {"emission": rescaled(np.abs(a["emission"]))},
            lambda a: np.min(a["emission"]) < 0,
        ),
    ),
    "forward-eighth-digit": ("hmm.forward", misreports(lambda v, _: v * (1 + 2e-8))),
    "forward-first-1024": (
        "hmm.forward",
        misreads(lambda a: {"observations": a["observations"][:1024]}),
    ),
    "forward-byte-symbols": (
        "hmm.forward",
        misreads(
            lambda a: {"observations": [symbol % 64 for symbol in a["observations"]]},
            lambda a: len(a["emission"][0]) > 64,
        ),
    ),
    "forward-emission-floor": ("hmm.forward", misreads(floored("emission", 1e-300))),
    "backward-one-row": (
        "hmm.backward",
        misreports(lambda v, _: [v[1], *v[1:]], lambda a: len(a["observations"]) > 100),
    ),
    "posterior-sixth-digit": (
        "hmm.forward_backward",
        misreports(lambda v, _: (np.array(v) * (1 + 3e-6)).tolist()),
    ),
    "posterior-ties": (
        "hmm.forward_backward",
        misreads(
            lambda a: {"transition": first_of_ties_only(a["transition"])},
            lambda a: all(map(has_tie, a["transition"])),
        ),
    ),
    "viterbi-greedy-end": (
        "hmm.viterbi",
        misreports(greedy_end, lambda a: states(a) > 8 and len(a["observations"]) > 50),
    ),
    "viterbi-prunes": ("hmm.viterbi", misreads(pruned("transition", 1e-6))),
    "viterbi-start-floor": ("hmm.viterbi", misreads(floored("initial", 1e-12))),
    "map-is-viterbi": (
        "hmm.map_estimate",
        misreports(lambda _, a: IX.ask(Call("hmm.viterbi", to_wire(a))).value["path"]),
    ),
    "training-capped": (
        "hmm.baum_welch",
        misreads(lambda a: {"max_iter": min(a["max_iter"], 20)}),
    ),
    "training-smoothed": (
        "hmm.baum_welch",
        misreports(lambda v, _: v | {"emission": rescaled(np.add(v["emission"], 1e-6))}),
    ),
    "training-keeps-start": (
        "hmm.baum_welch",
        misreports(lambda v, a: v | {"initial": a["initial"]}, lambda a: states(a) > 12),
    ),
    "tool-loose-sum": ("handler.markov", loosened("transition_matrix", 1e-3)),
    "tool-steps-capped": ("handler.markov", misreads(lambda a: {"steps": min(a["steps"], 100)})),
    "tool-path-past-255": (
        "handler.viterbi",
        misreports(lambda v, _: v | {"path": v["path"][:256] + [0] * len(v["path"][256:])}),
    ),
    "evolution-last-500": (
        "code.model_code_evolution",
        misreads(lambda a: {"quality_history": a["quality_history"][-500:]}),
    ),
    "evolution-absolute": (
        "code.model_code_evolution",
        misreads(lambda a: {"quality_history": np.abs(a["quality_history"]).tolist()}),
    ),
    "draws-skip-wraps": ("rng.u64", misreads(lambda a: {"skip": a["skip"] - (a["skip"] > 64)})),
    "draws-single-precision": ("rng.f64", misreports(lambda v, _: np.float32(v).tolist())),
}


ON_INVALID_INPUT = {"new-loose-sum", "hmm-negative-emission", "tool-loose-sum"}


def is_valid(call):
    return call.op.startswith("handler.") or not find_defects(parse_arguments(call))


class Planted(TranscriptionSubject):
    def __init__(self, fault):
        super().__init__(name=fault)
        self.op, self.answer = FAULTS.get(fault, (None, None))

    def ask(self, call):
        if call.op == self.op and (self.name in ON_INVALID_INPUT or is_valid(call)):
            try:
                with np.errstate(all="ignore"):
                    return self.answer(call.op, from_wire(call.args))
            except (ValueError, TypeError, LookupError):
                pass  # The fault is not defined on malformed input.
        return super().ask(call)


def serve(fault, pid_folder=None):
    """Besides FAULTS there are manners: dies, hangs, toils, silent and narrow."""
    subject = Planted(fault)
    if pid_folder:
        Path(pid_folder, str(os.getpid())).touch()
    for number, line in enumerate(sys.stdin):
        call = Call.from_json(json.loads(line))
        outcome = subject.ask(call)
        if call.op == "hello":
            offered = ["chain.new"] if fault == "narrow" else outcome.value["operations"]
            outcome = Outcome("ok", outcome.value | {"operations": offered})
        elif fault == "silent":
            outcome = Outcome("unsupported", "no")
        elif fault == "dies" and len(call.args["transition"]) > 30:
            sys.exit(7)
        elif fault == "hangs" and number > 70:
            if pid_folder:
                Path(pid_folder).with_name("hanging").touch()
            time.sleep(600)
        while fault == "toils" and number > 20:
            pass
        print(json.dumps({"id": call.id, **outcome.to_json()}), flush=True)


if __name__ == "__main__":
    serve(*sys.argv[1:])
