"""Plans and rankings of skills. Any cheapest plan is right, in any order that its skills allow.

No drawn or fixed call has a verdict that the order of a hash map could change.
"""

import math
from collections.abc import Sequence
from typing import Annotated, NamedTuple

from ix_audit.kit import Answer, Draw, Kind, Sizes, Specifications, Unsigned, one_of, within
from ix_audit.kit.statements import demand, expect, leave_open, must_refuse, would_pass
from ix_audit.modules.graph.arguments import in_200_copies
from ix_audit.operations import Arguments, Vector
from ix_audit.reference import ModelError, Plan, Skill, cheapest_plan, exact
from ix_audit.reference.graph.plans import require_an_order, with_dependencies
from ix_audit.reference.limits import require_room
from ix_audit.text import show

operations = Specifications("ix_graph::routing::SkillRouter", varies_in="order")
_SKILLS = Sizes(usual=10, large=60, limit=2000)
MOST_PROVIDERS = 14
"""The search for the cheapest plan grows quickly with them."""
_ALIKE = (("x", "X"), ("x", "x "), ("x", "xy"), ("xy", "yx"), ("x" * 70 + "a", "x" * 70 + "b"))
"""Names that a loose comparison or a short key takes for one."""


def _skill(name: str, cost: object, offers: list[str] | str, *needs: str) -> Arguments:
    return {"id": name, "token_cost": cost, "capabilities": [*offers], "dependencies": [*needs]}


def priced_skills(draw: Draw) -> list[Arguments]:
    """The costs differ: among equals, IX's choice and so the price of its plan go by chance."""
    sampler, size = draw.sampler, draw.size("skills", _SKILLS)
    names, abilities = [f"s{n}" for n in range(size)], "uvwxyz"[: sampler.randint(2, 6)]
    unit = draw.aimed_magnitude() or sampler.choice((1, 1, 0.1))
    providers = sampler.sample(names, min(size, MOST_PROVIDERS))
    skills = []
    for place, cost in enumerate(sampler.sample(range(1000 + size), size)):
        needs = sampler.sample(names[:place], min(place, sampler.pick({0: 5, 1: 3, 2: 2})))
        count = sampler.pick({0: 1, 1: 6, 2: 3}) if names[place] in providers else 0
        offers = sampler.sample(abilities, count)
        skills.append(_skill(names[place], float(f"{cost * unit:.12g}"), offers, *needs))
    sampler.shuffle(skills)
    return skills


def wanted_capabilities(draw: Draw) -> list[str]:
    offered = [each for skill in draw.args["skills"] for each in skill["capabilities"]]
    return draw.sampler.choices([*offered, "t"], k=draw.sampler.randint(0, 4))


def budget(draw: Draw) -> float:
    costs = [skill["token_cost"] for skill in draw.args["skills"]]
    return float(draw.sampler.choice((costs[0], max(costs) * draw.sampler.randint(0, 12) / 4)))


def scored_skills(draw: Draw) -> list[Arguments]:
    sampler, unit = draw.sampler, draw.aimed_magnitude() or 1

    def scores() -> list[list[object]]:
        queries = sampler.sample("xyz", sampler.randint(0, 3))
        return [[each, unit * round(sampler.random(), sampler.choice((1, 9)))] for each in queries]

    size = draw.size("skills", _SKILLS)
    return [{"id": f"s{n}", "relevance_scores": scores()} for n in range(size)]


def requests() -> list[Arguments]:
    queue = [_skill(f"s{n}", 1.0, "", f"s{n - 1}") for n in range(1, 258)]
    leaves = [_skill(f"s{n}", 2.0**24 + n, "") for n in range(300)]
    choices = [
        [],
        [_skill("a", 1.0, "x", "b"), _skill("b", 1000.0, ""), _skill("c", 2.0, "x")],
        [_skill("a", 1.0, "x", "b", "b"), _skill("b", 1.0, "")],
        [_skill("a", 1.0, "x"), _skill("b", 1.0, "x")],
        [_skill("a", "NaN", "x"), _skill("b", 1.0, "x")],
        [_skill("s0", 1.0, ""), *queue, _skill("a", 1.0, "x", "s257")],
        [*leaves, _skill("a", 1.0, "x", *(leaf["id"] for leaf in leaves))],
    ]
    # A hair decides which skill is cheaper, and whether it is within the budget.
    for hair in (0.25, 1e-4, 1e-8, 1e-11):
        choices += [[_skill("a", 2 + gap, "x")] for gap in (hair, -hair)]
        for best in range(4):
            gaps = [(n - best) % 40 for n in range(40)]
            choices.append([_skill(f"s{n}", 1 + hair * gap / 4, "x") for n, gap in enumerate(gaps)])
    calls = [(skills, ["x"], 2.0) for skills in choices]
    many = [f"c{n}" for n in range(130)]
    calls.append(([_skill(name, 1.0, [name]) for name in many[:-1]], many, 64.0))
    calls.append(([_skill("a", 1.0, many)], many, 64.0))
    for one, other in _ALIKE:
        skills = [_skill(one, 5.0, [one], other), _skill(other, 2.0, ""), _skill("c", 1.0, [other])]
        calls.append((skills, [one], 7.0))
    return [{"skills": s, "required_capabilities": w, "token_budget": b} for s, w, b in calls]


