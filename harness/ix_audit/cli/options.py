"""Options that several commands share, and that need little to be imported."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from ix_audit.operations import use_own_specifications

Command = TypeVar("Command", bound=Callable[..., Any])
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)

checkout_argument = click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
own_specifications_option = click.option(
    "--ix",
    type=FOLDER,
    default=".",
    expose_value=False,
    callback=lambda _context, _option, folder: use_own_specifications(folder),
    help="A checkout of IX, or a folder in it, whose own specifications count too.",
)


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
