"""Game trees. Position 0 is the root, and a move is the place of the position that it leads to."""

from collections import defaultdict
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealVector,
    Seed,
    Sizes,
    Specifications,
    Unsigned,
    demand,
    expect,
    leave_open,
    limit_to,
    one_of,
    require,
    up_to,
)
from ix_audit.kit.exact import dot, largest
from ix_audit.kit.kinds.columns import aimed, column, skewed

Position: TypeAlias = tuple[Unsigned, Literal["max", "min", "chance"], Real]
"""The place of its parent, whose turn it is, and its value if the search stops there."""
POSITIONS = Sizes(4, 30, 120, 2100)
MOST_POSITIONS = 20_000
TREE = """#[derive(Clone)]
struct Position<'a>(usize, &'a [(usize, String, f64)], &'a [f64]);
impl Position<'_> {
    fn moves(&self) -> Vec<usize> {
        (self.0 + 1..self.1.len()).filter(|&place| self.1[place].0 == self.0).collect()
    }
}
"""
GAME = """impl $GameState for Position<'_> {
    type Move = usize;
    fn legal_moves(&self) -> Vec<usize> { if self.is_terminal() { vec![0] } else { self.moves() } }
    fn apply_move(&self, place: &usize) -> Self { Position(*place, self.1, self.2) }
    fn is_terminal(&self) -> bool {
        self.moves().is_empty() && (self.0 % 2 == 0 || self.1[self.0].1 == "chance")
    }
    fn is_maximizer_turn(&self) -> bool { self.1[self.0].1 == "max" }
    fn evaluate(&self) -> f64 { self.1[self.0].2 }
}
"""
"""Some leaves end the game although a move is left, and the others only run out of moves."""
CHANCE = """impl $StochasticGameState for Position<'_> {
    fn is_chance_node(&self) -> bool { self.1[self.0].1 == "chance" }
    fn chance_outcomes(&self) -> Vec<(f64, Self)> {
        let total: f64 = self.moves().iter().map(|&place| self.2[place]).sum();
        self.moves().iter().map(|place| (self.2[*place] / total, self.apply_move(place))).collect()
    }
}
let root = Position(0, &$tree, &$weights);
"""
NO_CHANCE = "let root = Position(0, &$tree, &[]);\n"
CHOICE = """
let value: f64 = found.value;
let best_moves: Vec<usize> = found.best_move.into_iter().collect();"""
RANDOM_PLAY = """impl $MctsState for Position<'_> {
    type Action = usize;
    fn legal_actions(&self) -> Vec<usize> { self.moves() }
    fn apply(&self, place: &usize) -> Self { Position(*place, self.1, self.2) }
    fn is_terminal(&self) -> bool { self.moves().is_empty() }
    fn reward(&self) -> f64 { self.1[self.0].2 }
}
let found = $mcts_search(root);
let answer: usize = found.expect("a move");"""


