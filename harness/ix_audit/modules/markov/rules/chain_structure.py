"""The rules for a model's size, a chain's distribution after some steps, and its structure."""

import math

from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.judge.rulings import (
    PROBABILITY_TOLERANCE,
    agrees,
    combine,
    contrast,
    contrast_numbers,
    distance,
    diverges,
    kind_of,
    refused,
    undecided,
    with_truth,
)
from ix_audit.modules.markov.rules.power_iteration import MAX_STEPS, is_iterate, power
from ix_audit.modules.markov.rules.readings import read_row
from ix_audit.modules.markov.rules.slack import excused_by_slack, slack
from ix_audit.modules.markov.rules.truths import (
    chain_of,
    doubles,
    plain_vector,
    stationary_distributions,
)
from ix_audit.modules.markov.shapes import (
    ChainArguments,
    ChainSize,
    DistributionArguments,
    ErgodicArguments,
    HmmParameters,
    States,
)
from ix_audit.operations import Vector
from ix_audit.reference import Chain
from ix_audit.text import counted, show
from ix_audit.verdicts import Judgement

NEGLIGIBLE_ENTRY = 1e-10 * (1 + 1e-9)
"""IX takes an entry of a power for zero up to 1e-10; the margin is for rounding."""


def rule_new(arguments: ChainArguments | HmmParameters, answer: ChainSize | None) -> Judgement:
    truth = {"n_states": len(arguments.transition)}
    if isinstance(arguments, HmmParameters):
        truth["n_observations"] = len(arguments.emission[0])
    if answer is None:
        return with_truth(refused(), truth)
    wrong = (
        diverges(contrast_numbers(f"the value of {name}", getattr(answer, name), true))
        for name, true in truth.items()
        if getattr(answer, name) != true
    )
    return with_truth(combine(*wrong), truth)


def rule_state_distribution(arguments: DistributionArguments, answer: Vector | None) -> Judgement:
    chain = chain_of(arguments.transition)
    truth = chain.distribution(read_row(arguments.initial), arguments.steps)
    ruling = refused() if answer is None else _compare_steps(arguments, answer, doubles(truth))
    return with_truth(ruling, plain_vector(truth))


def _compare_steps(arguments: DistributionArguments, answer: Vector, truth: Vector) -> Judgement:
    if (error := distance(answer, truth)) <= PROBABILITY_TOLERANCE:
        return agrees()
    rows, start, steps = arguments.transition, arguments.initial, arguments.steps
    difference = contrast(f"the distribution after {counted(steps, 'step')}", answer, truth)
    drift = 2 * (slack([start]) + steps * slack(rows))
    if excused := excused_by_slack(difference, error, drift):
        return excused
    if drift and len(answer) == len(truth) and is_iterate(answer, start, rows, steps):
        return diverges(difference, "row-slack", compounding(answer), kind_of(answer))
    return diverges(difference, kind=kind_of(answer))


def compounding(answer: Vector) -> str:
    return (
        "rows that do not sum to exactly 1 gain or lose mass at every step, "
        f"and the answer sums to {show(float(sum(answer)), 9)}"
    )


def rule_is_ergodic(arguments: ErgodicArguments, answer: bool | None) -> Judgement:
    chain = chain_of(arguments.transition)
    if answer is None:
        ruling = refused() if arguments.steps else undecided("refusing 0 steps is a convention")
    elif answer == chain.is_ergodic:
        ruling = agrees()
    elif answer:
        why = f"it has period {chain.period}" if chain.is_irreducible else "it is reducible"
        ruling = diverges("the chain is called ergodic but is not", why=why)
    else:
        difference = "the chain is called not ergodic, but it is irreducible and aperiodic"
        ruling = diverges(difference, *_why_not_positive(chain, arguments))
    return with_truth(ruling, chain.is_ergodic)


def _why_not_positive(chain: Chain, arguments: ErgodicArguments) -> tuple[str, str]:
    steps = max(arguments.steps, 1)
    smallest = float(power(arguments.transition, min(steps, MAX_STEPS)).min())
    if smallest > NEGLIGIBLE_ENTRY:
        return UNEXPLAINED, ""
    shares = doubles(stationary_distributions(chain)[0])
    if (rarest := min(shares)) <= NEGLIGIBLE_ENTRY:
        return "rare-state", (
            f"state {shares.index(rarest)} has the stationary probability {show(rarest, 3)}, "
            "so high powers keep an entry below 1e-10"
        )
    if smallest == 0 and (exponent := chain.primitivity_exponent() or 0) > steps:
        why = f"power {steps} still has a zero entry, and power {exponent} is the first without"
        return "power-below-exponent", why
    if slack(arguments.transition) * steps > 1:
        return "row-slack", "rows that sum to less than 1 lose mass at every step"
    why = f"it mixes so slowly that power {steps} has an entry of only {show(smallest, 3)}"
    return "slow-mixing", why


def rule_absorbing_states(arguments: ChainArguments, answer: States | None) -> Judgement:
    rows = arguments.transition
    truth = chain_of(rows).absorbing_states
    if answer is None:
        return with_truth(refused(), truth)
    if sorted(answer) == truth:
        return with_truth(agrees(), truth)
    state = min(set(answer) ^ set(truth), default=None)
    if state is None:
        return with_truth(diverges("an absorbing state is listed twice"), truth)
    verb = "is absorbing but not" if state in truth else "is not absorbing but is"
    difference = f"state {state} {verb} listed"
    if sorted(answer) != [state for state, row in enumerate(rows) if row[state] == 1]:
        return with_truth(diverges(difference), truth)
    leaving = math.fsum(rows[state][:state] + rows[state][state + 1 :])
    why = f"it has the diagonal entry {rows[state][state]} and exits of {show(leaving)}"
    return with_truth(diverges(difference, "row-slack", why), truth)
