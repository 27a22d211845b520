"""What a report counts, where the places of one root are one finding, and how it says so."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ix_audit.audit.results import Audit, ClaimResult, FindingResult, PredictionResult, SuiteResult
from ix_audit.catalog.schema import Root
from ix_audit.catalog.severity import SEVERITIES
from ix_audit.text import counted, listed
from ix_audit.verdicts import Severity

WITH_EXCEPTIONS = "holds with exceptions"
_CLAIMS = {
    "holds": ("holds", "hold"),
    WITH_EXCEPTIONS: ("holds only with exceptions", "hold only with exceptions"),
    "false": ("is false", "are false"),
    "misleading": ("is misleading", "are misleading"),
    "stale": ("must be read again", "must be read again"),
    "undecided": ("could not be decided", "could not be decided"),
}
_PREDICTIONS = {
    "confirmed": ("was confirmed", "were confirmed"),
    "refuted": ("was refuted", "were refuted"),
    "erratum": (
        "was refuted for a reason that we explain",
        "were refuted for reasons that we explain",
    ),
    "undecided": ("could not be decided", "could not be decided"),
}


class Group(NamedTuple):
    """A finding that stands alone, or a root with its places, worst first."""

    head: FindingResult | Root
    places: list[FindingResult]

    @property
    def severity(self) -> Severity:
        return self.places[0].severity

    @property
    def is_root(self) -> bool:
        return isinstance(self.head, Root)


class Score(NamedTuple):
    """How some calls were judged. One that got no answer from the subject is undecided."""

    right: int = 0
    wrong: int = 0
    undecided: int = 0

    @classmethod
    def of(cls, tallies: Iterable[Mapping[str, int]]) -> "Score":
        counts = sum(map(Counter, tallies), Counter[str]())
        right, wrong = counts["agrees"], counts["diverges"]
        return cls(right, wrong, counts.total() - right - wrong)

    @property
    def total(self) -> int:
        return sum(self)

    def __str__(self) -> str:
        undecided = f", {self.undecided:,} undecided" if self.undecided else ""
        return f"{self.right:,} right, {self.wrong:,} wrong{undecided}" if self.total else "–"


def ordinary_score(suite: Iterable[SuiteResult]) -> Score:
    return Score.of(result.ordinary for result in suite)


def whole_score(suite: Iterable[SuiteResult]) -> Score:
    return Score.of(result.verdicts for result in suite)


def standing(claim: ClaimResult, audit: Audit) -> str:
    """Its verdict, but for one that holds only apart from a finding which has not cleared."""
    cleared = {each.id for each in audit.inactive_findings if each.status == "cleared"}
    is_qualified = claim.verdict == "holds" and not cleared.issuperset(claim.exceptions)
    return WITH_EXCEPTIONS if is_qualified else claim.verdict


def severities(audit: Audit) -> Counter[str]:
    return Counter(group.severity for group in grouped(audit.findings, audit))


def summary(audit: Audit) -> dict[str, str]:
    """Under a heading of a word or two, a sentence on each kind of result that the run has."""
    sentences = {}
    if audit.findings:
        sentences["Findings"] = _findings(audit)
    if claims := [claim for claim in audit.claims if claim.kind != "lesson"]:
        tally = _tally((standing(claim, audit) for claim in claims), _CLAIMS)
        sentences["Statements"] = f"Of {len(claims):,} that we checked in IX's documents, {tally}."
    if audit.predictions:
        tally = prediction_tally(audit.predictions)
        sentences["Predictions"] = (
            f"Of {len(audit.predictions):,} that we tested by experiment, {tally}."
        )
    if audit.suite:
        sentences["Calls"] = _calls(audit.suite)
    return sentences


def _findings(audit: Audit) -> str:
    counts = severities(audit)
    tally = listed([f"{counts[each]} {each}" for each in SEVERITIES if counts[each]])
    sentence = f"{counts.total()} (by severity, {tally})."
    if roots := [group for group in grouped(audit.findings, audit) if group.is_root]:
        places = sum(len(group.places) for group in roots)
        habits = counted(len(roots), "is a habit", "are habits")
        sentence += f" Of these, {habits}, which IX repeats in {places} places in all."
    return sentence


def _calls(suite: list[SuiteResult]) -> str:
    ordinary, whole = ordinary_score(suite), whole_score(suite)
    rest = Score(*(everything - part for everything, part in zip(whole, ordinary, strict=True)))
    sentences = [
        f"Of {counted(score.total, kind)} {which}, {score.right:,} got a right answer, "
        f"{score.wrong:,} got a wrong one and {score.undecided:,} could not be decided."
        for score, kind, which in (
            (ordinary, "ordinary call", "with everyday input"),
            (rest, "call", "chosen to find faults"),
        )
        if score.total
    ]
    return " ".join(sentences)


def prediction_tally(predictions: list[PredictionResult]) -> str:
    verdicts = (
        "erratum" if p.erratum and p.verdict == "refuted" else p.verdict for p in predictions
    )
    return _tally(verdicts, _PREDICTIONS)


def _tally(words: Iterable[str], phrases: Mapping[str, tuple[str, str]]) -> str:
    counts = Counter(words)
    return listed([counted(counts[word], *phrases[word]) for word in phrases if counts[word]])


def shared_roots(audit: Audit) -> dict[str, Group]:
    """The roots that have several places. A root with one place is shown as that place."""
    places = audit.findings + audit.notes
    counts = Counter(each.part_of for each in places)
    return {
        root.id: Group(root, [each for each in places if each.part_of == root.id])
        for root in audit.roots
        if counts[root.id] > 1
    }


def grouped(findings: Iterable[FindingResult], audit: Audit) -> list[Group]:
    """By severity. Within one, the roots come first, since one change of habit mends the most."""
    roots = shared_roots(audit)
    groups: dict[str, Group] = {}
    for finding in findings:
        head = roots[finding.part_of].head if finding.part_of in roots else finding
        groups.setdefault(head.id, Group(head, [])).places.append(finding)
    ranked = [
        each if each.places[1:] else Group(each.places[0], each.places) for each in groups.values()
    ]
    return sorted(ranked, key=lambda each: (SEVERITIES.index(each.severity), -len(each.places)))