def rankings() -> list[Arguments]:
    def ranking(scores: list[tuple[str, str, float]], query: str, top_k: int) -> Arguments:
        skills = [{"id": name, "relevance_scores": [score]} for name, *score in scores]
        return {"skills": skills, "query_type": query, "top_k": top_k}

    close = [
        ranking([(f"s{n}", "x", 0.5 + unit * (n * 101 % size)) for n in range(size)], "x", top_k)
        for size, unit in ((33, 1e-12), (1026, 1e-4))
        for top_k in (0, 10, size - 1, size + 1)
    ]
    return close + [ranking([(a, a, 0.25), (b, b, 0.75)], a, 2) for a, b in _ALIKE]


def _asking(method: str, pattern: str, fields: str) -> str:
    """The empty router is asked too, so that a stale cache would show."""
    return f"""let mut router = $SkillRouter::new();
$router.build_graph();
$router.{method}();
for {pattern} in $skills.clone() {{
    let skill = $SkillNode {{
        name: id.clone(),
        id,
        {fields}
    }};
    $router.add_skill(skill);
}}
$router.build_graph();
let answer = $router.{method}();"""


_ROUTING = _asking(
    "route",
    "(id, token_cost, capabilities, dependencies)",
    "token_cost, capabilities, dependencies,\n        relevance_scores: Default::default(),",
)


class PricedSkill(NamedTuple):
    id: str
    token_cost: float
    capabilities: list[str]
    dependencies: list[str]


class Request(NamedTuple):
    skills: Annotated[list[PricedSkill], Kind(priced_skills)]
    required_capabilities: Annotated[list[str], Kind(wanted_capabilities)]
    token_budget: Annotated[float, Kind(budget)]

    def by_id(self) -> dict[str, Skill]:
        return {s.id: Skill(s.token_cost, s.capabilities, s.dependencies) for s in self.skills}

    def cheapest_plan(self) -> Plan:
        return cheapest_plan(self.by_id(), self.required_capabilities)


class Route(NamedTuple):
    execution_order: list[str]
    total_token_cost: float
    within_budget: bool
    uncovered_capabilities: list[str]


def _require_distinct(ids: Sequence[str]) -> None:
    leave_open(len(set(ids)) < len(ids), "two skills have one id, and IX does not say which counts")


def _greedy_plans(request: Request) -> list[set[str]]:
    """What comes of taking the cheapest skill for each capability in turn, however ties fall."""
    picks: set[frozenset[str]] = {frozenset()}
    for capability in request.required_capabilities:
        costs = {s.id: s.token_cost for s in request.skills if capability in s.capabilities}
        cheapest = [name for name in costs if costs[name] == min(costs.values())]
        lacking = {picked for picked in picks if cheapest and picked.isdisjoint(costs)}
        picks = picks - lacking | {picked | {name} for picked in lacking for name in cheapest}
        require_room(len(picks), "the ways to break ties", 100_000)
    return [with_dependencies(request.by_id(), picked) for picked in picks]


def greedy_choice(request: Request, answer: Route) -> bool:
    """The cheapest skill for each capability does not make the cheapest plan."""
    is_greedy = set(answer.execution_order) in _greedy_plans(request)
    return is_greedy and would_pass(_is_truthful, request, answer)


def repeated_dependency(request: Request, answer: Route) -> bool:
    """A skill names one dependency twice, and is left out."""
    repeating = {s.id for s in request.skills if len(set(s.dependencies)) < len(s.dependencies)}
    kept = (
        {name for name in plan if repeating.isdisjoint(with_dependencies(request.by_id(), [name]))}
        for plan in (*_greedy_plans(request), request.cheapest_plan().skills)
    )
    return set(answer.execution_order) in kept and would_pass(_is_truthful, request, answer)


