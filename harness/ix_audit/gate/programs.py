"""The programs of a run: whether they were built from the checkout, and what none of them ran."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from ix_audit.audit.context import Context
from ix_audit.audit.identity import name_in_baseline
from ix_audit.audit.results import Place
from ix_audit.calls import Call, Json
from ix_audit.errors import SubjectError
from ix_audit.gate.change import Change, Event
from ix_audit.gate.expectations import Expectations, key_of
from ix_audit.operations import OPERATIONS
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.edits import checksum
from ix_audit.pin.items import crate_of
from ix_audit.pin.survey import LocatedFunction
from ix_audit.rust.signatures import CannotFollow, followed
from ix_audit.subjects import programs_of
from ix_audit.subjects.base import Subject
from ix_audit.subjects.built import (
    ADAPTER_PREFIX,
    SERVER,
    SERVER_CRATE,
    Program,
    program_for,
    programs_for,
)
from ix_audit.text import counted, listed

NAMES_SHOWN = 6


class _Member(msgspec.Struct):
    """What one of the run's subjects says in its hello."""

    name: str
    operations: list[str]
    evidence: Json = "live"
    sources: dict[str, str] | None = None
    """For an adapter of ours, the checksum of each audited file as it was compiled."""
    lacks_features: list[str] = []
    mcp: Json = None

    @property
    def is_live(self) -> bool:
        return self.evidence not in ("transcribed", "recorded")


def _members(subject: Subject) -> list[_Member]:
    hello = subject.ask(Call("hello")).value
    try:
        return msgspec.convert(hello.get("members", [hello]), list[_Member])
    except msgspec.ValidationError as error:
        raise SubjectError(f"a subject's hello is malformed: {error}") from None


def offered_operations(context: Context) -> list[str]:
    offered = {op for member in _members(context.subject) for op in member.operations}
    return [op for op in context.operations if op in offered]


def live_operations(context: Context) -> set[str]:
    return {
        op for member in _members(context.subject) if member.is_live for op in member.operations
    }


def files_shared_with(base: Subject, checkout: Checkout) -> set[str]:
    """Those that the base build's adapters were compiled with, just as the checkout has them."""
    compiled = [each for member in _members(base) for each in (member.sources or {}).items()]
    return {path for path, known in compiled if _is_as_compiled(path, known, checkout)}


def _is_as_compiled(path: str, compiled: str, checkout: Checkout) -> bool:
    return checkout.file(path).is_file() and checksum(checkout, path) == compiled


def require_fresh(specs: Sequence[str], context: Context) -> None:
    """An adapter proves its source. For the files of which it says nothing, times decide."""
    for member, program in zip(_members(context.subject), programs_of(specs), strict=False):
        if operations := set(member.operations).intersection(context.operations):
            name = program.name if program else member.name
            if path := _differing_file(member, context):
                raise SubjectError(
                    f"{name} was built from another {path} than this checkout has, so it says "
                    "nothing of this checkout. Build it again from here."
                )
            if program and (path := _newer_file(member, program, operations, context)):
                raise SubjectError(
                    f"{name} was built before the last change to {path}, so it says nothing of "
                    "this checkout. Build it again."
                )


def _differing_file(member: _Member, context: Context) -> str:
    checkout = context.checkout
    assert checkout
    for path, compiled in (member.sources or {}).items():
        if not _is_as_compiled(path, compiled, checkout):
            return path
    return ""


def _newer_file(member: _Member, program: Path, operations: set[str], context: Context) -> str:
    checkout, edits = context.checkout, context.edits
    assert checkout
    if not program.is_file() or not program.name.startswith((ADAPTER_PREFIX, SERVER)):
        return ""  # Any other program is taken at its word.
    built = program.stat().st_mtime_ns
    # Every file of a fresh clone is newer than a build from elsewhere, so there only edits count.
    is_built_here = program.is_relative_to(checkout.folder.resolve())
    unproven = edits.crates.files if is_built_here and not member.sources else edits.changed_files
    newer = {path for path in unproven if checkout.file(path).stat().st_mtime_ns > built}
    if not (newer := newer - set(member.sources or ())):
        return ""
    behind = {item.path for op in operations for item in edits.reached_by(op)}
    behind |= {path for path in newer if member.mcp and crate_of(path) == SERVER_CRATE}
    return min(newer & behind, default="")


def require_a_program(context: Context) -> None:
    if not context.stands_for_the_pin and not offered_operations(context):
        members = _members(context.subject)
        needs = [_needed(each, members) for each in programs_for(context.operations)]
        raise SubjectError(f"nothing ran: the calls need {listed(needs)}")


