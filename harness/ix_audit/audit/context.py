"""What every part of a run needs: the subject, the pin, and the checkout if there is one."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import msgspec
from msgspec import UNSET

from ix_audit.audit.asking import Interview
from ix_audit.audit.measures import find_measure
from ix_audit.audit.probes import Prober, Reading
from ix_audit.audit.results import Observation, Place
from ix_audit.calls import Json, to_wire
from ix_audit.pin.pin_file import load_pin
from ix_audit.subjects.base import Subject
from ix_audit.subjects.recording import Recording, RecordingSubject
from ix_audit.subjects.transcription import TranscriptionSubject

if TYPE_CHECKING:
    from ix_audit.pin.checkout import Checkout
    from ix_audit.pin.survey import Survey

CALLS_SHOWN = 3


class Context:
    def __init__(
        self,
        subject: Subject,
        checkout: "Checkout | None" = None,
        *,
        quote: bool = False,
        options: Sequence[str] = (),
    ) -> None:
        """`options` are the words that give this subject and checkout on a command line."""
        self.options = options
        self.subject = subject
        self.checkout = checkout
        self.pin = load_pin()
        self._quote = quote
        self.recorded = self.prober_for(RecordingSubject(Recording.bundled()))
        self.transcribed = self.prober_for(TranscriptionSubject(), Recording.bundled())
        is_transcription = subject.name == self.transcribed.interview.subject.name
        self.prober = self.transcribed if is_transcription else self.prober_for(subject)

    def prober_for(self, subject: Subject, recording: Recording | None = None) -> Prober:
        return Prober(Interview(subject, recording), find_measure, self._read_fact)

    def observe(self, reading: Reading, *, judged: bool = False) -> Observation:
        """A reading as it is stored, with the judge's ruling if asked for or expected."""
        judged = (judged and reading.passed is False) or reading.probe.expect.judged is not UNSET
        shown = reading.exchanges[:CALLS_SHOWN]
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

    def places(self, entry_id: str) -> list[Place]:
        places = []
        for number, anchor in enumerate(self.pin.anchors.get(entry_id, [])):
            url = self.pin.permalink(anchor.path, anchor.lines)
            place = Place(anchor.path, anchor.expected_lines, url)
            if self.checkout:
                located = self._survey.anchors[entry_id][number]
                place.lines, place.status = located.lines, located.status
                place.quote = self.checkout.quote(place.path, place.lines) if self._quote else ""
            places.append(place)
        return places

    def changed_functions(self, readings: list[Reading]) -> list[str]:
        """What to read again before these readings can be trusted for the checkout."""
        if not self.checkout:
            return []
        trusted = {op for reading in readings for op in reading.rests_on}
        return [
            f"`{function.name}` is {function.status} in {function.path} (line {function.lines[0]}):"
            " re-read it against the transcription, or audit a running IX."
            for function in self._survey.functions
            if function.is_stale and not trusted.isdisjoint(function.operations)
        ]

    @cached_property
    def _survey(self) -> "Survey":
        from ix_audit.pin.survey import survey

        assert self.checkout
        return survey(self.pin, self.checkout)

    def _read_fact(self, name: str, given: dict[str, Json]) -> Json:
        from ix_audit.pin.facts import read_fact

        return read_fact(name, given, self.checkout)