_CAUSES = (greedy_choice, repeated_dependency)


@operations.of(rust=_ROUTING, causes=_CAUSES, examples=requests, fields={"generated": 150})
def route(request: Request, answer: Answer[Route]) -> None:
    _require_distinct([skill.id for skill in request.skills])
    try:
        require_an_order(by_id := request.by_id())
    except ModelError as error:
        leave_open(True, f"{error}, which IX's contract leaves open")
    costs, budget = [skill.token_cost for skill in request.skills], request.token_budget
    is_usable = all(cost >= 0 for cost in costs) and not math.isnan(budget)
    must_refuse(not is_usable, "unusable-number", "a cost is negative or NaN, or the budget NaN")
    leave_open(sum(costs) == math.inf, "the costs have no finite total")
    best = request.cheapest_plan()
    least = float(best.cost)
    plan = answer.get(could_be=Route(best.skills, least, least <= budget, best.uncovered))
    cost = _is_truthful(request, plan)
    provided = {each for name in plan.execution_order for each in by_id[name].capabilities}
    for capability in request.required_capabilities:
        is_seen_to = capability in provided or capability in best.uncovered
        demand(is_seen_to, f"no skill of the plan provides {capability!r}")
    is_least = math.isclose(cost, least, rel_tol=1e-12)
    demand(is_least, f"the plan costs {show(cost)} where {show(least)} is enough")


def _is_truthful(request: Request, plan: Route) -> float:
    """The plan can be run, and all that it says of itself is true. Returns its cost."""
    order, by_id, budget = plan.execution_order, request.by_id(), request.token_budget
    is_well_formed = len(set(order)) == len(order) and set(order) <= by_id.keys()
    demand(is_well_formed, f"the plan {order} repeats a skill, or names one that does not exist")
    for place, name in enumerate(order):
        if late := set(by_id[name].dependencies).difference(order[:place]):
            demand(False, f"the plan runs {name!r} without first running {min(late)!r}")
    cost = float(sum(exact(by_id[name].cost) for name in order))
    expect("the plan's cost", plan.total_token_cost, cost)
    is_consistent = plan.within_budget in (cost <= budget, plan.total_token_cost <= budget)
    demand(is_consistent, f"a cost of {show(cost)} is misjudged against a budget of {show(budget)}")
    offered = {each for skill in request.skills for each in skill.capabilities}
    uncovered = sorted(set(request.required_capabilities) - offered)
    given = sorted(set(plan.uncovered_capabilities))
    expect("the list of uncovered capabilities", given, uncovered)
    return cost


_ROUTING_OFTEN = in_200_copies(_ROUTING, "answer.execution_order")


@operations.of("route", name="stable.route", rust=_ROUTING_OFTEN, has_rule=False)
def route_is_stable(request: Request, answer: Answer[bool]) -> None:
    """Whether 200 fresh routers give one order."""


class ScoredSkill(NamedTuple):
    id: str
    relevance_scores: list[tuple[str, float]]


class Ranking(NamedTuple):
    ids: list[str]
    scores: Vector


@operations.of(
    rust=_asking(
        "rank_skills",
        "(id, scores)",
        "token_cost: 1.0, capabilities: vec![], dependencies: vec![],\n"
        "        relevance_scores: scores.into_iter().collect(),",
    ),
    examples=rankings,
)
def rank_skills(
    skills: Annotated[list[ScoredSkill], Kind(scored_skills)],
    query_type: Annotated[str, one_of("x")],
    top_k: Annotated[Unsigned, within("skills")],
    answer: Answer[Ranking],
) -> None:
    _require_distinct([skill.id for skill in skills])
    scores = {name: dict(by_query).get(query_type, 0.0) for name, by_query in skills}
    must_refuse(any(map(math.isnan, scores.values())), "unusable-number", "a score is NaN")
    ids = sorted(scores, key=lambda name: -scores[name])[:top_k]
    best = [scores[name] for name in ids]
    given = answer.get(could_be=Ranking(ids, best))
    demand(given.scores == best, f"the best scores are {show(best)}, not {show(given.scores)}")
    are_the_best = len(set(given.ids)) == len(ids) and list(map(scores.get, given.ids)) == best
    demand(are_the_best, f"the skills {given.ids} are not those with the best scores")
