"""Ways to simplify any arguments. A proposal need not be valid or smaller."""

from collections.abc import Callable, Collection, Iterator

from ix_audit.operations import Arguments, Operation

Proposals = Iterator[Arguments]
Way = Callable[[Arguments], Proposals]
MOST_PIECES = 16


def ways_to_simplify(operation: Operation, args: Arguments) -> list[Way]:
    """The boldest first."""

    def usual_budgets(args: Arguments) -> Proposals:
        return (args | {field: n} for field, n in operation.budgets.items() if field in args)

    if operation.simplifier:
        return [usual_budgets, *operation.load(operation.simplifier)(args)]
    return [usual_budgets, lambda args: shorter_lists(args, args), plainer_numbers]


def shorter_lists(args: Arguments, fields: Collection[str]) -> Proposals:
    for field, items in args.items():
        if field in fields and isinstance(items, list):
            for kept in (1, 2, 8):
                yield args | {field: items[:kept]}
            for gone in stretches(len(items)):
                yield args | {field: items[: gone.start] + items[gone.stop :]}


def plainer_numbers(args: Arguments, may_be_zero: Collection[str] = ()) -> Proposals:
    """Other whole numbers stay positive, since a budget of 0 is a case of its own."""
    for field, value in args.items():
        if type(value) is int and value > 0:
            power = 10 ** (len(str(value)) - 1)
            lower = (value - cut for cut in cuts(value))
            for plainer in (0, 2, 10, power // 10, power, *lower):
                yield args | {field: max(plainer, 0 if field in may_be_zero else 1)}


def stretches(length: int) -> Iterator[range]:
    """Halves, then quarters, and so on; the end of each division first."""
    pieces = 1
    while pieces < min(length, MOST_PIECES):
        pieces = min(2 * pieces, length)
        for piece in reversed(range(pieces)):
            yield range(piece * length // pieces, (piece + 1) * length // pieces)


def cuts(count: int) -> list[int]:
    """Amounts to take off a count, so that repeating the first that works closes in on a limit."""
    return [count >> shift for shift in range(1, count.bit_length(), 2)] + [1]
