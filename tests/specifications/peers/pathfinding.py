"""networkx for routes, and plain NumPy for game trees, landscapes and sorted data."""

from itertools import pairwise

import networkx as nx
import numpy as np

GOAL = "goal"
NO_ROUTE = {"path": [], "actions": [], "cost": 0.0}


def router(find, limit=""):
    def route(edges, goals, estimates=(), **settings):
        graph = nx.DiGraph()
        graph.add_node(0)
        for action in sorted(range(len(edges)), key=lambda place: -edges[place][2]):
            graph.add_edge(*edges[action][:2], weight=edges[action][2], action=action)
        graph.add_edges_from(((goal, GOAL) for goal in goals), weight=0)
        if not nx.has_path(graph, 0, GOAL):
            return NO_ROUTE
        weight = settings.get("weight", 1 + settings.get("epsilon", 0))
        path = find(graph, lambda node, _: node != GOAL and weight * estimates[node])[:-1]
        actions = [graph.edges[step]["action"] for step in pairwise(path)]
        found = {"path": path, "actions": actions, "cost": sum(edges[a][2] for a in actions) + 0.0}
        return found if len(actions) <= settings.get(limit, len(edges)) else NO_ROUTE

    return route


def fewest_steps(graph, _):
    return nx.shortest_path(graph, 0, GOAL)


astar = router(lambda graph, heuristic: nx.astar_path(graph, 0, GOAL, heuristic))
greedy = router(lambda graph, heuristic: nx.astar_path(graph, 0, GOAL, heuristic, lambda *_: 0))
dijkstra = router(lambda graph, _: nx.bidirectional_dijkstra(graph, 0, GOAL)[1])
depth_first = router(lambda graph, _: fewest_steps(nx.dfs_tree(graph, 0), None))


def table(values, states, default):
    stored = np.full(len(states), default)
    stored[states] = values
    return stored


def backward_induction(tree, depth, weights=()):
    parents, turns, values = (np.array(column) for column in zip(*tree, strict=True))
    levels = nx.shortest_path_length(nx.DiGraph(zip(parents, range(len(tree)), strict=True)), 0)
    for place in reversed(range(len(tree))):
        moves = np.flatnonzero(parents[1:] == place) + 1 if levels[place] < depth else []
        if len(moves):
            rules = {"max": np.max, "min": np.min}
            values[place] = (
                rules[turns[place]](values[moves])
                if turns[place] in rules
                else np.average(values[moves], weights=np.take(weights, moves))
            )
    best = [move for move in moves if values[move] == values[0] and turns[0] != "chance"]
    return {"value": values[0], "best_moves": best[-1:]}


def near(heights, places):
    steps = np.add.outer(places, [-2, -1, 1, 2]).ravel()
    return np.unique(steps[(steps >= 0) & (steps < len(heights))])


def climb(heights, start, max_steps, **_):
    for _ in range(max_steps):
        options = [start, *near(heights, [start])]
        start = options[np.take(heights, options).argmax()]
    return {"place": start, "height": heights[start]}


def tabu_search(heights, start, max_steps, tabu_size):
    """Unlike IX's, its list holds the present place too."""
    seen = [start]
    for _ in range(max_steps):
        if not len(options := np.setdiff1d(near(heights, seen[-1:]), seen[-tabu_size:])):
            break
        seen.append(options[np.take(heights, options).argmax()])
    best = max(seen, key=heights.__getitem__)
    return {"place": best, "height": heights[best]}


def beam_search(heights, start, max_steps, beam_width):
    """Unlike IX's, it remembers the best place."""
    beam, seen = [start], [start]
    for _ in range(max_steps):
        beam = sorted(near(heights, beam), key=lambda place: -heights[place])[:beam_width] or beam
        seen += beam
    best = max(seen, key=heights.__getitem__)
    return {"place": best, "height": heights[best]}


def find(data, target):
    place = np.searchsorted(data, target)
    return place if data[place : place + 1] == [target] else None


PEERS = {
    **dict.fromkeys(("astar.astar", "astar.weighted_astar"), astar),
    "astar.greedy_best_first": greedy,
    "qstar.table": table,
    **dict.fromkeys(("astar.uniform_cost_search", "astar.bidirectional_astar"), dijkstra),
    **{f"qstar.qstar_{name}": astar for name in ("search", "weighted", "bounded", "two_head")},
    "uninformed.dfs": depth_first,
    "uninformed.bfs": router(fewest_steps),
    "uninformed.depth_limited_search": router(fewest_steps, "limit"),
    "uninformed.iddfs": router(fewest_steps, "max_depth"),
    **{
        f"adversarial.{name}": backward_induction
        for name in ("minimax", "alpha_beta", "negamax", "expectiminimax")
    },
    "mcts.mcts_search": lambda tree, **_: backward_induction(tree, 2)["best_moves"][0],
    **{f"local.{name}": climb for name in ("hill_climbing", "stochastic_hill_climbing")},
    "local.tabu_search": tabu_search,
    "local.beam_search": beam_search,
    **{
        f"data_search.{name}_search": find
        for name in ("binary", "interpolation", "jump", "exponential")
    },
}
