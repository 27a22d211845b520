"""Public functions and tools that a checkout has gained, and that nothing audits."""

from collections.abc import Iterator
from typing import NamedTuple

from ix_audit.audit.context import Context
from ix_audit.audit.results import Place
from ix_audit.gate.change import Change, Event
from ix_audit.operations import OPERATIONS
from ix_audit.subjects.built import SERVER
from ix_audit.text import listed


class Novelty(NamedTuple):
    holder: str
    """A source file, or the server."""
    names: list[str]
    place: Place | None = None

    @property
    def change(self) -> Change:
        what = "public functions" if self.place else "tools"
        says = f"New {what}, which nothing audits or calls: {listed(self.names)}."
        return Change(Event.NOTICED, "source", self.holder, details=(says,), place=self.place)


def novelties(context: Context, seen: set[str]) -> Iterator[Novelty]:
    edits = context.edits
    seen = seen | {name for names in context.pin.seen.values() for name in names.split()}
    sources = {path for name in context.modules for path in OPERATIONS.module(name).sources}
    for path in sorted(sources & edits.changed_files):
        reached = {item for op in context.operations for item in edits.reached_by(op)}
        new = [
            item
            for item in edits.new_items(path)
            if item.is_public_function and item not in reached and item.name not in seen
        ]
        if new:
            yield Novelty(path, [item.name for item in new], Place(path, new[0].lines, ""))
    seen |= {tool.name for op in context.operations if (tool := OPERATIONS[op].tool)}
    if tools := [name for name in edits.new_tools() if name not in seen]:
        yield Novelty(SERVER, tools)
