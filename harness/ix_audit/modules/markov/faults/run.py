"""The whole measurement: every mutant, its status, and the tests that close the gaps."""

import msgspec

from ix_audit.calls import Json, Outcome, rounded
from ix_audit.modules.markov.faults.candidates import Candidate, load_candidates
from ix_audit.modules.markov.faults.restated import TESTS
from ix_audit.modules.markov.faults.trials import Trial, try_all
from ix_audit.mutation.cover import small_cover
from ix_audit.mutation.results import AddedTest, MutantResult, Mutation, TellingCall
from ix_audit.pin.pin_file import load_pin

WITNESS_DIGITS = 12
"""Platforms differ in the last bit of a logarithm, and the report should not."""


def run_mutation() -> Mutation:
    candidates = load_candidates()
    return conclude(candidates, try_all([candidate.call for candidate in candidates]))


def conclude(candidates: list[Candidate], trials: list[Trial]) -> Mutation:
    catches: dict[int, set[str]] = {index: set() for index in range(len(candidates))}
    for trial in trials:
        for index, outcome in trial.differences.items():
            if candidates[index].rejects(outcome):
                catches[index].add(trial.name)
    added = small_cover(catches)
    closed = set[str]().union(*catches.values())
    remaining = [trial for trial in trials if trial.name not in closed]
    shows = {i: {trial.name for trial in remaining if i in trial.differences} for i in catches}
    return Mutation(
        format=1,
        commit=load_pin().commit,
        tests=list(TESTS),
        mutants=[
            _result(trial, candidates, [index for index in added if trial.name in catches[index]])
            for trial in trials
        ],
        added_tests=[_added_test(candidates[index]) for index in added],
        snapshot_tests=[
            _snapshot_test(number, candidates[index])
            for number, index in enumerate(small_cover(shows), 1)
        ],
    )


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


def _snapshot_test(number: int, candidate: Candidate) -> AddedTest:
    call, today = candidate.call, candidate.original
    expect = {"equals": today.value} if today.kind == "ok" else {"outcome": today.kind}
    name = f"snapshot {number} of {call.op.partition('.')[2]}"
    return AddedTest(name, call.op, call.args, "", expect)


def _shown(outcome: Outcome) -> Json:
    """Messages are the transcription's own, so they are left out."""
    return {outcome.kind: rounded(outcome.value, WITNESS_DIGITS) if outcome.kind == "ok" else ""}
