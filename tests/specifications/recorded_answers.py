"""A few answers of the real IX for each specification.

To record a module's again: python -m tests.specifications.recorded_answers MODULE SUBJECT
"""

import sys
from functools import cache
from itertools import islice
from pathlib import Path

from ix_audit.calls import Call, encode_line, to_wire
from ix_audit.operations import OPERATIONS
from ix_audit.search.sampler import SuiteSampler
from ix_audit.subjects import open_subject
from ix_audit.subjects.recording import Recording, record

FOLDER = Path(__file__).parent / "recorded"
CALLS_EACH = 6
MOST_BYTES = 700


def specifications(module):
    operations = OPERATIONS.module(module).operations.values()
    judged = [each.specification for each in operations if each.specification and each.rule]
    return [variant for each in judged for variant in each.variants]


def valid_calls(specification, purpose, count):
    for number in range(count):
        sampler = SuiteSampler(f"{purpose} {specification.body.__name__} {number}")
        args = specification.draw(sampler)
        if sampler.input_class != "invalid":
            yield Call(specification.op, to_wire(args))


@cache
def _recording(module):
    return Recording.load(FOLDER / f"{module}.jsonl")


def recorded(specification):
    operation = OPERATIONS[specification.op]
    return [
        (call, outcome)
        for call, outcome in _recording(operation.module)
        if call.op == specification.op
        and operation.specification.variant_for(call.args) is specification
    ]


def _small_calls(specification):
    calls = valid_calls(specification, "recorded", 200)
    return islice((c for c in calls if len(encode_line(c.args)) <= MOST_BYTES), CALLS_EACH)


if __name__ == "__main__":
    name, *subject = sys.argv[1:]
    with open_subject(tuple(subject), 20) as opened:
        lines = record(
            opened, [call for each in specifications(name) for call in _small_calls(each)]
        )
        (FOLDER / f"{name}.jsonl").write_bytes(b"".join(map(encode_line, list(lines)[1:])))
