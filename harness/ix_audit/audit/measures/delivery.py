"""Whether a caller of IX's MCP server gets a reply."""

from contextlib import suppress

from ix_audit.audit.asking import Ask, NoValue
from ix_audit.audit.measure import measure
from ix_audit.calls import Call, Json, Outcome
from ix_audit.subjects.recording import Recording


@measure()
def mcp_reply(ask: Ask, op: str, args: Json) -> bool:
    """Whether one call to a tool gets a reply, be it a refusal."""
    outcome = ask.outcome(op, args)
    if outcome.kind == "panic" and not outcome.unanswered:
        at_the_pin = ask.log[-1].evidence == "recorded"
        recorded = Recording.of_the_server().find(Call(op, args)) if at_the_pin else None
        if recorded is None:
            raise NoValue(Outcome("unsupported", "only an MCP server shows what follows a panic"))
        return not recorded.unanswered
    return not outcome.unanswered


@measure()
def after_panics(ask: Ask, op: str, suspects: list[Json], then: Json) -> dict[str, list[str]]:
    """Of the tools that panic, those left unanswered and those that spoil the valid call `then`.

    Each suspect goes to a fresh server. A guard in one tool hides the server's fault without
    mending it, so several are tried, and with no panic there is nothing to tell.
    """
    sessions = {}
    for suspect in suspects:
        with suppress(NoValue):  # The tool may be gone.
            first, second = ask(op, calls=[suspect, then])
            if first["panicked"]:
                sessions[suspect["tool"]] = first["reply"], second["reply"]
    if not sessions:
        raise NoValue(Outcome("unsupported", "this needs an MCP server on which a call panics"))
    return {
        "unanswered": [tool for tool, (reply, _) in sessions.items() if reply == "none"],
        "spoiling": [tool for tool, (_, reply) in sessions.items() if reply != "result"],
    }
