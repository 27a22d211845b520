"""Arithmetic modulo a number, and elliptic curves."""

import math
from collections import Counter
from itertools import combinations, count, product
from typing import Annotated, Literal, NamedTuple

from ix_audit.kit import (
    U64,
    Answer,
    Draw,
    Kind,
    Sizes,
    Specifications,
    Unsigned,
    demand,
    expect,
    leave_open,
    limit_to,
    may_refuse,
    one_of,
    require,
)
from ix_audit.kit.causes import renamed
from ix_audit.modules.discrete.primes import WORD, is_prime, prime_of

operations = Specifications("ix_number_theory")
LARGEST_COUNTED_FIELD = 100_000
EDGES = (0, 1, 2, WORD - 1)
FIBONACCI = [{"a": 2880067194370816120, "b": 1779979416004714189}]
"""Neighbours in that sequence take the most steps of Euclid's algorithm."""


def _signed(draw: Draw) -> int:
    top = min(int(draw.aimed_magnitude() or 0), 2**62) or draw.sampler.choice(
        (3, 30, 2**20, 2**32, 2**62, 2**63 - 1)
    )
    return draw.sampler.randint(-top, top)


def _field(draw: Draw) -> int:
    return prime_of(
        draw, draw.sampler.choice((62, 63, 64) if draw.rarely(0.15) else (5, 7, 16, 32, 33, 61))
    )


def _small_field(draw: Draw) -> int:
    return next(filter(is_prime, count(draw.size("p", Sizes(5, 100, 300, 2100, smallest=5)))))


Signed = Annotated[int, Kind(_signed)]
Coordinate = Annotated[Unsigned, Kind(lambda draw: draw.sampler.u64())]


def _share_a_factor(draw: Draw) -> None:
    """Two random numbers seldom have a large common factor."""
    factor = draw.sampler.choice((1, 1, 6, 2**10, 1_000_003))
    if factor * max(abs(draw.args["a"]), abs(draw.args["b"])) < WORD // 2:
        draw.args.update(a=draw.args["a"] * factor, b=draw.args["b"] * factor)


@operations.of(
    "modular::mod_pow",
    examples=[{"base": b, "exp": e, "modulus": m} for b, e, m in product(EDGES, EDGES, EDGES[1:])],
)
def mod_pow(base: U64, exp: U64, modulus: U64) -> int:
    require(modulus, "zero-modulus", "the modulus is 0")
    return pow(base, exp, modulus)


@operations.of("modular::gcd", amend=_share_a_factor, examples=FIBONACCI)
def gcd(a: U64, b: U64) -> int:
    return math.gcd(a, b)


def multiple_overflows(a: int, b: int) -> bool:
    """The least common multiple does not fit in 64 bits."""
    return math.lcm(a, b) >= WORD


@operations.of("modular::lcm", causes=[multiple_overflows], amend=_share_a_factor)
def lcm(a: U64, b: U64) -> int:
    may_refuse(multiple_overflows(a, b), "the answer does not fit in 64 bits")
    return math.lcm(a, b)


