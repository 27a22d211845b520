"""The cheapest set of skills that provides some capabilities, with all that they depend on."""

from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from ix_audit.errors import LimitError
from ix_audit.reference.exact.entries import Entry, exact
from ix_audit.reference.exact.problems import ModelError
from ix_audit.reference.graph.model import Graph

MAX_PARTIAL_PLANS = 200_000


class Skill(NamedTuple):
    cost: Entry
    capabilities: Collection[str]
    dependencies: Collection[str] = ()


class Plan(NamedTuple):
    skills: list[str]
    """Each after all that it depends on."""
    cost: Fraction
    uncovered: list[str]
    """The capabilities that no skill provides."""


def cheapest_plan(skills: Mapping[str, Skill], capabilities: Iterable[str]) -> Plan:
    """ModelError for a negative cost, an unknown dependency, or dependencies that form a cycle."""
    costs = {name: exact(skill.cost) for name, skill in skills.items()}
    if min(costs.values(), default=0) < 0:
        raise ModelError("a cost is negative", "negative", "skills")
    require_an_order(skills)
    providers = {
        capability: [name for name, skill in skills.items() if capability in skill.capabilities]
        for capability in capabilities
    }
    best: tuple[Fraction, frozenset[str]] | None = None
    pending: list[frozenset[str]] = [frozenset()]
    seen = set(pending)
    while pending:
        chosen = pending.pop()
        cost = sum((costs[name] for name in chosen), Fraction())
        if best and cost >= best[0]:
            continue
        unmet = [names for names in providers.values() if names and chosen.isdisjoint(names)]
        if not unmet:
            best = cost, chosen
        for name in min(unmet, key=len, default=()):
            if (larger := chosen | with_dependencies(skills, [name])) not in seen:
                seen.add(larger)
                pending.append(larger)
        if len(seen) > MAX_PARTIAL_PLANS:
            raise LimitError(f"the search is past the limit of {MAX_PARTIAL_PLANS:,} partial plans")
    assert best
    order = sorted(best[1], key=lambda name: (len(with_dependencies(skills, [name])), name))
    return Plan(
        order, best[0], [capability for capability in providers if not providers[capability]]
    )


def with_dependencies(skills: Mapping[str, Skill], names: Iterable[str]) -> set[str]:
    queue = list(names)
    found = set(queue)
    for name in queue:
        further = set(skills[name].dependencies) - found
        found |= further
        queue += further
    return found


def require_an_order(skills: Mapping[str, Skill]) -> None:
    numbers = {name: number for number, name in enumerate(skills)}
    needs = [(name, needed) for name, skill in skills.items() for needed in skill.dependencies]
    if unknown := [needed for _, needed in needs if needed not in skills]:
        raise ModelError(f"the dependency {unknown[0]!r} is no skill", "out_of_range", "skills")
    if not Graph(len(skills), [(numbers[a], numbers[b]) for a, b in needs]).is_acyclic:
        raise ModelError("the dependencies form a cycle", "undefined", "skills")
