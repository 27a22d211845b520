"""What a file under predictions/ may say."""

from decimal import Decimal
from typing import Annotated, Literal

import msgspec
from msgspec import UNSET, UnsetType

from ix_audit.calls import Call, Json, OutcomeKind
from ix_audit.catalog.severity import Rating
from ix_audit.catalog.values import expand_runs, leaves, to_number
from ix_audit.errors import InputError
from ix_audit.operations import OPERATIONS, parse_arguments
from ix_audit.verdicts import Severity

Id = Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*\Z", max_length=80)]
Text = Annotated[str, msgspec.Meta(min_length=1)]
MATCHERS = ("equals", "close_to", "rounds_to", "between", "outcome", "judged")


class Entry(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A ValueError from __post_init__ reaches the user with the path of the field."""


class Expectation(Entry):
    """Exactly one matcher. A single number or range applies to every entry of a vector."""

    equals: Json = UNSET
    close_to: Json = UNSET
    within: Annotated[float, msgspec.Meta(ge=0, le=1e300)] | UnsetType = UNSET
    rounds_to: Json = UNSET
    """Decimals in quotes, as printed: the last digit sets the precision."""
    between: tuple[float | None, float | None] | UnsetType = UNSET
    outcome: OutcomeKind | list[OutcomeKind] | UnsetType = UNSET
    judged: Literal["agrees", "diverges"] | UnsetType = UNSET

    def __post_init__(self) -> None:
        if sum(getattr(self, name) is not UNSET for name in MATCHERS) != 1:
            raise ValueError(f"give exactly one of {', '.join(MATCHERS)}")
        if (self.close_to is UNSET) != (self.within is UNSET):
            raise ValueError("close_to and within go together")
        if self.close_to is not UNSET:
            for value in leaves(self.close_to):
                if to_number(value) is None:
                    raise ValueError(f"close_to takes numbers and fractions, not {value!r}")
        if self.rounds_to is not UNSET:
            for value in leaves(self.rounds_to):
                if not isinstance(value, str) or "/" in value or to_number(value) is None:
                    raise ValueError(f'rounds_to takes quoted decimals, as "0.50", not {value!r}')
                if not Decimal(value).is_finite():
                    raise ValueError(f"rounds_to takes finite decimals, not {value!r}")
        if self.between == (None, None):
            raise ValueError("between needs at least one bound")


class Request(Entry):
    op: str
    args: Json

    def __post_init__(self) -> None:
        if self.op not in OPERATIONS:
            raise ValueError(f"unknown operation {self.op!r}")
        try:
            parse_arguments(self.as_call())
        except InputError as error:
            raise ValueError(str(error)) from None

    def as_call(self) -> Call:
        return Call(self.op, expand_runs(self.args))


class Probe(Entry, kw_only=True):
    """One observation and what is expected of it."""

    call: Request | None = None
    measure: str | None = None
    """A measure, as `file.function`, for whatever relates several calls."""
    fact: str | None = None
    """A fact of IX's source, from ix_audit.pin.facts."""
    given: dict[str, Json] = {}
    """The arguments of the measure or fact."""
    select: str = ""
    """A dotted path into the value; `*` maps over a list."""
    label: str = ""
    """What is asked, as a noun phrase, where the call does not make it plain."""
    finds: str = ""
    """One sentence to print when it fails, where a table of values would not read well."""
    right: str = ""
    """The right answer in words, where `expect` would not read well."""
    why: str = ""
    """Why that is right, in one sentence."""
    may_give_up: bool = False
    """Whether an error or `converged: false` passes too, where the judge finds it honest."""
    expect: Expectation

    def __post_init__(self) -> None:
        if sum(source is not None for source in (self.call, self.measure, self.fact)) != 1:
            raise ValueError("give exactly one of call, measure, fact")
        if self.call and self.given:
            raise ValueError("a call has its arguments in args, not in given")
        if (self.expect.judged is not UNSET or self.may_give_up) and not self.call:
            raise ValueError("only a call can be judged")
        expand_runs(self.given)


class Bilingual(Entry):
    en: Text
    es: Text | None = None


class Prediction(Probe, kw_only=True):
    id: Id
    origin: Literal["lesson", "lecture", "published", "registered", "exploratory"]
    says: Bilingual
    exact: str | None = None
    """A measure that gives the truth; by default the judge does."""
    erratum: str = ""
    """Why the source's printed value is wrong. Refuting it then does not fail the run."""


class StepNotRun(Entry):
    step: Text
    reason: Text


class Experiment(Entry, kw_only=True):
    format: Literal[1]
    experiment: Annotated[int, msgspec.Meta(ge=1)]
    page: Id = "more-experiments"
    """The page of the report that it belongs on."""
    title: Bilingual
    setup: Bilingual
    models: dict[str, Json] = {}
    """A home for YAML anchors."""
    predictions: list[Prediction] = []
    not_run: list[StepNotRun] = []

    def __post_init__(self) -> None:
        if not self.predictions and not self.not_run:
            raise ValueError("an experiment needs predictions, or steps under not_run")

    @property
    def name(self) -> str:
        return f"experiment-{self.experiment}"


class Claim(Entry, kw_only=True):
    """A statement, paraphrased, and probes that pass when it is true. ix-pin.toml anchors it."""

    id: Id
    kind: Literal["contract", "guide", "comment", "schema", "example", "test", "lesson"]
    says: Text
    misleads: str = ""
    """Who is misled, if this is implied rather than stated: it then fails as misleading."""
    in_lesson: bool = False
    once_held: bool = False
    """Whether an earlier release said that it holds at the pin, where it now fails."""
    general: list[str] = []
    """Operations whose every valid call it speaks of. It then has to hold on the suite too."""
    exceptions: list[Id] = []
    """The findings that are exceptions to it."""
    describes: list[str] = []
    """Pinned functions whose method it describes. When one changes, it has to be read again."""
    probes: Annotated[list[Probe], msgspec.Meta(min_length=1)]


class DroppedLead(Entry):
    """A suspicion that was looked into and is not charged."""

    id: Id
    reason: Text


class ClaimFile(Entry, kw_only=True):
    format: Literal[1]
    title: Text
    models: dict[str, Json] = {}
    claims: list[Claim]
    dropped: list[DroppedLead] = []


class Remedy(Entry):
    fix: Literal["code", "text", "tests"]
    how: Text
    """The smallest fix."""
    otherwise: str = ""
    """A larger fix, such as one that changes a signature or a contract."""
    contract: str = ""
    """The contract that this changes, if any."""
    tried: str = ""
    """What came of making it in the real Rust. Without this, the report calls it untried."""


class Credit(Entry):
    """An earlier report of the same fault."""

    by: Text
    url: Text


class Root(Entry, kw_only=True):
    """A habit that causes faults in several places. Each place is a finding that is part of it."""

    id: Id
    title: Text
    harm: Text
    cause: Text
    fix: Text


class Finding(Entry, kw_only=True):
    """One fault. It is open while a witness or one of its claims fails."""

    id: Id
    title: Text
    harm: Text
    """One sentence: what goes wrong, and for whom."""
    cause: str = ""
    """It may be left out if the root's cause says it all."""
    part_of: Id | None = None
    """The root of which this is one place."""
    expected: str = ""
    """What should happen, in a few words."""
    reach: str = ""
    """What a reader should know of who can reach it, beyond the rating."""
    rating: Rating | None = None
    written_severity: Severity | None = msgspec.field(default=None, name="severity")
    """In a user's own finding, this may stand in place of a rating."""
    workaround: str = ""
    """What a user of the tool can do until it is fixed."""
    tools: list[str] = []
    """The MCP tools that it concerns, besides those that its witnesses and `covers` name."""
    leads: list[Id] = []
    """The leads that ended in it."""
    also_clears: list[Id] = []
    """The other findings that its remedy clears."""
    reported: list[Credit] = []
    in_lesson: bool = False
    witnesses: list[Probe] = []
    """Probes that expect the right behaviour, smallest first."""
    controls: list[Probe] = []
    """Probes that pass today and that a right fix keeps passing, so that a wrong fix shows."""
    claims: list[Id] = []
    fault_classes: list[Id] = []
    """Ids of calls in recordings/faults.jsonl."""
    covers: dict[str, list[str]] = {}
    """The judge's causes that this finding accounts for, each with its operations."""
    remedy: Remedy

    def __post_init__(self) -> None:
        if not self.witnesses and not self.claims:
            raise ValueError("a finding needs witnesses or claims")
        if not self.cause and not self.part_of:
            raise ValueError("a finding needs a cause, or a root under part_of")
        if (self.rating is None) == (self.written_severity is None):
            raise ValueError("give exactly one of rating, severity")
        if self.rating and self.rating.promised and not self.claims:
            raise ValueError("a rating that says promised needs the promise among the claims")

    @property
    def severity(self) -> Severity:
        return self.rating.severity if self.rating else self.written_severity or "note"

    @property
    def all_tools(self) -> list[str]:
        called = [probe.call.op for probe in self.witnesses if probe.call]
        covered = [op for operations in self.covers.values() for op in operations]
        tools = (OPERATIONS[op].tool for op in called + covered if op in OPERATIONS)
        return sorted({*self.tools, *(tool.name for tool in tools if tool)})


class FindingFile(Entry, kw_only=True):
    format: Literal[1]
    models: dict[str, Json] = {}
    roots: list[Root] = []
    findings: list[Finding] = []
    dropped: list[DroppedLead] = []
    why_undecided: dict[str, Text] = {}
    """For an operation of which over 5% of the ordinary calls are undecided, the reason."""
