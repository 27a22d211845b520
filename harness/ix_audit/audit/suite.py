"""What the suite says of a claim, a finding and a whole run."""

from collections import Counter
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from ix_audit.audit.context import Context
from ix_audit.audit.probes import Reading
from ix_audit.audit.results import SuiteResult
from ix_audit.calls import Call, Outcome
from ix_audit.catalog.schema import Expectation, Probe, Request
from ix_audit.catalog.values import with_runs
from ix_audit.operations import OPERATIONS
from ix_audit.search.witnesses import rank_of
from ix_audit.suite.calls import has_suite
from ix_audit.suite.lines import format_marks
from ix_audit.suite.marking import Marked
from ix_audit.suite.pinned import apart_from_the_pin

LABEL = "a call of the suite"


def suite_results(context: Context, operations: list[str]) -> list[SuiteResult]:
    """Answers from a model or a recording say nothing of a function that has been edited."""
    results = []
    edited = {op for function in context.edited_functions for op in function.operations}
    for op in operations:
        if op in edited and context.subject.name == context.transcribed.interview.subject.name:
            continue
        marks = context.suite.marks(op)
        if marks and (marks.evidence == "live" or op not in edited):
            counts = Counter[str](mark.verdict for mark in marks.all())
            lines = format_marks(op, apart_from_the_pin(op, marks))
            ordinary = dict[str, int](marks.ordinary().items())
            results.append(SuiteResult(op, marks.evidence, dict(counts), lines, ordinary))
    return results


def suite_readings(
    context: Context, operations: Iterable[str], counts: Callable[[Marked], bool]
) -> list[Reading]:
    """For each operation, the smallest call that counts and is wrong, or else one not answered."""
    readings = []
    for op in operations:
        marks = context.suite.marks(op)
        counted = [each for each in context.suite.marked(op) if counts(each)]
        wrong = [each.call for each in counted if each.mark.is_wrong]
        unanswered = [each.call for each in counted if each.mark.verdict == "unsupported"]
        if marks and wrong:
            reading = read_call(context, min(wrong, key=rank_of))
            readings.append(replace(reading, passed=False, evidence=marks.evidence))
        elif unanswered or (not marks and has_suite(op)):
            missing = unanswered or [Call(op, OPERATIONS[op].sample or {})]
            observed = Outcome("unsupported", f"the subject does not answer the suite's {op}")
            readings.append(replace(read_call(context, missing[0]), passed=None, observed=observed))
    return readings


def read_call(context: Context, call: Call) -> Reading:
    request = Request(call.op, with_runs(call.args))
    expect = Expectation(judged="agrees")
    return context.prober.read(Probe(call=request, label=LABEL, expect=expect))
