"""A run against what is expected of it: the one comparison of `gate` and `run --baseline`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase

from ix_audit.audit.context import Context
from ix_audit.audit.results import Audit
from ix_audit.catalog.load import Catalog
from ix_audit.gate.aiming import aims
from ix_audit.gate.answers import Result, Task, compare_answers
from ix_audit.gate.blame import KnownFaults
from ix_audit.gate.change import Change, Event
from ix_audit.gate.entries import EntryComparison
from ix_audit.gate.expectations import Expectations
from ix_audit.gate.places import placed
from ix_audit.gate.programs import (
    files_shared_with,
    live_operations,
    offered_operations,
    unrun,
)
from ix_audit.search.known import coverage_of
from ix_audit.subjects.base import Subject
from ix_audit.suite.calls import has_suite
from ix_audit.suite.marking import Suite
from ix_audit.text import counted, listed

CLAIMS_SHOWN = 3
_STOOD_IN = "A model or a recording answered calls that the running program did not."


def tasks_for(
    context: Context,
    catalog: Catalog,
    expected: Expectations,
    only: Sequence[str] = (),
    base: Subject | None = None,
) -> list[Task]:
    """One for each operation that the subject answers in its own right. Edited ones come first."""
    if context.stands_for_the_pin:
        return []
    operations = [
        op
        for op in offered_operations(context)
        if catalog.is_bundled and has_suite(op)
        if not only or any(fnmatchcase(f"suite-{op}", glob) for glob in only)
    ]
    aimed, live = {}, live_operations(context)
    if context.checkout:
        shared = files_shared_with(base, context.checkout) if base else set()
        aimed = aims(context.edits, [op for op in operations if op in live], shared)
    coverage = coverage_of(catalog.findings.values())
    tasks = []
    for op in sorted(operations, key=lambda op: op not in aimed):
        findings = {cause: name for (each, cause), name in coverage.items() if each == op}
        fixed = {c: name for c, name in findings.items() if expected.is_fixed(("finding", name))}
        known = KnownFaults({c: name for c, name in findings.items() if c not in fixed}, fixed)
        waived = {c: expected.waivers[n] for c, n in findings.items() if n in expected.waivers}
        earlier = expected.baseline.suite.get(op) if expected.baseline else None
        tasks.append(Task(op, known, expected.allowed, waived, aimed.get(op), earlier))
    return tasks


def one_by_one(
    tasks: list[Task], context: Context, base: Subject | None = None
) -> dict[str, Callable[[], Result]]:
    """In this process, with the programs that it has open."""
    earlier = Suite(base) if base else None
    return {
        task.op: lambda task=task: compare_answers(task, context.suite, earlier)  # type: ignore[misc]
        for task in tasks
    }


def compare(
    expected: Expectations,
    audit: Audit,
    context: Context,
    catalog: Catalog,
    awaited: Mapping[str, Callable[[], Result]],
    base: Subject | None = None,
) -> list[Change]:
    """Worst first."""
    changes, live = [], live_operations(context)
    for op in (each for each in context.operations if each in awaited):
        marks, found = awaited[op]()
        if op in live and marks and marks.evidence != "live":
            found = [Change(Event.UNDECIDED, "suite", op, details=(_STOOD_IN,)), *found]
        changes += [placed(each, context) if each.fails else each for each in found]
    entries = EntryComparison(
        expected,
        audit,
        context,
        catalog,
        context.prober_for(base) if base else None,
        offered=offered_operations(context),
        regressed={each.id for each in changes if each.fails},
        compared=awaited.keys(),
    )
    changes += entries.changes()
    if catalog.is_bundled and not audit.only:
        changes += unrun(context, expected, is_partial=catalog.modules is not None)
    changes = let_through(changes, _waivers(expected, catalog))
    return sorted(_folded(_without_repeats(changes, catalog)), key=lambda change: change.order)


def is_covered(change: Change, names: Iterable[str]) -> bool:
    """Naming an operation covers the claims and findings that fail on its calls alone."""
    names = set(names)
    return change.fails and (
        change.id in names or (bool(change.operations) and change.operations <= names)
    )


def let_through(changes: list[Change], reasons: Mapping[str, str]) -> list[Change]:
    """`reasons` are by the name of an operation, a finding or a claim."""

    def allowed(change: Change) -> Change:
        reason = reasons.get(change.id) or reasons[min(change.operations)]
        return change._replace(event=Event.ALLOWED, details=(reason,), example=None)

    return [allowed(each) if is_covered(each, reasons) else each for each in changes]


def without_consequences(changes: list[Change]) -> list[Change]:
    """Many claims that fail only on calls of operations that have regressed take one line."""
    regressed = {each.id for each in changes if each.topic == "suite" and each.fails}
    claims = [each for each in changes if each.topic == "claim" and is_covered(each, regressed)]
    if len(claims) <= CLAIMS_SHOWN:
        return changes
    says = f"They fail with those operations: {listed([each.id for each in claims])}."
    folded = Change(Event.REGRESSED, "claim", counted(len(claims), "statement"), details=(says,))
    others = [each for each in changes if each not in claims]
    return sorted([*others, folded], key=lambda change: change.order)


def _waivers(expected: Expectations, catalog: Catalog) -> dict[str, str]:
    """A finding's waiver extends to its claims."""
    waivers = expected.waivers
    findings = (catalog.findings[name] for name in waivers if name in catalog.findings)
    return {claim: waivers[each.id] for each in findings for claim in each.claims} | waivers


def _without_repeats(changes: list[Change], catalog: Catalog) -> list[Change]:
    """A finding that is fixed, wholly or partly, says why its operations have improved."""
    fixed = {each.id for each in changes if each.event in (Event.FIXED, Event.PARTLY_FIXED)}
    coverage = coverage_of(catalog.findings.values())
    explained = {op for (op, _), finding in coverage.items() if finding in fixed}
    return [
        each for each in changes if each.event is not Event.IMPROVED or each.id not in explained
    ]


def _folded(changes: list[Change]) -> Iterator[Change]:
    """What needs no action and may be said of many things takes one line."""
    updated = [each.id for each in changes if each.event is Event.UPDATED]
    other = [each.id for each in changes if each.event is Event.CHANGED_BEHAVIOUR]
    folded = {Event.UPDATED, *([Event.CHANGED_BEHAVIOUR] if len(other) > 1 else [])}
    yield from (each for each in changes if each.event not in folded)
    if updated:
        says = (
            f"Another ix-audit wrote the baseline, and it had other verdicts, as on {updated[0]}."
        )
        yield Change(Event.UPDATED, "audit", counted(len(updated), "verdict"), details=(says,))
    if len(other) > 1:
        says = f"Some answers are different, and still right: {listed(other)}."
        count = counted(len(other), "operation")
        yield Change(Event.CHANGED_BEHAVIOUR, "suite", count, details=(says,))
