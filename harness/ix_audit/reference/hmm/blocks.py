"""Sequences over a small alphabet: each block of symbols that recurs is multiplied out once."""

from collections.abc import Sequence
from operator import mul

from ix_audit.reference.exact.arithmetic import Matrix, Scalar
from ix_audit.reference.hmm.trellis import ExpectedCounts, Trellis, possible
from ix_audit.reference.limits import reported

Block = tuple[int, ...]


def block_width(length: int, n_states: int, n_symbols: int) -> int:
    """The longest block whose table costs less than it saves; 0 if no table does."""
    width = 0
    while max(n_symbols, 2) ** (width + 1) * n_states * (width + 1) < min(length, 2e6 / n_states):
        width += 1
    return width


def passes_needed(length: int, n_states: int, n_symbols: int) -> float:
    """The cost of one recursion by blocks, in recursions by single symbols."""
    return 1 / (2 * block_width(length, n_states, n_symbols) or 1)


class _Products(dict[Block, Matrix]):
    """By block, the probability of each move across it together with its symbols."""

    def __init__(self, trellis: Trellis) -> None:
        self.trellis = trellis

    def __missing__(self, block: Block) -> Matrix:
        if len(block) > 1:
            product = self[block[:-1]] * self[block[-1:]]
        else:
            chances, rows = self.trellis.emitting[block[0]], self.trellis.transition
            product = self.trellis.arithmetic.matrix([list(map(mul, row, chances)) for row in rows])
        self[block] = product
        return product


def likelihood(trellis: Trellis, symbols: Sequence[int]) -> Scalar:
    if not (blocks := _split(trellis, symbols)):
        return trellis.likelihood(symbols)
    products, alpha = _Products(trellis), _first(trellis, symbols)
    for block in reported(blocks, trellis.progress):
        alpha *= products[block]
    return sum(alpha.entries())


def expected_counts(trellis: Trellis, symbols: Sequence[int]) -> ExpectedCounts:
    """A parameter's expected count is its value times the derivative of ln P(O) by it."""
    if not (blocks := _split(trellis, symbols)):
        return trellis.expected_counts(symbols)
    matrix, size = trellis.arithmetic.matrix, len(trellis.initial)
    products, alphas = _Products(trellis), [_first(trellis, symbols)]
    for block in blocks:
        alphas.append(alphas[-1] * products[block])
    total = possible(sum(alphas.pop().entries()))
    beta = matrix(size, 1, [1 / total] * size)
    # The derivatives by each product, transposed.
    slopes: dict[Block, Matrix] = dict.fromkeys(products, matrix(size, size))
    for block, alpha in zip(reversed(blocks), reversed(alphas), strict=True):
        slopes[block] = slopes[block] + beta * alpha
        beta = products[block] * beta
    starts = list(map(mul, alphas[0].entries(), beta.entries()))
    moves, emitted = matrix(size, size), {symbols[0]: matrix([starts])}
    for block in reversed(products):  # A product comes after its factors.
        slope, head, last = slopes[block], block[:-1], block[-1:]
        if head:
            slopes[head] = slopes[head] + products[last] * slope
            slopes[last] = slopes[last] + slope * products[head]
            continue
        uses = matrix(
            size, size, [*map(mul, products[block].entries(), slope.transpose().entries())]
        )
        arrivals = matrix([[1] * size]) * uses
        moves += uses
        emitted[block[0]] = emitted[block[0]] + arrivals if block[0] in emitted else arrivals
    return ExpectedCounts(
        total, starts, moves, {symbol: row.entries() for symbol, row in emitted.items()}
    )


def _split(trellis: Trellis, symbols: Sequence[int]) -> list[Block]:
    """The blocks after the first symbol; none if blocks would not pay."""
    width = block_width(len(symbols), len(trellis.initial), len(set(symbols)))
    rest = tuple(symbols[1:])
    return [rest[start : start + width] for start in range(0, len(rest), width)] if width else []


def _first(trellis: Trellis, symbols: Sequence[int]) -> Matrix:
    return trellis.arithmetic.matrix(
        [list(map(mul, trellis.initial, trellis.emitting[symbols[0]]))]
    )
