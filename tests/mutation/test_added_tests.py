"""A candidate test passes on IX, and would pass on any correct IX."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ix_audit.calls import Call
from ix_audit.modules.markov.faults.candidates import load_candidates
from ix_audit.modules.markov.faults.run import small_cover
from ix_audit.modules.markov.faults.rust_mutants import load_rust_mutation
from ix_audit.reference import Hmm
from ix_audit.subjects.repairs import repaired_subject
from ix_audit.subjects.transcription import TranscriptionSubject

FAIR = [candidate for candidate in load_candidates() if candidate.says]


def named(candidates):
    return pytest.mark.parametrize("candidate", candidates, ids=lambda candidate: candidate.says)


@named(FAIR)
def test_it_passes_before_and_after_the_repairs(candidate):
    assert candidate.expect is not None
    assert not candidate.rejects(candidate.original)
    assert not candidate.rejects(repaired_subject().ask(candidate.call))


@named([candidate for candidate in FAIR if "seed" in candidate.call.args])
def test_it_passes_with_other_draws(candidate):
    for seed in range(2, 12):
        call = Call(candidate.call.op, candidate.call.args | {"seed": seed})
        assert not candidate.rejects(TranscriptionSubject().ask(call))


@named([c for c in FAIR if c.call.op in ("hmm.viterbi", "hmm.map_estimate")])
def test_a_decoding_does_not_turn_on_rounding(candidate):
    args = candidate.call.args
    model, symbols = (
        Hmm(args["initial"], args["transition"], args["emission"]),
        args["observations"],
    )
    if candidate.call.op == "hmm.viterbi":
        paths = product(range(len(args["initial"])), repeat=len(symbols))
        rows = [[model.path_probability(list(path), symbols) for path in paths]]
    else:
        rows = model.posteriors(symbols)
    for *_, second, best in map(sorted, rows):
        # Identical states tie in doubles too, and IX's contract says which is taken.
        assert second < 0.99 * best or (args["emission"][0] == args["emission"][1])


def test_the_rust_mutants_were_measured_against_tests_that_still_exist():
    assert load_rust_mutation().catches().keys() <= {candidate.says for candidate in FAIR}


def test_names_are_distinct():
    assert len({candidate.says for candidate in FAIR}) == len(FAIR)


@given(st.lists(st.sets(st.sampled_from("abcdefgh")), max_size=12))
def test_a_cover_is_whole_and_has_nothing_to_spare(sets):
    chosen = small_cover(dict(enumerate(sets)))
    everything = set().union(*sets)
    assert set().union(*(sets[key] for key in chosen)) == everything
    for left_out in chosen:
        assert set().union(*(sets[key] for key in chosen if key != left_out)) != everything
