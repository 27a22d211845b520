"""Shuffles, samples and splits. Any stream of random numbers is right."""

from bisect import bisect_left
from itertools import pairwise
from math import perm
from operator import eq
from typing import Annotated, NamedTuple

from ix_audit.kit import (
    Answer,
    Draw,
    Real,
    RealMatrix,
    Reals,
    RealVector,
    Seed,
    Sizes,
    Specifications,
    Table,
    Unsigned,
    between,
    demand,
    expect,
    expect_count,
    expect_shape,
    leave_open,
    may_refuse,
    one_of,
    require,
    within,
)
from ix_audit.kit.kinds.scalars import count
from ix_audit.lists import flat

operations = Specifications()
Population = Annotated[Unsigned, count("n", Sizes(2, 8, 40, 2100))]
Runs = Annotated[Unsigned, one_of(1, 2, 5, 80)]
_TWICE_FOR_EACH_SEED = """
    let mut draws: Vec<Vec<usize>> = Vec::new();
    let mut repeats = true;
    for run in 0..$runs {
        let mut rng = $seeded_rng(($seed + run) as u64);
        let first = CALL;
        let mut rng = $seeded_rng(($seed + run) as u64);
        let second = CALL;
        repeats &= first == second;
        draws.push(first);
    }
"""


