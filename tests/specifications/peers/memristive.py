"""No library has these models, so this is a plain rewriting of them in NumPy."""

import copy
from collections import Counter, defaultdict
from itertools import product, takewhile

import numpy as np


def listed(law):
    return {"states": list(law), "probabilities": list(law.values())}


def shares(weights):
    total = sum(weights.values())
    return {state: weight / total for state, weight in weights.items()}


def following(observations, context, order):
    """What came after the observed contexts that end so."""
    size = len(context)
    fitting = [(seen, state) for seen, state in observations if size <= min(order, len(seen))]
    return Counter(state for seen, state in fitting if seen[len(seen) - size :] == context)


def counts(max_order, observations, order_gap, merged, later, context):
    """Its merge drops the contexts that are longer than its own order."""
    size = 1 + max(max([*seen, state]) for seen, state in observations + merged + later)
    other_order = max(max_order + order_gap, 0)
    observed = observations + later + [(seen[::-1][:other_order][::-1], s) for seen, s in merged]
    cells = {
        (tuple(seen[len(seen) - length :]), state)
        for seen, state in observed
        for length in range(min(max_order, len(seen)) + 1)
    }
    after = following(observed, context, max_order)
    return listed(shares(after)) | {
        "context_count": float(after.total()),
        "state_count": size,
        "sparsity": 1 - len(cells) / (len(dict(cells)) * size),
    }


def select(observations, context, order, min_observations, fallback, tensor_order):
    for length in range(min(order, len(context)), 0, -1):
        after = following(observations, context[-length:], tensor_order)
        if after.total() >= min_observations:
            return length, shares(after)
    if fallback == "marginal":
        return 0, shares(following(observations, [], tensor_order))
    size = 1 + max((max([*seen, state]) for seen, state in observations), default=-1)
    return 0, shares(dict.fromkeys(range(size), 1))


def variable_order(history, tensor_order, max_order, min_observations, fallback, context):
    observed = [(history[:end], history[end]) for end in range(1, len(history))]
    order, law = select(observed, context, max_order, min_observations, fallback, tensor_order)
    histogram = np.bincount([order], minlength=max_order + 1)
    return listed(law) | {"order": order, "order_histogram": histogram}


def sample(distribution, draws, seed, k=None, p=None, t=1.0):
    chances = np.array([chance for _, chance in distribution])
    ranked = np.argsort(-chances)
    logits = np.log(chances) / max(t, 1e-12)
    kept = np.searchsorted(chances[ranked].cumsum(), p) + 1 if p else k or len(chances)
    logits[ranked[kept:]] = -np.inf
    weights = np.exp(logits - logits.max())
    return np.random.default_rng(seed).multinomial(draws, weights / weights.sum())


class Memory:
    def __init__(self, alpha, beta, g_min):
        self.alpha, self.beta, self.g_min, self.stored = alpha, beta, g_min, {}

    def get(self, context, state):
        return max(self.stored.get((*context, state), 0.0), self.g_min)

    def strengthen(self, context, state):
        g = self.get(context, state)
        self.stored[*context, state] = g + self.alpha * (1 - g)

    def decay(self):
        self.stored = {key: g * (1 - self.beta) for key, g in self.stored.items()}

    def absorb(self, session, gamma):
        for *context, state in session.stored:
            old, new = self.get(context, state), session.get(context, state)
            self.stored[*context, state] = old + gamma * (new - old)
        self.decay()

    def modulate(self, context, law):
        weights = {state: chance * self.get(context, state) for state, chance in law.items()}
        return shares(weights if any(weights.values()) else law)


def modulate(alpha, beta, g_min, uses, context, base):
    memory = Memory(alpha, beta, g_min)
    for before, state, decays in uses:
        memory.strengthen(before, state)
        for _ in range(decays):
            memory.decay()
    conductances = [memory.get(context, state) for state, _ in base]
    return listed(memory.modulate(context, dict(base))) | {"conductances": conductances}


def consolidate(gamma, beta, g_min, session, long_term, used_later, **observations):
    recent, lasting = Memory(1, 1, g_min), Memory(0.1, beta, g_min)
    for memory, entries in ((recent, session), (lasting, long_term)):
        memory.stored = {(*context, state): g for context, state, g in entries}
    is_due = observations["session_observations"] >= observations["min_session_observations"]
    if is_due:
        lasting.absorb(recent, gamma)
    for context, state, _ in session[:used_later]:
        lasting.strengthen(context, state)
        lasting.decay()
    values = [lasting.get(context, state) for context, state, _ in session + long_term]
    return {"performed": is_due, "conductances": values}


