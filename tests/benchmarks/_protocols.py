"""Chains shaped like the protocol models that probabilistic model checkers are measured on."""

from fractions import Fraction as F


def explored(start, moves, is_target):
    """The rows of the states that `moves` leads to from `start`, and the targets among them."""
    states, numbers, rows = [start], {start: 0}, []
    for state in states:
        row = {}
        for following, chance in moves(*state) or [(state, 1)]:
            if following not in numbers:
                numbers[following] = len(states)
                states.append(following)
            row[numbers[following]] = row.get(numbers[following], F(0)) + chance
        rows.append(row)
    return rows, [number for state, number in numbers.items() if is_target(*state)]


def retransmission(chunks, tries):
    """A file is sent in chunks over a lossy line. Long fractions; the target is giving up."""

    def moves(chunk, tried, phase):
        if chunk == chunks or tried == tries:
            return []
        if phase == 6:
            return [((chunk + 1, 0, 0), 1)]
        if phase < 0:
            return [((chunk, tried, phase - 1) if phase > -4 else (chunk, tried + 1, 0), 1)]
        lost = {1: F(3, 100), 4: F(1, 50)}.get(phase)
        onward = (chunk, tried, phase + 1)
        return [(onward, 1 - lost), ((chunk, tried, -1), lost)] if lost else [(onward, 1)]

    return explored((0, 0, 0), moves, lambda _, tried, __: tried == tries)


def relaying(members, messages):
    """Messages wander among members until delivered or seen. Many small cycles, few values."""

    def moves(left, seen, holder, phase):
        if not left or seen.count(0) > 1:
            return []
        done = left - 1, seen, 0, "hold"
        if phase == "choose":
            return [((left, seen, other, "decide"), F(1, members)) for other in range(members)]
        if phase == "decide":
            return [((left, seen, holder, "hold"), F(3, 4)), (done, F(1, 4))]
        caught = left - 1, tuple(sorted([*seen, holder])), 0, "hold"
        return [((left, seen, 0, "choose"), F(7, 8)), (caught, F(1, 8))]

    return explored((messages, (), 0, "hold"), moves, lambda _, seen, *__: seen.count(0) > 1)


def exchange(coins, steps):
    """Coins are tossed, and then a long script runs on their outcome. Hardly any arithmetic."""

    def moves(tosses, step):
        if len(tosses) < coins:
            return [(((*tosses, side), 0), F(1, 2)) for side in (0, 1)]
        return [((tosses, step + 1), 1)] if step < steps else []

    return explored(((), 0), moves, lambda tosses, step: step == steps and sum(tosses) % 3 == 0)


def voting(wires, stages):
    """Each stage redraws a bundle of wires through faulty gates. Most values are different."""

    def moves(stage, high, drawn, now_high, gate):
        if stage == stages:
            return []
        if drawn == wires:
            return [((stage + 1, now_high, 0, 0, None), 1)]
        if gate is None:
            chances = {0: 1 - F(high, wires), 1: F(high, wires)}
            return [((stage, high, drawn, now_high, bit), p) for bit, p in chances.items() if p]
        outputs = [(gate, F(49, 50)), (1 - gate, F(1, 50))]
        return [((stage, high, drawn + 1, now_high + bit, None), p) for bit, p in outputs]

    start = 0, wires // 4, 0, 0, None
    return explored(start, moves, lambda stage, high, *_: stage == stages and 2 * high < wires)
