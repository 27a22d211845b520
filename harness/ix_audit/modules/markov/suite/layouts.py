"""Models that an optimisation would treat apart: special shapes, padding, and near twins."""

from collections.abc import Iterator

from ix_audit.operations import Arguments, Matrix, Vector

_PROBABILITIES = ("initial", "transition", "emission")
_STATES = ("start_state", "from", "to")


def only(size: int, entries: dict[int, float]) -> Vector:
    row = [0.0] * size
    for place, entry in entries.items():
        row[place % size] += entry
    return row


def special_shapes() -> Iterator[Matrix]:
    """Each shape that invites a fast path, then the same but for a little in one corner."""
    for size in (2, 4, 8):
        states, last = range(size), size - 1
        shapes = (
            [{state: 1.0} for state in states],
            [{last - state: 1.0} for state in states],
            [dict.fromkeys(states, 1 / size)] * size,
            [{state - 1: 0.125, state: 0.75, state + 1: 0.125} for state in states],
            [{max(state - 1, 0): 0.25, min(state + 1, last): 0.75} for state in states],
            [*({state: 0.75, state + 1: 0.25} for state in range(last)), {last: 1.0}],
        )
        for shape in shapes:
            rows = [only(size, entries) for entries in shape]
            yield rows
            for share in (2**-4, 2**-22):
                leaking = [entry * (1 - share) for entry in rows[-1]]
                yield [*rows[:-1], [leaking[0] + share, *leaking[1:]]]


def padded(args: Arguments, size: int) -> Arguments:
    """The same model as the last states of a larger one. The others lead into it at once."""
    more = size - len(args["transition"])
    rows = [only(size, {more: 1})] * more + [[0.0] * more + row for row in args["transition"]]
    larger: Arguments = {name: args[name] + more for name in _STATES if name in args}
    if "initial" in args:
        larger["initial"] = [0.0] * more + args["initial"]
    if "emission" in args:
        larger["emission"] = args["emission"][:1] * more + args["emission"]
    return args | larger | {"transition": rows}


def spread(rows: Matrix, copies: int) -> Matrix:
    """The same chain, with each state shared out among so many."""
    wide = [[entry / copies for entry in row for _ in range(copies)] for row in rows]
    return [row for row in wide for _ in range(copies)]


def near_twins(args: Arguments, **others: object) -> Iterator[Arguments]:
    """Each call differs from the last in one place, which a cache with a weak key overlooks."""
    yield args
    for name in (*_PROBABILITIES, "observations"):
        for part in range(3) if name in args else ():
            args = args | {name: _swapped(args[name], part)}
            yield args
    *rows, last = args["transition"]
    nudged = [entry * (1 - 2**-26) for entry in last]
    for name, value in {"transition": [*rows, [nudged[0] + 2**-26, *nudged[1:]]], **others}.items():
        args = args | {name: value}
        yield args


def _swapped(values: Vector | Matrix, part: int) -> list[object]:
    """Two entries change places near the start, the middle or the end, so every sum is kept."""
    changed: list[object] = list(values)
    place = (len(values) - 1) * part // 2
    if isinstance(row := values[place], list):
        changed[place] = _swapped(row, part)
    else:
        unlike = (other for other, value in enumerate(values) if value != values[place])
        other = min(unlike, key=lambda other: abs(other - place))
        changed[place], changed[other] = values[other], values[place]
    return changed
