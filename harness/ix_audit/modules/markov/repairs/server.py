"""Several calls to one ix-mcp, where a panic that is not caught poisons a lock."""

import msgspec

from ix_audit.calls import Call, Outcome
from ix_audit.modules.markov.record import MODULE
from ix_audit.operations import Delivery, Session
from ix_audit.subjects.recording import Recording
from ix_audit.subjects.transcription import Answerers

SESSION = "server.session"
_OPERATION_OF_TOOL = {each.tool.name: op for op, each in MODULE.operations.items() if each.tool}


def hold_session(answerers: Answerers, session: Session, *, catches_panics: bool) -> Outcome:
    """A tool with no transcription panics where the real server was recorded to."""
    recorded = Recording.bundled().find(Call(SESSION, msgspec.to_builtins(session)))
    deliveries: list[Delivery] = []
    for position, call in enumerate(session.calls):
        if call.tool in _OPERATION_OF_TOOL:
            kind = answerers[_OPERATION_OF_TOOL[call.tool]](call.arguments).kind
        elif position == 0 and recorded and recorded.value[0]["panicked"]:
            kind = "panic"
        else:
            return Outcome("unsupported", f"{call.tool} has no transcription")
        if not catches_panics and (kind == "panic" or any(each.panicked for each in deliveries)):
            deliveries.append(Delivery(panicked=True, reply="none"))
        else:
            deliveries.append(Delivery(kind == "panic", "result" if kind == "ok" else "error"))
    return Outcome("ok", msgspec.to_builtins(deliveries))
