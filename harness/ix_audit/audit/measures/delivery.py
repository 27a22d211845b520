"""Whether a caller of IX's MCP server gets a reply."""

from ix_audit.audit.asking import Ask, NoValue
from ix_audit.audit.measure import measure
from ix_audit.calls import Call, Json, Outcome
from ix_audit.subjects.recording import Recording


@measure()
def mcp_reply(ask: Ask, op: str, args: Json) -> bool:
    """Only the server shows what follows a panic; at the pin, its recording speaks for it."""
    outcome: Outcome | None = ask.outcome(op, args)
    if outcome and outcome.kind == "panic" and not outcome.unanswered:
        at_the_pin = ask.log[-1].evidence == "recorded"
        outcome = Recording.of_the_server().find(Call(op, args)) if at_the_pin else None
    if outcome is None:
        raise NoValue(Outcome("unsupported", "only an MCP server shows what follows a panic"))
    return not outcome.unanswered
