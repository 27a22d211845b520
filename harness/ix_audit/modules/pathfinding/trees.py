"""Game trees. Position 0 is the root, and a move is the place of the position that it leads to."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    Seed,
    Specifications,
    Unsigned,
    demand,
    expect,
    leave_open,
    one_of,
    require,
)
from ix_audit.kit.causes import Cause
from ix_audit.kit.exact import mean
from ix_audit.kit.registry import Body

operations = Specifications()
Position: TypeAlias = tuple[Unsigned, Literal["max", "min", "chance"], Real]
"""The place of its parent, whose turn it is, and its value if the search stops there."""
MOST_POSITIONS = 500
TREE = """#[derive(Clone)]
struct Position<'a>(usize, &'a [(usize, String, f64)]);
impl Position<'_> {
    fn moves(&self) -> Vec<usize> {
        (self.0 + 1..self.1.len()).filter(|&place| self.1[place].0 == self.0).collect()
    }
}
let root = Position(0, &$tree);
"""
GAME = """impl $GameState for Position<'_> {
    type Move = usize;
    fn legal_moves(&self) -> Vec<usize> { self.moves() }
    fn apply_move(&self, place: &usize) -> Self { Position(*place, self.1) }
    fn is_terminal(&self) -> bool { self.moves().is_empty() }
    fn is_maximizer_turn(&self) -> bool { self.1[self.0].1 == "max" }
    fn evaluate(&self) -> f64 { self.1[self.0].2 }
}
"""
CHANCE = """impl $StochasticGameState for Position<'_> {
    fn is_chance_node(&self) -> bool { self.1[self.0].1 == "chance" }
    fn chance_outcomes(&self) -> Vec<(f64, Self)> {
        let chance = 1.0 / self.moves().len() as f64;
        self.moves().into_iter().map(|place| (chance, Position(place, self.1))).collect()
    }
}
"""
CHOICE = """
let value: f64 = found.value;
let best_moves: Vec<usize> = found.best_move.into_iter().collect();"""
RULES: dict[str, Callable[..., Real]] = {"max": max, "min": min, "chance": mean}


def _tree(*cycles: tuple[str, ...], values: tuple[float, ...] = (), levels: int = 4) -> Kind:
    """The turns follow one of these cycles, and the last is unusual if there are several."""

    def drawn(draw: Draw) -> list[list[Any]]:
        sampler = draw.sampler
        cycle = cycles[-1] if cycles[1:] and draw.rarely(0.2) else sampler.choice(cycles[:2])
        options = values or [step / 2 for step in range(-sampler.choice((2, 20)), 20)]
        tree, parents = [[0, cycle[0], sampler.choice(options)]], [0]
        for level in range(1, sampler.randint(2, levels) + 1):
            first, widths = len(tree), (0, 1, 2, 2, 3) if level > 1 else (2, 3)
            for parent in parents:
                turn = cycle[level % len(cycle)]
                tree += [
                    [parent, turn, v] for v in sampler.choices(options, k=sampler.choice(widths))
                ]
            parents = list(range(first, len(tree)))
        return tree

    return Kind(drawn, "positions")


Tree = Annotated[list[Position], _tree(("max", "min"), ("min", "max"), ("max", "max", "min"))]
Depth = Annotated[Unsigned, one_of(9, 9, 1, 2, 3, unusual=(0,))]


def _require_tree(tree: list[Position]) -> None:
    require(tree and all(each[0] < max(place, 1) for place, each in enumerate(tree)), "no-tree")
    leave_open(len(tree) > MOST_POSITIONS, f"past the limit of {MOST_POSITIONS} positions")


def _values_of_moves(tree: list[Position], depth: int, place: int = 0) -> dict[int, Real]:
    moves = [later for later in range(place + 1, len(tree)) if depth and tree[later][0] == place]
    return {move: _value(tree, depth - 1, move) for move in moves}


def _value(tree: list[Position], depth: int, place: int = 0) -> Real:
    values, (_, turn, own) = _values_of_moves(tree, depth, place), tree[place]
    return RULES[turn](list(values.values())) if values else own


def _best_moves(tree: list[Position], depth: int) -> list[int]:
    best, values = _value(tree, depth), _values_of_moves(tree, depth)
    return [move for move, value in values.items() if abs(value - best) * 10**12 <= abs(best)]


class Choice(NamedTuple):
    value: Real
    best_moves: list[Unsigned]
    """The best move, if there is one to make."""


def search(function: str, *causes: Cause, traits: str = GAME) -> Callable[[Body], Body]:
    script = f"{TREE}{traits}let found = ${function}(root);{CHOICE}"
    path = f"ix_search::adversarial::{function}"
    return operations.of(path, rust=script, causes=causes, keeps_ties=True)


@search("expectiminimax", traits=GAME + CHANCE)
def expectiminimax(
    tree: Annotated[
        list[Position], _tree(("max", "chance", "min"), ("min", "chance"), ("chance", "max"))
    ],
    depth: Depth,
    answer: Answer[Choice],
) -> None:
    """The outcomes of a chance are equally likely."""
    _require_tree(tree)
    value, moves = answer.get()
    expect("the value", value, _value(tree, depth), scale=max(abs(each[2]) for each in tree))
    best = [] if tree[0][1] == "chance" else _best_moves(tree, depth)
    demand(moves[0] in best if moves else not best, "the move is not one of the best")


@search("minimax")
def minimax(tree: Tree, depth: Depth, answer: Answer[Choice]) -> None:
    require(all(turn != "chance" for _, turn, _ in tree), "game-of-chance")
    expectiminimax(tree, depth, answer)


@search("alpha_beta")
def alpha_beta(tree: Tree, depth: Depth, answer: Answer[Choice]) -> None:
    minimax(tree, depth, answer)


def player_moves_twice(tree: list[Position]) -> bool:
    """A player has two turns in a row, and IX takes it that the turns alternate."""
    return any(tree[parent][1] == turn for parent, turn, _ in tree[1:])


@search("negamax", player_moves_twice)
def negamax(tree: Tree, depth: Depth, answer: Answer[Choice]) -> None:
    minimax(tree, depth, answer)


def opponent_taken_for_partner(tree: list[Position], answer: int) -> bool:
    """The move would be the best if the opponent were trying to lose."""
    return answer in _best_moves([(parent, "max", value) for parent, _, value in tree], len(tree))


@operations.of(
    "ix_search::mcts::mcts_search",
    causes=[opponent_taken_for_partner],
    keeps_ties=True,
    rust=TREE
    + """impl $MctsState for Position<'_> {
    type Action = usize;
    fn legal_actions(&self) -> Vec<usize> { self.moves() }
    fn apply(&self, place: &usize) -> Self { Position(*place, self.1) }
    fn is_terminal(&self) -> bool { self.moves().is_empty() }
    fn reward(&self) -> f64 { self.1[self.0].2 }
}
let found = $mcts_search(root);
let answer: usize = found.expect("a move");""",
)
def mcts_search(
    tree: Annotated[list[Position], _tree(("max", "min"), values=(0.0, 0.5, 1.0), levels=2)],
    iterations: Annotated[Unsigned, one_of(2000)],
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
    demand(answer.get() in _best_moves(tree, 2), "the move is not one of the best")
