"""Tabular Q-learning and SARSA. A Q-table has a row for each state and a column for each action."""

from itertools import product
from typing import Annotated, NamedTuple

from ix_audit.kit import (
    Answer,
    Kind,
    Number,
    Real,
    RealMatrix,
    RealVector,
    Seed,
    Share,
    Specifications,
    Unsigned,
    demand,
    expect,
    expect_shape,
    leave_open,
    one_of,
    require,
    would_pass,
)
from ix_audit.modules.games.bandits import CHOICES, Epsilon, expect_greedy
from ix_audit.modules.games.payoffs import Payoffs

operations = Specifications("ix_rl::q_learning")
TABLE = """for ((state, action), value) in agent.q_table.indexed_iter_mut() {
    *value = $q_table[state][action];
}
"""
UPDATE = """(agent.learning_rate, agent.discount) = ($learning_rate, $discount);
$agent.update_index();
let answer: Array2<f64> = agent.q_table;"""
TRAINED = """let goal = ($rows - 1, $cols - 1);
let mut world = $ix_rl::env::GridWorld::new($rows, $cols, (0, 0), goal);
let mut agent = $QLearning::new($rows * $cols, 4, $seed);
(agent.learning_rate, agent.epsilon, agent.discount) = (1.0, 1.0, $discount);
let _rewards = $agent.train_gridworld(world, 1500, 1000);
"""
MOVES = ((-1, 0), (0, 1), (1, 0), (0, -1))
FEW_CALLS = {"generated": 8}

State = Annotated[Unsigned, Kind(lambda draw: draw.sampler.randrange(draw.sizes["m"]))]
Action = Annotated[Unsigned, Kind(lambda draw: draw.sampler.randrange(draw.sizes["n"]))]
Discount = Annotated[Real, one_of(0.9, 0.99, 0.8)]
Side = Annotated[Unsigned, one_of(3, 2, 4)]


def _agent(name: str, seed: str = "0") -> str:
    return f"let mut agent = ${name}::new($q_table.len(), $q_table[0].len(), {seed});\n{TABLE}"


class Transition(NamedTuple):
    q_table: Payoffs
    state_idx: State
    action: Action
    reward: Number
    next_state_idx: State
    done: bool
    learning_rate: Share
    discount: Share


@operations.of("Sarsa::update_index", rust=_agent("Sarsa") + UPDATE)
def sarsa_update(step: Transition, next_action: Action) -> RealMatrix:
    q_table, state, action, reward, next_state, done, learning_rate, discount = step
    require(max(state, next_state) < len(q_table), "no-such-state")
    require(max(action, next_action) < len(q_table[0]), "no-such-action")
    target = reward + (0 if done else discount * q_table[next_state][next_action])
    updated = [list(row) for row in q_table]
    updated[state][action] += learning_rate * (target - q_table[state][action])
    return updated


@operations.of("QLearning::update_index", rust=_agent("QLearning") + UPDATE)
def update(step: Transition) -> RealMatrix:
    require(step.next_state_idx < len(step.q_table) and any(step.q_table), "no-such-state")
    values = step.q_table[step.next_state_idx]
    return sarsa_update(step, values.index(max(values)))


def last_of_tied_actions(
    q_table: RealMatrix, state_idx: int, epsilon: Real, answer: list[int]
) -> bool:
    """Several actions share the best value, and the last of them is chosen."""
    return would_pass(expect_greedy, q_table[state_idx][::-1], epsilon, answer[::-1])


@operations.of(
    "QLearning::select_action_index",
    causes=[last_of_tied_actions],
    keeps_ties=True,
    rust=_agent("QLearning", "$seed")
    + f"""agent.epsilon = $epsilon;
let mut answer: Vec<usize> = vec![0; $q_table[0].len()];
for _ in 0..{CHOICES} {{
    let action = $agent.select_action_index();
    answer[action] += 1;
}}""",
)
def select_action_index(
    q_table: Payoffs, state_idx: State, epsilon: Epsilon, seed: Seed, answer: Answer[list[Unsigned]]
) -> None:
    require(state_idx < len(q_table) and any(q_table), "no-such-state")
    expect_shape("the counts of the choices", answer.get(), len(q_table[0]))
    expect_greedy(q_table[state_idx], epsilon, answer.get())


def optimal_values(rows: int, cols: int, discount: Real) -> RealMatrix:
    """Of each move in each cell but the goal. A step pays -1, and one onto the goal 10."""
    leave_open(not (2 <= rows <= 4 and 2 <= cols <= 4), "a random walk may not cover this grid")
    leave_open(not 3 < 4 * discount < 4, "training may not settle at this discount")

    def value(row: int, column: int) -> Real:
        steps = rows + cols - 2 - min(max(row, 0), rows - 1) - min(max(column, 0), cols - 1)
        return 10 * discount**steps - sum(discount**step for step in range(steps))

    cells = list(product(range(rows), range(cols)))[:-1]
    return [[value(row + down, column + right) for down, right in MOVES] for row, column in cells]


class Training(NamedTuple):
    q_table: RealMatrix
    rewards: RealVector


@operations.of(
    "QLearning::train_gridworld",
    fields=FEW_CALLS,
    rust=TRAINED
    + "let q_table: Array2<f64> = agent.q_table;\nlet rewards = _rewards[..8].to_vec();",
)
def train_gridworld(
    rows: Side, cols: Side, discount: Discount, seed: Seed, answer: Answer[Training]
) -> None:
    """At a learning rate of 1, random walks make the table exact after a few dozen episodes."""
    true = optimal_values(rows, cols, discount)
    q_table, rewards = answer.get()
    expect("the table", q_table[:-1], true)
    demand(all(r.q == 1 and r <= 13 - rows - cols for r in rewards), "no walk earns such a reward")


def grid_not_four_wide(cols: int) -> bool:
    """The grid is not four cells wide, and IX takes the number of actions for its width."""
    return cols != len(MOVES)


@operations.of(
    "QLearning::select_action",
    causes=[grid_not_four_wide],
    fields=FEW_CALLS,
    rust=TRAINED
    + """let mut answer: Vec<usize> = Vec::new();
for cell in 0..$rows * $cols - 1 {
    let action = $agent.select_action((cell / $cols, cell % $cols));
    answer.push(action);
}""",
)
def agent_select_action(
    rows: Side, cols: Side, discount: Discount, seed: Seed, answer: Answer[list[Unsigned]]
) -> None:
    true = optimal_values(rows, cols, discount)
    expect_shape("the actions", actions := answer.get(), len(true))
    demand(max(actions) < len(MOVES), "there is no such action")
    chosen = [values[action] for values, action in zip(true, actions, strict=True)]
    expect("the values of the chosen moves", chosen, list(map(max, true)))


def update_does_nothing(answer: Real) -> bool:
    """The table is as it was before the update."""
    return not answer


@operations.of(
    "QLearning::update",
    causes=[update_does_nothing],
    fields=FEW_CALLS,
    rust="""
    let mut agent = $QLearning::new(4, 4, 0);
    agent.learning_rate = $learning_rate;
    $agent.update((0, 0), 1, $reward, (0, 1), false);
    let answer: f64 = agent.q_table[[0, 1]];
    """,
)
def agent_update(reward: Number, learning_rate: Share) -> Real:
    """The value of a new agent's first move, once it has been told its reward."""
    return learning_rate * reward