@operations.of("modular::extended_gcd", amend=_share_a_factor, examples=FIBONACCI)
def extended_gcd(a: Signed, b: Signed, answer: Answer[list[int]]) -> None:
    leave_open(min(a, b) == -WORD // 2, "the size of -2⁶³ does not fit in a signed number")
    demand(len(given := answer.get()) == 3, "the answer is not three numbers")
    divisor, x, y = given
    expect("the divisor and its combination", [divisor, a * x + b * y], [gcd(a, b)] * 2)


def inverse_overflows(a: int, m: int) -> bool:
    """The number is 2⁶³ or more, or the modulus is above 2⁶², so signed arithmetic overflows."""
    return a >= 2**63 or m > 2**62


@operations.of("modular::mod_inverse", causes=[inverse_overflows])
def mod_inverse(a: U64, m: U64) -> int | None:
    may_refuse(not m, "the modulus is 0")
    return pow(a, -1, m) if m and math.gcd(a, m) == 1 else None


def _congruences(draw: Draw) -> list[list[int]]:
    sampler = draw.sampler
    bits = sampler.choice((22, 32, 40, 64) if draw.rarely(0.2) else (4, 6, 10, 14))
    moduli = [
        prime_of(draw, sampler.randint(bits - 1, bits))
        for _ in range(draw.size("n", Sizes(1, 4, 6, 12)))
    ]
    if bits < 64 and sampler.chance(0.3):
        moduli = [modulus * sampler.randint(1, 6) for modulus in moduli]
    elif sampler.chance(0.3):  # Of unlike sizes, with a product near the limit.
        bits = sampler.randint(8, 48)
        moduli = [1, sampler.choice((4, 9, 25)), prime_of(draw, bits), prime_of(draw, 59 - bits)]
        moduli = sampler.sample(moduli, sampler.randint(2, 4))
    is_reduced = not draw.rarely(0.15)
    return [[sampler.randrange(m if is_reduced else min(5 * m, WORD)), m] for m in moduli]


def lone_remainder_not_reduced(residues: list[tuple[int, int]], answer: int) -> bool:
    """There is one congruence, and its remainder is returned although it exceeds the modulus."""
    return len(residues) == 1 and answer == residues[0][0]


def product_overflows(residues: list[tuple[int, int]]) -> bool:
    """The product of the moduli does not fit in 63 bits."""
    return math.prod(modulus for _, modulus in residues) >= 2**63


@operations.of(
    "crt::chinese_remainder_theorem", causes=[lone_remainder_not_reduced, product_overflows]
)
def chinese_remainder(
    residues: Annotated[list[tuple[Unsigned, Unsigned]], Kind(_congruences)],
    answer: Answer[int | None],
) -> None:
    moduli = [modulus for _, modulus in residues]
    require(all(moduli), "zero-modulus", "a modulus is 0")
    limit_to(len(moduli), 200, "congruences")
    may_refuse(is_too_large := math.prod(moduli) >= WORD, "the answer may not fit in 64 bits")
    if (x := answer.get()) is None:
        are_coprime = all(math.gcd(*pair) == 1 for pair in combinations(moduli, 2))
        demand(is_too_large or not are_coprime, "no solution is given, although one exists")
    else:
        expect("the remainders", [x % m for m in moduli], [r % m for r, m in residues])
        demand(x < math.lcm(*moduli), "the solution is not the smallest")


def _is_singular(a: int, b: int, p: int) -> bool:
    return (4 * a**3 + 27 * b**2) % p == 0


def _mark_if_singular(draw: Draw) -> None:
    if _is_singular(draw.args["a"], draw.args["b"], draw.args["p"]):
        draw.sampler.mark("invalid")


def _put_on_curve(draw: Draw) -> None:
    args = draw.args
    args.update(x=args["x"] % args["p"], y=args["y"] % args["p"])
    b = (args["y"] ** 2 - args["x"] ** 3 - args["a"] * args["x"]) % args["p"]
    args["b"] = b if 2 * b < args["p"] else b - args["p"]
    _mark_if_singular(draw)


def _require_curve(a: int, b: int, p: int) -> None:
    require(p > 3 and is_prime(p), "no-field", "the modulus is not a prime above 3")
    require(not _is_singular(a, b, p), "singular-curve", "the curve is singular")


def _added(first: list[int], second: list[int], a: int, p: int) -> list[int]:
    """By chord and tangent. The point at infinity is the empty list."""
    if not first or not second:
        return first or second
    (x1, y1), (x2, y2) = first, second
    if x1 == x2 and (y1 + y2) % p == 0:
        return []
    rise, run = (3 * x1**2 + a, 2 * y1) if first == second else (y2 - y1, x2 - x1)
    slope = rise * pow(run, -1, p)
    x = (slope**2 - x1 - x2) % p
    return [x, (slope * (x1 - x) - y1) % p]


def field_overflows(p: int) -> bool:
    """The prime is above 2⁶², so signed arithmetic overflows."""
    return p > 2**62


@operations.of(
    "elliptic::EllipticCurve::scalar_mul",
    rust="""
        use ix_number_theory::elliptic::Point;
        let curve = $EllipticCurve::new();
        let point = Point::Affine($x as u64, $y as u64);
        let product = $curve.scalar_mul($k, point);
        let answer: Vec<u64> = if let Point::Affine(x, y) = product { vec![x, y] } else { vec![] };
    """,
    causes=[field_overflows],
    amend=_put_on_curve,
)
def multiple(
    p: Annotated[Unsigned, Kind(_field)],
    a: Signed,
    b: Annotated[int, one_of(1)],
    x: Coordinate,
    y: Coordinate,
    k: U64,
) -> list[int]:
    """The point (x, y) of the curve y² = x³ + ax + b modulo p, added to itself k times."""
    _require_curve(a, b, p)
    require(max(x, y) < p and (x**3 + a * x + b - y**2) % p == 0, "point-off-the-curve")
    total: list[int] = []
    for digit in f"{k:b}":
        total = _added(_added(total, total, a, p), [x, y] * int(digit), a, p)
    return total


@operations.of("elliptic::EllipticCurve::curve_order_naive", amend=_mark_if_singular)
def curve_order(a: Signed, b: Signed, p: Annotated[Unsigned, Kind(_small_field)]) -> int:
    _require_curve(a, b, p)
    limit_to(p, LARGEST_COUNTED_FIELD, "elements in the field")
    roots = Counter(y * y % p for y in range(p))
    return 1 + sum(roots[(x**3 + a * x + b) % p] for x in range(p))


class Power(NamedTuple):
    result: int
    expression: str


@operations.tool("ix_number_theory")
def power_tool(operation: Literal["mod_pow"], base: U64, exp: U64, modulus: U64) -> Power:
    return Power(mod_pow(base, exp, modulus), f"{base}^{exp} mod {modulus}")


class Divisor(NamedTuple):
    gcd: int
    a: int
    b: int


@operations.tool("ix_number_theory", amend=_share_a_factor)
def gcd_tool(operation: Literal["gcd"], a: U64, b: U64) -> Divisor:
    return Divisor(gcd(a, b), a, b)


class Multiple(NamedTuple):
    lcm: int
    a: int
    b: int


@operations.tool("ix_number_theory", causes=[multiple_overflows], amend=_share_a_factor)
def lcm_tool(operation: Literal["lcm"], a: U64, b: U64) -> Multiple:
    return Multiple(lcm(a, b), a, b)


class Inverse(NamedTuple):
    inverse: Unsigned | None
    exists: bool
    a: int
    modulus: int


@operations.tool("ix_number_theory", causes=renamed([inverse_overflows], m="modulus"))
def inverse_tool(operation: Literal["mod_inverse"], a: U64, modulus: U64) -> Inverse:
    inverse = mod_inverse(a, modulus)
    return Inverse(inverse, inverse is not None, a, modulus)
