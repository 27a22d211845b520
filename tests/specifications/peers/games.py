import numpy as np
from scipy.special import softmax


def grammar_weights(rules, observation=None, temperature=1.0):
    updated = [{"alpha": 1.0, "beta": 1.0, "level": 0, "source": ""} | rule for rule in rules]
    for rule in updated:
        if observation and observation["rule_id"] == rule["id"]:
            rule["alpha" if observation["success"] else "beta"] += 1
            rule.pop("weight", None)
        rule.setdefault("weight", rule["alpha"] / (rule["alpha"] + rule["beta"]))
    chances = softmax([rule["weight"] / temperature for rule in updated])
    choices = [{"rule_id": r["id"], "probability": p} for r, p in zip(rules, chances, strict=True)]
    return {"updated_rules": updated, "probabilities": choices, "temperature": temperature}


def replicator_step(shares, fitness, dt):
    grown = np.clip(shares + dt * shares * (fitness - shares @ fitness), 0, None)
    return grown / grown.sum()


def grammar_evolve(species, steps, dt=0.05, prune_threshold=1e-6):
    shares, fitness = (np.array([s[key] for s in species]) for key in ("proportion", "fitness"))
    history = [shares / shares.sum()]
    for _ in range(steps):
        grown = replicator_step(history[-1], fitness, dt)
        grown[grown < prune_threshold] = 0
        history.append(grown / grown.sum())
    states = [
        [s | {"proportion": x, "is_stable": x >= 0.5} for s, x in zip(species, state, strict=True)]
        for state in history
    ]
    stable = [each for each in states[-1] if each["is_stable"]]
    return dict(final_species=states[-1], trajectory=states, ess=stable, steps=steps, dt=dt)


PEERS = {"handler.grammar_weights": grammar_weights, "handler.grammar_evolve": grammar_evolve}