class Engine:
    """Its session decays, its long-term memory learns, and it weighs the two equally."""

    def __init__(self, history, actions=(), **settings):
        self.settings = defaultdict(lambda: 0.01, fallback="marginal") | settings
        self.observed, self.context, self.orders = [], [], []
        self.lasting = self.memory("long_term")
        self.start_session()
        for seen in range(len(history) + 1):
            for action in (action for due, action in actions if due == seen):
                getattr(self, action)()
            for state in history[seen : seen + 1]:
                self.observe(state)

    def memory(self, name):
        return Memory(*(self.settings[key] for key in (f"{name}_alpha", f"{name}_beta", "g_min")))

    def start_session(self):
        self.session, self.length = self.memory("session"), 0

    def observe(self, state):
        if self.context:
            self.observed.append((self.context, state))
            self.session.decay()
            self.session.strengthen(self.context, state)
            self.lasting.strengthen(self.context, state)
        self.context = [*self.context, state][-self.settings["max_order"] :]
        self.length += 1

    def consolidate(self):
        if self.length >= self.settings["min_session_observations"]:
            self.lasting.absorb(self.session, self.settings["consolidation_gamma"])
        self.start_session()

    def reset_session(self):
        self.context = []
        self.start_session()

    def restore(self):
        self.__dict__ = copy.deepcopy(vars(self))

    def predict(self):
        longest, *more = map(self.settings.get, ("max_order", "min_observations", "fallback"))
        order, base = select(self.observed, self.context, longest, *more, longest)
        self.orders.append(order)
        one, other = (each.modulate(self.context, base) for each in (self.session, self.lasting))
        return {state: (one[state] + other[state]) / 2 for state in base}


def life(**args):
    engine = Engine(**args)
    return listed(engine.predict()) | {
        "total_observations": len(args["history"]),
        "session_observations": engine.length,
        "unique_states": len(set(args["history"])),
        "order_histogram": np.bincount(engine.orders, minlength=args["max_order"] + 1),
    }


def has_effect(args, changes):
    laws = [list(Engine(**each).predict().values()) for each in (args, args | changes)]
    return not np.allclose(*laws, rtol=0, atol=1e-9)


def has_effect_without(action):
    return lambda **args: has_effect(
        args, {"actions": [each for each in args["actions"] if action not in each]}
    )


def engine_draws(history, t, draws, seed):
    law = Engine(history, max_order=4, min_observations=5).predict()
    first, second = (sample(law.items(), draws, seed, t=t) for _ in range(2))
    return listed(law) | {"counts": first, "repeatable": (first == second).all()}


def classify(resilience_score, lolli_ratio):
    by_score = 3 - np.digitize(resilience_score, [0.5, 0.7, 0.9])
    worst = max(by_score, np.digitize(lolli_ratio, [1.5, 2.5]))
    return ["healthy", "watch", "warning", "freeze"][worst]


def governance_laws(history):
    """For each pair of last states, the chances of the next."""
    rates = {"session_alpha": 0.15, "session_beta": 0.05, "long_term_alpha": 0.02}
    engine, laws = Engine(history, max_order=2, min_observations=2, **rates), np.zeros((4, 4, 4))
    for engine.context in map(list, product(range(4), repeat=2)):
        for state, chance in engine.predict().items():
            laws[*engine.context, state] = chance
    return laws


def governance(history):
    law = governance_laws(history)[history[-2], history[-1]]
    freezes = len(list(takewhile(lambda state: state == 3, reversed(history))))
    return {"probabilities": law, "likeliest": law.argmax(), "consecutive_freezes": freezes}


def freeze_probability(history, horizon):
    laws, unfrozen = governance_laws(history), np.zeros((4, 4))
    unfrozen[history[-2], history[-1]] = 1
    for _ in range(horizon):
        unfrozen = np.einsum("ab,abc->bc", unfrozen, laws) * [1, 1, 1, 0]
    return {"within_horizon": 1 - unfrozen.sum(), "next_cycle": laws[history[-2], history[-1], 3]}


_PEERS = {
    "counts": counts,
    "variable_order": variable_order,
    "greedy": lambda **args: sample(**args, k=1),
    **dict.fromkeys(("top_k", "nucleus", "temperature", "temperature_top_k"), sample),
    "modulate": modulate,
    "consolidate": consolidate,
    "engine": life,
    "restoring_has_effect": has_effect_without("restore"),
    "predicting_has_effect": has_effect_without("predict"),
    "setting_has_effect": lambda setting, value, **args: has_effect(args, {setting: value}),
    "engine_draws": engine_draws,
    "classify": classify,
    "governance": governance,
    "freeze_probability": freeze_probability,
}
PEERS = {f"memristive.{name}": peer for name, peer in _PEERS.items()}
UNJUDGED = {"memristive.engine_draws": {"states": "they only label the counts"}}
