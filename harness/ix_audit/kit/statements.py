"""What the body of a specification can say."""

import math
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, Generic, NoReturn, TypeVar

from ix_audit.kit.comparisons import Comparison, compare, compare_enclosed
from ix_audit.kit.enclosures import has_enclosure
from ix_audit.kit.exact import Real
from ix_audit.lists import flat
from ix_audit.verdicts import DivergenceKind

Shape = TypeVar("Shape")
Other = TypeVar("Other")
RISK = 1e-8
"""The chance that a right implementation fails one `expect_count`."""


class Stop(Exception):
    """The body has said all that it can."""


@dataclass
class Trial:
    """What one run of a body said."""

    accuracy: float = 0.0
    null_is_infinite: bool = False
    comparisons: list[Comparison] = field(default_factory=list)
    truth: Any = None
    has_truth: bool = False
    defect: str = ""
    """The name of the reason for which no answer exists."""
    why: str = ""
    """That reason, as a clause."""
    left_open: str = ""
    may_refuse: str = ""
    must_refuse: bool = False
    has_panicked: bool = False
    kind: DivergenceKind = "wrong_value"

    @property
    def holds(self) -> bool:
        return all(part.holds for part in self.comparisons)

    def hear(self, statements: Callable[..., object], *arguments: Any) -> bool:
        """Takes down what this function states. Returns whether it ran to its end."""
        token = TRIAL.set(self)
        try:
            statements(*arguments)
        except Stop:
            return False
        finally:
            TRIAL.reset(token)
        return True


TRIAL: ContextVar[Trial] = ContextVar("trial")


class Answer(Generic[Shape]):
    """The answer under judgement. A body that takes one as `answer` is a certificate."""

    def __init__(self, value: Shape, is_given: bool, is_finite: Callable[[], bool]) -> None:
        self._value, self._is_finite = value, is_finite
        self.is_given = is_given

    def get(self, *, could_be: Any = None, only_finite: bool = True) -> Shape:
        """The body ends here if the call was refused, so `require` comes before this.

        NaN and infinities are charged, or without `only_finite` they are passed on as floats.
        `could_be` goes to the method of that name first, so a refusal has that truth too.
        """
        if could_be is not None:
            self.could_be(could_be)
        return self._taken(only_finite)

    def _taken(self, only_finite: bool) -> Shape:
        if not self.is_given:
            raise Stop
        if only_finite and not self._is_finite():
            _fail("the answer holds a number that is not finite", is_nan=True)
        return self._value

    def could_be(self, truth: Any) -> None:
        """Names one right answer, which reports show and causes can take. It checks nothing."""
        trial = TRIAL.get()
        trial.truth, trial.has_truth = truth, True

    def seen_as(
        self, read: Callable[[Shape], Other], write: Callable[[Other], Any] | None = None
    ) -> "Answer[Other]":
        """For another certificate, such as that of the function behind a tool.

        `read` may make statements. `write` turns what that one's answer could be into this form.
        """
        return _View(self, read, write)


class _View(Answer[Other]):
    def __init__(
        self, whole: Answer[Any], read: Callable[[Any], Other], write: Callable[[Other], Any] | None
    ) -> None:
        self._whole, self._read, self._write = whole, read, write
        self.is_given = whole.is_given

    def _taken(self, only_finite: bool) -> Other:
        return self._read(self._whole.get(only_finite=only_finite))

    def could_be(self, truth: Any) -> None:
        if self._write:
            self._whole.could_be(self._write(truth))


def require(condition: object, defect: str, why: str = "") -> None:
    """Otherwise no answer exists, and the call should be refused. `defect` is like `no-values`."""
    if not condition:
        trial = TRIAL.get()
        trial.defect, trial.why = defect, why or defect.replace("-", " ")
        raise Stop


def must_refuse(condition: object, defect: str, why: str) -> None:
    """If so, the input is invalid, and any answer is charged, even NaN or one without a Result."""
    TRIAL.get().must_refuse = bool(condition)
    require(not condition, defect, why)


def leave_open(condition: object, why: str) -> None:
    """If so, the rest is a matter of convention or past a limit, and the call is undecided."""
    if condition:
        TRIAL.get().left_open = why
        raise Stop