def unrun(context: Context, expected: Expectations, *, is_partial: bool) -> Iterator[Change]:
    """What no running program spoke for. A partial run may leave out the server, and
    the code of other modules.
    """
    members, live = _members(context.subject), live_operations(context)
    absent = [op for op in context.operations if op not in live and program_for(OPERATIONS[op])]
    lost = (
        {op: why for op in absent if (why := _why_lost(op, members, context, expected))}
        if live
        else {}
    )
    for op, why in lost.items():
        if reason := expected.allowed.get(key := key_of(op, "not offered")):
            yield Change(Event.ALLOWED, "suite", op, details=(reason,))
        else:
            keys, operations = frozenset([key]), frozenset([op])
            yield Change(
                Event.UNDECIDED, "suite", op, None, None, why, None, None, keys, operations
            )
    blind: dict[tuple[Program, ...], list[LocatedFunction]] = defaultdict(list)
    foreign: dict[str, list[LocatedFunction]] = defaultdict(list)
    accepted = expected.baseline.edited if expected.baseline else {}
    for function in context.edited_functions:
        operations = frozenset(function.operations).intersection(context.operations)
        is_accepted = accepted.get(name_in_baseline(function)) == (
            function.fingerprint or "missing"
        )
        if operations.isdisjoint(live) and not is_accepted and not operations <= lost.keys():
            if is_partial and (module := _other_module_of(function, context)):
                foreign[module].append(function)
            else:
                needed = programs_for(op for op in absent if op in operations)
                blind[tuple(needed)].append(function)
    for module, functions in foreign.items():
        yield _edited(Event.LEFT_OUT, functions, f"It is checked with the module {module}.")
    for programs, functions in blind.items():
        if programs:
            is_excused = is_partial and all(each.name == SERVER for each in programs)
            event = Event.LEFT_OUT if is_excused else Event.EDITED
            needs = " or ".join(_needed(each, members) for each in programs)
            advice = f"Build {needs}, and name the build with --subject built:FOLDER."
            yield _edited(event, functions, advice)
    told = {program.name for programs in blind for program in programs}
    missing = programs_for(op for op in absent if op not in lost)
    if live and (names := [_needed(each, members) for each in missing if each.name not in told]):
        says = f"No edited code depends on them alone. They need {listed(names)}."
        count = counted(len(absent) - len(lost), "operation")
        yield Change(Event.LEFT_OUT, "suite", count, details=(says,))


def _other_module_of(function: LocatedFunction, context: Context) -> str | None:
    """The module outside this run that audits the function's file and has calls that reach it."""
    if crate_of(function.path) == SERVER_CRATE:
        return None  # A handler belongs to the module of its tool.
    owners = [m for m in OPERATIONS.module_names if function.path in OPERATIONS.module(m).sources]
    for module in owners if set(owners).isdisjoint(context.modules) else ():
        reached = (item for op in OPERATIONS.names([module]) for item in context.edits.of(op))
        if any((item.path, item.name) == (function.path, function.name) for item in reached):
            return module
    return None


def _why_lost(
    op: str, members: list[_Member], context: Context, expected: Expectations
) -> tuple[str, ...]:
    """Empty unless the operation's program is there, or can no longer be written."""
    operation, program = OPERATIONS[op], program_for(OPERATIONS[op])
    assert program
    if expected.baseline and op in expected.baseline.live_operations:
        return (f"The baseline has its answers, and no subject offers it. It needs {program}.",)
    if program.name == SERVER:
        is_there = any(member.mcp and member.name == SERVER for member in members)
        tool = operation.tool
        return (f"{SERVER} no longer lists the tool {tool.name}.",) if is_there and tool else ()
    is_changed = context.checkout and program.crate in map(crate_of, context.edits.changed_files)
    if is_changed and operation.rust:
        try:
            followed(operation.rust, context.checkout)
        except CannotFollow as change:
            return f"{change}.", *change.advice
    for member in members:
        is_ours = member.name == program.crate and member.sources is not None
        if is_ours and not set(program.features) & set(member.lacks_features):
            return (f"{program.name} does not offer it. Run `ix-audit init`, and build it again.",)
    return ()


def _needed(program: Program, members: list[_Member]) -> str:
    for member in members:
        if member.name == program.crate and set(program.features) & set(member.lacks_features):
            return f"{program}, which was built without {listed(member.lacks_features)}"
    return str(program)


def _edited(event: Event, functions: list[LocatedFunction], advice: str) -> Change:
    first, names = functions[0], [each.name for each in functions]
    if len(names) > NAMES_SHOWN:
        names[NAMES_SHOWN - 1 :] = [f"{len(names) - NAMES_SHOWN + 1} more"]
    details = f"No call of this run reaches this edited code: {listed(names)}.", advice
    place = Place(first.path, first.lines, "", first.status)
    return Change(event, "code", first.name, details=details, place=place)
