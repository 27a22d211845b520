"""Shrinking a witness without leaving its group."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from ix_audit.calls import Call
from ix_audit.operations import OPERATIONS, Arguments
from ix_audit.search.simplifying import Proposals, Way, ways_to_simplify
from ix_audit.search.witnesses import Witness, rank_of

EFFORT_FOR_KNOWN = 250
EFFORT_FOR_NEW = 3000
"""In small calls. Effort is counted and not timed, so the result is the same on any machine."""
SIZE_OF_A_SMALL_CALL = 600
WORTH_OF_A_SILENCE = 250
"""It may cost a timeout, and it costs a restart."""


def cost_of_counts(call: Call) -> float:
    """What its steps and iterations add to a call's cost, in small calls."""
    amounts = ((call.args.get(field), worth) for field, worth in OPERATIONS[call.op].costs.items())
    return sum(n / worth for n, worth in amounts if type(n) is int)


def _proposals(way: Way, args: Arguments) -> Proposals:
    """A way that fails on odd numbers ends there, and the others go on."""
    with suppress(ArithmeticError, ValueError):
        yield from way(args)


def shrink(witness: Witness, examine: Callable[[Call], Witness | None]) -> Iterator[Witness]:
    """Yield each better witness as it is found, so that stopping early loses nothing."""
    effort: float = EFFORT_FOR_KNOWN if witness.group.finding else EFFORT_FOR_NEW
    op, tried, start = witness.call.op, set(), None
    while start is not witness:
        start = witness
        for way in ways_to_simplify(OPERATIONS[op], witness.call.args):
            proposals = _proposals(way, witness.call.args)
            while (args := next(proposals, None)) is not None:
                call = Call(op, args)
                rank = rank_of(call, witness.rank.is_faint)
                if rank[:-1] >= witness.rank[:-1] or rank.text in tried:
                    continue
                tried.add(rank.text)
                effort -= 1 + rank.size / SIZE_OF_A_SMALL_CALL + cost_of_counts(call)
                if effort < 0:
                    return
                found = examine(call)
                if found and found.group.kind == "no_reply":
                    effort -= WORTH_OF_A_SILENCE
                if found and found.group == witness.group and found.rank < witness.rank:
                    witness, proposals = found, _proposals(way, args)
                    yield witness
