"""The weights of grammar rules, and their competition as species."""

from typing import Annotated, Any, NamedTuple

from flint import arb, fmpq

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealVector,
    Seed,
    Share,
    Sizes,
    Specifications,
    Unsigned,
    demand,
    expect,
    expect_count,
    leave_open,
    limit_to,
    may_refuse,
    one_of,
    require,
)
from ix_audit.kit.kinds.columns import probabilities
from ix_audit.kit.kinds.scalars import count
from ix_audit.modules.games.shares import are_shares, normalised, replicated, softmax

operations = Specifications("ix_grammar::weighted")
RULES = Sizes(2, 4, 8, 70)
COUNTS = one_of(1.0, 0.5, 2.0, 9.0, 120.0, aimable=(1e-6, 1e15))
OUTCOMES = Kind(lambda draw: draw.sampler.choices((0, 1), k=draw.size("n")), "n")
MOST_UPDATES = 100_000


class Rule(NamedTuple):
    id: str
    alpha: Real = 1.0
    beta: Real = 1.0
    weight: Real | None = None
    level: Unsigned = 0
    source: str = ""


class Observation(NamedTuple):
    rule_id: str
    success: bool


class Choice(NamedTuple):
    rule_id: str
    probability: Real


class Weights(NamedTuple):
    updated_rules: list[Rule]
    probabilities: list[Choice]
    temperature: Real


def _rules(draw: Draw) -> list[dict[str, Any]]:
    """New rules, rules with counts, and rules with a weight of their own."""
    sampler, rules = draw.sampler, []
    for place in range(draw.size("n", RULES)):
        counts = {key: COUNTS.draw(draw) for key in ("alpha", "beta")}
        if draw.invalidly(0.06 / draw.sizes["n"]):
            counts = {"alpha": sampler.choice((-3.0, 0.0)), "beta": 0.0}
        stored = {"weight": sampler.randint(0, 20) / 20, "level": place, "source": "ebnf"}
        rules.append({"id": f"r{place}"} | sampler.choice(({}, counts, counts, counts | stored)))
    return rules


def _observation(draw: Draw) -> dict[str, Any]:
    name = draw.sampler.choice(draw.args["rules"])["id"]
    if draw.invalidly(0.04):
        name = name.upper()
    return {"rule_id": name, "success": draw.sampler.chance(0.5)}


def _updated(rule: Rule, observation: Observation | None) -> Rule:
    if observation and observation.rule_id == rule.id:
        alpha, beta = rule.alpha + int(observation.success), rule.beta + 1 - observation.success
        rule = rule._replace(alpha=alpha, beta=beta, weight=None)
    mean = rule.alpha / (rule.alpha + rule.beta)
    return rule._replace(weight=mean) if rule.weight is None else rule


@operations.tool("ix_grammar_weights", keeps_ties=True, fields={"generated": 80})
def weights(
    rules: Annotated[list[Rule], Kind(_rules, "n")],
    observation: Annotated[Observation, Kind(_observation)] | None = None,
    temperature: Annotated[
        Real, one_of(0.5, 1.0, 0.1, 2.0, unusual=(0.0, 1e-4, 1e6), aimable=(1e-9, 1e9))
    ] = 1.0,
) -> Weights:
    names = [rule.id for rule in rules]
    may_refuse(not rules or not temperature, "there is no rule, or the temperature is 0")
    require(temperature >= 0, "negative-temperature")
    is_beta = (min(rule.alpha, rule.beta) >= 0 and rule.alpha + rule.beta for rule in rules)
    require(all(is_beta), "impossible-counts", "a rule's counts are negative, or both 0")
    require(not observation or observation.rule_id in names, "unknown-rule")
    leave_open(len(set(names)) < len(names), "two rules have one id")
    rules = [_updated(rule, observation) for rule in rules]
    scores: RealVector = [rule.weight for rule in rules]
    if temperature:
        leave_open(temperature * 10**10 < 1, "a floor under the temperature is a convention")
        chances = softmax([score / temperature for score in scores])
    else:
        chances = normalised([arb(int(score == max(scores))) for score in scores])
    return Weights(rules, list(map(Choice, names, chances)), temperature)


class Species(NamedTuple):
    id: str
    proportion: Real
    fitness: Real
    is_stable: bool = False


class Competition(NamedTuple):
    final_species: list[Species]
    trajectory: list[list[Species]]
    ess: list[Species]
    steps: Unsigned
    dt: Real


def _species(draw: Draw) -> list[dict[str, Any]]:
    shares = probabilities("n", RULES).draw(draw)
    if draw.invalidly(0.06):
        shares = [float(round(100 * share)) for share in shares]
    unit = draw.sampler.choice((1, 1, 1, 10, 100))
    fitness = [draw.sampler.randint(-5, 20) * unit / 20 for _ in shares]
    return [{"id": f"r{n}", "proportion": x, "fitness": fitness[n]} for n, x in enumerate(shares)]


