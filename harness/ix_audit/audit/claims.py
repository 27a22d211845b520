"""The verdict on a claim."""

from collections.abc import Sequence

from ix_audit.audit.context import Context
from ix_audit.audit.probes import Reading, all_pass
from ix_audit.audit.results import ClaimResult, Place, StaleBecause
from ix_audit.audit.suite import suite_readings
from ix_audit.catalog.schema import Claim, Finding
from ix_audit.suite.marking import Marked
from ix_audit.verdicts import ClaimVerdict, weakest


def run_claim(
    context: Context,
    claim: Claim,
    group: str,
    findings: list[str],
    exceptions: Sequence[Finding] = (),
) -> ClaimResult:
    readings = [context.prober.read(probe) for probe in claim.probes]
    if claim.general and all_pass(readings):
        readings += _counterexamples(context, claim, exceptions)
    places = places_of(context, claim)
    stale: dict[StaleBecause, list[str]] = {
        "text": changed_text(places, "the paraphrase"),
        "code": context.changed_functions(readings),
        "method": _changed_methods(context, claim),
    }
    because: StaleBecause = next((reason for reason in stale if stale[reason]), "")
    verdicts: dict[bool | None, ClaimVerdict] = {
        True: "holds",
        False: "misleading" if claim.misleads else "false",
        None: "undecided",
    }
    return ClaimResult(
        id=claim.id,
        verdict="stale" if because else verdicts[all_pass(readings)],
        evidence=weakest(reading.evidence for reading in deciding(readings)),
        anchors=places,
        kind=claim.kind,
        group=group,
        says=claim.says,
        in_lesson=claim.in_lesson,
        findings=list(dict.fromkeys(findings + claim.exceptions)),
        observations=[context.observe(reading) for reading in readings],
        exceptions=claim.exceptions,
        misleads=claim.misleads,
        stale=[why for reasons in stale.values() for why in reasons],
        stale_because=because,
        unanswered=unanswered(readings),
    )


def places_of(context: Context, claim: Claim) -> list[Place]:
    """A comment makes the same statement whatever becomes of the code under it."""
    return context.places(claim.id, comments_only=claim.kind in ("comment", "contract"))


def is_retired(context: Context, claim: Claim) -> bool:
    return claim.id in context.pin.retired and not places_of(context, claim)


def _counterexamples(
    context: Context, claim: Claim, exceptions: Sequence[Finding]
) -> list[Reading]:
    excused = {
        (op, cause) for each in exceptions for cause, ops in each.covers.items() for op in ops
    }

    def counts(each: Marked) -> bool:
        return not each.mark.is_of_invalid_input and (each.op, each.mark.cause) not in excused

    return suite_readings(context, claim.general, counts)


def _changed_methods(context: Context, claim: Claim) -> list[str]:
    """An edit that leaves every answer of a running IX as it was has not changed the method."""
    return [
        f"`{function.name}` has changed in {function.path} (line {function.lines[0]}):"
        " re-read what is said of its method."
        for function in context.edited_functions
        if function.name in claim.describes
        and not context.suite.answers_as_at_the_pin(function.operations)
    ]


def changed_text(places: list[Place], ours: str) -> list[str]:
    return [
        f"The text is {place.status} in {place.path} (line {place.lines[0]}):"
        f" re-read it against {ours}."
        for place in places
        if place.status in ("changed", "missing")
    ]


def deciding(readings: list[Reading]) -> list[Reading]:
    return [reading for reading in readings if reading.passed is False] or readings


def unanswered(readings: list[Reading]) -> list[str]:
    """The operations of the calls that left these readings undecided."""
    undecided = (each for each in readings if each.observed.kind == "unsupported")
    return sorted({each.exchanges[-1].call.op for each in undecided if each.exchanges})
