"""The random choices that all generators share."""

import math
import random
from collections.abc import Mapping, Sequence
from typing import TypeVar

from ix_audit.calls import Call, to_wire
from ix_audit.operations import OPERATIONS, Vector
from ix_audit.verdicts import INPUT_CLASSES, InputClass

Option = TypeVar("Option")
Number = TypeVar("Number", int, float)
COUNT = "count of "
"""Before the name of a whole-number argument, it makes the name of a dimension."""


class Sampler(random.Random):
    """One is made for each call."""

    aimed_sizes: Sequence[int] = ()
    """Sizes that the gate wants tried. A generator takes its dimensions from them, if any."""
    aimed_magnitudes: Sequence[float] = ()
    """Likewise, for the positive magnitudes of its numbers."""
    is_aimed_at_an_edit = False
    """A generator may then draw further structures, since the fixed suite does not change."""
    input_class: InputClass | None = None
    """The rarest that the generator has marked. A draw that it never marked is not ordinary."""

    def mark(self, input_class: InputClass) -> None:
        marked = self.input_class or input_class
        self.input_class = max(marked, input_class, key=INPUT_CLASSES.index)

    def aimed_size(self, most: float) -> int:
        """Often one of those up to `most` that the gate wants tried, and otherwise 0."""
        sizes = [size for size in self.aimed_sizes if size <= most]
        return self.choice(sizes) if sizes and self.chance(0.6) else 0

    def imposed_size(self, dimension: str, small: int, limit: int) -> int | None:
        """What the gate puts in place of a drawn size, when it takes one beyond its `limit`."""
        return None

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def or_zero(self, value: Number, probability: float) -> Number:
        """The value with this probability, and else 0."""
        return value if self.chance(probability) else type(value)(0)

    def pick(self, weights: Mapping[Option, float]) -> Option:
        return self.choices(list(weights), list(weights.values()))[0]

    def spread(self, low: int, high: float) -> int:
        """A whole number, each order of magnitude being as likely as another."""
        return int(math.exp(self.uniform(math.log(low), math.log(max(high, low) + 1))) + 1e-9)

    def count(self, high: float) -> int:
        """From 1 to `high`; often round, or at a power of two, where limits tend to sit."""
        number = self.spread(1, high)
        if self.chance(0.3):
            return int(10 ** int(math.log10(number)))
        if number > 4 and self.chance(0.2):
            return (1 << number.bit_length() - 1) + self.randint(-1, 1)
        return number

    def size(self) -> int:
        """How many of a thing there are: mostly a few, and seldom dozens."""
        ranges = {(1, 1): 3, (2, 4): 58, (5, 9): 24, (10, 20): 10, (21, 40): 4, (41, 70): 1}
        return self.randint(*self.pick(ranges))

    def length(self) -> int:
        ranges = {
            (0, 0): 1,
            (1, 5): 35,
            (6, 40): 42,
            (41, 300): 15,
            (301, 1200): 5,
            (1201, 5000): 2,
        }
        return self.randint(*self.pick(ranges))

    def work(self) -> int:
        """About how many arithmetic steps a call may cost its subject."""
        return self.pick({30_000: 80, 300_000: 18, 2_000_000: 2})

    def small(self) -> float:
        """A probability from unusual to negligible, with one digit."""
        exponent = self.randint(*self.pick({(2, 4): 5, (5, 13): 4, (14, 40): 1}))
        return float(f"{self.choice((1, 1, 2, 3, 5))}e-{exponent}")

    def u64(self) -> int:
        return self.choice((0, 2**64 - 1, *map(self.getrandbits, (4, 7, 7, 16, 32, 64, 64, 64))))

    def weights(self, size: int, density: float = 1.0) -> Vector:
        """Unequal weights of which about this share, and at least one, is positive."""
        weights = [self.uniform(0.05, 1) if self.chance(density) else 0.0 for _ in range(size)]
        weights[self.randrange(size)] = self.uniform(0.05, 2)
        return weights


class SuiteSampler(Sampler):
    """Draws calls that are quick to answer, and the same on every platform."""

    def size(self) -> int:
        return self.randint(*self.pick({(1, 1): 3, (2, 4): 68, (5, 9): 25, (10, 20): 4}))

    def length(self) -> int:
        return self.randint(*self.pick({(0, 0): 1, (1, 5): 42, (6, 40): 52, (41, 200): 5}))

    def work(self) -> int:
        return self.pick({3000: 9, 30_000: 1})

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """Without the C library's logarithm and cosine, whose last bits differ."""
        return mu + sigma * (math.fsum(self.random() for _ in range(12)) - 6)


def generate(op: str, seed: int, index: int) -> Call:
    """A call that depends on these three alone."""
    operation = OPERATIONS[op]
    return Call(op, to_wire(operation.load(operation.generator)(Sampler(f"{op} {seed} {index}"))))


def searchable() -> list[str]:
    return [op for op, operation in OPERATIONS.items() if operation.generator]