def limit_to(count: int, most: int, what: str) -> None:
    """Leaves a call open that would cost the judge too much. `what` is a plural noun."""
    leave_open(count > most, f"the call is past the limit of {most:,} {what}")


def may_refuse(condition: object, why: str, *, or_panic: bool = True) -> None:
    """If so, a refusal is right too. An answer is judged as ever."""
    if condition and (or_panic or not TRIAL.get().has_panicked):
        TRIAL.get().may_refuse = why


def would_pass(statements: Callable[..., object], *arguments: Any) -> bool:
    """Whether all that this function states holds, without counting it towards the verdict."""
    trial = Trial()
    return trial.hear(statements, *arguments) and trial.holds


def expect(
    what: str, given: Any, true: Any, *, accuracy: float | None = None, scale: Real = None
) -> None:
    """Numbers must agree within the tolerance, and all else exactly. `what` is a noun phrase.

    `accuracy` is the error allowed, as a share of `scale`, which by default is the largest true
    entry. A residual that should be 0 needs a `scale`.
    """
    _add(what, given, true, accuracy, scale, is_bound=False)


def expect_one_of(what: str, given: Any, *right: Any) -> None:
    """Of whole numbers or texts, where several are right. A message names the first."""
    expect(what, given, given if given in right else right[0])


def expect_any(what: str, given: Any, truths: Iterable[Any], *, scale: Real = None) -> None:
    """Like `expect`, with the nearest of the truths of several conventions.

    They are worked out one by one until one fits, so put the likeliest first.
    """
    trial, tried = TRIAL.get(), []
    for true in truths:
        tried.append(compare(what, given, true, trial.accuracy, scale))
        if tried[-1].holds:
            break
    trial.comparisons.append(min(tried, key=lambda each: (bool(each.mismatch), each.excess)))


def at_most(
    what: str, given: Any, bound: Any, *, accuracy: float | None = None, scale: Real = None
) -> None:
    """Like `expect`, but a smaller number is right too."""
    _add(what, given, bound, accuracy, scale, is_bound=True)


def demand(condition: object, otherwise: str, kind: DivergenceKind = "wrong_value") -> None:
    """The answer is wrong unless this holds, and the body then ends. `otherwise` is a clause."""
    if not condition:
        TRIAL.get().kind = kind
        _fail(otherwise)
    TRIAL.get().comparisons.append(Comparison(""))


def expect_shape(what: str, given: Any, *lengths: int) -> None:
    """Of a list, or of the rows and columns of a table. The body ends if they are others."""
    level, otherwise = [given], f"the size of {what} is not {' × '.join(map(str, lengths))}"
    for depth, length in enumerate(lengths):
        if depth:
            level = [level[0][0]] if has_enclosure(given) else flat(level)
        demand({length}.issuperset(map(len, level)), otherwise)


def expect_count(what: str, count: int, trials: int, least: float, most: float) -> None:
    """Of independent trials, each of which succeeds with a chance between `least` and `most`."""
    share = count / max(trials, 1)
    nearest = min(max(share, least), most)
    terms = ((share, nearest), (1 - share, 1 - nearest))
    # Chernoff's bound on the chance of a count this far out is exp(-surprise).
    surprise = trials * sum(p * (math.log(p / q) if q else math.inf) for p, q in terms if p > 0)
    demand(
        0 <= count <= trials and surprise < -math.log(RISK),
        f"{what} is {count:,} of {trials:,}, too far from {nearest * trials:,.4g} to be chance",
    )


def _add(
    what: str, given: Any, true: Any, accuracy: float | None, scale: Real, is_bound: bool
) -> None:
    trial = TRIAL.get()
    allowed = trial.accuracy if accuracy is None else accuracy
    if has_enclosure(given, true):
        comparison = compare_enclosed(what, given, true, allowed, scale, is_bound)
    else:
        comparison = compare(what, given, true, allowed, scale, is_bound, trial.null_is_infinite)
    trial.comparisons.append(comparison)


def _fail(clause: str, is_nan: bool = False) -> NoReturn:
    TRIAL.get().comparisons.append(Comparison("", mismatch=clause, is_nan=is_nan))
    raise Stop