def proportions_are_counts(species: list[Species]) -> bool:
    """The proportions total more than 1, so the average fitness is overstated."""
    return bool(sum(each.proportion for each in species) * 100 > 101)


@operations.tool("ix_grammar_evolve", causes=[proportions_are_counts], fields={"generated": 80})
def competition(
    species: Annotated[list[Species], Kind(_species, "n")],
    steps: Annotated[Unsigned, count("steps", Sizes(1, 12, 230, 300))],
    answer: Answer[Competition],
    dt: Annotated[Real, one_of(0.1, 0.01, 0.5, unusual=(0.0, 3.0), aimable=(0, 3))] = 0.05,
    prune_threshold: Annotated[
        Real, one_of(0.01, 0.001, 0.1, unusual=(0.0,), aimable=(0, 0.1))
    ] = 1e-6,
) -> None:
    shares, fitness = [each.proportion for each in species], [each.fitness for each in species]
    require(min([dt, prune_threshold, *shares]) >= 0, "negative-amount")
    may_refuse(not are_shares(shares) or not steps, "there is no population or no step")
    leave_open(not any(shares), "there is no population")
    limit_to(steps * len(species), MOST_UPDATES, "updates")
    history = [normalised(shares)]
    for _ in range(steps):
        grown = replicated(history[-1], fitness, dt)
        history.append(normalised([x if x >= prune_threshold else arb(0) for x in grown]))
    leave_open(all(share == 0 for share in history[-1]), "every species is pruned")
    reply = answer.get()
    expect("the settings", (reply.steps, reply.dt), (steps, dt))
    expect("the sum of the final proportions", sum(s.proportion for s in reply.final_species), 1)
    leave_open(not are_shares(shares), "when the proportions are rescaled is a convention")

    def expect_state(what: str, given: list[Species], state: RealVector) -> None:
        expect(f"the species {what}", [s[:3:2] for s in given], [s[:3:2] for s in species])
        expect(f"the proportions {what}", [s.proportion for s in given], state)

    expect_state("at the end", reply.final_species, history[-1])
    strides = [n for n in range(1, steps + 2) if len(history[::n]) == len(reply.trajectory)]
    demand(strides, "the trajectory is no regular sample of the steps")
    for place, given in enumerate(reply.trajectory):
        expect_state(f"at step {place * strides[0]}", given, history[place * strides[0]])
    # IX calls a species stable if it ends with half of the population. One that is dying
    # out may be left out.
    final = [s._replace(is_stable=True) for s in reply.final_species]
    stable = [s for s in final if 2 * s.proportion >= 1]
    fittest = max(s.fitness for s in final if s.proportion)
    listed = {s.id for s in reply.ess}
    kept = [s for s in stable if s.fitness == fittest or s.id in listed]
    expect("the stable species", reply.ess, kept)
    flagged = {s.id for s in reply.final_species if s.is_stable}
    known = {s.id for s in (*species, *stable) if s.is_stable}
    demand(flagged <= known, "a species is marked stable without reason")


@operations.of(
    "bayesian_update",
    rust="""
        let mut rule = ix_grammar::weighted::WeightedRule::new("rule", 0, "audit");
        for &outcome in $outcomes.iter() {
            rule = $bayesian_update(rule, outcome == 1);
        }
        let answer = vec![rule.alpha, rule.beta, rule.weight];
    """,
)
def observed(outcomes: Annotated[list[Unsigned], OUTCOMES]) -> RealVector:
    """The two counts and the weight of a new rule after these outcomes, of which 1 is a success."""
    alpha = 1 + outcomes.count(1)
    return [fmpq(alpha), fmpq(len(outcomes) + 2 - alpha), fmpq(alpha, len(outcomes) + 2)]


@operations.of(
    "select_weighted",
    rust="""
        let new = |id| ix_grammar::weighted::WeightedRule::new(id, 0, "audit");
        let mut rules = [new("first"), new("second")];
        (rules[0].weight, rules[1].weight) = ($first, $second);
        let mut rng: rand::rngs::StdRng = rand::SeedableRng::seed_from_u64($seed as u64);
        let mut answer: usize = 0;
        for _ in 0..$draws {
            let chosen = $select_weighted(rules, rng);
            answer += usize::from(chosen.as_deref() == Some("first"));
        }
    """,
)
def selections(
    first: Share,
    second: Share,
    draws: Annotated[Unsigned, one_of(2000)],
    seed: Seed,
    answer: Answer[int],
) -> None:
    """How often the first of two rules with these weights is drawn."""
    chance = float(softmax([first, second])[0])
    expect_count("the count of the first rule", answer.get(), draws, chance, chance)
