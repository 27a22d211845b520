"""What every part of a run needs: the subject, the pin, and the checkout if there is one."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec import UNSET

from ix_audit.audit.asking import Interview
from ix_audit.audit.hang_limit import HangLimit
from ix_audit.audit.probes import Prober, Reading
from ix_audit.audit.results import Observation, Place
from ix_audit.calls import Json, to_wire
from ix_audit.operations import OPERATIONS
from ix_audit.pin.checkout import Checkout
from ix_audit.pin.edits import Edits
from ix_audit.pin.facts import followed, read_fact
from ix_audit.pin.own import pin_for
from ix_audit.pin.survey import LocatedFunction, Survey, survey
from ix_audit.pin.words import digest
from ix_audit.subjects.base import Subject
from ix_audit.subjects.recording import Recording, RecordingSubject
from ix_audit.subjects.sameness import same_outcome
from ix_audit.subjects.transcription import TranscriptionSubject
from ix_audit.suite.marking import Suite
from ix_audit.verdicts import answerer

CALLS_SHOWN = 3
FEW_BYTES = 2000
"""Of calls that take more room than this together, only the first is stored."""


class Context:
    def __init__(
        self,
        subject: Subject,
        checkout: Checkout | None = None,
        *,
        quote: bool = False,
        options: Sequence[str] = (),
        modules: Sequence[str] = (),
    ) -> None:
        """`options` are the words that give this subject and checkout on a command line.

        If `modules` are named, the operations of the others are left out.
        """
        self.options = options
        self.modules = OPERATIONS.chosen_modules(modules)
        self.stands_for_the_pin = answerer(subject.name) == "IX"
        """Whether the subject is our model or our recording of IX at the pin."""
        self.subject = HangLimit(subject)
        self.checkout = checkout
        self.pin = pin_for(checkout)
        self.fact_folders: Sequence[Path] = ()
        """Those of the catalog being run, which may store facts of its own."""
        self._quote = quote
        self.recorded = self.prober_for(RecordingSubject(Recording.bundled()))
        self.transcribed = self.prober_for(TranscriptionSubject(), Recording.bundled())
        is_transcription = subject.name == self.transcribed.interview.subject.name
        self.prober = self.transcribed if is_transcription else self.prober_for(self.subject)

    @cached_property
    def suite(self) -> Suite:
        return Suite(self.subject, stands_for_the_pin=self.stands_for_the_pin)

    @cached_property
    def operations(self) -> list[str]:
        return OPERATIONS.names(self.modules)

    @cached_property
    def edits(self) -> Edits:
        assert self.checkout
        return Edits(self.checkout)

    def prober_for(self, subject: Subject, recording: Recording | None = None) -> Prober:
        return Prober(Interview(subject, recording), self._read_fact)

    def observe(self, reading: Reading, *, judged: bool = False) -> Observation:
        """A reading as it is stored, with the judge's ruling if asked for or expected."""
        judged = (judged and reading.passed is False) or reading.probe.expect.judged is not UNSET
        reading = self._steadied(reading)
        shown = reading.exchanges[:CALLS_SHOWN]
        if shown[1:] and len(msgspec.json.encode(shown)) > FEW_BYTES:
            shown = shown[:1]
        ruled = judged and reading.probe.call and reading.observed.kind != "unsupported"
        return Observation(
            probe=to_wire(msgspec.to_builtins(reading.probe)),
            passed=reading.passed,
            observed=reading.observed.to_json(),
            evidence=reading.evidence,
            calls=[{"op": e.call.op, "args": e.call.args, **e.outcome.to_json()} for e in shown],
            call_count=len(reading.exchanges),
            judgement=self.prober.judgement(shown[0]) if ruled else None,
        )

    def _steadied(self, reading: Reading) -> Reading:
        """Where answers vary between processes, show the recorded ones if they come to the same.

        The verdict stays that of the live answers, and two runs of one build give one report.
        """
        operations = [OPERATIONS[exchange.call.op] for exchange in reading.exchanges]
        if not any(each.same and not each.transcribed for each in operations):
            return reading
        usual = self.recorded.read(reading.probe)
        if usual.passed != reading.passed or len(usual.exchanges) != len(reading.exchanges):
            return reading
        pairs = zip(reading.exchanges, usual.exchanges, strict=True)
        if all(a.call == b.call and same_outcome(a.call, a.outcome, b.outcome) for a, b in pairs):
            return msgspec.structs.replace(usual, evidence=reading.evidence)
        return reading

    def places(self, entry_id: str, *, comments_only: bool = False) -> list[Place]:
        """Less those in a file from which the statement was retired, unless it is back."""
        places, gone = [], set()
        for number, anchor in enumerate(self.pin.anchors.get(entry_id, [])):
            url = self.pin.permalink(anchor.path, anchor.lines)
            place = Place(anchor.path, anchor.expected_lines, url)
            if self.checkout:
                located = self.survey.anchors[entry_id][number]
                place.path, place.lines, place.status = located.path, located.lines, located.status
                place.quote = self.checkout.quote(place.path, place.lines) if self._quote else ""
                if comments_only and located.comments_stand:
                    place.status = "moved"
                elif located.is_stale and anchor.path in self.pin.retired.get(entry_id, ()):
                    gone.add(anchor.path)
            places.append((anchor.path, place))
        return [place for path, place in places if path not in gone]

    @cached_property
    def edited_functions(self) -> list[LocatedFunction]:
        """With types and constants. One that the pin lists may have been accepted there."""
        if not self.checkout:
            return []
        pinned = {(each.path, each.name): each for each in self.survey.functions}
        edited = {key: each for key, each in pinned.items() if each.is_stale}
        for op in self.operations if self.edits.changed_files else ():
            for item in self.edits.of(op):
                if (key := (item.path, item.name)) not in pinned and key not in edited:
                    edited[key] = LocatedFunction(
                        item.path,
                        item.lines,
                        "changed",
                        name=item.name,
                        operations=(),
                        fingerprint=digest(item.code),
                    )
                if key in edited and op not in (operations := edited[key].operations):
                    edited[key] = msgspec.structs.replace(edited[key], operations=(*operations, op))
        return list(edited.values())

    def changed_functions(self, readings: list[Reading]) -> list[str]:
        """What to read again before these readings can be trusted for the checkout."""
        trusted = {op for reading in readings for op in reading.rests_on}
        return [
            f"`{function.name}` is {function.status} in {function.path} (line {function.lines[0]}):"
            " re-read it against the transcription, or audit a running IX."
            for function in self.edited_functions
            if not trusted.isdisjoint(function.operations)
        ]

    @cached_property
    def survey(self) -> Survey:
        assert self.checkout
        return survey(self.pin, self.checkout)

    def _read_fact(self, name: str, given: dict[str, Json]) -> Json:
        if self.checkout:
            given = followed(given, self.checkout, self.survey.moved_files)
            if isinstance(item := given.get("item"), str) and isinstance(given.get("path"), str):
                given = given | {"item": self.edits.current_name(item, given["path"])}
        return read_fact(name, given, self.checkout, self.fact_folders)
