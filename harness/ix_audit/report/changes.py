"""What the gate has found, for a terminal and for GitHub."""

import os
import re
import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import gettempdir
from typing import NamedTuple

import msgspec

from ix_audit.audit.results import Observation, Place
from ix_audit.calls import Json, Outcome
from ix_audit.catalog.values import with_runs
from ix_audit.files import write_atomically
from ix_audit.gate.change import Change, Example, Level
from ix_audit.pin.words import digest
from ix_audit.report.markdown import escape, fenced
from ix_audit.report.witnesses import account_of
from ix_audit.report.wording import show_input, show_outcome
from ix_audit.text import counted, one_line, shortened

SHOWN_OF_A_LEVEL = 10
"""GitHub shows no more annotations of one level in a step."""
LONGEST_ANNOTATION = 4096
"""GitHub drops the rest without a word."""
LONGEST_TITLE = 255
LONGEST_CALL = 1500
LONGEST_OUTLINE = 400
DIGITS_OF_AN_ANSWER = 12


class Annotation(NamedTuple):
    level: Level
    title: str
    message: str
    place: Place | None


def change_lines(changes: list[Change]) -> Iterator[str]:
    for change in changes:
        place = change.place
        yield one_line(f"{change} at {place.path}:{place.lines[0]}" if place else change)
        yield from (f"  {one_line(line)}" for line in _body(change))


def _body(change: Change) -> list[str]:
    example = change.example
    if isinstance(example, Example):
        call = {"op": example.call.op, "args": example.call.args}
        lines = [*change.details, example.reason, _show_call(call)]
        if example.earlier:
            name, before = example.earlier
            lines.append(f"This build answers: {_show_answer(example.outcome)}")
            lines.append(f"{name.value} answers: {_show_answer(before)}")
        return lines
    return [*change.details, *(_account(example) if example else [])]


def _show_answer(outcome: Outcome) -> str:
    return shortened(show_outcome(outcome.to_json(), DIGITS_OF_AN_ANSWER), LONGEST_CALL)


def _account(observation: Observation) -> list[str]:
    account = account_of(observation)
    said = account.sentence or f"{account.seen}, where {account.right} is right."
    lines = [f"Fails: {account.asked or account.name}: {said}"]
    return lines + [_show_call(call) for call in observation.calls[:1]]


def _show_call(call: Json) -> str:
    """As a line for `ix-audit judge`, which goes into a file if it is too long to read."""
    text = msgspec.json.encode({"op": call["op"], "args": call["args"]}).decode()
    if len(text) <= LONGEST_CALL:
        return f"Call: {text}"
    path = Path(gettempdir(), f"ix-audit-call-{digest(text)}.jsonl")
    write_atomically(path, f"{text}\n".encode())
    outline = shortened(show_input(call | {"args": with_runs(call["args"])}), LONGEST_OUTLINE)
    return f"Call: {outline} (the whole call is in {path})"


def annotations_of(changes: list[Change]) -> Iterator[Annotation]:
    for change in changes:
        message = "\n".join(map(one_line, _body(change) or [str(change)]))
        yield Annotation(change.event.level, str(change), message, change.place)


def workflow_commands(annotations: Iterable[Annotation]) -> Iterator[bytes]:
    """As many as GitHub shows, in the order given; the last of a level counts the rest.

    They are bytes, since no command that is printed as text reaches GitHub.
    """
    annotations = list(annotations)
    for level in ("error", "warning", "notice"):
        found = [each for each in annotations if each.level == level]
        if len(found) > SHOWN_OF_A_LEVEL:
            found, rest = found[: SHOWN_OF_A_LEVEL - 1], found[SHOWN_OF_A_LEVEL - 1 :]
            titles = "\n".join(each.title for each in rest)
            found.append(Annotation(found[0].level, f"{len(rest)} more", titles, None))
        yield from map(_workflow_command, found)


def _workflow_command(annotation: Annotation) -> bytes:
    place, values = annotation.place, {}
    if place and place.status != "missing":
        values = {"file": place.path, "line": str(place.lines[0]), "endLine": str(place.lines[1])}
    values["title"] = shortened(annotation.title, LONGEST_TITLE)
    properties = ",".join(key + "=" + _encode(text, "%\r\n:,") for key, text in values.items())
    command = f"::{annotation.level} {properties}::" + _encode(annotation.message, "%\r\n")
    command = re.sub(r"%.?…$", "…", shortened(command, LONGEST_ANNOTATION))  # No half an escape.
    return command.encode(errors="backslashreplace")


def _encode(text: str, signs: str) -> str:
    return text.translate({ord(sign): f"%{ord(sign):02X}" for sign in signs})


def conclusion(changes: list[Change]) -> str:
    failing = sum(change.fails for change in changes)
    if failing:
        return f"{counted(failing, 'change needs', 'changes need')} action."
    return "No change needs action."


def next_steps(changes: list[Change]) -> Iterator[str]:
    """What the gate's own options can do about them."""
    if any(change.event.level == "warning" for change in changes):
        yield "To accept the fixes and the edited statements, run the same command with --accept."
    if allowable := [change.id for change in changes if change.fails and change.keys]:
        options = shlex.join(["--allow", allowable[0], "--reason"])
        yield f"If a failure is meant, run the same command with {options} WHY."


def write_job_summary(headline: str, changes: list[Change]) -> None:
    """If this is a step of a GitHub workflow."""
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        parts = ["## ix-audit", escape(headline)]
        for change in changes:
            heading, *body = change_lines([change])
            parts.append(f"**{escape(heading)}**")
            if body:
                parts.append(fenced("\n".join(line.strip() for line in body)))
        with Path(path).open("a", encoding="utf-8") as summary:
            summary.write("\n\n".join([*parts, ""]))
