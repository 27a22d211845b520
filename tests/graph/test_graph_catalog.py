"""The graph claims and findings: each check can go either way, and nothing is left over."""

import os
from functools import partial

import pytest
from msgspec import UNSET
from msgspec.structs import replace

from ix_audit import bundled
from ix_audit.audit.asking import Interview
from ix_audit.audit.context import Context
from ix_audit.audit.probes import Prober, all_pass
from ix_audit.calls import Call, Outcome
from ix_audit.catalog.load import Catalog
from ix_audit.judge import judge
from ix_audit.pin.facts import read_fact
from ix_audit.pin.pin_file import load_pin
from ix_audit.subjects import open_subject
from ix_audit.subjects.base import Subject
from ix_audit.subjects.recording import Recording
from ix_audit.suite.pinned import pinned_marks

FOLDER = bundled.PREDICTIONS / "graph"
CATALOG = Catalog(FOLDER)
FINDINGS = CATALOG.findings.values()
RECORDING = Recording(sorted(FOLDER.glob("recordings/*.jsonl")))
COVERED = {(op, cause) for f in FINDINGS for cause, ops in f.covers.items() for op in ops}
PROBES = [
    *(probe for claim in CATALOG.claims.values() for probe in claim.probes),
    *(probe for finding in FINDINGS for probe in finding.witnesses + finding.controls),
    *(probe for experiment in CATALOG.experiments for probe in experiment.predictions),
]
# The exact answer fails these too.
OF_A_TEXT_OR_CONVENTION = [
    *CATALOG.claims["betweenness-is-a-fraction"].probes,
    *CATALOG.claims["showcase-constitutions-rank-highest"].probes,
    *CATALOG.findings["pagerank-ignores-weights"].witnesses,
    *CATALOG.findings["graph-invents-skipped-node"].witnesses,
    *CATALOG.findings["route-plans-unknown-skill"].witnesses,
]


def as_the_text_has_it(probe):
    return {
        "graph.betweenness_centrality": [1, 0, 0, 0],
        "graph.pagerank": [0.4864865, 0.4593784, 0.0541351],
        "graph.degree_centrality": [0, 1, 1, 1],
        "routing.route": {"execution_order": ["fit"]},
        None: [0.3, 0.3, 0.1, 0.1, 0.1, 0.1],
    }[probe.call and probe.call.op]


class Altered(Subject):
    name, evidence = "altered", "live"

    def __init__(self, alter):
        self.alter = alter

    def ask(self, call):
        if call.op == "hello":
            return Outcome("ok", {"protocol": 1, "name": self.name, "operations": []})
        recorded = RECORDING.find(call)
        return self.alter(call, recorded) if recorded else Outcome("unsupported", "")


def prober(alter, alter_fact=lambda value: value):
    read = partial(read_fact, checkout=None)
    return Prober(Interview(Altered(alter)), lambda *fact: alter_fact(read(*fact)))


def repaired(call, recorded):
    """The truth, or a refusal where there is none."""
    if call.op.startswith("stable."):
        return Outcome("ok", True)
    truth = judge(call, recorded).truth
    return Outcome("error", "invalid") if truth is None else Outcome("ok", truth)


