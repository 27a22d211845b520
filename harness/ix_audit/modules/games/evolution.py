"""Evolutionary search, which promises no optimum, and the ranking of candidates by dominance."""

from itertools import pairwise
from typing import Annotated, Literal, NamedTuple

import numpy as np
from flint import arb

from ix_audit.kit import (
    Answer,
    Kind,
    Real,
    RealMatrix,
    RealVector,
    Seed,
    Sizes,
    Specifications,
    Unsigned,
    at_most,
    demand,
    expect,
    expect_shape,
    limit_to,
    may_refuse,
    one_of,
    require,
)
from ix_audit.kit.exact import dot, largest, squared_distance
from ix_audit.kit.kinds.scalars import count
from ix_audit.kit.kinds.tables import table
from ix_audit.kit.points import doubles

operations = Specifications("ix_evolution")
MOST_CANDIDATES = 3000
DIMENSIONS = Sizes(1, 4, 10, 40)
PATIENCE = {"processor_seconds": lambda args: 1 if args.get("population_size", 4) < 4 else None}
Generations = Annotated[Unsigned, count("generations", Sizes(1, 20, 60, 300))]
Population = Annotated[Unsigned, one_of(10, 20, 50, 4, 5, aimable=(4, 600))]
"""Differential evolution never returns with fewer than 4, so these are never drawn."""
Centre = Annotated[
    RealVector, Kind(lambda draw: draw.noisy([0] * draw.size("d", DIMENSIONS), 2, 1), "d")
]
DIRECTIONS = Kind(lambda draw: draw.sampler.choices((False, True), k=draw.sizes["d"]), "d")
SEARCH = """let mut search = ${name}::new();
(search.population_size, search.generations) = ($population_size, $generations);
(search.bounds, search.seed) = (($middle - $bound, $middle + $bound), $seed as u64);
let seen = std::cell::RefCell::new(Vec::new());
let distance = |point: &ndarray::Array1<f64>| {{
    let value: f64 = point.iter().zip(&$centre).map(|(x, c)| (x - c) * (x - c)).sum();
    let mut seen = seen.borrow_mut();
    if seen.iter().all(|&earlier| value < earlier) {{
        seen.push(value);
    }}
    value
}};
let answer = $search.minimize(distance, $centre.len());
let records: Vec<f64> = seen.into_inner();"""


class Found(NamedTuple):
    best_genes: RealVector
    best_fitness: Real
    generations: Unsigned
    fitness_history: RealVector
    records: RealVector
    """Each value of the function that was lower than all before it."""


class Search(NamedTuple):
    """For the least squared distance from `centre`. Each coordinate is `middle` ± `bound`."""

    centre: Centre
    bound: Annotated[Real, one_of(5.0, 1.0, 10.0, 0.5, aimable=(1e-6, 1e12))]
    population_size: Population
    generations: Generations
    seed: Seed
    middle: Annotated[Real, one_of(0.0, 3.0, -20.0)] = 0.0


def _require_population(size: int, is_differential: bool) -> None:
    require(size, "no-population")
    if is_differential:
        require(size >= 4, "no-three-others", "the method needs four individuals")


@operations.of("genetic::GeneticAlgorithm::minimize", rust=SEARCH.format(name="GeneticAlgorithm"))
def minimize(search: Search, answer: Answer[Found]) -> None:
    """Both methods keep the best that they have seen."""
    centre, bound, population_size, generations, _, middle = search
    _require_population(population_size, is_differential=False)
    require(centre and bound > 0, "nowhere-to-search")
    point, fitness, rounds, history, records = answer.get()
    expect_shape("the best point", point, len(centre))
    reach = largest(x - middle for x in point)
    at_most("the best point's distance from the middle", reach, bound, scale=middle)
    expect("the fitness", fitness, squared_distance(point, centre))
    demand(records[-1:] == [fitness], "the search saw a better point than it returns")
    demand({*history} <= {*records}, "the history holds a fitness that was never the best")
    expect("the numbers of generations", [rounds, len(history)], [generations] * 2)
    at_most("each next best fitness", [*history, fitness][1:], history)


@operations.of(
    "differential::DifferentialEvolution::minimize",
    name="differential.minimize",
    rust=SEARCH.format(name="DifferentialEvolution"),
    fields=PATIENCE,
)
def minimize_by_differences(search: Search, answer: Answer[Found]) -> None:
    _require_population(search.population_size, is_differential=True)
    minimize(search, answer)


class Evolved(NamedTuple):
    algorithm: str
    function: str
    best_params: RealVector
    best_fitness: Real
    generations: Unsigned
    fitness_history_len: Unsigned


def _benchmark(function: str, x: RealVector) -> Real:
    if function == "rosenbrock":
        return sum(100 * (b - a * a) ** 2 + (1 - a) ** 2 for a, b in pairwise(x))
    ripples = [10 - 10 * arb(2 * each).cos_pi() for each in x if function == "rastrigin"]
    return dot(x, x) + sum(ripples)


@operations.tool("ix_evolution", fields=PATIENCE)
def evolution(
    algorithm: Literal["genetic", "differential"],
    function: Literal["sphere", "rosenbrock", "rastrigin"],
    dimensions: Annotated[Unsigned, count("d", DIMENSIONS)],
    generations: Generations,
    answer: Answer[Evolved],
    population_size: Population = 50,
    mutation_rate: Annotated[Real, one_of(0.1, 0.01, 0.5, unusual=(0.0,))] = 0.1,
) -> None:
    _require_population(population_size, algorithm == "differential")
    require(dimensions, "nowhere-to-search")
    is_odd = not generations or mutation_rate < 0 or (function, dimensions) == ("rosenbrock", 1)
    may_refuse(is_odd, "there is no generation, no sensible step, or no function to minimise")
    reply = answer.get()
    expect_shape("the best point", reply.best_params, dimensions)
    true = _benchmark(function, reply.best_params)
    expect("the best fitness", reply.best_fitness, true, scale=10 * dimensions)
    expect("the settings", reply[:2] + reply[4:], (algorithm, function, generations, generations))


@operations.of(
    "pareto::rank",
    keeps_ties=True,
    rust="""
    let candidates: Vec<_> = $values.iter().enumerate()
        .map(|(row, values)| $Candidate { id: row.to_string(), values: values.clone() }).collect();
    let objectives: Vec<_> = $is_maximised.iter()
        .map(|&is_up| if is_up { $Objective::Maximize } else { $Objective::Minimize }).collect();
    let archive = $rank(candidates, objectives);
    let mut answer: Vec<usize> = Vec::new();
    for candidate in &candidates {
        let front = $archive.rank_of(candidate.id);
        answer.push(front.expect("a rank"));
    }
    """,
)
def rank(
    values: Annotated[RealMatrix, table(heights=Sizes(2, 10, 30, 1100))],
    is_maximised: Annotated[list[bool], DIRECTIONS],
) -> list[Unsigned]:
    """A candidate's rank is one more than the largest of those that dominate it."""
    require(any(values), "no-candidates")
    limit_to(len(values), MOST_CANDIDATES, "candidates")
    costs, ranks = doubles(values) * np.where(is_maximised, -1, 1), np.zeros(len(values), int)
    for row in np.lexsort(costs.T):  # Those that dominate a row come before it.
        dominates = (costs <= costs[row]).all(axis=1) & (costs < costs[row]).any(axis=1)
        ranks[row] = ranks[dominates].max(initial=-1) + 1
    return list(map(int, ranks))