def _tree(*cycles: tuple[str, ...]) -> Kind:
    """The turns follow one of these cycles, of which the last is unusual."""

    def drawn(draw: Draw) -> list[list[Any]]:
        size, sampler = draw.size("positions", POSITIONS), draw.sampler
        cycle = cycles[-1] if draw.rarely(0.2) else sampler.choice(cycles[:-1])
        shape, parents, levels = draw.structure({"bushy": 4, "wide": 2, "deep": 1}), [0], [0]
        if shape == "wide":  # The root alone gets more moves than the size.
            size = draw.sizes["positions"] = 2 * size
        for place in range(1, size):
            ranges = {"bushy": (place // 4, place // 2), "deep": (place - 2, place - 1)}
            first, last = ranges.get(shape, (0, sampler.or_zero(place - 1, 0.1)))
            parents.append(sampler.randint(max(first, 0), last))
            levels.append(levels[parents[-1]] + 1)
        turns = [cycle[level % len(cycle)] for level in levels]
        return list(map(list, zip(parents, turns, column(draw, size), strict=True)))

    return Kind(drawn, "positions")


def _weights(draw: Draw) -> list[float]:
    """Some outcomes are rare."""
    weights, sampler = skewed(draw, draw.sizes["positions"]), draw.sampler
    return aimed(draw, [sampler.small() if sampler.chance(0.15) else each for each in weights])


Tree = Annotated[list[Position], _tree(("max", "min"), ("min", "max"), ("max", "max", "min"))]
WITH_CHANCE = _tree(("max", "chance", "min"), ("min", "chance"), ("chance", "max"))
Depth = Annotated[Unsigned, one_of(9, 100, 1, 2, 3, 4, 6, unusual=(0,), aimable=(1, 10_000))]


def _require_tree(tree: list[Position]) -> None:
    require(tree and all(each[0] < max(place, 1) for place, each in enumerate(tree)), "no-tree")
    limit_to(len(tree), MOST_POSITIONS, "positions")


def _solved(tree: list[Position], depth: int, weights: RealVector) -> tuple[Real, list[int]]:
    """The value of the root, and the moves that have it."""
    levels, moves = [0], defaultdict[int, list[int]](list)
    for place, (parent, _, _) in enumerate(tree[1:], 1):
        levels.append(levels[parent] + 1)
        moves[parent] += [place] * (levels[place] <= depth)
    values = [value for _, _, value in tree]
    for place in sorted(filter(moves.get, moves), reverse=True):
        options, turn = [values[move] for move in moves[place]], tree[place][1]
        if turn == "chance":
            chances = [weights[move] for move in moves[place]]
            values[place] = dot(chances, options) / sum(chances)
        else:
            values[place] = max(options) if turn == "max" else min(options)
    best = [move for move in moves[0] if abs(values[move] - values[0]) * 10**12 <= abs(values[0])]
    return values[0], [] if tree[0][1] == "chance" else best


class Choice(NamedTuple):
    value: Real
    best_moves: list[Unsigned]
    """The best move, if there is one to make."""


def _script(function: str) -> str:
    setup = CHANCE if function == "expectiminimax" else NO_CHANCE
    return f"{TREE}{GAME}{setup}let found = ${function}(root);{CHOICE}"


operations = Specifications("ix_search::adversarial", rust=_script, keeps_ties=True)


@operations.of()
def expectiminimax(
    tree: Annotated[list[Position], WITH_CHANCE],
    weights: Annotated[RealVector, Kind(_weights, "positions")],
    depth: Depth,
    answer: Answer[Choice],
) -> None:
    """The outcomes of a chance are as likely as their positions' weights say."""
    require(min(weights, default=1) > 0, "weight-not-positive")
    _require_tree(tree)
    (value, moves), (true, best) = answer.get(), _solved(tree, depth, weights)
    expect("the value", value, true, scale=largest(each[2] for each in tree))
    demand(moves[0] in best if moves else not best, "the move is not one of the best")


@operations.of()
def minimax(tree: Tree, depth: Depth, answer: Answer[Choice]) -> None:
    require(all(turn != "chance" for _, turn, _ in tree), "game-of-chance")
    expectiminimax(tree, [], depth, answer)


@operations.of()
def alpha_beta(tree: Tree, depth: Depth, answer: Answer[Choice]) -> None:
    minimax(tree, depth, answer)


def player_moves_twice(tree: list[Position]) -> bool:
    """A player has two turns in a row, and IX takes it that the turns alternate."""
    return any(tree[parent][1] == turn for parent, turn, _ in tree[1:])


@operations.of(causes=[player_moves_twice])
def negamax(tree: Tree, depth: Depth, answer: Answer[Choice]) -> None:
    minimax(tree, depth, answer)


def opponent_taken_for_partner(tree: list[Position], answer: int) -> bool:
    """The move would be the best if the opponent were trying to lose."""
    return answer in _solved([(parent, "max", value) for parent, _, value in tree], 2, [])[1]


def _one_move_each(draw: Draw) -> list[list[Any]]:
    moves, sampler = draw.size("moves", up_to(3, least=2)), draw.sampler
    replies = [move for move in range(1, moves + 1) for _ in range(sampler.randint(0, 3))]
    places = [(0, "max"), *[(0, "min")] * moves, *((move, "max") for move in replies)]
    return [[*place, sampler.choice((0.0, 0.5, 1.0))] for place in places]


@operations.of(
    "ix_search::mcts::mcts_search",
    causes=[opponent_taken_for_partner],
    rust=TREE + NO_CHANCE + RANDOM_PLAY,
)
def mcts_search(
    tree: Annotated[list[Position], Kind(_one_move_each, "positions")],
    iterations: Annotated[Unsigned, one_of(2000, aimable=(2000, 100_000))],
    exploration: Annotated[Real, one_of(1.41, 1.0)],
    seed: Seed,
    answer: Answer[Unsigned],
) -> None:
    """A game of one move each. Chance plays no part once its dozen positions have been visited."""
    _require_tree(tree)
    require(tree[1:], "no-moves")
    is_short = len(tree) <= 13 and all(not tree[parent][0] for parent, _, _ in tree)
    is_game = tree[0][1] == "max" and not player_moves_twice(tree)
    is_scored = all(2 * value in (0, 1, 2) and turn != "chance" for _, turn, value in tree)
    leave_open(not (is_short and is_game and is_scored), "this is no game of one move each")
    leave_open(iterations < 2000 or not 1 <= exploration <= 2, "the search may not have settled")
    demand(answer.get() in _solved(tree, 2, [])[1], "the move is not one of the best")
