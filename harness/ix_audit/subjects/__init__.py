"""Things that answer calls."""

from collections.abc import Sequence
from contextlib import ExitStack
from os.path import expanduser
from pathlib import Path

from ix_audit.errors import InputError
from ix_audit.subjects.base import Subject
from ix_audit.subjects.built import programs_in
from ix_audit.subjects.several import SeveralSubjects


def open_subject(spec: str | Sequence[str], timeout: float = 20.0) -> Subject:
    """The subject that `--subject` names, or several as one.

    A child process may take `timeout` seconds a call.
    """
    specs = [each for one in ([spec] if isinstance(spec, str) else spec) for each in _expand(one)]
    with ExitStack() as opened:
        members = [opened.enter_context(_open(each, timeout)) for each in specs]
        opened.pop_all()
    return members[0] if len(members) == 1 else SeveralSubjects(members)


def programs_of(specs: Sequence[str]) -> list[Path]:
    """The executables that these subjects start."""
    parts = (each.partition(":") for one in specs for each in _expand(one))
    lines = [line for kind, _, line in parts if kind in ("command", "mcp")]
    if not lines:
        return []
    from ix_audit.subjects.child import split_command

    return [Path(split_command(line)[0]).resolve() for line in lines]


def _expand(spec: str) -> list[str]:
    kind, _, folder = spec.partition(":")
    return programs_in(_path(folder)) if kind == "built" and folder else [spec]


def _path(text: str) -> Path:
    return Path(expanduser(text))  # noqa: PTH111 - Path raises on an unknown user


def _open(spec: str, timeout: float) -> Subject:
    match spec.partition(":"):
        case "transcription", "", _:
            from ix_audit.subjects.transcription import TranscriptionSubject

            return TranscriptionSubject()
        case "recording", colon, file if file or not colon:
            from ix_audit.subjects.recording import Recording, RecordingSubject

            if not file:
                return RecordingSubject(Recording.bundled())
            path = _path(file)
            return RecordingSubject(Recording.load(path), f"recording:{path.name}")
        case "repaired", colon, ids if ids or not colon:
            from ix_audit.subjects.repairs import repaired_subject

            return repaired_subject(*filter(None, ids.split(",")))
        case "command", ":", line:
            from ix_audit.subjects.command import CommandSubject

            return CommandSubject(line, timeout)
        case "mcp", ":", line:
            from ix_audit.subjects.mcp import McpSubject

            return McpSubject(line, timeout)
    raise InputError(
        f"unknown subject {spec!r}: "
        "use transcription, recording[:FILE], repaired[:FINDING,…], command:COMMAND, "
        "mcp:COMMAND or built:FOLDER"
    )
