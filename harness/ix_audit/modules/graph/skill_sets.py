"""Random and fixed sets of skills. None has a verdict that the order of a hash map could change."""

from ix_audit.kit import Draw, Sizes
from ix_audit.operations import Arguments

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
