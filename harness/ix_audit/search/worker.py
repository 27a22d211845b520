"""One process of a search. It has a subject of its own, and does one task at a time."""

import _thread
import signal
import threading
import time
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import NamedTuple

from ix_audit.calls import Call
from ix_audit.errors import AuditError, SubjectError
from ix_audit.operations import OPERATIONS
from ix_audit.search.examiner import Examiner
from ix_audit.search.known import Coverage
from ix_audit.search.relations import NoAnswer
from ix_audit.search.results import Breakdown, SearchResults
from ix_audit.search.sampler import generate, searchable
from ix_audit.search.shrinking import shrink
from ix_audit.search.witnesses import Witness
from ix_audit.subjects import open_subject
from ix_audit.subjects.program import allowing

ROUNDS_PER_RELATION = 4
"""Of the calls to an operation, one in so many also has its relations tested."""
SECONDS_WORTH_TELLING = 1.0
SECONDS_OF_A_HANG = 8.0
SECONDS_FOR_A_SIMPLER_CALL = 2.0
"""Of the subject's work. A smaller number can be far harder, as a prime is to factorise."""

Task = range | Witness
"""The numbers of the calls to generate, or a witness to shrink."""


class Setup(NamedTuple):
    subject: tuple[str, ...]
    timeout: float
    operations: tuple[str, ...]
    seed: int
    coverage: Coverage


class Greeting(NamedTuple):
    name: str
    evidence: str
    operations: list[str]
    """Those that were asked for and that the subject offers."""


Message = Greeting | SearchResults | AuditError


class _Stop(BaseException):
    """Raised wherever the worker happens to be, once the search is over."""


def serve(setup: Setup, line: Connection, lifeline: Connection) -> None:
    """Answer the tasks on `line` until the other end of `lifeline` closes, however it does."""
    worker = Worker(setup)
    signal.signal(signal.SIGINT, worker.stop_if_due)
    threading.Thread(target=worker.watch, args=[lifeline], daemon=True).start()
    try:
        with suppress(_Stop, EOFError, ConnectionError):
            worker.run(line)
    finally:
        worker.close()


class Worker:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._examiner: Examiner | None = None
        self._operations: list[str] = []
        self._is_over = self._may_stop = False

    def watch(self, lifeline: Connection) -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        self._is_over = True
        while True:  # A library may swallow an exception, and a wait may only be starting.
            _thread.interrupt_main()
            time.sleep(0.1)

    def stop_if_due(self, *_: object) -> None:
        """A terminal's Ctrl-C reaches every worker, but only the parent acts on it."""
        if self._is_over and self._may_stop:
            raise _Stop

    def run(self, line: Connection) -> None:
        try:
            self._may_stop = True
            subject = self.open().subject
            self._may_stop = False
            line.send(Greeting(subject.name, subject.evidence, self._operations))
            while not self._is_over:
                line.send(self._do(line.recv()))
        except AuditError as error:
            line.send(error)
        except (ArithmeticError, LookupError, TypeError, ValueError) as error:
            line.send(SubjectError(f"failed by a fault of its own: {error!r}"))

    def close(self) -> None:
        self._may_stop = False
        if self._examiner:
            self._examiner.subject.close()
        self._examiner = None

    def open(self) -> Examiner:
        if self._examiner is None:
            subject = open_subject(self._setup.subject, self._setup.timeout)
            self._examiner = Examiner(subject, self._setup.coverage)
            offered = self._examiner.hello["operations"]
            wanted = self._setup.operations or searchable()
            self._operations = [op for op in OPERATIONS.names() if op in wanted and op in offered]
        return self._examiner

    def _do(self, task: Task) -> SearchResults:
        results = SearchResults()
        try:
            self._may_stop = True
            if isinstance(task, Witness):
                self._shrink(task, results)
            else:
                self.explore(task, results)
            self._may_stop = False
        except _Stop:
            self._may_stop = False
            self._note_silence(results)
        return results

    def explore(self, numbers: range, results: SearchResults) -> None:
        for number in numbers:
            index, position = divmod(number, len(self._operations))
            call = generate(self._operations[position], self._setup.seed, index)
            try:
                self._examine(call, results, with_relations=index % ROUNDS_PER_RELATION == 0)
            except SubjectError as error:
                self._note_breakdown(error, results)
                results.left = range(number + 1, numbers.stop)
                return

    def _examine(self, call: Call, results: SearchResults, *, with_relations: bool) -> None:
        examiner = self.open()
        outcome = examiner.ask(call)
        judgement = examiner.judge(call, outcome)
        if witness := examiner.witness(call, outcome, judgement):
            results.keep(witness)
            results.hits[witness.group] += 1
        verdict = "unsupported" if outcome.kind == "unsupported" else judgement.verdict
        results.verdicts[call.op, verdict] += 1
        for name in OPERATIONS[call.op].relations if with_relations else ():
            with suppress(NoAnswer):
                found = examiner.test_relation(name, call, outcome)
                results.relations[name, "tested"] += 1
                if found:
                    results.relations[name, "broken"] += 1
                if found and not witness and found.call.op in self._operations:
                    results.keep(found)
                    results.hits[found.group] += 1

    def _shrink(self, witness: Witness, results: SearchResults) -> None:
        best, is_of_a_hang = witness, witness.group.kind == "no_reply"
        try:
            with allowing(None if is_of_a_hang else SECONDS_FOR_A_SIMPLER_CALL):
                for best in shrink(witness, partial(self.open().examine_again, witness.group)):
                    results.keep(best)
        except SubjectError as error:
            self._note_breakdown(error, results)
        except (ArithmeticError, LookupError, TypeError, ValueError):
            pass  # A proposal may be of a shape that no rule expects; the witness so far stands.
        results.keep(best._replace(is_shrunk=True))

    def _note_breakdown(self, error: SubjectError, results: SearchResults) -> None:
        """The subject is started again when next needed. If that fails, hello gets the blame."""
        awaited = self._examiner and self._examiner.awaited
        results.breakdowns.append(Breakdown(awaited[0] if awaited else Call("hello"), str(error)))
        self.close()

    def _note_silence(self, results: SearchResults) -> None:
        if self._examiner and self._examiner.awaited:
            call, since = self._examiner.awaited
            if (waited := time.monotonic() - since) >= SECONDS_WORTH_TELLING:
                message = f"the subject had not answered {call.op} for {waited:.0f} s at the end"
                results.breakdowns.append(Breakdown(call, message, waited >= SECONDS_OF_A_HANG))
