"""Writes docs/appendix.md, the tables that copy the code: python -m tests.appendix."""

import inspect
from pathlib import Path

import click
import msgspec

from ix_audit import reference
from ix_audit.cli import main
from ix_audit.judge.causes import all_causes
from ix_audit.operations import OPERATIONS, modules
from ix_audit.pin.facts import FACTS
from ix_audit.report.markdown import escape
from ix_audit.report.wording import name_in_ix
from ix_audit.subjects.built import programs_for

PAGE = Path(__file__).parents[1] / "docs" / "appendix.md"


def table(heading, rows):
    lines = [" | ".join(heading), " | ".join("---" for _ in heading)]
    lines += [" | ".join(map(escape, row)) for row in rows]
    return "".join(f"| {line} |\n" for line in lines)


def commands():
    context = click.Context(main)
    for name in main.list_commands(context):
        command = main.get_command(context, name)
        arguments = [each for each in command.params if isinstance(each, click.Argument)]
        usage = " ".join([name, *(each.make_metavar(context) for each in arguments)])
        yield f"`{usage}`", command.get_short_help_str(200)


def options():
    context, users = click.Context(main), {}
    for name in main.list_commands(context):
        command = main.get_command(context, name)
        for option in command.params:
            if isinstance(option, click.Option):
                record = option.get_help_record(click.Context(command))
                users.setdefault(record, []).append(name)
    for (flags, text), names in users.items():
        yield ", ".join(names), f"`{flags.replace('|', ' or ')}`", " ".join(text.split())


def programs():
    for program in programs_for(OPERATIONS):
        yield f"`{program.name}`", program.kind, program.crate, ", ".join(program.features)


def shape(kind):
    match kind:
        case msgspec.inspect.StructType(fields=fields):
            return "{" + ", ".join(field.encode_name for field in fields) + "}"
        case msgspec.inspect.ListType(item_type=item):
            return f"[{shape(item)}]"
        case msgspec.inspect.UnionType(types=types):
            return " or ".join(map(shape, types))
        case msgspec.inspect.NoneType():
            return "null"
    return type(kind).__name__.removesuffix("Type").lower()


def operations(module):
    for op, operation in module.operations.items():
        arguments, answer = map(msgspec.inspect.type_info, (operation.arguments, operation.answer))
        name = name_in_ix(op)
        yield f"`{op}`", "" if name == op else f"`{name}`", shape(arguments)[1:-1], shape(answer)


def methods(model):
    for name, member in vars(model).items():
        if not name.startswith("_") and inspect.getdoc(member):
            call = ""
            if inspect.isfunction(member):
                call = f"({', '.join(list(inspect.signature(member).parameters)[1:])})"
            yield f"`{name}{call}`", " ".join(inspect.getdoc(member).split("\n\n")[0].split())


def facts():
    for name, fact in FACTS.items():
        given = ", ".join(list(inspect.signature(fact).parameters)[1:])
        yield f"`{name}`", given, " ".join(inspect.getdoc(fact).split())


def appendix():
    parts = [
        "# Appendix\n\nTables made from the code by `python -m tests.appendix`.\n",
        "## Commands\n",
        table(["command", "does"], commands()),
        table(["of", "option", "meaning"], options()),
        "## Programs\n\nYour build of IX has to make these for [the gate](gating-ci.md).\n",
        table(["program", "kind", "crate", "features"], programs()),
        "## Operations\n",
    ]
    for module in modules():
        parts += [f"### {module.title}\n", table(["op", "in IX", "args", "ok"], operations(module))]
    causes = ((f"`{name}`", text) for name, text in all_causes().items())
    parts += ["## Causes\n", table(["cause", "condition"], causes)]
    parts += ["## Facts\n", table(["fact", "given", "value"], facts()), "## The reference\n"]
    for name in ("Chain", "Hmm", "Graph"):
        if model := getattr(reference, name, None):
            parts += [f"### {name}\n", table(["member", "gives"], methods(model))]
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(appendix(), "utf-8")
