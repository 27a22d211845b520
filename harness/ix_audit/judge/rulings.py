"""Building judgements."""

import math
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ix_audit.calls import Json
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.text import SHOWN_ENTRIES, digits_apart, show
from ix_audit.verdicts import DivergenceKind, Judgement

PROBABILITY_TOLERANCE = 1e-6 + 1e-15  # The margin lets 0.999999 count as within 1e-6 of 1.
LOG_TOLERANCE = 1e-9

Numbers = float | Sequence[float]


def agrees(*notes: str) -> Judgement:
    return Judgement("agrees", notes=notes)


def undecided(clause: str) -> Judgement:
    return Judgement("undecided", reason=_sentence(clause))


def diverges(
    difference: str,
    cause: str = UNEXPLAINED,
    why: str = "",
    kind: DivergenceKind = "wrong_value",
) -> Judgement:
    """A divergence whose reason is the clause `difference`, then the clause `why`."""
    clause = f"{difference}: {why}" if why else difference
    return Judgement("diverges", kind, _sentence(clause), cause, why=why and _sentence(why))


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def refused(cause: str = UNEXPLAINED, why: str = "") -> Judgement:
    return diverges("valid input was refused", cause, why, "valid_input_refused")


def no_answer_exists(answer: object, cause: str, why: str) -> Judgement:
    """The ruling on a question without an answer; `answer` is None for a refusal."""
    if answer is None:
        return agrees(f"No answer exists: {why}.")
    return diverges("an answer was given where none exists", cause, why, "answer_where_none_exists")


def with_truth(judgement: Judgement, truth: Json) -> Judgement:
    return replace(judgement, truth=truth)


def combine(*parts: Judgement) -> Judgement:
    """One ruling on the parts of an answer. A known cause never hides an unexplained error."""
    notes = tuple(note for part in parts for note in part.notes)
    for verdict in ("diverges", "undecided"):
        if found := [part for part in parts if part.verdict == verdict]:
            found.sort(key=lambda part: part.cause != UNEXPLAINED)
            return replace(found[0], reason=" ".join(part.reason for part in found), notes=notes)
    return agrees(*notes)


def kind_of(values: Iterable[float]) -> DivergenceKind:
    return "nan" if any(value != value for value in values) else "wrong_value"


def distance(answer: Sequence[float], truth: Sequence[float]) -> float:
    """The largest difference between entries; infinite for NaN or another length."""
    if len(answer) != len(truth) or any(map(math.isnan, answer)):
        return math.inf
    return max((abs(given - true) for given, true in zip(answer, truth, strict=True)), default=0.0)


def contrast(what: str, answer: Sequence[float], truth: Sequence[float]) -> str:
    """A clause that sets two vectors side by side, or their worst entries if they are long."""
    if len(answer) != len(truth):
        return f"{what} has {len(answer)} entries where it should have {len(truth)}"
    if len(truth) <= SHOWN_ENTRIES:
        return contrast_numbers(what, answer, truth)
    worst = max(range(len(truth)), key=lambda i: distance(answer[i : i + 1], truth[i : i + 1]))
    return contrast_numbers(f"entry {worst} of {what}", answer[worst], truth[worst])


def contrast_numbers(what: str, answer: Numbers, truth: Numbers, least_digits: int = 0) -> str:
    """A clause that sets two numbers or short vectors side by side, with the digits that differ."""
    digits = max(digits_apart(answer, truth), least_digits)
    return f"{what} came out as {show(answer, digits)} where the truth is {show(truth, digits)}"
