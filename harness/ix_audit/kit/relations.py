"""Relations: changing the input in one way does the matching thing to the answer."""

from collections.abc import Callable, Mapping
from functools import partial
from operator import add, mul
from typing import TYPE_CHECKING, NamedTuple

from ix_audit.calls import Call, Json, Outcome, to_wire, with_floats_changed
from ix_audit.judge import judge
from ix_audit.kit.comparisons import ITERATIVE, compare
from ix_audit.kit.parameters import Parameters
from ix_audit.operations import Arguments
from ix_audit.search.relations import Ask, NoAnswer

if TYPE_CHECKING:
    from ix_audit.kit.specification import Specification

FACTOR = 2.0**-10
"""A power of two, so that rescaling rounds nothing."""
SHIFT = 64.0

Change = Callable[[float], float]


class Relation(NamedTuple):
    name: str
    changed: Callable[[Arguments, Parameters], Arguments]
    follows: Mapping[str, Change]
    """What becomes of each number in these fields of the answer; "" is the whole answer."""

    def test(
        self, specification: "Specification", call: Call, answer: Json, ask: Ask
    ) -> str | None:
        other = Call(call.op, self.changed(call.args, specification.parameters))
        reply = ask(other.op, other.args)
        for key, change in self.follows.items():
            if key and not (key in answer and key in reply):
                raise NoAnswer
            before, after = (answer[key], reply[key]) if key else (answer, reply)
            due = with_floats_changed(before, change)
            part = compare(key or "the answer", after, due, ITERATIVE)
            # Where one answer is right, only the judge can tell a fault from bad conditioning.
            if not part.holds and (specification.is_certificate or _is_charged(other, reply)):
                return f"After {self.name}, {part.clause()}."
        return None


def rescaling(*arguments: str, power: int | Mapping[str, int] = 1) -> Relation:
    """Multiplying these arguments multiplies the answer, or each named field, by this power."""
    powers = power if isinstance(power, Mapping) else {"": power}
    follows = {key: partial(mul, FACTOR**each) for key, each in powers.items()}
    return Relation("rescaling", _applying(partial(mul, FACTOR), arguments), follows)


def shifting(*arguments: str, moves: bool | Mapping[str, bool] = False) -> Relation:
    """Adding a number to these arguments adds it to what `moves`, and leaves the rest."""
    moving = moves if isinstance(moves, Mapping) else {"": moves}
    follows = {key: partial(add, SHIFT * each) for key, each in moving.items()}
    return Relation("shifting", _applying(partial(add, SHIFT), arguments), follows)


def permuting(dimension: str = "n", *fields: str) -> Relation:
    """Reversing this dimension leaves the answer, or these fields of it."""

    def changed(args: Arguments, parameters: Parameters) -> Arguments:
        return parameters.along(args, dimension, lambda items: items[::-1])

    return Relation("permuting", changed, dict.fromkeys(fields or [""], float))


def _applying(change: Change, keys: tuple[str, ...]) -> Callable[..., Arguments]:
    return lambda args, _: (
        args | {key: with_floats_changed(args[key], change) for key in keys if key in args}
    )


def _is_charged(call: Call, answer: Json) -> bool:
    return judge(call, Outcome("ok", to_wire(answer)), needs_truth=False).verdict == "diverges"
