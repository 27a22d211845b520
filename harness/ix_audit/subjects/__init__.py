"""Things that answer calls."""

from os.path import expanduser
from pathlib import Path

from ix_audit.errors import InputError
from ix_audit.subjects.base import Subject


def open_subject(spec: str, timeout: float = 20.0) -> Subject:
    """The subject that `--subject` names. A child process may take `timeout` seconds a call."""
    match spec.partition(":"):
        case "transcription", "", _:
            from ix_audit.subjects.transcription import TranscriptionSubject

            return TranscriptionSubject()
        case "recording", colon, file if file or not colon:
            from ix_audit.subjects.recording import Recording, RecordingSubject

            if not file:
                return RecordingSubject(Recording.bundled())
            path = Path(expanduser(file))  # noqa: PTH111 - Path raises on an unknown user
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
        "use transcription, recording[:FILE], repaired[:FINDING,…], command:COMMAND or mcp:COMMAND"
    )
