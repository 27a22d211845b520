"""What work is expected to cost, and how much of it is allowed.

Costs are seconds on an ordinary core, estimated from sizes and never read from a clock, so the
same input takes the same route and gets the same kind of answer on every machine.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar

from ix_audit.errors import LimitError

Progress = Callable[[int, int], None] | None
"""Called now and then with the work done and the total. A new pass starts again from 0."""

MAX_SECONDS = 120.0
"""Work estimated to take longer is refused."""
EXACT_SOLVE_SECONDS = 10.0
"""A linear system estimated to take longer in fractions is solved in balls."""
EXACT_PRODUCT_SECONDS = 6.0
"""A product over a sequence or over steps is refused in fractions if estimated to take longer."""
SHORT_BITS = 2048
"""Products over a sequence or over steps are fractions while they stay this small."""
MAX_PRECISION = 1 << 16
MAX_VALUES = 4_000_000
"""The most fractions or balls in one answer."""

_Item = TypeVar("_Item")


class Patience(NamedTuple):
    """The estimated seconds past which another route is taken. Every route is certified."""

    fractions: float = EXACT_SOLVE_SECONDS
    """For one linear system; then it is solved in balls."""
    interpreter: float = 0.05
    """For work on a sequence; then the compiled kernels are loaded."""
    anything: float = MAX_SECONDS
    """For any one computation; then it is refused."""
    comparison: float = 12.0
    """For telling two close values apart. The estimates are high, so that takes a few seconds."""


PATIENCE = ContextVar("patience", default=Patience())  # noqa: B039 - a tuple is immutable.
FOR_DOUBLES = 0.4
"""The patience with fractions of a caller who only rounds them. Balls take about as long."""


@contextmanager
def patience(**seconds: float) -> Iterator[None]:
    """Set fields of `Patience` within the block."""
    token = PATIENCE.set(PATIENCE.get()._replace(**seconds))
    try:
        yield
    finally:
        PATIENCE.reset(token)


def product_seconds(bits: float) -> float:
    """One multiplication and addition of numbers of this size, inside FLINT."""
    limbs = bits / 64
    return 1.2e-8 + 7e-10 * float(min(limbs**2, 9 * limbs**1.5))


def require_time(seconds: float, work: str, limit: float = MAX_SECONDS) -> None:
    if seconds > (limit := min(limit, PATIENCE.get().anything)):
        raise LimitError(f"{work} would take about {seconds:.3g} s; the limit is {limit:.3g} s")


class Budget:
    """The estimated seconds that work of unknown length may still take."""

    def __init__(self, seconds: float, work: str) -> None:
        self.limit = self.left = seconds
        self.work = work

    def spend(self, seconds: float, repeats: float = 1) -> None:
        """Pay for a step; LimitError if `repeats` steps like it would be too much."""
        if seconds * repeats > self.left:
            raise LimitError(f"{self.work} would take more than the limit of {self.limit:.3g} s")
        self.left -= seconds


def require_room(count: int, work: str, limit: int = MAX_VALUES) -> None:
    if count > limit:
        raise LimitError(f"{work} would hold {count:,} values; the limit is {limit:,}")


def reported(items: Sequence[_Item], progress: Progress) -> Iterable[_Item]:
    """The items, with about a hundred calls of `progress` on the way."""
    if progress is None:
        return items

    def report() -> Iterator[_Item]:
        total = len(items)
        stride = total // 100 + 1
        for done in range(0, total, stride):
            progress(done, total)
            yield from items[done : done + stride]
        progress(total, total)

    return report()
