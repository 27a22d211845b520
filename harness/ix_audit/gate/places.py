"""Where in the source an operation's failure is shown."""

from ix_audit.audit.context import Context
from ix_audit.audit.results import Place
from ix_audit.gate.change import Change
from ix_audit.operations import OPERATIONS
from ix_audit.text import listed

SUSPECTS_SHOWN = 6


def placed(change: Change, context: Context) -> Change:
    """At the edited code that is most particular to the operation, or else at what it calls.

    If the operation itself calls several edited functions, any place would be a guess.
    """
    if not context.checkout:
        return change
    op = change.id
    edited = [each for each in context.edited_functions if op in each.operations]
    rust = OPERATIONS[op].rust
    called = [each.item for each in rust.functions.values()] if rust else []
    if not edited:
        public = (item for item in context.edits.reached_by(op) if item.is_public_function)
        found = min(public, key=lambda item: item.name not in called[-1:], default=None)
        return change._replace(place=Place(found.path, found.lines, "") if found else None)
    edited.sort(key=lambda each: (each.status == "missing", len(each.operations)))
    if edited[1:]:
        names = [f"{each.name} ({each.path}:{each.lines[0]})" for each in edited]
        if len(names) > SUSPECTS_SHOWN:
            names[SUSPECTS_SHOWN - 1 :] = [f"{len(names) - SUSPECTS_SHOWN + 1} more"]
        says = f"The cause may lie in any edited code that it reaches: {listed(names)}."
        change = change._replace(details=(*change.details, says))
    if sum(each.name in called for each in edited) > 1:
        return change
    return change._replace(place=Place(edited[0].path, edited[0].lines, "", edited[0].status))
