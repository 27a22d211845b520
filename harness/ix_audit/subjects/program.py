"""What subjects that are programs share: a hang or a death can be the outcome of a call."""

from abc import abstractmethod
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

from ix_audit.calls import Call, Outcome
from ix_audit.errors import SubjectError
from ix_audit.operations import OPERATIONS, sample_calls
from ix_audit.subjects.base import Subject
from ix_audit.subjects.child import NoReply

_ALLOWANCE: ContextVar[float | None] = ContextVar("allowance", default=None)


class ProgramSubject(Subject):
    """Silence counts against a call only if a fresh program repeats it, and answers other calls.

    Otherwise the program itself is broken, which says nothing of IX.
    """

    operations: Collection[str]
    hello: Outcome
    _calls_since_start = 0
    _has_answered = False

    @abstractmethod
    def _start(self) -> None:
        """Start the program afresh."""

    @abstractmethod
    def _put(self, call: Call) -> Outcome:
        """The outcome of a call that the program offers, or NoReply."""

    def ask(self, call: Call) -> Outcome:
        if call.op == "hello":
            return self.hello
        if call.op not in self.operations:
            return Outcome("unsupported", f"the subject does not offer {call.op}")
        try:
            return self._put_to_a_running_program(call)
        except NoReply as silence:
            if self._calls_since_start > 1 and not silence.is_conclusive:
                self._restart()
                if (again := self.ask(call)).unanswered:
                    return again
                raise SubjectError(f"{silence}\n  Started afresh, it answered that call.") from None
            if not (self._has_answered or self._answers_another_call(call)):
                raise
            self._restart()
            return Outcome("panic", silence.how, unanswered=True)

    def _put_to_a_running_program(self, call: Call) -> Outcome:
        self._calls_since_start += 1
        outcome = self._put(call)
        self._has_answered |= outcome.kind != "unsupported"
        return outcome

    def _restart(self) -> None:
        self.close()
        self._calls_since_start = 0
        self._start()

    def _answers_another_call(self, call: Call) -> bool:
        others = sample_calls(self.operations)
        others = [each for each in others if each.op != call.op] or others
        if others:
            self._restart()
            with suppress(NoReply):
                self._put_to_a_running_program(others[-1])
        return self._has_answered


@contextmanager
def allowing(seconds: float | None) -> Iterator[None]:
    """Within the block, a program is stopped after so much work on any call."""
    token = _ALLOWANCE.set(seconds)
    try:
        yield
    finally:
        _ALLOWANCE.reset(token)


def processor_seconds(call: Call) -> float | None:
    """After how much work the call counts as hung, if its operation knows better than a timeout."""
    operation = OPERATIONS.get(call.op)
    if operation is None:
        return None  # A program that is started again needs time for its hello.
    if not operation.processor_seconds:
        return _ALLOWANCE.get()
    seconds: float | None = operation.load(operation.processor_seconds)(call.args)
    return min(filter(None, (seconds, _ALLOWANCE.get())), default=None)
