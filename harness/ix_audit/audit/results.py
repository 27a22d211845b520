"""The result of an audit. `audit.json` is this and nothing else, and every page comes from it."""

from typing import Literal

from msgspec import Struct

from ix_audit.calls import Json
from ix_audit.catalog.schema import Root, StepNotRun
from ix_audit.catalog.severity import Rating
from ix_audit.verdicts import (
    ClaimVerdict,
    Evidence,
    Judgement,
    PredictionVerdict,
    Severity,
    answerer,
)

AgainstTruth = Literal["agrees", "within_noise", "diverges", "undecided"]
StaleBecause = Literal["", "text", "method", "code"]
"""The statement was edited; the code that it describes was; or code that was not run was."""
FindingStatus = Literal["open", "stale", "cleared", "undecided"]


class Place(Struct, omit_defaults=True):
    path: str
    lines: tuple[int, int]
    """In the checkout when one was given, and otherwise at the pinned commit."""
    url: str
    status: str = "intact"
    quote: str = ""


class Observation(Struct, omit_defaults=True):
    """What one probe saw. An outcome is an object with one of ok, error, panic, unsupported."""

    probe: Json
    passed: bool | None
    observed: Json
    evidence: Evidence
    calls: list[Json]
    """The first few calls behind it, each with its outcome."""
    call_count: int
    judgement: Judgement | None = None


class PredictionResult(Struct, omit_defaults=True):
    id: str
    experiment: int
    verdict: PredictionVerdict
    """About the prediction."""
    against_truth: AgainstTruth
    """About the subject."""
    origin: str
    says: dict[str, str]
    evidence: Evidence
    observation: Observation
    recorded: Json
    transcription: Json
    truth: Json
    """An outcome; `error` where no answer exists."""
    exact_facts: dict[str, Json] = {}
    divergence: str = ""
    erratum: str = ""
    stale: list[str] = []


class ExperimentResult(Struct, omit_defaults=True):
    number: int
    title: dict[str, str]
    setup: dict[str, str]
    study: Json = None
    page: str = "more-experiments"
    module: str = ""
    not_run: list[StepNotRun] = []


class ClaimResult(Struct, omit_defaults=True):
    id: str
    verdict: ClaimVerdict
    evidence: Evidence
    anchors: list[Place]
    kind: str
    group: str
    says: str
    in_lesson: bool
    findings: list[str]
    observations: list[Observation]
    module: str = ""
    exceptions: list[str] = []
    """Those of its findings that it holds in spite of."""
    misleads: str = ""
    stale: list[str] = []
    """What to read again."""
    stale_because: StaleBecause = ""
    unanswered: list[str] = []
    """The operations that the subject would have to answer to decide it."""

    @property
    def fails(self) -> bool:
        return self.verdict in ("false", "misleading")


class FindingResult(Struct, omit_defaults=True):
    id: str
    severity: Severity
    claims: list[str]
    status: FindingStatus
    title: str
    harm: str
    cause: str
    evidence: Evidence
    in_lesson: bool
    witnesses: list[Observation]
    anchors: list[Place]
    remedy: dict[str, str]
    reproduce: str
    module: str = ""
    expected: str = ""
    reach: str = ""
    rating: Rating | None = None
    part_of: str | None = None
    """The root of which it is one place."""
    workaround: str = ""
    tools: list[str] = []
    also_clears: list[str] = []
    reported: list[dict[str, str]] = []
    fault_classes: list[str] = []
    repair_clears: bool | None = None
    """Whether the witnesses pass on the transcription once it is repaired as the remedy says."""
    stale: list[str] = []
    unanswered: list[str] = []
    partly_fixed: bool = False
    """Whether it has not cleared although some of its witnesses pass."""
    still_failing: Observation | None = None
    """If partly fixed: a witness, control, claim or call of the suite that still fails."""

    @property
    def caveat(self) -> str:
        return ", partly fixed" if self.partly_fixed else ""


class SuiteResult(Struct):
    """How the suite's calls of one operation were judged."""

    op: str
    evidence: Evidence
    verdicts: dict[str, int]
    marks: list[str]
    """Their lines of a baseline."""
    ordinary: dict[str, int] = {}
    """The verdicts on those that were drawn as everyday input."""


class Agreement(Struct):
    """For one operation and one source of answers: how many, and how many like the other's."""

    op: str
    source: str
    answered: int
    same: int


class Curve(Struct):
    label: str
    x: list[float]
    y: list[Json]
    exact: bool


class Chart(Struct):
    name: str
    title: str
    x_label: str
    y_label: str
    curves: list[Curve]
    x_scale: str = "linear"


class Audit(Struct, kw_only=True):
    format: Literal[1] = 1
    commit: str
    lesson_commit: str
    repository: str
    subject: str
    subject_evidence: Evidence
    checkout: str | None
    """How the checkout that was compared with the pin identifies itself."""
    only: list[str]
    predictions_folder: str = ""
    """The name of the one that was used in place of the bundled one."""
    experiments: list[ExperimentResult]
    predictions: list[PredictionResult]
    amendments: list[dict[str, str]]
    claims: list[ClaimResult]
    dropped_leads: dict[str, str]
    findings: list[FindingResult]
    """Open or stale, worst first."""
    inactive_findings: list[FindingResult]
    """Cleared, or beyond what the subject can decide."""
    notes: list[FindingResult] = []
    """What was seen and is no fault, or too slight to be one."""
    roots: list[Root] = []
    """The habits of which some of the findings and notes are places."""
    retired: list[str] = []
    """The claims whose statements the checkout no longer makes."""
    suite: list[SuiteResult] = []
    why_undecided: dict[str, str] = {}
    """For an operation with many undecided calls, the reason."""
    edited: dict[str, str] = {}
    """A fingerprint of each function that differs from the pin, and of its crate."""
    edition: str = ""
    """A hash of the claims, findings and suite of the ix-audit that made this."""
    agreement: list[Agreement] = []
    charts: list[Chart] = []
    files: list[str] = []
    """What this report consists of."""

    @property
    def caveat(self) -> str:
        """What every page says when the answers are not known to be those of IX at the pin."""
        if answerer(self.subject) == "IX":
            return ""
        return (
            f"The answers are those of {self.subject}. They count for or against IX only if that "
            f"is IX; the statements, causes and links describe IX at {self.commit[:7]}."
        )

    @property
    def findings_and_notes(self) -> list[FindingResult]:
        """Whatever their status."""
        return self.findings + self.inactive_findings + self.notes

    @property
    def refuted(self) -> list[PredictionResult]:
        """The refuted predictions that are not known errata of their source."""
        return [p for p in self.predictions if p.verdict == "refuted" and not p.erratum]
