"""What sets apart wrong values of one cause that harm a caller in different ways."""

import math

from ix_audit.calls import Json, from_wire
from ix_audit.modules.markov.rules.validity import find_defects
from ix_audit.operations import parse_answer
from ix_audit.verdicts import Judgement


def of_training(answer: Json, _: Judgement) -> str:
    return "not a model" if find_defects(parse_answer("hmm.baum_welch", answer)) else ""


def of_likelihood(answer: Json, judgement: Judgement) -> str:
    if judgement.cause == "row-slack":
        return ""
    given, true = from_wire([answer, judgement.truth])
    return "called impossible" if given == -math.inf else "low" if given < true else "high"
