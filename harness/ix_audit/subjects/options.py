"""Options that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])


def subject_options(command: Command) -> Command:
    """Add --subject and --timeout, passed on as `subject` and `timeout`."""
    subject = click.option(
        "--subject",
        default=["transcription"],
        multiple=True,
        show_default=True,
        help="Who answers: transcription, recording[:FILE], repaired[:FINDING,...], "
        "command:COMMAND, mcp:COMMAND, or built:FOLDER for the adapters and the server in a "
        "build's output. May be repeated; the first that supports a call answers it.",
    )
    timeout = click.option(
        "--timeout",
        type=click.FloatRange(min=0, max=86400, min_open=True),
        default=20.0,
        show_default=True,
        help="Seconds that a command or MCP subject may take over one call.",
    )
    return subject(timeout(command))
