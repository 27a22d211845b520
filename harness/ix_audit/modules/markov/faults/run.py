"""The whole measurement: every mutant, its status, and the tests that close the gaps."""

from collections.abc import Mapping

import msgspec

from ix_audit.calls import Json, Outcome, rounded
from ix_audit.modules.markov.faults.candidates import Candidate
from ix_audit.modules.markov.faults.restated import TESTS
from ix_audit.modules.markov.faults.results import AddedTest, MutantResult, Mutation, TellingCall
from ix_audit.modules.markov.faults.trials import Trial, try_all
from ix_audit.pin.pin_file import load_pin

WITNESS_DIGITS = 12
"""Platforms differ in the last bit of a logarithm, and the report should not."""


def run_mutation(candidates: list[Candidate], cores: int) -> Mutation:
    trials = try_all([candidate.call for candidate in candidates], cores)
    catches = {index: set(each.also_catches) for index, each in enumerate(candidates)}
    for trial in trials:
        for index, outcome in trial.differences.items():
            if candidates[index].rejects(outcome):
                catches[index].add(trial.name)
    added = small_cover(catches)
    return Mutation(
        format=1,
        commit=load_pin().commit,
        tests=list(TESTS),
        mutants=[
            _result(trial, candidates, [index for index in added if trial.name in catches[index]])
            for trial in trials
        ],
        added_tests=[_added_test(candidates[index]) for index in added],
        snapshot_tests=[],
    )


def small_cover(sets: Mapping[int, set[str]]) -> list[int]:
    """Keys, in their order, whose sets hold all that any holds. None of them can be spared.

    Greedy: of two sets that add as much, the earlier is taken.
    """
    missing, chosen = set[str]().union(*sets.values()), []
    while missing:
        chosen.append(max(sets, key=lambda key: len(sets[key] & missing)))
        missing -= sets[chosen[-1]]
    for key in list(chosen):
        if sets[key] <= set[str]().union(*(sets[other] for other in chosen if other != key)):
            chosen.remove(key)
    return [key for key in sets if key in chosen]


def _result(trial: Trial, candidates: list[Candidate], catching: list[int]) -> MutantResult:
    result = MutantResult(
        trial.name,
        "systematic" if trial.operation else "named",
        "caught" if trial.failing_tests else "gap" if trial.differences else "not told apart",
        trial.failing_tests,
        trial.operation,
    )
    if trial.differences:
        index = min(catching or trial.differences)
        shown = candidates[index]
        original, mutant = _shown(shown.original), _shown(trial.differences[index])
        result.witness = TellingCall(shown.call.op, shown.call.args, original, mutant)
        result.added_tests = [candidates[each].says for each in catching]
        result.no_fair_test = None if catching else shown.unfair
    return result


def _added_test(candidate: Candidate) -> AddedTest:
    call, expect = candidate.call, msgspec.to_builtins(candidate.expect)
    return AddedTest(candidate.says, call.op, call.args, candidate.select, expect)


def _shown(outcome: Outcome) -> Json:
    """Messages are the transcription's own, so they are left out."""
    return {outcome.kind: rounded(outcome.value, WITNESS_DIGITS) if outcome.kind == "ok" else ""}
