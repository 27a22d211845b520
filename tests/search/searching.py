"""A search in this process, for tests that need no workers."""

from functools import partial

from ix_audit.catalog.load import Catalog
from ix_audit.judge import judge
from ix_audit.search.examiner import Examiner
from ix_audit.search.known import coverage_of
from ix_audit.search.sampler import generate
from ix_audit.search.shrinking import shrink

COVERAGE = coverage_of(Catalog().findings.values())


def examiner_of(subject):
    return Examiner(subject, COVERAGE)


def witness_of(examiner, call):
    outcome = examiner.ask(call)
    return examiner.witness(call, outcome, judge(call, outcome))


def witnesses(examiner, op, count):
    found = (witness_of(examiner, generate(op, 0, index)) for index in range(count))
    return filter(None, found)


def shrunk(examiner, witness):
    return [witness, *shrink(witness, partial(examiner.examine_again, witness.group))][-1]
