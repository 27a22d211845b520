"""The result of a search, as JSON and as text. Neither holds a time, so equal runs read alike."""

from collections.abc import Iterator
from itertools import groupby

import msgspec

from ix_audit.calls import Call, Json
from ix_audit.catalog.values import with_runs
from ix_audit.search.campaign import Campaign
from ix_audit.search.results import VERDICTS, Breakdown
from ix_audit.search.witnesses import BROKEN_RELATION, Witness, rank_of
from ix_audit.text import counted

MAX_SHOWN_BYTES = 2000
_AFTER_A_COUNT = {"agrees": "agree", "diverges": "diverge"}


def summary(campaign: Campaign) -> str:
    results = campaign.results
    calls = counted(results.verdicts.total(), "call")
    groups = [group for group in results.best if group.kind != BROKEN_RELATION]
    new = sum(not group.finding for group in groups)
    found = f"{counted(len(groups), 'counterexample')} ({new} new)"
    counts = ", ".join(
        f"{results.count(name):,} {_AFTER_A_COUNT.get(name, name)}" for name in VERDICTS
    )
    apart = len(results.best) - len(groups)
    relations = f"; {counted(apart, 'broken relation')}" if apart else ""
    return f"{found if groups else 'no counterexample'} in {calls}: {counts}{relations}"


def progress(campaign: Campaign) -> tuple[float, float | None, str]:
    """The work done, the total, and a description."""
    plan, found = campaign.plan, campaign.results.best.values()
    calls = campaign.results.verdicts.total()
    new = sum(not witness.group.finding for witness in found)
    text = f"{calls:,} calls; {len(found)} found, {new} new"
    return (calls, plan.count, text) if plan.count else (campaign.elapsed, plan.seconds, text)


def as_json(campaign: Campaign) -> Json:
    results, greeting, witnesses = campaign.results, campaign.greeting, campaign.witnesses()
    assert greeting
    return {
        "format": 1,
        "subject": greeting.name,
        "evidence": greeting.evidence,
        "seed": campaign.plan.seed,
        "interrupted": campaign.is_interrupted,
        "summary": summary(campaign),
        "calls": results.verdicts.total(),
        "verdicts": {verdict: results.count(verdict) for verdict in VERDICTS},
        "operations": {
            op: {verdict: results.verdicts[op, verdict] for verdict in VERDICTS}
            for op in greeting.operations
        },
        "relations": {
            name: {result: results.relations[name, result] for result in ("tested", "broken")}
            for name in sorted({name for name, _ in results.relations})
        },
        "counterexamples": [
            _counterexample(campaign, w) for w in witnesses if w.group.kind != BROKEN_RELATION
        ],
        "broken_relations": [
            {
                "relation": witness.group.cause,
                "reason": witness.reason,
                "calls": [_fields(call) | reply.to_json() for call, reply in witness.exchanges],
            }
            for witness in witnesses
            if witness.group.kind == BROKEN_RELATION
        ],
        "breakdowns": [
            _fields(each.call) | {"reason": each.message, "certain": each.is_certain}
            for each in _breakdowns(campaign)
        ],
    }


def _counterexample(campaign: Campaign, witness: Witness) -> Json:
    group, ((_, outcome),) = witness.group, witness.exchanges
    finding = campaign.findings.get(group.finding)
    answers = {"outcome": outcome.to_json(), "truth": witness.truth}
    return _fields(witness.call) | {
        "kind": group.kind,
        "cause": group.cause,
        "symptom": group.symptom,
        "reason": witness.reason,
        "finding": finding and finding.id,
        "severity": finding and finding.severity,
        "hits": campaign.results.hits[group],
        "shrunk": witness.is_shrunk,
        **{key: value for key, value in answers.items() if len(_text(value)) <= MAX_SHOWN_BYTES},
    }


def _fields(call: Call) -> dict[str, Json]:
    return {"op": call.op, "args": call.args}


def _text(value: Json) -> str:
    return msgspec.json.encode(value).decode()


def _breakdowns(campaign: Campaign) -> list[Breakdown]:
    """The shortest call first."""
    return sorted(campaign.results.breakdowns, key=lambda each: rank_of(each.call))


def as_text(campaign: Campaign) -> Iterator[str]:
    """All that is new, with calls for `ix-audit judge`; then one witness for each finding."""
    assert campaign.greeting
    yield f"Subject: {campaign.greeting.name}; seed {campaign.plan.seed}"
    if campaign.plan.operations or campaign.greeting.evidence != "live":
        yield from (f"Not searched: {clause}" for clause in campaign.left_out())
    for name, members in groupby(campaign.witnesses(), key=lambda each: each.group.finding):
        witnesses = list(members)
        if name:
            yield from _known(campaign, name, witnesses)
            continue
        for witness in witnesses:
            yield from ("", f"NEW {_heading(campaign, witness)}", f"  {witness.reason}")
            for call, outcome in witness.exchanges:
                if outcome.kind != "ok":
                    yield f"  It said: {outcome.value[:MAX_SHOWN_BYTES]}"
                yield f"  {_text(_fields(call))}"
    for each in _breakdowns(campaign):
        label = "BROKE" if each.is_certain else "UNANSWERED"
        yield from ("", *f"{label}: {each.message}".splitlines(), f"  {_text(_fields(each.call))}")
    yield ""
    yield ("Interrupted: " if campaign.is_interrupted else "") + summary(campaign)


def _known(campaign: Campaign, name: str, witnesses: list[Witness]) -> Iterator[str]:
    finding, best = campaign.findings[name], min(witnesses, key=lambda witness: witness.rank)
    operations = ", ".join(dict.fromkeys(witness.group.op for witness in witnesses))
    hits = sum(campaign.results.hits[witness.group] for witness in witnesses)
    yield from ("", f"known {name} ({finding.severity}): {counted(hits, 'call')} to {operations}")
    yield from (f"  {best.reason}", f"  {best.call.op} {_text(with_runs(best.call.args))}")


def _heading(campaign: Campaign, witness: Witness) -> str:
    group = witness.group
    names = ", ".join(filter(None, (group.kind, group.cause, group.symptom)))
    state = "" if witness.is_shrunk else "; not fully shrunk"
    return f"{group.op}: {names} ({counted(campaign.results.hits[group], 'call')}{state})"
