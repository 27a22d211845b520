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
    specs = expanded([spec] if isinstance(spec, str) else spec)
    with ExitStack() as opened:
        members = [opened.enter_context(_open(each, timeout)) for each in specs]
        opened.pop_all()
    return members[0] if len(members) == 1 else SeveralSubjects(members)


def expanded(specs: Sequence[str]) -> list[str]:
    """With each build's folder replaced by its programs."""
    return [each for one in specs for each in _expand(one)]


def programs_of(specs: Sequence[str]) -> list[Path | None]:
    """For each member of the subject, the executable that it starts, if any."""
    return list(map(_program, expanded(specs)))


def _program(spec: str) -> Path | None:
    kind, _, line = spec.partition(":")
    if kind not in ("command", "mcp"):
        return None
    from ix_audit.subjects.child import split_command

    return Path(split_command(line)[0]).resolve()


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
