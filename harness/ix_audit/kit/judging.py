"""Ruling on one outcome by a specification."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import starmap
from typing import Any

import msgspec
import numpy as np
from flint import ctx

from ix_audit.calls import Json, Outcome
from ix_audit.judge import rulings
from ix_audit.judge.causes import UNEXPLAINED
from ix_audit.kit import causes
from ix_audit.kit.comparisons import Comparison, plain
from ix_audit.kit.enclosures import NeedsExactNumbers
from ix_audit.kit.exact import PRECISION, as_doubles
from ix_audit.kit.parameters import count_entries
from ix_audit.kit.shapes import Enclosing, Reader, wire_name
from ix_audit.kit.specification import Specification
from ix_audit.kit.statements import TRIAL, Answer, Trial, expect
from ix_audit.kit.tolerance import Conditioning
from ix_audit.operations import convert
from ix_audit.verdicts import DivergenceKind, Judgement

MAX_NUMBERS = 1_000_000
SAFE_MAGNITUDE = 1e70
"""Beyond it, or below its inverse, a fourth power leaves the range of doubles."""
_UNSTABLE = "rounding the input could change the answer entirely"


class Hearing:
    """`typed` are the arguments in their wire type.

    `can_refuse` says whether IX's function returns a Result or the like.
    """

    def __init__(
        self, specification: Specification, typed: Any, outcome: Outcome, can_refuse: bool
    ) -> None:
        self._specification, self._typed, self._outcome = specification, typed, outcome
        self._can_refuse = can_refuse
        self._is_answered = outcome.kind == "ok"
        self._given: Any = None
        self._has_reals = False

    def judgement(self, needs_truth: bool = True) -> Judgement:
        specification = self._specification
        if self._is_answered:
            try:
                self._given = convert(self._outcome.value, specification.answer_type)
            except msgspec.ValidationError as error:
                return self._charge(f"the answer is malformed ({error})", {"part": "its form"})
        args = {wire_name(k): v for k, v in msgspec.structs.asdict(self._typed).items()}
        if sum(map(count_entries, args.values())) > MAX_NUMBERS:
            return rulings.undecided(f"the call is past the limit of {MAX_NUMBERS:,} numbers")
        with ctx.workprec(PRECISION), np.errstate(all="ignore"), specification.blamed():
            if defect := specification.parameters.defect_of(args):
                return self._on_no_answer(Trial(defect=defect[0], why=defect[1]), is_certain=True)
            trial = (not needs_truth and self._settled_by_enclosures()) or self._first_trial
            if trial.defect:
                return self._on_no_answer(trial)
            ruling = self._on_answer(trial) if self._is_answered else self._on_refusal(trial)
            truth = plain(trial.truth) if needs_truth or ruling.kind else None
            if ruling.kind and trial.has_truth and not specification.is_certificate:
                self._require_declared_type(truth)
        if ruling.kind and ruling.cause == UNEXPLAINED and not _is_in_range(args):
            ruling = rulings.undecided("the input is near an end of the range of doubles")
        return rulings.with_truth(ruling, truth)

    def _require_declared_type(self, truth: Json) -> None:
        """A slip in a specification must not pass for a fault of IX."""
        try:
            convert(truth, self._specification.answer_type)
        except msgspec.ValidationError as error:
            name = self._specification.body.__name__
            raise TypeError(f"{name} returned {truth!r:.40}, against its type: {error}") from None

    @cached_property
    def _exact_arguments(self) -> dict[str, Any]:
        def read(values: list[float]) -> list[Any]:
            self._has_reals = True
            return as_doubles(values)

        return self._specification.parameters.exact(self._typed, read)

    @cached_property
    def _conditioning(self) -> Conditioning:
        """Made only when needed, since it refers back to this and so delays freeing the numbers."""
        keeps_ties = self._specification.options.get("keeps_ties", False)
        return Conditioning(self._run, self._run_enclosed, keeps_ties)

    @cached_property
    def _first_trial(self) -> Trial:
        return self._run_on(self._exact_arguments)

    def _answer_read_by(self, read: Reader) -> Any:
        return self._specification.build_answer(self._given, read) if self._is_answered else None

    @cached_property
    def _exact_answer(self) -> Any:
        return self._answer_read_by(as_doubles)

    @cached_property
    def _is_finite(self) -> bool:
        numbers: list[float] = []

        def gather(values: list[float]) -> list[float]:
            numbers.extend(values)
            return values

        self._answer_read_by(gather)
        return math.isfinite(sum(numbers)) or all(map(math.isfinite, numbers))

    def _run(self, read: Reader) -> Trial:
        if not self._has_reals:
            return self._first_trial
        constant_along = self._specification.options.get("keeps_constants", ())
        return self._run_on(self._specification.parameters.exact(self._typed, read, constant_along))

    def _run_on(self, arguments: dict[str, Any]) -> Trial:
        is_certificate = self._specification.is_certificate
        given = self._exact_answer if is_certificate else self._answer_read_by(list)
        trial = self._new_trial()
        try:
            trial.hear(self._state, arguments, given, lambda: self._is_finite)
        except Exception:
            # After one wrong part, a certificate need not make sense of the others.
            if trial.holds:
                raise
        return trial

    def _run_enclosed(self, roundings: int = 0) -> Trial | None:
        """None if it takes exact numbers. A fault of the specification shows again with those."""
        parameters = self._specification.parameters
        if parameters.are_worth_enclosing(self._typed):
            with suppress(Exception, NeedsExactNumbers):
                arguments = parameters.exact(self._typed, Enclosing(roundings))
                trial = self._new_trial()
                trial.hear(self._state, arguments, self._answer_read_by(Enclosing()), lambda: True)
                return trial
        return None

    def _settled_by_enclosures(self) -> Trial | None:
        """Their trial, if it proves each part right or wrong, and a charge need show no truth."""
        trial = self._run_enclosed() if self._is_answered else None
        if not trial or trial.defect or (trial.has_truth and not trial.holds):
            return None
        failed = (each for each in enumerate(trial.comparisons) if not each[1].holds)
        return trial if all(self._conditioning.is_proven_wrong(*each) for each in failed) else None

    def _new_trial(self) -> Trial:
        accuracy = self._specification.options.get("accuracy", 0.0)
        return Trial(
            accuracy if isinstance(accuracy, float) else 0.0,
            null_is_infinite=bool(self._specification.tool),
            has_panicked=self._outcome.kind == "panic",
        )

    def _state(self, arguments: dict[str, Any], given: Any, is_finite: Callable[[], bool]) -> None:
        """Without an answer the truth stands beside itself, which shows how stable it is."""
        body, options = self._specification.body, self._specification.options
        if self._specification.is_certificate:
            body(**arguments, answer=Answer(given, self._is_answered, is_finite))
            return
        trial, accuracy = TRIAL.get(), options.get("accuracy", 0.0)
        trial.truth, trial.has_truth = body(**arguments), True
        for name, answered, true in _fields("", given, trial.truth):
            allowed = None if isinstance(accuracy, float) else accuracy.get(name)
            answered = answered if self._is_answered else true
            expect(
                name or "the answer", answered, true, accuracy=allowed, scale=options.get("scale")
            )

    def _on_answer(self, trial: Trial) -> Judgement:
        parts = [rulings.undecided(trial.left_open)] if trial.left_open else []
        for place, part in enumerate(trial.comparisons):
            if not part.holds and (ruling := self._conditioning.rule(place, part)) != "right":
                is_wrong = ruling == "wrong"
                parts.append(self._wrong(trial, part) if is_wrong else rulings.undecided(_UNSTABLE))
            elif not part.holds and not part.what:  # A failed `demand` ended the body early.
                parts.append(self._as_written())
        if not trial.comparisons and not parts:
            raise TypeError(f"{self._specification.body.__name__} said nothing of the answer")
        return rulings.combine(*{(part.verdict, part.cause): part for part in parts[::-1]}.values())

    def _as_written(self) -> Judgement:
        """Where the doubles and the decimals part ways, an answer to the decimals is right."""
        trial = self._conditioning.written
        is_right = not (trial.left_open or trial.defect) and trial.holds
        return rulings.agrees() if is_right else rulings.undecided(_UNSTABLE)

    def _wrong(self, trial: Trial, part: Comparison) -> Judgement:
        facts = {"part": part.what or part.mismatch} | self._answer_for_causes()
        # A failed `demand` has compared no numbers, so the whole answer tells.
        is_nan = part.is_nan or (part.mismatch and _holds_nan(self._outcome.value))
        kind = "nan" if is_nan else trial.kind
        return self._charge(part.clause(), facts | _truth_of(trial), kind)

    def _on_refusal(self, trial: Trial) -> Judgement:
        """Or on a panic, which is how a function without a Result refuses."""
        if self._is_proper_refusal:
            if trial.may_refuse:
                return rulings.agrees(f"A refusal is allowed: {trial.may_refuse}.")
            if trial.left_open:
                return rulings.undecided(trial.left_open)
            if self._conditioning.is_proven_stable(trial):
                return self._charge_outcome(_truth_of(trial))
            if (written := self._conditioning.written).defect:
                return rulings.no_answer_exists(None, written.defect, written.why)
            is_unstable = any(starmap(self._conditioning.is_unstable, enumerate(trial.comparisons)))
            readings = self._conditioning.readings()
            if is_unstable or any(each.defect or each.may_refuse for each in readings):
                return rulings.undecided(_UNSTABLE)
        return self._charge_outcome(_truth_of(trial))

    @property
    def _is_proper_refusal(self) -> bool:
        outcome = self._outcome
        return outcome.kind == "error" or not (self._can_refuse or outcome.unanswered)

    def _on_no_answer(self, trial: Trial, is_certain: bool = False) -> Judgement:
        if not self._is_answered:
            if self._is_proper_refusal:
                return rulings.no_answer_exists(None, trial.defect, trial.why)
            return self._charge_outcome({"defect": trial.defect}, trial)
        facts = {"defect": trial.defect} | self._answer_for_causes()
        if not is_certain and not all(each.defect for each in self._conditioning.readings()):
            return self._as_written()
        if trial.must_refuse:
            return self._charge(
                "invalid input was accepted", facts, "invalid_input_accepted", trial
            )
        if not self._cause(facts):
            if not self._is_finite:
                return rulings.agrees(f"No answer exists, and none is given: {trial.why}.")
            if not self._can_refuse or trial.defect == "not-finite":
                return rulings.undecided(f"{trial.why}, and what IX then does is a convention")
        clause = "an answer was given where none exists"
        return self._charge(clause, facts, "answer_where_none_exists", trial)

    def _charge_outcome(self, facts: dict[str, Any], trial: Trial | None = None) -> Judgement:
        outcome = self._outcome
        facts = facts | {outcome.kind: outcome.value}
        if outcome.kind == "error":
            return self._charge("valid input was refused", facts, "valid_input_refused")
        if outcome.unanswered:
            facts["silence"] = outcome.value
            return self._charge("the call got no reply", facts, "no_reply", trial)
        return self._charge("the call panicked", facts, "panic", trial)

    def _answer_for_causes(self) -> dict[str, Any]:
        """A large answer is slow to convert, so it comes only in the forms that a cause takes."""
        facts, taken = {}, self._specification.taken_by_causes
        if "answer" in taken:
            facts["answer"] = self._exact_answer
        if "answer_in_doubles" in taken:
            facts["answer_in_doubles"] = self._answer_read_by(list)
        return facts

    def _cause(self, facts: dict[str, Any]) -> causes.Cause | None:
        arguments = self._exact_arguments if self._specification.causes_take_arguments else {}
        return causes.first_that_holds(self._specification.causes, arguments | facts)

    def _charge(
        self,
        clause: str,
        facts: dict[str, Any],
        kind: DivergenceKind = "wrong_value",
        trial: Trial | None = None,
    ) -> Judgement:
        """With the `trial` of a call that has no answer, its defect is the cause by default."""
        name, why = (trial.defect, trial.why) if trial else (UNEXPLAINED, "")
        if cause := self._cause(facts):
            name, why = causes.name_of(cause), _as_clause(causes.sentence_of(cause))
        return rulings.diverges(clause, name, why, kind)


def _holds_nan(answer: Json) -> bool:
    return b'"NaN"' in msgspec.json.encode(answer)


def _truth_of(trial: Trial) -> dict[str, Any]:
    return {"truth": trial.truth} if trial.has_truth else {}


def _as_clause(sentence: str) -> str:
    is_a_name = sentence[1:2].isupper()
    return (sentence if is_a_name else sentence[0].lower() + sentence[1:]).removesuffix(".")


def _fields(name: str, given: Any, true: Any) -> Iterator[tuple[str, Any, Any]]:
    """A record is compared field by field, since each has a scale of its own."""
    if hasattr(true, "_fields") and (given is None or hasattr(given, "_fields")):
        for field in true._fields:
            inner = f"{name}.{wire_name(field)}".lstrip(".")
            yield from _fields(inner, getattr(given, field, None), getattr(true, field))
    else:
        yield name, given, true


def _is_in_range(value: Any) -> bool:
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    if isinstance(value, dict | list | tuple):
        return all(map(_is_in_range, value.values() if isinstance(value, dict) else value))
    is_odd = isinstance(value, float) and math.isfinite(value) and value != 0
    return not is_odd or 1 / SAFE_MAGNITUDE <= abs(value) <= SAFE_MAGNITUDE
