"""Tests for primes, sieves, and the functions of a number's divisors."""

from collections.abc import Iterable
from itertools import accumulate, count, pairwise, repeat, takewhile
from math import prod
from operator import mul
from typing import Annotated, Literal, NamedTuple

from flint import fmpq, fmpz

from ix_audit.kit import (
    U64,
    Draw,
    Kind,
    Real,
    Sizes,
    Specifications,
    Unsigned,
    leave_open,
    limit_to,
    may_refuse,
    one_of,
)

operations = Specifications("ix_number_theory")
WORD = 2**64
LONGEST_SIEVE = 1_000_000
LIMITS = Sizes(2, 300, 3000, 140_000, smallest=0)
LONG_SIEVES = [{"limit": prime**2} for prime in (67, 257, 1487)]
"""A sieve that works in windows may go wrong only at a few of their edges."""
PSEUDOPRIMES = (
    *(561, 1729, 2047, 1373653, 9080191, 25326001, 3215031751, 4759123141, 1122004669633),
    *(2152302898747, 3474749660383, 341550071728321, 3825123056546413051),
)
"""Composite numbers that pass Fermat's test, or Miller and Rabin's for the first few bases."""
DIVISORS_OF_BASES = (13, 19, 61, 73, 193, 14089, 407521, 299210837)
"""Of the usual short lists of bases for that test. Such a base proves nothing."""


def is_prime(n: int) -> bool:
    return bool(fmpz(n).is_prime())


def prime_of(draw: Draw, bits: int) -> int:
    start: int = draw.sampler.getrandbits(bits - 1) + 2 ** (bits - 1)
    return next(filter(is_prime, count(start, -1)))


def _product(factors: Iterable[int], bits: int = 64) -> int:
    """Of as many as fit in so many bits."""
    return int(max(takewhile(lambda n: n < 2**bits, accumulate(factors, mul))))


