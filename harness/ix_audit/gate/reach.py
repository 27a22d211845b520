"""What a run could see, and so what may be compared with a baseline."""

from ix_audit.audit.context import Context
from ix_audit.audit.identity import crate_of, name_in_baseline
from ix_audit.audit.results import Place
from ix_audit.calls import Call
from ix_audit.gate.baseline import Baseline
from ix_audit.gate.change import Change
from ix_audit.operations import OPERATIONS
from ix_audit.pin.survey import LocatedFunction


class Reach:
    def __init__(self, context: Context, before: Baseline) -> None:
        self._context, self._before = context, before
        hello = context.subject.ask(Call("hello")).value
        members = hello.get("members", [hello])
        self.offered = {op for op in hello["operations"] if op in OPERATIONS}
        self.live = self.offered & {
            op
            for each in members
            if each.get("evidence") not in ("transcribed", "recorded")
            for op in each["operations"]
        }
        self.is_behind = bool(context.checkout and before.live_operations and not self.live)
        """Whether the baseline knows the checkout's behaviour, and this run only the pin's."""
        programs = {_program(op) for op in self.live}
        expected = before.live_operations if self.live else set()
        self.excused = {
            op
            for op in OPERATIONS.keys() - self.live - expected
            if _program(op) not in programs or (before.suite and op not in before.suite)
        }
        """Operations whose silence is no loss: no program was given for them, or ever was."""
        if not self.live and context.subject.evidence != "recorded":
            self.excused -= self.offered

    def place_of(self, op: str) -> Place | None:
        """The edited function that is most particular to the operation, or else any such one."""
        context = self._context
        if not context.checkout:
            return None
        functions = [each for each in context.survey.functions if op in each.operations]
        now = {each.name: each.fingerprint if each.is_stale else None for each in functions}

        def rank(each: LocatedFunction) -> tuple[bool, bool, int, int]:
            is_as_accepted = self._before.edited.get(name_in_baseline(each)) == now[each.name]
            first, last = each.lines
            return each.status == "missing", is_as_accepted, len(each.operations), first - last

        nearest = min(functions, key=rank, default=None)
        return Place(nearest.path, nearest.lines, "", nearest.status) if nearest else None

    def edits_not_run(self, edited: dict[str, str]) -> list[Change]:
        """Code that differs from the baseline's, and that no running subject speaks for."""
        if not self._context.checkout:
            return []
        functions = self._context.survey.functions
        blind = [f for f in functions if f.operations and self.live.isdisjoint(f.operations)]

        def differs(name: str) -> bool:
            return self._before.edited.get(name) != edited.get(name)

        changes = [_edit(f.name, f) for f in blind if differs(name_in_baseline(f))]
        crates = {crate_of(f): f for f in blind if f.is_stale and differs(crate_of(f))}
        return changes or [_edit(crate, function) for crate, function in crates.items()]


def _program(op: str) -> tuple[str, str]:
    """What tells the operations that one executable answers together."""
    operation = OPERATIONS[op]
    if operation.tool or operation.is_session:
        return operation.module, "tools" if operation.tool else "sessions"
    return operation.module, operation.rust.crate if operation.rust else ""


def _edit(name: str, function: LocatedFunction) -> Change:
    advice = (
        f"Nothing that ran can tell what this edit does to {function.operations[0]}. "
        "Run it live: name your build with --subject built:FOLDER."
    )
    place = Place(function.path, function.lines, "", function.status)
    return Change("edited", "code", name, details=(advice,), place=place)