def spoil(value, change):
    """Other values in the same shape."""
    if isinstance(value, dict):
        return {key: spoil(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [spoil(item, change) for item in value[1:] + value[:1]]
    if isinstance(value, bool) or value is None:
        return not value
    return value + "!" if isinstance(value, str) else change(value)


def spoiled(call, recorded):
    if recorded.kind != "ok":
        return Outcome("ok", {})
    return Outcome("ok", spoil(recorded.value, lambda number: number + 1))


AS_RECORDED, REPAIRED = prober(lambda _, recorded: recorded), prober(repaired)
SPOILED = prober(spoiled, lambda fact: spoil(fact, lambda count: int(not count)))
CRASHING = prober(lambda *_: Outcome("panic", ""))


def holds(entries, by=AS_RECORDED):
    return all_pass([by.read(probe) for probe in entries])


@pytest.mark.parametrize("probe", PROBES, ids=lambda probe: getattr(probe, "id", ""))
def test_each_check_can_give_the_other_verdict(probe):
    passed = AS_RECORDED.read(probe).passed
    assert passed is not None
    if probe.measure and "n_nodes" in probe.given:  # Mathematics: only other input changes it.
        size = 2 if probe.given["n_nodes"] == 3142 else 10**4 if "edges" not in probe.given else 4
        given = {key: [] for key in probe.given} | {"n_nodes": size}
        assert AS_RECORDED.read(replace(probe, given=given)).passed is not passed
    elif probe.fact == "signature" and not passed:
        as_claimed = prober(repaired, lambda fact: fact | {"names": probe.expect.equals})
        assert as_claimed.read(probe).passed
    elif passed and probe.expect.outcome == "ok":
        assert CRASHING.read(probe).passed is False
    elif passed or probe.fact:
        assert SPOILED.read(probe).passed is (not passed)
    elif probe in OF_A_TEXT_OR_CONVENTION:
        assert prober(lambda *_: Outcome("ok", as_the_text_has_it(probe))).read(probe).passed
    else:
        assert REPAIRED.read(probe).passed


@pytest.mark.parametrize("finding", FINDINGS, ids=lambda finding: finding.id)
def test_a_finding_is_open_and_true_answers_keep_its_controls(finding):
    assert not any(AS_RECORDED.read(probe).passed for probe in finding.witnesses)
    assert holds(finding.controls)
    assert holds(finding.controls, REPAIRED)
    if finding.severity != "note" and finding.remedy.fix == "code":
        assert finding.controls
        assert finding.remedy.tried
        assert all(probe.call and probe.expect.judged is UNSET for probe in finding.witnesses)


def test_every_wrong_answer_in_the_recordings_and_the_suite_is_covered():
    found = {(call.op, judge(call, outcome).cause) for call, outcome in RECORDING}
    operations = {op for op, _ in found} & pinned_marks().keys()
    found |= {(op, mark.cause) for op in operations for mark in pinned_marks()[op].all()}
    assert {(op, cause) for op, cause in found if cause} <= COVERED


def test_every_line_of_the_contracts_has_a_claim():
    anchors = load_pin().anchors
    places = [place for name in Catalog().claims for place in anchors.get(name, [])]
    spans = [place.lines for place in places if place.path == "crates/ix-graph/CONTRACTS.md"]
    claimed = {line for first, last in spans for line in range(first, last + 1)}
    assert claimed >= {*range(8, 17), 19, 20, 23, 24, 25, *range(28, 32), 34, 35, 36}
    assert anchors.keys() >= CATALOG.claims.keys() | CATALOG.findings.keys()


@pytest.mark.parametrize(("error", "is_hidden"), [(1e-15, True), (1e-8, False)])
def test_a_report_does_not_vary_with_the_last_bits(error, is_hidden):
    def shifted(call, recorded):
        return Outcome("ok", [rank + error for rank in recorded.value])

    context, probe = Context(Altered(shifted)), CATALOG.claims["pagerank-is-pagerank"].probes[0]
    seen = context.observe(context.prober.read(probe))
    assert seen.evidence == "live"
    assert (seen.observed == RECORDING.find(probe.call.as_call()).to_json()) == is_hidden


@pytest.mark.skipif("IX_MCP" not in os.environ, reason="IX_MCP names no ix-mcp executable")
def test_a_long_path_aborts_the_real_server_and_the_next_call_is_answered():
    def search(size):
        edges = [[node, node + 1] for node in range(size - 1)]
        args = {"operation": "dfs", "n_nodes": size, "edges": edges, "source": 0}
        call = Call("handler.graph", args)
        return judge(call, server.ask(call))

    with open_subject(f"mcp:{os.environ['IX_MCP']}") as server:
        assert search(50_000).cause == "deep-recursion"
        assert search(5000).verdict == "agrees"
