import random

import pytest

from ix_audit.modules.markov.rules.passage import PassageRule
from ix_audit.modules.markov.shapes import PassageArguments
from ix_audit.reference import Chain
from tests.reference.models import sparse_rows


@pytest.mark.parametrize(("source", "cutoff"), [(0, 40), (5, 150)])
def test_walks_stepped_in_doubles_match_the_reference(source, cutoff):
    chain = Chain(sparse_rows(random.Random(0), 120))
    rows = [list(map(float, row)) for row in chain.transition]
    question = PassageRule(chain, PassageArguments(rows, source, 0, 100, cutoff, 0), "the time")
    truth = chain.passage(source, 0, cutoff)
    wanted = tuple(map(float, truth))
    assert question._within_cutoff() == pytest.approx(wanted, rel=1e-12)
