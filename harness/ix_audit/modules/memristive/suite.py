"""Fixed calls for the gate: each known cause, and sizes on both sides of the widths of integers."""

from ix_audit.operations import Arguments

_WIDTHS = (255, 256, 257)
_SKEWED = [[0, 0.9], [1, 0.1]]
_CYCLE = [0, 1, 2, 3] * 3 + [0]


def _ramp(size: int) -> list[list[float]]:
    """The likeliest states come last."""
    return [[state, 2 * (state + 1) / (size * (size + 1))] for state in range(size)]


def _many_draws(**strategy: float) -> list[Arguments]:
    """Enough draws to show an error of a hundredth, and then many states."""
    wide = [{"distribution": _ramp(size), "draws": 500} for size in _WIDTHS]
    return [each | strategy for each in ({"distribution": _ramp(5), "draws": 100_000}, *wide)]


def counts() -> list[Arguments]:
    long = [[[0, 1, 2], 3]]
    return [
        *({"max_order": 2, "observations": long, "context": c} for c in ([2], [0, 1, 2])),
        *(
            {"max_order": 1, "observations": [[[0], 1]] * n + [[[0], n]], "context": [0]}
            for n in _WIDTHS
        ),
        *(
            {"max_order": n, "observations": [[list(range(n)), 0]], "context": list(range(n))}
            for n in (8, 9, 16, 17, 64, 65)
        ),
    ]


def variable_order() -> list[Arguments]:
    return [
        {"history": [0, 1] * n, "max_order": 1, "min_observations": needed, "context": [0]}
        for n in _WIDTHS
        for needed in (n, n + 1)
    ]


def greedy() -> list[Arguments]:
    return [{"distribution": _ramp(size), "draws": 3} for size in _WIDTHS]


def top_k() -> list[Arguments]:
    return [*_many_draws(k=3), {"distribution": _ramp(300), "k": 257}]


def nucleus() -> list[Arguments]:
    return _many_draws(p=0.7)


def temperature() -> list[Arguments]:
    cold = [{"distribution": _SKEWED, "t": t} for t in (0.0, 1e-4, 1.45e-4, 1e-3)]
    return [*cold, *_many_draws(t=0.5)]


def temperature_top_k() -> list[Arguments]:
    return [each | {"k": 3} for each in temperature()]


def modulate() -> list[Arguments]:
    """With no floor, all the conductances can be 0."""
    rates = {"alpha": 0.5, "beta": 1.0, "g_min": 0.0}
    return [rates | {"uses": [[[], 1, n]], "context": [], "base": _SKEWED} for n in (0, 1)]


def engine() -> list[Arguments]:
    session = [0, 1, 0, 1, 0, 1, 0, 2, 0, 3] * 2 + [0]
    saved = [[[21, "restore"]], [[21, "restore"], [21, "consolidate"]], [[21, "consolidate"]]]
    long = [0, 1, 0, 2, 0, 1, 3] * 9363  # Just past 2^16.
    return [
        *({"history": session, "max_order": 1, "actions": actions} for actions in saved),
        *({"history": long[:n], "max_order": 1} for n in (*_WIDTHS, len(long) - 1)),
        *({"history": long[:99], "max_order": n, "actions": [[50, "restore"]]} for n in (9, 17)),
    ]


def engine_draws() -> list[Arguments]:
    return [{"history": [0, 1, 1, 1, 2], "t": t, "draws": 1000} for t in (0.5, 1.0)]


def governance() -> list[Arguments]:
    return [
        {"history": each} for each in ([], [0, 1, 2, 0, 1, 3, 0, 1], *([3] * n for n in _WIDTHS))
    ]


def freeze_probability() -> list[Arguments]:
    wide = (*_WIDTHS, 2**16, 2**31 - 1, 2**31, 2**32, 2**64 - 1)
    return [{"history": each, "horizon": n} for each in ([], _CYCLE) for n in (0, 1, 2, 3, *wide)]