def _stretches(n: int) -> list[tuple[int, int]]:
    return list(pairwise(sorted({n * part // 5 for part in range(6)})))


def _expect_an_even_spread(indices: list[int], n: int) -> None:
    """Drawing without replacement only narrows such counts."""
    ordered = sorted(indices)
    for low, high in [*_stretches(n), (0, n // 2), (n * 19 // 20, n)] if n else ():
        hits, share = bisect_left(ordered, high) - bisect_left(ordered, low), (high - low) / n
        expect_count(
            f"the number of indices from {low} to {high - 1}", hits, len(indices), share, share
        )


def _with_many_runs(draw: Draw) -> None:
    """A slight bias shows only in thousands of draws."""
    if draw.sampler.is_aimed_at_an_edit and draw.sampler.chance(0.1):
        draw.args["runs"] = 1 + 30_000 // max(draw.args["n"], 3)


def _from_a_vast_range(draw: Draw) -> None:
    """So vast that code which lists the range fails at once, and does not fill the memory."""
    _with_many_runs(draw)
    if (draw.aimed_magnitude() or 0) > 2**30:
        draw.args["n"] = draw.sampler.randint(2**48, 2**60)


class Draws(NamedTuple):
    draws: list[list[int]]
    """One for each of `runs` consecutive seeds."""
    repeats: bool
    """Whether each seed gave the same again."""


@operations.of(
    "ix_math::random::sample_indices",
    rust=_TWICE_FOR_EACH_SEED.replace("CALL", "$sample_indices($n, $k, &mut rng)"),
    amend=_from_a_vast_range,
)
def sample_indices(
    n: Population,
    k: Annotated[Unsigned, within("n")],
    seed: Seed,
    runs: Runs,
    answer: Answer[Draws],
) -> None:
    may_refuse(k > n, "there are too few indices")
    draws, repeats = answer.get()
    size = min(k, n)
    expect_shape("the draws", draws, runs, size)
    is_valid = all(len({i for i in each if 0 <= i < n}) == size for each in draws)
    demand(is_valid, "an index is repeated or out of range")
    demand(repeats, "one seed gave two different draws")
    for wanted in ({0}, {n - 1}, {0, min(1, n - 1)}) if size else ():
        hits, chance = (
            sum(map(wanted.issubset, draws)),
            perm(size, len(wanted)) / perm(n, len(wanted)),
        )
        expect_count(f"the number of draws with the indices {wanted}", hits, runs, chance, chance)
    _expect_an_even_spread(flat(draws), n)


@operations.of(
    "ix_math::random::shuffle_indices",
    rust=_TWICE_FOR_EACH_SEED.replace("CALL", "$shuffle_indices($n, &mut rng)"),
    amend=_with_many_runs,
    examples=[{"n": 3, "seed": 0, "runs": 300}],
)
def shuffle_indices(n: Population, seed: Seed, runs: Runs, answer: Answer[Draws]) -> None:
    sample_indices(n, n, seed, runs, answer)
    for place in {0, n - 1} if n else ():
        hits = sum(each[place] == place for each in answer.get().draws)
        expect_count(f"the number of shuffles that leave index {place}", hits, runs, 1 / n, 1 / n)
    draws = answer.get().draws
    for low, high in _stretches(n):
        _expect_an_even_spread([index for each in draws for index in each[low:high]], n)
    # A shuffle leaves 15 indices in their places less than once in 10¹².
    unmoved = (sum(map(eq, each, range(n))) for each in draws)
    demand(max(unmoved, default=0) < 15, "a shuffle leaves many indices in their places")


class Uniform(NamedTuple):
    """What is the same on every run, since these two functions take no seed."""

    sizes: list[int]
    in_range: int
    repeats: bool


@operations.of(
    "ix_math::random::uniform_matrix",
    rust="""
        let matrix = $uniform_matrix($rows, $cols, $low, $high);
        let vector = $uniform_vector($rows, $low, $high);
        let again = $uniform_vector($rows, $low, $high);
        let sizes = vec![matrix.nrows() as i64, matrix.ncols() as i64, vector.len() as i64];
        let values = matrix.iter().chain(vector.iter());
        let in_range = values.filter(|&&value| $low <= value && value < $high).count() as i64;
        let repeats = vector == again;
    """,
)
def uniform(
    rows: Population,
    cols: Annotated[Unsigned, one_of(2, 1, 7, aimable=(1, 300))],
    low: Annotated[Real, one_of(0.0, -1.0, 0.25, unusual=(1.0,))],
    high: Annotated[Real, one_of(1.0, 100.0)],
) -> Uniform:
    require(low < high, "empty-range")
    return Uniform([rows, cols, rows], rows * (cols + 1), repeats=not rows)


@operations.of(
    "ix_math::random::uniform_matrix",
    rust="""
        let matrix = $uniform_matrix($rows, $cols, $low, $low + $width);
        let mut shares: Vec<f64> = matrix.iter().map(|value| (value - $low) / $width).collect();
        shares.sort_by(f64::total_cmp);
        let count = shares.len() as f64;
        let bound = 1.0 + 3.5 * count.sqrt();
        let is_even = (0..shares.len()).all(|i| (shares[i] * count - i as f64).abs() < bound);
        shares.dedup();
        let answer: bool = is_even && shares.len() as f64 > 0.98 * count - 3.0;
    """,
    fields={"generated": 12},
)
def evenness(
    rows: Annotated[Unsigned, count("n", Sizes(20, 300, 1000))],
    cols: Annotated[Unsigned, count("d", Sizes(1, 40, 70, 300))],
    low: Annotated[Real, one_of(0.0, -1.0, 0.25, -300.0)],
    width: Annotated[Real, one_of(1.0, 0.5, 100.0, aimable=(1e-3, 1e15))],
) -> bool:
    """Whether few values repeat, and the sorted ones stay within Massart's bound for 1e-10."""
    leave_open(width * 10**6 <= abs(low), "so narrow a range holds few doubles")
    return True


class Split(NamedTuple):
    x_train: RealMatrix
    x_test: RealMatrix
    y_train: RealVector
    y_test: RealVector


@operations.of("ix_math::preprocessing::train_test_split", keeps_ties=True)
def train_test_split(
    x: Table,
    y: Reals,
    test_ratio: Annotated[Real, between(0, 1)],
    seed: Seed,
    answer: Answer[Split],
) -> None:
    require(x, "no-values")
    require(0 < test_ratio < 1, "ratio-out-of-range")
    leave_open(len(x) == 1, "one row cannot be split")
    given = answer.get()
    size, wanted = len(given.y_test), len(x) * test_ratio
    demand(0 < size < len(x) and abs(size - wanted) < 1, f"the test set has {size} rows")
    expect_shape("the test rows", given.x_test, size)
    rows, targets = given.x_train + given.x_test, given.y_train + given.y_test
    expect_shape("the rows and targets", [rows, targets], 2, len(x))
    pairs = (sorted(zip(*each, strict=True)) for each in ((rows, targets), (x, y)))
    expect("the sorted rows with their targets", *pairs)
    # Of 12 different targets, one order comes up less than once in 10⁸.
    demand(targets != y or len(set(y)) < 12, "the rows are not shuffled")
    for low, high in _stretches(len(y)):
        some = set(map(float, y[low:high]))
        hits, total = (sum(float(each) in some for each in part) for part in (given.y_test, y))
        expect_count(
            f"the number of test rows like rows {low} to {high - 1}",
            hits,
            size,
            total / len(y),
            total / len(y),
        )
