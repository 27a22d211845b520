import click

from ix_audit.calls import Call, Json
from ix_audit.cli._own_option import own_specifications_option
from ix_audit.errors import SubjectError
from ix_audit.judge import judge
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.hello import conventions_of
from ix_audit.operations import OPERATIONS, sample_calls
from ix_audit.subjects import open_subject
from ix_audit.subjects.base import Subject
from ix_audit.subjects.options import subject_options
from ix_audit.subjects.sameness import same_outcome


@click.command()
@subject_options
@own_specifications_option
def command(subject: tuple[str, ...], timeout: float) -> None:
    """Check that an adapter speaks the protocol and is wired correctly.

    Each operation that it offers must give the true answer to one easy call, twice alike.
    Awkward calls need only an outcome of the right shape. Exits with 3 on a failure.
    """
    with open_subject(subject, timeout) as opened:
        hello = opened.ask(Call("hello")).value
        samples = [call for call in sample_calls() if call.op in hello["operations"]]
        if not samples:
            raise SubjectError("the subject's hello lists no operation of the protocol")
        for call in samples:
            for situation, args in OPERATIONS[call.op].awkward.items():
                click.echo(f"{call.op} with {situation}: ", nl=False)
                click.echo(opened.ask(Call(call.op, args)).kind)
        failures = 0
        for call in samples:
            passed, remark = _trial(opened, call, conventions_of(hello, call.op))
            if not passed:
                failures += 1
            click.echo(f"{call.op}: {remark}")
    if failures:
        raise SubjectError(f"{failures} of {len(samples)} operations failed the self-check")
    click.echo(f"Passed: {len(samples)} of {len(samples)} operations.")


def _trial(subject: Subject, call: Call, conventions: Json) -> tuple[bool, str]:
    """Whether the call passed, and what to say of it."""
    outcome = subject.ask(call)
    if outcome.kind == "unsupported":
        return False, f"FAILED: listed in hello, but unsupported for {call.args}"
    judgement = judge(call, outcome, conventions)
    # A specification's easy call is drawn, so it may meet a known fault.
    is_known = OPERATIONS[call.op].specification and judgement.cause != UNEXPLAINED
    if judgement.verdict == "diverges" and not is_known:
        said = "" if outcome.kind == "ok" else f" It said {outcome.value!r}."
        return False, f"FAILED: {judgement.reason}{said} The arguments were {call.args}"
    if not same_outcome(call, outcome, subject.ask(call)):
        return False, "FAILED: the same call gave another outcome the second time"
    return True, "passed" if judgement.verdict == "agrees" else f"passed. {judgement.reason}"
