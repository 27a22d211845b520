"""The module as the engine sees it: an operation `schema.NAME` for each tool that may be called."""

from functools import partial

from ix_audit.calls import Json, Outcome
from ix_audit.judge.rulings import agrees
from ix_audit.modules.tools.calls import ReadTool, edge_call, read_tools, valid_calls
from ix_audit.operations import Arguments, Module, Operation, SchemaRequest, Tool
from ix_audit.rust.scripts import WHOLE_REPLY
from ix_audit.rust_calls import Function, RustCall
from ix_audit.verdicts import Judgement

SCHEMA = "server.schema"
CALLS_FOR_A_TOOL, CALLS_FOR_A_CHOICE = 12, 2
SECONDS_OF_A_HANG = 0.5
"""Of processor time. Each valid call takes a few thousandths of a second."""
CAUSES = {
    "allowed-input-panics": "The tool's schema allows the input, and the tool panics on it.",
    "allowed-input-kills": "The schema allows the input, and the server hangs or dies on it.",
}


def operation_of(tool: str) -> str:
    return f"schema.{tool.removeprefix('ix_')}"


def rule(args: Arguments, reply: Json) -> Judgement:
    """Any reply is right here, and so is an error. Only a panic or a silence is charged."""
    return agrees()


def panic_cause(args: Arguments, outcome: Outcome) -> tuple[str, str]:
    is_a_panic = "panicked" in outcome.value or not outcome.unanswered
    return "allowed-input-panics" if is_a_panic else "allowed-input-kills", "the schema allows it"


def _record(name: str, tool: ReadTool) -> Operation:
    path = tool.handler or f"ix_agent::handlers::{name.removeprefix('ix_')}"
    handler = Function(path, {"params": "Value"}, "Value", "Result", values={"params": "$params"})
    return Operation(
        arguments=dict[str, Json],
        answer=dict[str, Json],
        sample=tool.args,
        rule=rule,
        panic_cause=panic_cause,
        same=lambda *_: True,  # Some tools draw without a seed, and no reply is judged here.
        rust=RustCall("ix-agent", "let answer = $handler;", {"handler": handler}, WHOLE_REPLY),
        tool=Tool(name, is_held=tool.is_held),
        processor_seconds=lambda _: SECONDS_OF_A_HANG,
        generator=partial(edge_call, name),
        generated=CALLS_FOR_A_TOOL + CALLS_FOR_A_CHOICE * len(valid_calls(name)),
        suite=partial(valid_calls, name),
        simplifier=lambda _: [partial(_with_one_restored, tool.args)],
    )


def _with_one_restored(valid: Arguments, args: Arguments) -> Json:
    return iter([args | {key: valid[key]} for key in valid if args[key] != valid[key]])


MODULE = Module(
    name="tools",
    title="Each mathematical tool against its own schema",
    operations={
        **{operation_of(name): _record(name, tool) for name, tool in read_tools().items()},
        SCHEMA: Operation(arguments=SchemaRequest, answer=dict[str, Json], is_session=True),
    },
    causes=CAUSES,
)
