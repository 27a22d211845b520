"""Plans and rankings of skills. Any cheapest plan is right, in any order that its skills allow."""

import math
from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple, TypeAlias

from ix_audit.kit import Answer, Kind, Specifications, Unsigned
from ix_audit.kit.kinds.scalars import one_of, within
from ix_audit.kit.statements import demand, expect, leave_open, must_refuse, would_pass
from ix_audit.modules.graph import skill_sets
from ix_audit.modules.graph.arguments import in_200_copies
from ix_audit.operations import Vector
from ix_audit.reference import ModelError, Plan, Skill, cheapest_plan, exact
from ix_audit.reference.graph.plans import require_an_order, with_dependencies
from ix_audit.reference.limits import require_room
from ix_audit.text import show

operations = Specifications()
ROUTER = "ix_graph::routing::SkillRouter"
Skills: TypeAlias = Mapping[str, Skill]


def _asking(method: str, pattern: str, fields: str) -> str:
    return f"""let mut router = $SkillRouter::new();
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
    skills: Annotated[list[PricedSkill], Kind(skill_sets.priced_skills)]
    required_capabilities: Annotated[list[str], Kind(skill_sets.wanted_capabilities)]
    token_budget: Annotated[float, Kind(skill_sets.budget)]

    def by_id(self) -> Skills:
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


@operations.of(
    f"{ROUTER}::route",
    rust=_ROUTING,
    causes=[greedy_choice, repeated_dependency],
    varies_in="order",
    examples=skill_sets.requests,
    fields={"generated": 150},
)
def route(request: Request, answer: Answer[Route]) -> None:
    _require_distinct([skill.id for skill in request.skills])
    try:
        require_an_order(request.by_id())
    except ModelError as error:
        leave_open(True, f"{error}, which IX's contract leaves open")
    costs, budget = [skill.token_cost for skill in request.skills], request.token_budget
    is_usable = all(cost >= 0 for cost in costs) and not math.isnan(budget)
    must_refuse(not is_usable, "unusable-number", "a cost is negative or NaN, or the budget NaN")
    leave_open(sum(costs) == math.inf, "the costs have no finite total")
    best = request.cheapest_plan()
    least = float(best.cost)
    answer.could_be(Route(best.skills, least, least <= budget, best.uncovered))
    cost = _is_truthful(request, plan := answer.get())
    provided = {
        each for s in request.skills if s.id in plan.execution_order for each in s.capabilities
    }
    for capability in request.required_capabilities:
        is_seen_to = capability in provided or capability in best.uncovered
        demand(is_seen_to, f"no skill of the plan provides {capability!r}")
    is_least = math.isclose(cost, least, rel_tol=1e-12)
    demand(is_least, f"the plan costs {show(cost)} where {show(least)} is enough")


def _is_truthful(request: Request, plan: Route) -> float:
    """The plan can be run, and all that it says of itself is true. Returns its cost."""
    order, by_id, budget = plan.execution_order, request.by_id(), request.token_budget
    demand(
        len(set(order)) == len(order) and set(order) <= by_id.keys(),
        f"the plan {order} repeats a skill, or names one that does not exist",
    )
    for place, name in enumerate(order):
        if late := set(by_id[name].dependencies).difference(order[:place]):
            demand(False, f"the plan runs {name!r} without first running {min(late)!r}")
    cost = float(sum(exact(by_id[name].cost) for name in order))
    expect("the plan's cost", plan.total_token_cost, cost)
    demand(
        plan.within_budget in (cost <= budget, plan.total_token_cost <= budget),
        f"a cost of {show(cost)} is misjudged against a budget of {show(budget)}",
    )
    offered = {each for skill in request.skills for each in skill.capabilities}
    uncovered = sorted(set(request.required_capabilities) - offered)
    expect(
        "the list of uncovered capabilities", sorted(set(plan.uncovered_capabilities)), uncovered
    )
    return cost


@operations.of(
    f"{ROUTER}::route",
    name="stable.route",
    rust=in_200_copies(_ROUTING, "answer.execution_order"),
    has_rule=False,
)
def route_is_stable(request: Request, answer: Answer[bool]) -> None:
    """Whether 200 fresh routers give one order."""


class ScoredSkill(NamedTuple):
    id: str
    relevance_scores: list[tuple[str, float]]


class Ranking(NamedTuple):
    ids: list[str]
    scores: Vector


@operations.of(
    f"{ROUTER}::rank_skills",
    rust=_asking(
        "rank_skills",
        "(id, scores)",
        "token_cost: 1.0, capabilities: vec![], dependencies: vec![],\n"
        "        relevance_scores: scores.into_iter().collect(),",
    ),
    varies_in="order",
    examples=skill_sets.rankings,
)
def rank_skills(
    skills: Annotated[list[ScoredSkill], Kind(skill_sets.scored_skills)],
    query_type: Annotated[str, one_of("x")],
    top_k: Annotated[Unsigned, within("skills")],
    answer: Answer[Ranking],
) -> None:
    _require_distinct([skill.id for skill in skills])
    scores = {name: dict(by_query).get(query_type, 0.0) for name, by_query in skills}
    must_refuse(any(map(math.isnan, scores.values())), "unusable-number", "a score is NaN")
    ids = sorted(scores, key=lambda name: -scores[name])[:top_k]
    best = [scores[name] for name in ids]
    answer.could_be(Ranking(ids, best))
    given = answer.get()
    demand(given.scores == best, f"the best scores are {show(best)}, not {show(given.scores)}")
    demand(
        len(set(given.ids)) == len(ids) and list(map(scores.get, given.ids)) == best,
        f"the skills {given.ids} are not those with the best scores",
    )
