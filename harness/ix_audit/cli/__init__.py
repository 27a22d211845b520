"""The `ix-audit` command. A subcommand is the `command` of a file here, or a module's."""

import gc
import importlib
import io
import pkgutil
import sys
from typing import Any, cast

import click

from ix_audit.errors import AuditError, InputError
from ix_audit.operations import modules

INTERRUPTED = 130


class _Commands(click.Group):
    """Imports a subcommand only when it runs, and turns known failures into exit statuses."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (file.name for file in pkgutil.iter_modules(__path__))
        own = [name.replace("_", "-") for name in names if not name.startswith("_")]
        return sorted([*own, *(name for module in modules() for name in module.commands)])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        for module in modules():
            if cmd_name in module.commands:
                return cast(click.Command, module.load(module.commands[cmd_name]))
        file = importlib.import_module(f"{__name__}.{cmd_name.replace('-', '_')}")
        return cast(click.Command, file.command)

    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(100_000)  # Imports and parsed files make many objects and no garbage.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")  # Not every code page has ≥ or α.
        try:
            return super().invoke(ctx)
        except AuditError as error:
            click.echo(f"ix-audit: {error}", err=True)
            ctx.exit(error.exit_status)
        except BrokenPipeError:
            raise  # click ends quietly when the reader has gone.
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            click.echo(f"ix-audit: {place}{error.strerror or error}", err=True)
            ctx.exit(InputError.exit_status)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        finally:
            gc.freeze()  # Spares the collections that Python makes on its way out.


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="ix-audit", prog_name="ix-audit")
def main() -> None:
    """Audit IX's code against exact solvers. Start with `ix-audit run`."""
