"""Whether a tool accepts and reads the parameters that its schema declares."""

from collections.abc import Sequence

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure
from ix_audit.calls import Json, Outcome
from ix_audit.modules.tools.calls import (
    other_values,
    parameters_in,
    parameters_of,
    required_of,
    valid_calls,
    value_at,
    with_value,
)
from ix_audit.modules.tools.record import SCHEMA, operation_of
from ix_audit.operations import Arguments


@measure()
def refusals(ask: Ask, tool: str, apart_from: Sequence[str] = ()) -> list[str]:
    """What the tool says to those valid calls that the running server's schema still allows."""
    declared = parameters_in(ask(SCHEMA, tool=tool))

    def is_documented(args: Arguments) -> bool:
        values = {path: value_at(args, path) for path in parameters_of(tool)}
        return all(
            path in declared
            and value in declared[path].get("enum", [value])
            and value not in apart_from
            for path, value in values.items()
            if "enum" in parameters_of(tool)[path] or path in required_of(tool)
        )

    outcomes = (ask.outcome(operation_of(tool), a) for a in valid_calls(tool) if is_documented(a))
    return [outcome.value for outcome in outcomes if outcome.kind != "ok"]


@measure()
def without_effect(
    ask: Ask, tool: str, only: Sequence[str] = (), apart_from: Sequence[str] = ()
) -> list[str]:
    """The parameters that the running server declares, and whose value changed no reply."""
    declared = parameters_in(ask(SCHEMA, tool=tool))
    wanted = [path for path in only or parameters_of(tool) if path not in apart_from]
    return [path for path in wanted if path in declared and not _has_effect(ask, tool, path)]


def _has_effect(ask: Ask, tool: str, path: str) -> bool:
    def reply(args: Arguments) -> Json:
        return _without_echo(ask.outcome(operation_of(tool), args), path)

    if len(parameters_of(tool)[path].get("enum", ())) == 1:
        return True
    return any(
        reply(with_value(args, path, other)) != reply(args)
        # A reply that differs from call to call says nothing of the parameter.
        and reply(args | {"unknown_to_the_tool": 0}) == reply(args)
        for args in valid_calls(tool)
        for other in other_values(value_at(args, path), parameters_of(tool)[path])
    )


def _without_echo(outcome: Outcome, path: str) -> Json:
    """A reply that only repeats a parameter has not used it."""
    if outcome.kind != "ok":
        return outcome.kind
    return {key: value for key, value in outcome.value.items() if key != path}
