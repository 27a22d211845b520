"""Failures that end a command with a message and an exit status, never a traceback."""


class AuditError(Exception):
    exit_status: int


class InputError(AuditError):
    """Bad usage or input. The message names the place and the cause."""

    exit_status = 2


class LimitError(InputError):
    """Input past a stated limit. The message names the limit."""


class SubjectError(AuditError):
    """The subject broke, or nothing ran."""

    exit_status = 3


class LockError(AuditError):
    """The predictions do not match their lock."""

    exit_status = 4
