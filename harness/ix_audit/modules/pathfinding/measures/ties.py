"""Which of two equal moves the tree search returns."""

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure

TWO_DRAWS = [[0, "max", 0.0], [0, "min", 0.5], [0, "min", 0.5]]


@measure()
def keeps_first_move_tried(ask: Ask, seeds: list[int]) -> bool:
    """One iteration shows the move that is tried first, and two give each move one visit."""

    def move(seed: int, iterations: int) -> object:
        settings = {"iterations": iterations, "exploration": 1.41, "seed": seed}
        return ask("mcts.mcts_search", tree=TWO_DRAWS, **settings)

    return all(move(seed, 1) == move(seed, 2) for seed in seeds)
