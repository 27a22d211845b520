"""A run against a baseline: the one comparison of `gate` and `run --baseline`."""

from collections.abc import Collection
from fnmatch import fnmatchcase
from functools import partial
from typing import NamedTuple

from ix_audit.audit.context import Context
from ix_audit.audit.results import Audit
from ix_audit.audit.run import run_checks
from ix_audit.catalog.load import Catalog
from ix_audit.gate.answers import AnswerComparison
from ix_audit.gate.baseline import Baseline, Verdicts, baseline_of, verdicts_of
from ix_audit.gate.change import Change
from ix_audit.gate.entries import EntryComparison
from ix_audit.gate.inventory import novelties
from ix_audit.gate.reach import Reach
from ix_audit.gate.waivers import load_waivers
from ix_audit.operations import OPERATIONS
from ix_audit.search.known import coverage_of
from ix_audit.subjects.transcription import TranscriptionSubject
from ix_audit.suite.marks import Marks
from ix_audit.text import counted


class Comparison(NamedTuple):
    changes: list[Change]
    """Worst first."""
    accepted: Baseline
    """The run's, with the old one's word on whatever the run could not see or waives."""

    @property
    def fails(self) -> bool:
        return any(change.fails for change in self.changes)


def compare(before: Baseline, audit: Audit, context: Context, catalog: Catalog) -> Comparison:
    reach, accepted = Reach(context, before), baseline_of(audit)
    waivers = _waivers(context, catalog, audit)
    coverage = coverage_of(catalog.findings.values()) if accepted.suite else {}
    answers = AnswerComparison(
        context,
        before,
        reach,
        coverage,
        is_same_edition=before.edition == audit.edition,
        waived=lambda op, cause: coverage.get((op, cause)) in waivers,
    )
    if reach.is_behind:
        accepted.suite = {}
    changes = [change for op in accepted.suite for change in answers.compare(op)]
    if catalog.is_bundled:
        changes += _unasked(before, accepted, audit, reach, context)

    # The lesson and its predictions describe the pinned commit, so they count only when named.
    is_named = bool(audit.only) or not catalog.is_bundled
    entries, accepted.verdicts = EntryComparison(
        before,
        audit,
        reach,
        at_the_pin=partial(verdicts_at_the_pin, catalog),
        own_ids=catalog.added_ids,
        regressed_operations={each.id for each in changes if each.fails},
        kinds=("claim", "finding", "lesson", "prediction") if is_named else ("claim", "finding"),
    ).compare()
    fixed = {each.id for each in entries if each.change in ("fixed", "partly fixed")}
    explained = {("improved", op) for (op, _), finding in coverage.items() if finding in fixed}
    changes = [each for each in changes if (each.change, each.id) not in explained] + entries
    if catalog.is_bundled:
        changes += reach.edits_not_run(audit.edited)
    if context.checkout and context.pin.seen:
        changes += novelties(context)

    for number, change in enumerate(changes):
        if change.fails and change.id in waivers:
            changes[number] = change._replace(
                change="waived", details=(waivers[change.id],), example=None
            )
            if (key := (change.kind, change.id)) in before.verdicts:
                accepted.verdicts[key] = before.verdicts[key]
    _keep_old_marks(before, accepted, reach, waivers)
    return Comparison(sorted(_folded(changes), key=lambda change: change.order), accepted)


def verdicts_at_the_pin(catalog: Catalog, ids: Collection[str] = ()) -> Verdicts:
    context = Context(TranscriptionSubject())
    context.suite.trust_the_pin()
    return verdicts_of(run_checks(catalog, context, [*ids, "suite-*"] if ids else ()))


def _waivers(context: Context, catalog: Catalog, audit: Audit) -> dict[str, str]:
    """A finding's waiver extends to its claims, and an operation's to those that fail on it."""
    waivers = load_waivers(context.checkout)
    findings = (catalog.findings[name] for name in waivers if name in catalog.findings)
    implied = {claim: waivers[each.id] for each in findings for claim in each.claims}
    for claim in audit.claims:
        failing = [seen for seen in claim.observations if seen.passed is False]
        operations = {call["op"] for seen in failing for call in seen.calls}
        is_on_calls_alone = not claim.stale and all(seen.calls for seen in failing)
        if operations and is_on_calls_alone and operations <= waivers.keys():
            implied[claim.id] = waivers[min(operations)]
    return implied | waivers


def _unasked(
    before: Baseline, after: Baseline, audit: Audit, reach: Reach, context: Context
) -> list[Change]:
    """For the operations of the baseline that this run did not judge, and the reverse."""
    missing = [
        op
        for op in before.suite
        if op in OPERATIONS and op not in after.suite and _is_selected(op, audit.only)
    ]
    lost = [op for op in missing if op not in reach.excused | reach.offered and reach.live]
    advice = ("The subject does not offer it. Run `ix-audit init`, and build every adapter.",)
    changes = [Change("undecided", "suite", op, details=advice) for op in lost]
    stood_in = ("A model or a recording answered calls that the running subject did not.",)
    for op in sorted(reach.live | before.live_operations) if reach.live else ():
        if (marks := context.suite.marks(op)) and marks.evidence != "live":
            changes.append(Change("undecided", "suite", op, details=stood_in))
    if (skipped := [op for op in missing if op not in lost]) and reach.live:
        says = f"No subject answers {', '.join(skipped)}."
        changes.append(
            Change("not checked", "suite", counted(len(skipped), "operation"), details=(says,))
        )
    new = sum(
        len(block)
        for op, marks in after.suite.items()
        for name, block in marks.blocks.items()
        if name not in before.suite.get(op, Marks()).blocks
    )
    if new and before.edition != audit.edition:
        says = "The baseline does not know them, so they cannot fail until it is written again."
        changes.append(Change("updated", "suite", counted(new, "call"), details=(says,)))
    return changes


def _is_selected(op: str, only: list[str]) -> bool:
    return not only or any(fnmatchcase(f"suite-{op}", glob) for glob in only)


def _keep_old_marks(
    before: Baseline, accepted: Baseline, reach: Reach, waivers: dict[str, str]
) -> None:
    for op, old in before.suite.items():
        new = accepted.suite.get(op)
        is_unseen = op in reach.excused or op in reach.offered or not reach.live
        if op in OPERATIONS and (op in waivers or (new is None and is_unseen)):
            accepted.suite[op] = old
        elif new and not reach.live & {op} and old.evidence == "recorded":
            new.evidence = old.evidence


def _folded(changes: list[Change]) -> list[Change]:
    """What a newer ix-audit did to claims and findings takes one line."""
    updated = [each for each in changes if each.change == "updated" and each.kind != "suite"]
    if len(updated) < 2:
        return changes
    says = f"They were added, dropped or judged anew, as was that of {updated[0].id}."
    count = counted(len(updated), "verdict")
    folded = Change("updated", "audit", count, details=(says, *updated[0].details))
    return [*(each for each in changes if each not in updated), folded]
