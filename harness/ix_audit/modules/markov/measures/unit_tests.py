"""Measures for what IX's unit tests say they check."""

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure
from ix_audit.calls import Json
from ix_audit.modules.markov.faults.named import NAMED_FAULTS
from ix_audit.modules.markov.faults.restated import passes


@measure(evidence="transcribed", rests_on=("hmm.forward", "hmm.forward_backward", "hmm.baum_welch"))
def result_under_fault(_: Ask, test: str, fault: str) -> str:
    """How a test of the likelihood, smoothing or training ends with a named fault in the code."""
    return "passes" if passes(test, NAMED_FAULTS[fault]) else "fails"


@measure()
def row_lengths(ask: Ask, op: str, args: Json, fields: list[str] | None = None) -> list[int]:
    """The length of each row of the answer, or of the given fields of it."""
    answer = ask(op, **args)
    return [len(answer[key]) for key in fields or range(len(answer))]


@measure()
def trained_totals(ask: Ask, **training: Json) -> list[float]:
    trained = ask("hmm.baum_welch", **training)
    return list(map(sum, [trained["initial"], *trained["transition"], *trained["emission"]]))
