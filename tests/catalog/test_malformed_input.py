"""Damaged predictions, locks, baselines and calls are read or refused, and never crash.

IX_AUDIT_DAMAGED sets how many of each are tried.
"""

import io
import json
import os
import random
import re

import pytest

from ix_audit import bundled
from ix_audit.calls import Call
from ix_audit.catalog.load import Catalog
from ix_audit.catalog.lock import check_lock
from ix_audit.cli._lines import read_calls
from ix_audit.errors import AuditError, InputError
from ix_audit.gate.baseline import read_baseline
from ix_audit.judge import judge
from ix_audit.subjects.transcription import TranscriptionSubject
from tests.markov_data import PREDICTIONS, RECORDINGS

TRIALS = int(os.environ.get("IX_AUDIT_DAMAGED", "200"))
JUNK = [
    *("null", "true", "-1", "0", "1.5", "[]", "{}", "[[]]", '""', '"x"', '"NaN"', ".nan", ".inf"),
    *("1e999999999", "1e-400", "1/0", str(2**64), str(10**18), "9" * 5000),
    *("*a", "&a", "?", "!", "<<", ":", "-", '"', "\n", "\t", "\0", "\ufeff", "\u2028", ""),
    *("{runs: 1}", "{runs: [[[], 99999999999999999999]]}"),
]


def damaged(texts):
    rng = random.Random(0)
    for _ in range(TRIALS):
        tokens = re.findall(r"[\w.+-]+|\W", rng.choice(texts))
        for _ in range(rng.randint(1, 3)):
            kind = rng.choice([r"[\d.e-]+", r"[\d.e-]+", r"[\w-]+", r"(?s).*"])
            places = [i for i, token in enumerate(tokens) if re.fullmatch(kind, token)] or [0]
            alike = [tokens[place] for place in places]
            tokens[rng.choice(places)] = rng.choice(rng.choice([JUNK, alike]))
        yield "".join(tokens)


@pytest.mark.parametrize(
    "name", ["experiments/a.yaml", "claims/a.yaml", "findings/a.yaml", "lock.json"]
)
def test_catalog(tmp_path, name):
    path = tmp_path / name
    path.parent.mkdir(exist_ok=True)
    originals = sorted(PREDICTIONS.glob(name.replace("a.yaml", "*.yaml")))
    refused = 0
    for text in damaged([original.read_text("utf-8") for original in originals]):
        path.write_text(text, "utf-8")
        catalog = Catalog(tmp_path)
        try:
            _ = catalog.claims, catalog.findings, check_lock(catalog)
        except AuditError as error:
            assert str(tmp_path) in str(error)
            refused += 1
    assert refused > TRIALS / 4


def test_baselines(tmp_path):
    text = "\n".join((bundled.ROOT / "reports" / "verdicts.txt").read_text().split("\n")[:20])
    for damage in damaged([text]):
        (tmp_path / "b").write_text(damage, "utf-8")
        try:
            verdicts = read_baseline(tmp_path / "b").verdicts
        except InputError as error:
            assert str(tmp_path) in str(error)
        else:
            lines = {" ".join(line.split()) for line in damage.split("\n")}
            assert {f"{kind} {name} {v}" for (kind, name), v in verdicts.items()} <= lines


def test_calls():
    lines = (RECORDINGS / "lesson.jsonl").read_text().splitlines()
    calls = [json.dumps(Call.from_json(json.loads(line)).to_json()) for line in lines]
    subject, verdicts = TranscriptionSubject(), set()
    for text in damaged(calls):
        for call in read_calls(io.BytesIO(text.encode())):
            if isinstance(call, Call):
                verdicts.add(judge(call, subject.ask(call)).verdict)
    assert verdicts == {"agrees", "diverges", "undecided"}
