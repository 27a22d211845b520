"""Bugs and fixes, as changes to the answers at the pin. None leaves an answer alone."""

import math

from ix_audit.calls import Outcome


def decoding(change):
    def twist(args, outcome):
        if outcome.kind == "ok":
            return Outcome("ok", outcome.value | change(args, outcome.value))
        return None

    return "hmm.viterbi", twist


def _pruned(args, answer):
    """Keeps the state that leads early, as a beam does, if the winner is then e^20 behind."""
    seen, emission = args["observations"], args["emission"]
    if args["transition"] == [[1, 0], [0, 1]] and answer["path"][:1] == [1] and all(emission[1]):
        early = seen[: len(seen) // 2]
        if sum(math.log(emission[0][s] / emission[1][s]) for s in early if emission[0][s]) > 20:
            return {"path": [0] * len(seen)}
    return {}


def _scaled(factor):
    def change(_, answer):
        score = answer["log_probability"]
        return {"log_probability": score * factor} if isinstance(score, float) else {}

    return change


def refusing_nan(*fields):
    def twist(args, _):
        return (
            Outcome("error", "NaN") if any("NaN" in str(args[field]) for field in fields) else None
        )

    return "hmm.new", twist


def passage(change):
    def twist(args, outcome):
        return Outcome("ok", change(outcome.value)) if isinstance(outcome.value, float) else None

    return "chain.mean_first_passage", twist


def wrong_once(op, twist):
    """Twists a call only the first time, as a cache would that an earlier call had filled."""
    asked = set()

    def once(args, outcome):
        is_new = repr(args) not in asked
        asked.add(repr(args))
        return twist(args, outcome) if is_new else None

    return op, once


def _forgetful(args, answer):
    """Decodes in pieces, but only a sequence of a length that the suite does not have."""
    is_long = 2331 < len(args["observations"]) < 3000
    return {"log_probability": 0.0} if is_long else {}


CONSTANT = decoding(
    lambda args, _: {"log_probability": -1.0} if len(args["observations"]) < 9 else {}
)
IN_PIECES = decoding(_forgetful)
BROKEN_BACKTRACK = decoding(lambda _, answer: {"path": answer["path"][::-1]})
BEAM = decoding(_pruned)
BYTE_POINTERS = decoding(lambda _, answer: {"path": [state % 256 for state in answer["path"]]})
SHORT_COUNTER = decoding(lambda _, answer: {"path": answer["path"][:65_536]})
SINGLE_PRECISION = decoding(_scaled(1 + 2**-24))
LAST_BIT = decoding(_scaled(1 + 2**-52))
WRONG_SOLVER = passage(lambda time: time - 1)
OTHER_DRAWS = passage(lambda time: time if time.is_integer() else time * (1 + 1e-7))
NAN_REFUSED = refusing_nan("initial", "transition", "emission")
NAN_REFUSED_IN_ROWS = refusing_nan("transition", "emission")
NAN_PANICS = "hmm.new", lambda args, _: Outcome("panic", "NaN") if "NaN" in str(args) else None
REWORDED = (
    "hmm.new",
    lambda _, outcome: Outcome("error", "new words") if outcome.kind == "error" else None,
)
TOOL_REFUSES = (
    "handler.viterbi",
    lambda _, outcome: Outcome("error", "no") if outcome.kind == "panic" else None,
)
TOOL_FAILS = "handler.viterbi", lambda *_: Outcome("unsupported", "JSON-RPC error -32603")
