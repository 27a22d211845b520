"""The tolerance policy, and the rulings on refusals, on small specifications of our own."""

import math
from collections import Counter
from typing import Annotated, NamedTuple

import numpy as np
import pytest

from ix_audit.calls import Outcome, to_wire
from ix_audit.kit import (
    Answer,
    Number,
    Real,
    RealMatrix,
    Reals,
    RealVector,
    Seed,
    Specifications,
    Square,
    Table,
    Unsigned,
    demand,
    expect_count,
    require,
    within,
)
from ix_audit.kit.exact import inverted, mean
from ix_audit.kit.judging import Hearing
from ix_audit.operations import convert
from ix_audit.search.sampler import Sampler


def specified(body, **options):
    operations = Specifications()
    operations.of("a_crate::a_file::a_function", **options)(body)
    return operations[0]


def ruling(body, args, outcome, can_refuse=True, **options):
    specification = specified(body, **options)
    outcome = outcome if isinstance(outcome, Outcome) else Outcome("ok", to_wire(outcome))
    typed = convert(to_wire(args), specification.parameters.wire)
    return Hearing(specification, typed, outcome, can_refuse).judgement()


def average(x: Reals) -> Real:
    require(x, "no-values")
    return mean(x)


def inverse(a: Square) -> RealMatrix:
    require(result := inverted(a), "singular-matrix")
    return result


def exceeds(x: Reals, bound: Number) -> bool:
    return sum(x) > bound


def hilbert(size):
    return [[1 / (i + j + 1) for j in range(size)] for i in range(size)]


ERROR, PANIC = Outcome("error", "no"), Outcome("panic", "no")


@pytest.mark.parametrize("scale", [1e-30, 1e-13, 1, 1e13])
def test_an_error_of_a_millionth_is_charged_at_any_scale(scale):
    args = {"x": [scale, 2 * scale, 6 * scale]}
    assert ruling(average, args, 3 * scale).verdict == "agrees"
    assert ruling(average, args, 3.000003 * scale).verdict == "diverges"


def test_a_truth_that_cancels_to_zero_is_decided():
    args = {"x": [0.1, 0.2, -0.3]}
    assert ruling(average, args, sum(args["x"]) / 3).verdict == "agrees"
    assert ruling(average, args, 1e-9).verdict == "diverges"


def test_the_tolerance_follows_the_conditioning():
    def verdict(size, factor):
        answer = np.linalg.inv(hilbert(size)) * factor
        return ruling(inverse, {"a": hilbert(size)}, answer.tolist()).verdict

    assert [verdict(3, 1), verdict(3, 1 + 1e-7)] == ["agrees", "diverges"]
    assert [verdict(8, 1 + 1e-7), verdict(8, 1.01)] == ["agrees", "diverges"]
    assert verdict(14, 1) == "undecided"
    assert ruling(inverse, {"a": hilbert(14)}, ERROR).verdict == "undecided"
    assert ruling(inverse, {"a": hilbert(8)}, ERROR).kind == "valid_input_refused"


def test_a_matrix_that_rounding_could_make_regular_accuses_nobody():
    args = {"a": [[1, 2, 3], [4, 5, 6], [7, 8, 9]]}
    assert ruling(inverse, args, ERROR).verdict == "agrees"
    assert ruling(inverse, args, [[1e15] * 3] * 3).verdict == "undecided"
    assert ruling(inverse, {"a": [[0, 0], [0, 1]]}, [[0, 0], [0, 1]]).cause == "singular-matrix"


def test_a_tie_of_the_decimals_is_never_charged_and_one_of_whole_numbers_can_be():
    decimals, wholes = {"x": [0.1, 0.2], "bound": 0.3}, {"x": [1, 2], "bound": 3}
    assert {ruling(exceeds, decimals, each).verdict for each in (True, False)} == {"agrees"}
    assert ruling(exceeds, wholes, True).verdict == "undecided"
    assert ruling(exceeds, wholes, True, keeps_ties=True).verdict == "diverges"


@pytest.mark.parametrize(
    ("outcome", "can_refuse", "verdict"),
    [
        (ERROR, True, "agrees"),
        (math.nan, True, "agrees"),
        (PANIC, True, "diverges"),
        (0.0, True, "diverges"),
        (PANIC, False, "agrees"),
        (Outcome("panic", "hung", unanswered=True), False, "diverges"),
        (0.0, False, "undecided"),
    ],
)
def test_where_no_answer_exists(outcome, can_refuse, verdict):
    assert ruling(average, {"x": []}, outcome, can_refuse).verdict == verdict