def _factorable(draw: Draw, bits: int = 38) -> int:
    """Trial division is done with it after about the root of a number of so many bits."""
    sampler = draw.sampler
    if sampler.aimed_sizes and sampler.chance(0.3):
        return sampler.choice(sampler.aimed_sizes)
    aimed = int(draw.aimed_magnitude() or 0).bit_length()
    size = aimed if 4 <= aimed <= bits else sampler.randint(4, bits)
    ordinary = {"any": 4, "prime": 3, "two primes": 2, "square": 1, "pseudoprime": 1}
    ordinary |= {"prime power": 2, "several large primes": 2}
    match draw.structure(ordinary, {"tiny": 1, "many small factors": 2, "primorial": 0.3}):
        case "prime":
            return prime_of(draw, size)
        case "two primes":
            return prime_of(draw, size // 2) * prime_of(draw, size // 2)
        case "square":
            return prime_of(draw, size // 2) ** 2
        case "pseudoprime":
            return sampler.choice(PSEUDOPRIMES)
        case "tiny":
            return sampler.randint(0, 4)
        case "prime power":
            start = sampler.aimed_size(2**20) or sampler.spread(2, 2**20)
            return _product(repeat(next(filter(is_prime, count(start)))), sampler.choice((42, 64)))
        case "several large primes":
            primes = [prime_of(draw, sampler.randint(8, 19)) for _ in range(3)]
            return _product(sampler.choices(primes, k=8))
        case "primorial":
            return _product(filter(is_prime, count()), sampler.randint(32, 64))
        case "many small factors":
            return _product(sampler.choices((2, 2, 3, 3, 5, 7, 11, 13, 97), k=64))
    return sampler.getrandbits(size)


Factorable = Annotated[Unsigned, Kind(_factorable)]
Limit = Annotated[Unsigned, Kind(lambda draw: draw.size("limit", LIMITS))]


@operations.of("primality::is_prime_trial")
def trial(n: Factorable) -> bool:
    return is_prime(n)


@operations.of(
    "primality::is_prime_miller_rabin",
    examples=[{"n": n, "rounds": 10} for n in PSEUDOPRIMES + DIVISORS_OF_BASES],
)
def miller_rabin(
    n: Annotated[U64, Kind(lambda draw: _factorable(draw, 64))],
    rounds: Annotated[Unsigned, one_of(10, 1, 2, 5, 40)],
) -> bool:
    return is_prime(n)


@operations.of(
    "sieve::segmented_sieve",
    examples=[{"lo": max(p**2 - 300_000, 0), "hi": p**2} for p in (67, 1487, 65537, 1_000_003)],
)
def segmented(
    lo: Annotated[Unsigned, Kind(lambda draw: _factorable(draw) % 2**34)],
    hi: Annotated[Unsigned, Kind(lambda draw: draw.args["lo"] + draw.size("limit", LIMITS))],
) -> list[int]:
    limit_to(hi - lo, 3 * LONGEST_SIEVE, "numbers")
    return list(filter(is_prime, range(lo, hi + 1)))


@operations.of("sieve::sieve_of_eratosthenes", examples=LONG_SIEVES)
def eratosthenes(limit: Limit) -> list[int]:
    return segmented(0, limit)


@operations.of("sieve::sieve_of_atkin", examples=LONG_SIEVES)
def atkin(limit: Limit) -> list[int]:
    return eratosthenes(limit)


@operations.of("primes::prime_gaps", examples=LONG_SIEVES)
def gaps(limit: Limit) -> list[int]:
    return [later - earlier for earlier, later in pairwise(eratosthenes(limit))]


@operations.of("primes::twin_primes", examples=LONG_SIEVES)
def twins(limit: Limit) -> list[list[int]]:
    return [[p, q] for p, q in pairwise(eratosthenes(limit)) if q == p + 2]


@operations.of("primes::prime_triplets", examples=LONG_SIEVES)
def triplets(limit: Limit) -> list[list[int]]:
    primes = eratosthenes(limit)
    return [primes[i : i + 3] for i in range(len(primes) - 2) if primes[i + 2] == primes[i] + 6]


def _factors(n: int) -> list[tuple[int, int]]:
    """Each prime factor with its exponent."""
    leave_open(not 0 < n < WORD, "the value at 0 is a convention, and IX stops at 64 bits")
    return [(int(prime), power) for prime, power in fmpz(n).factor()]


@operations.of("totient::euler_totient")
def euler_totient(n: Factorable) -> int:
    return prod(prime ** (power - 1) * (prime - 1) for prime, power in _factors(n))


@operations.of("totient::mobius")
def mobius(n: Factorable) -> int:
    return prod(-1 if power == 1 else 0 for _, power in _factors(n))


@operations.of("totient::divisor_count")
def divisor_count(n: Factorable) -> int:
    return prod(power + 1 for _, power in _factors(n))


def sum_overflows(truth: int) -> bool:
    """The sum of the divisors does not fit in 64 bits."""
    return truth >= WORD


@operations.of("totient::divisor_sum", causes=[sum_overflows])
def divisor_sum(n: Factorable) -> int:
    total: int = prod((prime ** (power + 1) - 1) // (prime - 1) for prime, power in _factors(n))
    may_refuse(sum_overflows(total), "the answer does not fit in 64 bits")
    return total


@operations.of("totient::totient_sieve", examples=LONG_SIEVES[:2])
def totient_sieve(limit: Limit) -> list[int]:
    limit_to(limit, LONGEST_SIEVE, "numbers")
    return [0, *map(euler_totient, range(1, limit + 1))]


class Primality(NamedTuple):
    n: int
    is_prime_trial: bool
    is_prime_miller_rabin: bool


def prime_near_2_to_the_64(n: int, silence: str) -> bool:
    """The number is a prime so large that the square of the trial divisor overflows."""
    return n > (2**32 - 5) ** 2 and is_prime(n)


@operations.tool(
    "ix_number_theory",
    causes=[prime_near_2_to_the_64],
    fields={"processor_seconds": lambda args: 1 if args.get("n") == WORD - 59 else None},
)
def primality_tool(operation: Literal["is_prime"], n: Factorable) -> Primality:
    may_refuse(n >= 2**50, "trial division would take long", or_panic=False)
    return Primality(n, is_prime(n), is_prime(n))


class Sieve(NamedTuple):
    primes: list[int]
    count_: int
    limit: int


def sieve_too_long(limit: int, panic: str) -> bool:
    """The sieve would need more memory than can be addressed."""
    return limit >= 2**63 - 1


@operations.tool("ix_number_theory", causes=[sieve_too_long])
def sieve_tool(operation: Literal["sieve"], limit: Limit) -> Sieve:
    may_refuse(not 2 <= limit <= LONGEST_SIEVE, "the limit is below 2, or very large")
    primes = eratosthenes(limit)
    return Sieve(primes, len(primes), limit)


class Gaps(NamedTuple):
    prime_count: int
    max_gap: int
    avg_gap: Real
    first_10_gaps: list[int]


@operations.tool("ix_number_theory", causes=[sieve_too_long])
def gaps_tool(operation: Literal["prime_gaps"], limit: Limit) -> Gaps:
    may_refuse(not 3 <= limit <= LONGEST_SIEVE, "there is no gap, or the limit is very large")
    found = gaps(limit)
    leave_open(not found, "the mean of no gaps is a convention")
    return Gaps(len(found) + 1, max(found), fmpq(sum(found), len(found)), found[:10])
