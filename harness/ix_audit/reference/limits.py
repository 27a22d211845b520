"""What work is expected to cost, and how much of it is allowed.

Costs are seconds on an ordinary core, estimated from sizes and never read from a clock, so the
same input takes the same route and gets the same kind of answer on every machine.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from ix_audit.errors import LimitError

Progress = Callable[[int, int], None] | None
"""Called now and then with the work done and the total. A new pass starts again from 0."""

MAX_SECONDS = 120.0
"""Work estimated to take longer is refused."""
EXACT_SOLVE_SECONDS = 10.0
"""A linear system estimated to take longer in fractions is solved in balls."""
SHORT_BITS = 2048
"""Products over a sequence or over steps are fractions while they stay this small."""
COMPILE_SECONDS = 0.05
"""Work estimated to take longer is worth loading the compiled kernels for."""
MAX_PRECISION = 1 << 16
MAX_VALUES = 4_000_000
"""The most fractions or balls in one answer."""

_Item = TypeVar("_Item")


def product_seconds(bits: float) -> float:
    """One multiplication and addition of numbers of this size, inside FLINT."""
    limbs = bits / 64
    return 1.2e-8 + 7e-10 * float(min(limbs**2, 9 * limbs**1.5))


def require_time(seconds: float, work: str, limit: float = MAX_SECONDS) -> None:
    if seconds > limit:
        raise LimitError(f"{work} would take about {seconds:.3g} s; the limit is {limit:.3g} s")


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