@pytest.mark.parametrize("outcome", [ERROR, PANIC, math.nan, math.inf, [2.0], None])
def test_valid_input_needs_its_answer(outcome):
    assert ruling(average, {"x": [1, 3]}, outcome, can_refuse=False).verdict == "diverges"


class Ends(NamedTuple):
    low: Real
    high: Real


def test_a_known_cause_never_hides_an_unexplained_error():
    def ends(x: Reals) -> Ends:
        return Ends(min(x), max(x))

    def first_for_least(x, answer, part):
        """The first value is taken for the least."""
        return part == "low" and answer.low == x[0]

    def cause(low, high):
        answer = {"low": low, "high": high}
        return ruling(ends, {"x": [2, 1, 3]}, answer, causes=[first_for_least]).cause

    assert [cause(2, 3), cause(2, 4), cause(0, 3)] == ["first-for-least", *["unexplained"] * 2]


def test_a_cause_takes_the_answer_in_exact_numbers_or_in_doubles():
    seen = []

    def least(x: Reals) -> Real:
        return min(x)

    def anything(answer, answer_in_doubles):
        """Any answer has this cause."""
        seen.extend([answer, answer_in_doubles])
        return True

    assert ruling(least, {"x": [2, 1]}, 0.5, causes=[anything]).cause == "anything"
    exact, double = seen
    assert (str(exact), type(double), double) == ("1/2", float, 0.5)


def test_a_certificate_accepts_any_right_answer_and_must_say_something():
    def member(x: Reals, answer: Answer[Real]) -> None:
        demand(answer.get() in x, "the value is not in the list")

    def silent(x: Reals, answer: Answer[RealVector]) -> None:
        answer.get()

    verdicts = [ruling(member, {"x": [1, 2]}, each).verdict for each in (1, 2, 3, math.nan, ERROR)]
    assert verdicts == ["agrees"] * 2 + ["diverges"] * 3
    with pytest.raises(TypeError, match="said nothing"):
        ruling(silent, {"x": [1]}, [1])


@pytest.mark.parametrize("outcome", [[0], [3], ERROR])
def test_a_certificate_names_a_right_answer_as_it_reads_the_given_one(outcome):
    def member(x: Reals, answer: Answer[Real]) -> None:
        demand(answer.get(could_be=x[0]) in x, "the value is not in the list")

    def wrapped(x: Reals, answer: Answer[RealVector]) -> None:
        member(x, answer.seen_as(lambda reply: reply[0], lambda truth: [truth]))

    assert ruling(wrapped, {"x": [0, 2]}, outcome).truth == [0]


def test_a_promise_fails_right_code_less_than_once_in_a_million():
    def heads(seed: Seed, answer: Answer[int]) -> None:
        expect_count("the number of heads", answer.get(), 200, 0.5, 0.5)

    charged = [n for n in range(201) if ruling(heads, {"seed": 0}, n).verdict == "diverges"]
    assert 50 in charged
    assert sum(math.comb(200, n) for n in charged) / 2**200 < 1e-6


def fitted(x: Table, y: Reals, k: Annotated[Unsigned, within("d")]) -> Real:
    return 0


def test_draws_are_marked_and_only_invalid_ones_have_defects():
    specification, marks = specified(fitted), Counter()
    for seed in range(400):
        args = specification.draw(sampler := Sampler(seed))
        marks[sampler.input_class] += 1
        is_invalid = bool(specification.parameters.defect_of(args) or not args["x"])
        assert is_invalid == (sampler.input_class == "invalid")
    assert marks["ordinary"] > marks["unusual"] > marks["invalid"] > 0


def test_kinds_take_the_gates_sizes_and_magnitudes_in_every_dimension():
    specification, seen = specified(fitted), set()
    for seed in range(60):
        sampler = Sampler(seed)
        sampler.aimed_sizes, sampler.aimed_magnitudes = (41,), (3e-11,)
        if rows := specification.draw(sampler)["x"]:
            seen |= {(len(rows) == 41, len(rows[0]) == 41), max(map(abs, np.ravel(rows)))}
    assert seen >= {(True, True), (True, False), (False, True), 3e-11}


def test_lists_of_one_dimension_shrink_together():
    parameters = specified(fitted).parameters
    args = {"x": [[1.5, 2.5, 3.5]] * 5, "y": [1.25] * 5, "k": 2}
    proposals = [each for way in parameters.ways_to_simplify() for each in way(args)]
    assert not any(map(parameters.defect_of, proposals))
    assert {(len(each["x"]), len(each["x"][0])) for each in proposals} >= {(2, 3), (5, 2)}
