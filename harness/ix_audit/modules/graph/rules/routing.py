"""Plans and rankings of skills. Any cheapest plan is right, in any order that its skills allow."""

import math
from collections.abc import Mapping, Sequence

import msgspec

from ix_audit.calls import to_wire
from ix_audit.errors import InputError
from ix_audit.judge.rulings import agrees, diverges, refused, with_truth
from ix_audit.judge.validity import Defect, Validity
from ix_audit.modules.graph.shapes import Ranking, RankingArguments, Route, RouteArguments
from ix_audit.reference import Plan, Skill, cheapest_plan, exact
from ix_audit.reference.graph.plans import require_an_order, with_dependencies
from ix_audit.reference.limits import require_room
from ix_audit.text import show
from ix_audit.verdicts import Judgement

Skills = Mapping[str, Skill]


def _skills(arguments: RouteArguments) -> Skills:
    return {s.id: Skill(s.token_cost, s.capabilities, s.dependencies) for s in arguments.skills}


def _require_distinct(ids: Sequence[str]) -> None:
    if len(set(ids)) < len(ids):
        raise InputError("two skills have one id, and IX does not say which counts")


def of_route(arguments: RouteArguments) -> Validity:
    """IX's contract leaves cycles and unknown dependencies open, so neither is judged."""
    _require_distinct([skill.id for skill in arguments.skills])
    require_an_order(_skills(arguments))
    costs = [skill.token_cost for skill in arguments.skills]
    if math.isnan(arguments.token_budget) or not all(cost >= 0 for cost in costs):
        return Validity([Defect("unusable-number", "a cost is negative or NaN, or the budget NaN")])
    if sum(costs) == math.inf:
        raise InputError("the costs have no finite total")
    return Validity()


def rule_route(arguments: RouteArguments, answer: Route | None) -> Judgement:
    skills = _skills(arguments)
    best = cheapest_plan(skills, arguments.required_capabilities)
    cost = float(best.cost)
    truth = Route(best.skills, cost, cost <= arguments.token_budget, best.uncovered)
    ruling = _on_route(arguments, skills, answer, best) if answer else refused()
    return with_truth(ruling, msgspec.to_builtins(truth))


def _on_route(arguments: RouteArguments, skills: Skills, answer: Route, best: Plan) -> Judgement:
    order, wanted = answer.execution_order, arguments.required_capabilities
    if len(set(order)) < len(order) or not set(order) <= skills.keys():
        return diverges(f"the plan {order} repeats a skill, or names one that does not exist")
    for place, name in enumerate(order):
        if late := set(skills[name].dependencies).difference(order[:place]):
            return diverges(f"the plan runs {name!r} without first running {min(late)!r}")
    cost = float(sum(exact(skills[name].cost) for name in order))
    total, budget = answer.total_token_cost, arguments.token_budget
    if not math.isclose(total, cost, rel_tol=1e-9):
        return diverges(f"the plan costs {show(cost)}, not {show(total)}")
    if answer.within_budget not in (cost <= budget, total <= budget):
        return diverges(f"a cost of {show(cost)} is misjudged against a budget of {show(budget)}")
    if set(answer.uncovered_capabilities) != set(best.uncovered):
        return diverges(
            f"{answer.uncovered_capabilities} is called uncovered, not {best.uncovered}"
        )
    provided = {each for name in order for each in skills[name].capabilities}
    lacking = set(wanted) - provided - set(best.uncovered)
    if lacking:
        difference = f"no skill of the plan provides {min(lacking)!r}"
    elif not math.isclose(cost, best.cost, rel_tol=1e-12):
        difference = f"the plan costs {show(cost)} where {show(float(best.cost))} is enough"
    else:
        return agrees()
    repeating = {n for n, s in skills.items() if len(set(s.dependencies)) < len(s.dependencies)}
    greedy = _greedy_plans(skills, wanted)
    if set(order) in greedy:
        return diverges(difference, "greedy-choice", "each skill is picked by its own cost")
    for plan in (*greedy, best.skills):
        kept = {name for name in plan if repeating.isdisjoint(with_dependencies(skills, [name]))}
        if set(order) == kept:
            why = "a skill that names a dependency twice is left out"
            return diverges(difference, "repeated-dependency", why)
    return diverges(difference)


def _greedy_plans(skills: Skills, wanted: list[str]) -> list[set[str]]:
    """What comes of taking the cheapest skill for each capability in turn, however ties fall."""
    picks: set[frozenset[str]] = {frozenset()}
    for capability in wanted:
        costs = {n: exact(s.cost) for n, s in skills.items() if capability in s.capabilities}
        cheapest = [name for name in costs if costs[name] == min(costs.values())]
        lacking = {picked for picked in picks if cheapest and picked.isdisjoint(costs)}
        picks = picks - lacking | {picked | {name} for picked in lacking for name in cheapest}
        require_room(len(picks), "the ways to break ties", 100_000)
    return [with_dependencies(skills, picked) for picked in sorted(picks, key=sorted)]


def _scores(arguments: RankingArguments) -> dict[str, float]:
    return {s.id: dict(s.relevance_scores).get(arguments.query_type, 0.0) for s in arguments.skills}


def of_ranking(arguments: RankingArguments) -> Validity:
    _require_distinct([skill.id for skill in arguments.skills])
    has_nan = any(map(math.isnan, _scores(arguments).values()))
    return Validity([Defect("unusable-number", "a score is NaN")] if has_nan else [])


def rule_ranking(arguments: RankingArguments, answer: Ranking | None) -> Judgement:
    scores = _scores(arguments)
    ids = sorted(scores, key=lambda name: -scores[name])[: arguments.top_k]
    best = [scores[name] for name in ids]
    if answer is None:
        ruling = refused()
    elif answer.scores != best:
        ruling = diverges(f"the best scores are {show(best)}, not {show(answer.scores)}")
    elif len(set(answer.ids)) < len(ids) or list(map(scores.get, answer.ids)) != best:
        ruling = diverges(f"the skills {answer.ids} are not those with the best scores")
    else:
        ruling = agrees()
    return with_truth(ruling, to_wire({"ids": ids, "scores": best}))
