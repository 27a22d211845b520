"""The `ix-audit` command. A subcommand is `check`, the `command` of a file here, or a module's."""

import gc
import importlib
import io
import os
import pkgutil
import sys
import traceback
from pathlib import Path
from typing import Any, NoReturn, TextIO, cast

import click

from ix_audit.errors import AuditError, InputError
from ix_audit.operations import modules
from ix_audit.text import without_workflow_commands

FAILED = 3
INTERRUPTED = 130


def _own_commands() -> dict[str, str]:
    """The file of each subcommand that can be found without loading the modules."""
    names = (file.name for file in pkgutil.iter_modules(__path__))
    here = {name.replace("_", "-"): f"{__name__}.{name}" for name in names if name[0] != "_"}
    return here | {"check": "ix_audit.check.command"}


class _Commands(click.Group):
    """Imports a subcommand only when it runs, and turns known failures into exit statuses."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted([*_own_commands(), *(name for each in modules() for name in each.commands)])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if file := _own_commands().get(cmd_name):
            return cast(click.Command, importlib.import_module(file).command)
        for module in modules():
            if cmd_name in module.commands:
                return cast(click.Command, module.load(module.commands[cmd_name]))
        return None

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
