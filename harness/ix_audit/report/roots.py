"""Findings as the report counts them: the places of one root are one finding."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ix_audit.audit.results import Audit, FindingResult
from ix_audit.catalog.schema import Root
from ix_audit.catalog.severity import SEVERITIES
from ix_audit.verdicts import Severity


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
