"""The `ix-audit` command."""

import gc
import io
import os
import pkgutil
import sys
import traceback
from pathlib import Path
from typing import Any, NoReturn, TextIO

import click

from ix_audit.errors import AuditError, InputError
from ix_audit.operations import OPERATIONS
from ix_audit.text import without_workflow_commands

FAILED = 3
INTERRUPTED = 130
_COMMANDS = {
    "adapter": "cli.setting_up:adapter",
    "amend": "cli.locking:amend",
    "calls": "cli.calls:command",
    "check": "check.command:command",
    "explain": "cli.explain:command",
    "gate": "cli.gate:command",
    "init": "cli.setting_up:init",
    "judge": "cli.judge:judge_calls",
    "pin": "cli.pin:command",
    "record": "cli.protocol:record_answers",
    "record-calls": "cli.storing:record_calls",
    "record-suite": "cli.storing:record_suite",
    "register": "cli.locking:register",
    "run": "cli.run:command",
    "schema": "cli.protocol:schema",
    "search": "cli.search:command",
    "self-check": "cli.judge:self_check",
    "serve": "cli.protocol:serve",
    "signatures": "cli.storing:signatures",
}


def _added_by_modules() -> dict[str, str]:
    return {
        name: f"modules.{module.name}.{place}"
        for module in OPERATIONS.written_by_hand()
        for name, place in module.commands.items()
    }


class _Commands(click.Group):
    """Imports a subcommand only when it runs, and turns known failures into exit statuses."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_COMMANDS | _added_by_modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        place = _COMMANDS.get(cmd_name) or _added_by_modules().get(cmd_name)
        return pkgutil.resolve_name(f"ix_audit.{place}") if place else None

    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(100_000)  # Imports and parsed files make many objects and no garbage.
        _prepare_streams()
        os.environ.pop("MPLBACKEND", None)  # Jupyter names one that we need not have installed.
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
            return result
        except (click.ClickException, click.exceptions.Exit):
            raise
        except AuditError as error:
            _stop(str(error), error.exit_status)
        except BrokenPipeError:
            _stop("", FAILED)  # The reader has gone, and wants no word of it.
        except OSError as error:
            if error.filename:
                _stop(f"{error.filename}: {error.strerror}", InputError.exit_status)
            _stop(str(error.strerror or error), FAILED)
        except MemoryError:
            _stop("out of memory", FAILED)
        except KeyboardInterrupt:
            _stop("", INTERRUPTED)
        except Exception as error:  # Python would exit with 1, which here means a verdict.
            place = traceback.extract_tb(error.__traceback__)[-1]
            where = f"{Path(place.filename).name}, line {place.lineno}"
            _stop(f"failed by a fault of its own: {error!r} ({where})", FAILED)
        finally:
            gc.freeze()  # Spares the collections that Python makes on its way out.


class _ClosedInput(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, _: object) -> NoReturn:
        raise InputError("standard input is closed")


class _InertText:
    """A stream on which no text is a command to GitHub. JSON and annotations go out as bytes."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(without_workflow_commands(text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def _prepare_streams() -> None:
    """Python leaves a closed stream as None, and on Windows writes a pipe in a code page."""
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BufferedReader(_ClosedInput()))
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    sys.stdout, sys.stderr = _InertText(sys.stdout), _InertText(sys.stderr)


def _stop(message: str, status: int) -> NoReturn:
    for stream, text in ((sys.stdout, ""), (sys.stderr, message and f"ix-audit: {message}\n")):
        try:
            stream.write(text)
            stream.flush()
        except OSError:  # Python's own last flush would fail too, and change the status.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    raise SystemExit(status)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="ix-audit", prog_name="ix-audit")
def main() -> None:
    """Audit IX's code against exact solvers. Start with `ix-audit run`."""
