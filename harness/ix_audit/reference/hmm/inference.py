"""The likelihood and the tables of α, β and γ: in fractions, balls or doubles, as cost decides."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ix_audit.reference.chain.paths import Indices
from ix_audit.reference.exact.arithmetic import Arithmetic, Scalar, balls
from ix_audit.reference.exact.certified import DOUBLE_PRECISION, FIRST_PRECISION, Number
from ix_audit.reference.exact.evaluation import certify, evaluate, flat, in_rows
from ix_audit.reference.exact.rationals import ONE
from ix_audit.reference.hmm import blocks
from ix_audit.reference.hmm.trellis import Model, Trellis
from ix_audit.reference.limits import PATIENCE, Progress, require_room

_Fill = Callable[[Trellis, list[int]], list[Scalar]]

_SYMBOL_SECONDS = 1e-5
"""No real cost: a long sequence goes to the kernels early, as they are so much faster on it."""


def alphas(trellis: Trellis, symbols: list[int]) -> list[Scalar]:
    return flat(list(trellis.forward(symbols)))


def betas(trellis: Trellis, symbols: list[int]) -> list[Scalar]:
    return flat([beta for beta, _ in trellis.backward(symbols)][::-1])


def gammas(trellis: Trellis, symbols: list[int]) -> list[Scalar]:
    return flat(trellis.posteriors(symbols))


def likelihood(
    model: Model, sequences: list[Indices], try_fractions: bool, progress: Progress
) -> Number:
    length = sum(map(len, sequences))
    if not length:
        return ONE
    passes = blocks.passes_needed(length // len(sequences), model.n_states, model.n_symbols)

    def compute(arithmetic: Arithmetic) -> list[Scalar]:
        trellis = Trellis(model.parameters(arithmetic, passes, length), arithmetic, progress)
        return [math.prod(blocks.likelihood(trellis, one.tolist()) for one in sequences)]

    seconds = passes * model.pass_seconds(length, balls(FIRST_PRECISION))
    if not try_fractions and max(seconds, length * _SYMBOL_SECONDS) >= PATIENCE.get().interpreter:
        from ix_audit.reference.hmm import doubles  # Imports numba.

        if (ball := doubles.likelihood(model, sequences)) is not None:
            return certify(compute, [ball], DOUBLE_PRECISION)[0]
    return evaluate(compute, try_fractions)[0]


def table(
    model: Model, indices: Indices, fill: _Fill, progress: Progress, rows_per_time: int = 1
) -> list[list[Number]]:
    symbols = indices.tolist()
    if not symbols:
        return []
    require_room(len(symbols) * rows_per_time * model.n_states, "the table")

    def compute(arithmetic: Arithmetic) -> list[Scalar]:
        parameters = model.parameters(arithmetic, 3, len(symbols))
        return fill(Trellis(parameters, arithmetic, progress), symbols)

    return in_rows(evaluate(compute, model.is_short(len(symbols))), model.n_states)


def posterior_array(
    model: Model, symbols: Indices, progress: Progress
) -> tuple[NDArray[np.float64], float]:
    if _needs_kernels(model, symbols):
        from ix_audit.reference.hmm import doubles  # Imports numba.

        if found := doubles.posteriors(model, symbols):
            return found
    return _rounded_table(model, symbols, gammas, float, progress), 2.0**-53


def log_table(model: Model, symbols: Indices, backward: bool) -> tuple[NDArray[np.float64], float]:
    if _needs_kernels(model, symbols):
        from ix_audit.reference.hmm import doubles  # Imports numba.

        if found := doubles.log_table(model, symbols, backward):
            return found

    def rounded_log(value: Scalar) -> float:
        return -math.inf if value == 0 else float(value.log())

    logs = _rounded_table(model, symbols, betas if backward else alphas, rounded_log, None)
    return logs, (model.n_states + 8) * len(symbols) * 2.0 ** (4 - FIRST_PRECISION)


def _needs_kernels(model: Model, symbols: Indices) -> bool:
    seconds = 3 * model.pass_seconds(len(symbols), balls(FIRST_PRECISION))
    return seconds > PATIENCE.get().interpreter


def _rounded_table(
    model: Model,
    symbols: Indices,
    fill: _Fill,
    to_double: Callable[[Scalar], float],
    progress: Progress,
) -> NDArray[np.float64]:
    require_room(len(symbols) * model.n_states, "the table")

    def rounded(arithmetic: Arithmetic) -> list[float]:
        parameters = model.parameters(arithmetic, 3, len(symbols))
        values = fill(Trellis(parameters, arithmetic, progress), symbols.tolist())
        return list(map(to_double, values))

    values = balls(FIRST_PRECISION).run(rounded) if len(symbols) else []
    return np.array(values, np.float64).reshape(-1, model.n_states)
